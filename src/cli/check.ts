import { type Command, Option } from "commander";
import { checkSolution } from "../library/check.js";
import type { CheckReport } from "../library/reports.js";
import { loadSolverSettings } from "../runtime/settings.js";
import { gradeSheet } from "./grade.js";
import {
  EXIT,
  encodingOption,
  type MetricFlag,
  metricOption,
  type PuzzleFlags,
  refuse,
  withPuzzleFlags,
} from "./options.js";
import { checkText } from "./report-text.js";
import { solutionAlone, solutionFrom } from "./solution-source.js";
import { withSolver } from "./solver.js";
import { namesFile } from "./source.js";
import { Terminal } from "./terminal.js";

type CheckFlags = PuzzleFlags &
  MetricFlag & { readonly moves?: string; readonly csv?: boolean; readonly encoding?: string };

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("check that moves are legal, solve a board, and are as few as can be")
    .argument("[board]", "a board or a Slidysim replay link, or a file that holds one; or a table of answers to grade")
    .argument("[moves...]", "letters such as RDLU or R2D, words, arrows, tile numbers or boards; or a file, or -")
    .option("--moves <moves>", "the same; with --size they need no board");
  withPuzzleFlags(command)
    .addOption(metricOption())
    .addOption(new Option("--csv", "for a table: print its rows with their verdicts, as CSV").conflicts("json"))
    .addOption(encodingOption())
    .action(async (board: string | undefined, words: string[], flags: CheckFlags) => {
      if (words.length > 0 && flags.moves !== undefined)
        refuse(command, "give the moves once, with --moves or without");
      const typed = words.length > 0 ? words.join(" ") : flags.moves;
      const moves = typed ?? (board && (await solutionAlone(board)));
      if (moves === undefined && board && namesFile(board)) {
        process.exitCode = await gradeSheet(board, flags);
        return;
      }
      if (moves === undefined)
        refuse(command, "give a board and its moves, a replay link, --moves with --size, or a table of answers");
      if (flags.csv) refuse(command, "--csv is for a table of answers; give its file alone, or use --json");
      const terminal = new Terminal();
      const report = await check(typed === undefined ? undefined : board, moves, flags, terminal);
      if (flags.json) await terminal.print(JSON.stringify(report));
      else if (report.status === "invalid") terminal.note(report.message);
      else await terminal.print(checkText(report));
      process.exitCode = report.status === "invalid" ? EXIT.invalid : report.solves ? EXIT.done : EXIT.failed;
    });
}

async function check(
  board: string | undefined,
  moves: string,
  flags: CheckFlags,
  terminal: Terminal,
): Promise<CheckReport> {
  const { solveSeconds } = loadSolverSettings();
  const solution = await solutionFrom(board, moves, flags, (note) => terminal.note(note));
  if (!solution.ok) return solution.problem;
  terminal.follow(() => ({ label: "Searching for a shortest solution" }));
  const choices = { ...flags, seconds: flags.seconds ?? solveSeconds };
  return withSolver(terminal, (solver) => checkSolution(solver, solution.value, choices));
}
