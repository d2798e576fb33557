import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatSize } from "../../src/notation/write.js";
import { type Board, isSolvable, type Puzzle, withCells } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { isOptimal, lengthOf, type Solved } from "../../src/solver/types.js";
import { freshBoards, solveAndReplay, sum } from "../boards.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, skipped, target } from "../report.js";

const COUNTS = "multi-tile-counts.tsv";
const DEFAULT_SECONDS = 5;

const solveMulti = (puzzle: Puzzle, seconds = DEFAULT_SECONDS): Solved =>
  solveAndReplay({ ...puzzle, metric: "multi", seconds });
const mean = (values: readonly number[]): number => sum(values) / values.length;
const means = (answers: readonly Solved[]): string =>
  `${mean(answers.map(lengthOf)).toFixed(1)}, ${mean(answers.map(({ lowerBound }) => lowerBound)).toFixed(1)}`;

export async function run(options: BenchOptions): Promise<void> {
  heading("Multi-tile moves");
  againstPublished(options);
  for (const [width, height] of [
    [5, 2],
    [4, 3],
    [6, 2],
  ]) {
    const answers = freshBoards(width, height, 100).map((puzzle) => solveMulti(puzzle));
    const [proven, least] = [answers.filter(isOptimal).length, width * height <= 10 ? 100 : 90];
    const times = answers.map(({ ms }) => ms);
    const result = `${proven}; median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;
    target(`${width}x${height}, 100 random boards: proven`, result, `at least ${least}`, proven >= least);
  }
  const fifteen = freshBoards(4, 4, options.long ? 100 : 12).map((puzzle) => solveMulti(puzzle));
  const isShort = mean(fifteen.map(lengthOf)) <= 36;
  target(`4x4, ${fifteen.length} random boards: mean length, bound`, means(fifteen), "at most 36", isShort);
  for (const side of [5, 7, 10]) {
    const answers = freshBoards(side, side, 2).map((puzzle) => solveMulti(puzzle, 2));
    figure(`${side}x${side}, 2 random boards, 2 s each: mean length, bound`, means(answers));
  }
}

/** Solves every board of the smallest sizes, and compares how many lie at each distance. */
function againstPublished({ boards, long }: BenchOptions): void {
  if (!boards || !existsSync(join(boards, COUNTS))) {
    skipped(COUNTS, "give --boards a folder that holds it");
    return;
  }
  const rows = readFileSync(join(boards, COUNTS), "utf8")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  for (const [width, height] of [[2, 2], [3, 2], [4, 2], ...(long ? [[3, 3]] : [])]) {
    const goal = namedGoal("standard", { width, height });
    const counts: number[] = [];
    for (const board of everyBoard(goal)) {
      const length = lengthOf(solveMulti({ board, goal }));
      counts[length] = (counts[length] ?? 0) + 1;
    }
    const published = rows.find(([size]) => size === formatSize(goal))?.[2];
    const label = `${formatSize(goal)}, every board: how many at each distance`;
    target(label, `${sum(counts)} in all`, "as published", counts.join(" ") === published);
  }
}

function* everyBoard(goal: Board, placed: readonly number[] = []): Generator<Board> {
  const left = goal.cells.filter((tile) => !placed.includes(tile));
  for (const tile of left) yield* everyBoard(goal, [...placed, tile]);
  if (left.length === 0 && isSolvable(withCells(goal, placed), goal)) yield withCells(goal, placed);
}
