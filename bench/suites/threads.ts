import { availableParallelism } from "node:os";
import type { Puzzle } from "../../src/puzzle/board.js";
import { Solver } from "../../src/solver/solver.js";
import { isOptimal } from "../../src/solver/types.js";
import { freshBoards, publishedBoards, solveInPool } from "../boards.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, milliseconds, skipped, target } from "../report.js";

const AMPLE_SECONDS = 3600;
const EASY_BOARDS = 200;

export async function run(options: BenchOptions): Promise<void> {
  heading("One 4x4 board on two threads against one (time by the clock)");
  if (availableParallelism() < 2) return skipped("Threads", "this machine has one core");
  const solver = new Solver({ workers: 1 });
  const easy = freshBoards(4, 4, EASY_BOARDS);
  await solver.prepare(easy[0].goal);
  await easyBoards(solver, easy);
  const [hardest] = publishedBoards(options, "hardest-4x4.tsv", "standard");
  if (hardest) await proof(solver, hardest);
  await solver.close();
}

/** Each board is solved both ways, and the two take turns to go first. */
async function easyBoards(solver: Solver, puzzles: readonly Puzzle[]): Promise<void> {
  const ratios: number[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const ms: number[] = [];
    for (const threads of index % 2 === 0 ? [1, 2] : [2, 1]) {
      ms[threads] = await milliseconds(() => solveInPool(solver, { ...puzzle, seconds: AMPLE_SECONDS }, threads));
    }
    ratios.push(ms[2] / ms[1]);
  }
  figure(`${puzzles.length} random boards: median ratio`, `${median(ratios).toFixed(2)}x`);
}

async function proof(solver: Solver, puzzle: Puzzle): Promise<void> {
  const request = { ...puzzle, seconds: AMPLE_SECONDS };
  const [one, two] = [await solveInPool(solver, request, 1), await solveInPool(solver, request, 2)];
  const agree = isOptimal(one) && isOptimal(two) && one.moves.join("") === two.moves.join("");
  target("The first 80-move board: proven, with the same moves", `${two.moves.length} moves`, "the same", agree);
  const times = `${(two.ms / 1000).toFixed(1)} s against ${(one.ms / 1000).toFixed(1)} s`;
  target("Its proof", `${(two.ms / one.ms).toFixed(2)}x: ${times}`, "at most 0.6x", two.ms <= 0.6 * one.ms);
}
