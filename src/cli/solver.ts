import { loadSolverSettings } from "../runtime/settings.js";
import { Solver } from "../solver/solver.js";
import type { Terminal } from "./terminal.js";

/** A solver that tells the terminal about its tables. */
export function solverFor(terminal: Terminal, workers: number): Solver {
  return new Solver({
    cacheDir: loadSolverSettings().cacheDir,
    workers,
    // The caller bounds how many boards are in hand.
    maxQueue: Number.POSITIVE_INFINITY,
    onTables: ({ done }) => terminal.showTables(done),
    onWarning: ({ code, path }) =>
      terminal.note(
        code === "cache-damaged"
          ? `The tables in ${path} were damaged, so they are built again.`
          : `Cannot save tables to ${path}, so each run builds them. Set CACHE_DIR to a folder that can be written.`,
      ),
  });
}

/** For a command that searches one board at a time. Its threads and the progress bar end with the work. */
export async function withSolver<Value>(terminal: Terminal, work: (solver: Solver) => Promise<Value>): Promise<Value> {
  const solver = solverFor(terminal, 1);
  try {
    return await work(solver);
  } finally {
    terminal.close();
    await solver.close();
  }
}
