import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { conflictIn } from "../library/solve.js";
import { ALGORITHMS, HEURISTICS } from "../solver/types.js";
import { EXIT, metricOption, wholeNumber, withPuzzleFlags } from "./options.js";
import { type SolveFlags, SolveRun } from "./solve-run.js";

const MAX_JOBS = 64;
const MAX_STEPS = 10_000;

export function addSolveCommand(program: Command): void {
  const command = program
    .command("solve")
    .description("solve a board, or every board in a file")
    .argument("[board...]", 'a board such as "1 2 3/4 5 6/7 0 8", a file of boards, or - for standard input');
  withPuzzleFlags(command)
    .addOption(
      new Option("--algorithm <name>", "force a search, which may then stop unsolved")
        .choices(ALGORITHMS)
        .default("auto"),
    )
    .addOption(new Option("--heuristic <name>", "the estimate that guides the search").choices(HEURISTICS))
    .addOption(metricOption())
    .option("--all", "count the shortest solutions, and list the first 1,000")
    .option("--jobs <count>", "boards to search at once", wholeNumber(MAX_JOBS), 1)
    .option("--trace", "show A* step by step, and compare the heuristics")
    .option("--steps <count>", "how many steps --trace shows", wholeNumber(MAX_STEPS), 20)
    .action(async (words: string[], flags: SolveFlags) => {
      const refuse = (message: string): never => command.error(`error: ${message}`, { exitCode: EXIT.invalid });
      if (words.length === 0 && process.stdin.isTTY) refuse("give a board, a file of boards, or - to type them here");
      if (words.length > 1 && words.every((word) => /\p{L}/u.test(word) && existsSync(word)))
        refuse("give one file at a time");
      if (flags.trace && flags.metric === "multi")
        refuse("--trace shows A*, which counts single moves; leave out --metric");
      const conflict = conflictIn(flags);
      if (conflict) refuse(conflict);
      // A board typed without quotes arrives in pieces.
      process.exitCode = await new SolveRun(words.length === 0 ? "-" : words.join(" "), flags).run();
    });
}
