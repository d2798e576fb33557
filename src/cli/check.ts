import type { Command } from "commander";
import { checkPuzzle } from "../library/check.js";
import { type CheckReport, type InvalidReport, invalid } from "../library/reports.js";
import { readPuzzle, type TypedPuzzle } from "../notation/read/index.js";
import type { Puzzle } from "../puzzle/board.js";
import { fail, type Result } from "../puzzle/result.js";
import { loadSolverSettings } from "../settings.js";
import { EXIT, type PuzzleFlags, solverFor, withPuzzleFlags } from "./options.js";
import { checkText } from "./report-text.js";
import { Source } from "./source.js";
import { Terminal } from "./terminal.js";

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("check that moves are legal, solve a board, and are as few as can be")
    .argument("<board>", "a board, or a file that holds one")
    .argument("<moves...>", "letters such as RDLU or R2D, words, arrows, or tile numbers");
  withPuzzleFlags(command).action(async (board: string, moves: string[], flags: PuzzleFlags) => {
    const terminal = new Terminal();
    const report = await check(board, moves.join(" "), flags, terminal);
    if (flags.json) await terminal.print(JSON.stringify(report));
    else if (report.status === "invalid") terminal.note(report.message);
    else await terminal.print(checkText(report));
    process.exitCode = report.status === "invalid" ? EXIT.invalid : report.solves ? EXIT.done : EXIT.failed;
  });
}

async function check(board: string, moves: string, flags: PuzzleFlags, terminal: Terminal): Promise<CheckReport> {
  const { cacheDir, solveSeconds } = loadSolverSettings();
  const puzzle = await onlyPuzzle(new Source(board), flags);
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

async function onlyPuzzle(source: Source, flags: PuzzleFlags): Promise<Result<Puzzle, InvalidReport>> {
  const entries: TypedPuzzle[] = [];
  for await (const item of source.items()) {
    if (item.kind === "refusal") return fail(item.report);
    if (item.kind === "entry" && entries.push(item) > 1)
      return fail(invalid({ code: "many-boards", subject: "board" }));
  }
  const [{ board, goal, size }] = entries;
  const puzzle = readPuzzle({ board, goal: flags.goal ?? goal, size: flags.size ?? size });
  return puzzle.ok ? puzzle : fail(invalid(puzzle.problem));
}
