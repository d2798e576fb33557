import { availableParallelism } from "node:os";
import { Solver } from "../../src/solver/solver.js";
import { type Published, publishedBoards, solveInPool, sum } from "../boards.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, target } from "../report.js";

/** The seconds are a tenth of DeepCubeA's mean time. */
const SIZES = [
  { side: 6, seconds: 4.5 },
  { side: 7, seconds: 14 },
];

export async function run(options: BenchOptions): Promise<void> {
  heading("Large boards against DeepCubeA, in a tenth of its time");
  const published = publishedBoards(options, "deepcubea.tsv", "standard", "length");
  const cores = availableParallelism();
  for (const { side, seconds } of SIZES) {
    const boards = published.filter(({ board }) => board.width === side);
    if (boards.length === 0) continue;
    const label = `${side}x${side}, ${boards.length} boards, ${seconds} s each`;
    const { text, ratio } = await compare(boards, seconds, cores);
    target(`${label}, on ${cores} threads`, text, "at least 1% shorter", ratio <= 0.99);
    if (options.long) figure(`${label}, on one thread`, (await compare(boards, seconds, 1)).text);
  }
}

async function compare(
  boards: readonly Published[],
  seconds: number,
  threads: number,
): Promise<{ text: string; ratio: number }> {
  const solver = new Solver({ workers: 1 });
  let ours = 0;
  for (const puzzle of boards) ours += (await solveInPool(solver, { ...puzzle, seconds }, threads)).moves.length;
  await solver.close();
  const theirs = sum(boards.map(({ length }) => length));
  const ratio = ours / theirs;
  const percent = `${Math.abs(100 * (ratio - 1)).toFixed(1)}% ${ratio > 1 ? "longer" : "shorter"}`;
  return { text: `${ours} moves against ${theirs}: ${percent}`, ratio };
}
