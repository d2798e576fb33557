import { availableParallelism } from "node:os";
import type { Puzzle } from "../../src/puzzle/board.js";
import { Solver } from "../../src/solver/solver.js";
import { freshBoards, type Published, publishedBoards, solveAndReplay, solveInPool, sum } from "../boards.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, target } from "../report.js";

const SECONDS = 2;
const SIZES = [
  [3, 5],
  [2, 10],
  [6, 6],
  [7, 7],
  [8, 8],
  [9, 9],
  [10, 10],
];
const LONE_RUNS = 4;
const CROWDED_RUNS = 3 * availableParallelism();

export async function run(options: BenchOptions): Promise<void> {
  heading(`Large boards, ${SECONDS} s each`);
  twentyFour(publishedBoards(options, "korf-felner50.tsv", "blank-first"));
  for (const [width, height] of SIZES) randomBoards(freshBoards(width, height, options.long ? 10 : 3));
  heading(`Steadiness: ${LONE_RUNS} runs alone and ${CROWDED_RUNS} at three to a core, ${SECONDS} s each`);
  for (const side of [7, 10]) {
    for (const puzzle of freshBoards(side, side, options.long ? 5 : 1)) await steadiness(puzzle);
  }
}

function twentyFour(boards: readonly Published[]): void {
  if (boards.length === 0) return;
  const answers = boards.map((puzzle) => solveAndReplay({ ...puzzle, seconds: SECONDS }));
  const excess = answers.map(({ moves }, index) => moves.length - boards[index].length);
  const percent = (100 * sum(excess)) / sum(boards.map(({ length }) => length));
  const worst = Math.max(...excess);
  const sound = answers.filter(({ lowerBound }, index) => lowerBound <= boards[index].length).length;
  target("Korf and Felner's 5x5: over the optimal total", `${percent.toFixed(2)}%`, "at most 1%", percent <= 1);
  target("Korf and Felner's 5x5: most moves over", `${worst}`, "at most 12", worst <= 12);
  target("Korf and Felner's 5x5: true bounds", `${sound}`, "all", sound === boards.length);
}

function randomBoards(puzzles: readonly Puzzle[]): void {
  const { width, height } = puzzles[0].board;
  const answers = puzzles.map((puzzle) => solveAndReplay({ ...puzzle, seconds: SECONDS }));
  const length = sum(answers.map(({ moves }) => moves.length)) / answers.length;
  const bound = sum(answers.map(({ lowerBound }) => lowerBound)) / answers.length;
  const slowest = Math.max(...answers.map(({ ms }) => ms));
  figure(
    `${width}x${height}, ${answers.length} random boards, all solved: mean length, bound`,
    `${length.toFixed(0)}, ${bound.toFixed(0)} (${(length / bound).toFixed(2)}x; slowest ${slowest.toFixed(0)} ms)`,
  );
}

/** The crowded runs come first, on threads that are still cold. */
async function steadiness(puzzle: Puzzle): Promise<void> {
  const solver = new Solver({ workers: CROWDED_RUNS });
  const request = { ...puzzle, seconds: SECONDS };
  const length = async (): Promise<number> => (await solveInPool(solver, request)).moves.length;
  const lengths = await Promise.all(Array.from({ length: CROWDED_RUNS }, length));
  for (let run = 0; run < LONE_RUNS; run++) lengths.push(await length());
  await solver.close();
  const [longest, shortest] = [Math.max(...lengths), Math.min(...lengths)];
  target(
    `${puzzle.board.width}x${puzzle.board.height}: longest over shortest`,
    `${(longest / shortest).toFixed(3)}x: ${longest} against ${shortest}`,
    "at most 1.15x",
    longest <= 1.15 * shortest,
  );
}
