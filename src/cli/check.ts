import type { Command } from "commander";
import { checkPuzzle } from "../library/check.js";
import type { CheckReport } from "../library/reports.js";
import { loadSolverSettings } from "../runtime/settings.js";
import { EXIT, type MetricFlag, metricOption, type PuzzleFlags, solverFor, withPuzzleFlags } from "./options.js";
import { checkText } from "./report-text.js";
import { Source } from "./source.js";
import { Terminal } from "./terminal.js";

type CheckFlags = PuzzleFlags & MetricFlag;

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("check that moves are legal, solve a board, and are as few as can be")
    .argument("<board>", "a board, or a file that holds one")
    .argument("<moves...>", "letters such as RDLU or R2D, words, arrows, or tile numbers");
  withPuzzleFlags(command)
    .addOption(metricOption())
    .action(async (board: string, moves: string[], flags: CheckFlags) => {
      const terminal = new Terminal();
      const report = await check(board, moves.join(" "), flags, terminal);
      if (flags.json) await terminal.print(JSON.stringify(report));
      else if (report.status === "invalid") terminal.note(report.message);
      else await terminal.print(checkText(report));
      process.exitCode = report.status === "invalid" ? EXIT.invalid : report.solves ? EXIT.done : EXIT.failed;
    });
}

async function check(board: string, moves: string, flags: CheckFlags, terminal: Terminal): Promise<CheckReport> {
  const { cacheDir, solveSeconds } = loadSolverSettings();
  const puzzle = await new Source(board, flags, (note) => terminal.note(note)).onlyPuzzle();
  if (!puzzle.ok) return puzzle.problem;
  const solver = solverFor(terminal, cacheDir, 1);
  terminal.follow(() => ({ label: "Searching for a shortest solution" }));
  try {
    return await checkPuzzle(solver, puzzle.value, moves, { ...flags, seconds: flags.seconds ?? solveSeconds });
  } finally {
    terminal.close();
    await solver.close();
  }
}
