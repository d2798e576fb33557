import type { Puzzle } from "../../puzzle/board.js";
import { lengthIn, type Move } from "../../puzzle/moves.js";
import { Budget } from "../budget.js";
import { type Position, positionOf } from "../position.js";
import type { Solved } from "../types.js";
import { Shortener } from "./shortener.js";
import { TwoWaySearch } from "./two-way.js";

/** Up to here the exact search takes a fraction of a second and under 12 MiB, so no clock cuts it short. */
const ALWAYS_EXACT_CELLS = 10;
/** Up to here it usually succeeds, and so gets most of the time and memory. */
const USUALLY_EXACT_CELLS = 12;
const MOST_BYTES = 200 * 2 ** 20;

/** The fewest multi-tile moves that the budget can find, for a solvable board that is not solved. */
export function solveMulti(puzzle: Puzzle, budget: Budget): Omit<Solved, "ms"> {
  const start = positionOf(puzzle);
  const counters = { expanded: 0, generated: 0 };
  const solved = { status: "solved", metric: "multi" } as const;
  const bytes = Math.min(MOST_BYTES, budget.bytes);
  const share = start.grid.count <= USUALLY_EXACT_CELLS ? { time: 0.9, memory: 0.9 } : { time: 0.35, memory: 0.5 };
  const exact = new TwoWaySearch(start, bytes * share.memory, counters);
  const shortener = new Shortener(start, exact, bytes * (1 - share.memory), counters);
  const floor = crossingBound(start);

  // A first answer comes within milliseconds. Later beams need only reach the boards that are known near the goal.
  if (!isAlwaysExact(start)) shortener.run(budget.share(0.02, 5), floor);
  if (shortener.length > floor) exact.run(isAlwaysExact(start) ? Budget.UNLIMITED : budget.share(share.time));
  const [moves] = exact.solutionsFrom(start);
  if (moves) return { ...solved, algorithm: "bidirectional", moves, lowerBound: lengthIn("multi", moves), ...counters };
  const lowerBound = Math.max(exact.lowerBound, floor);
  shortener.run(budget, lowerBound);
  return { ...solved, algorithm: "beam", moves: shortener.moves, lowerBound, ...counters };
}

/** Gives the shortest solutions, and in the end says whether the budget was enough to find them all. */
export function* shortestInMulti(start: Position, budget: Budget): Generator<Move[], boolean> {
  const exact = new TwoWaySearch(start, Math.min(MOST_BYTES, budget.bytes), { expanded: 0, generated: 0 });
  exact.run(isAlwaysExact(start) ? Budget.UNLIMITED : budget);
  yield* exact.solutionsFrom(start);
  return exact.knowsEverySolution;
}

function isAlwaysExact({ grid }: Position): boolean {
  return grid.count <= ALWAYS_EXACT_CELLS;
}

/**
 * No solution has fewer multi-tile moves than this.
 *
 * However many tiles a move slides, it takes at most one across the gap between two given rows. So there are at least
 * as many vertical moves as tiles that must cross the busiest such gap, and likewise for columns. A shortest solution
 * also turns after every move, so neither kind outnumbers the other by more than one.
 */
export function crossingBound(position: Position): number {
  const { rows, columns, width, height } = position.grid;
  const vertical = mostCrossings(position, rows, height);
  const horizontal = mostCrossings(position, columns, width);
  return Math.max(vertical + horizontal, 2 * Math.max(vertical, horizontal) - 1);
}

function mostCrossings({ tiles, home }: Position, lines: Uint8Array, lineCount: number): number {
  const crossings = new Array<number>(lineCount - 1).fill(0);
  for (const [cell, tile] of tiles.entries()) {
    if (tile === home) continue;
    for (let gap = Math.min(lines[cell], lines[tile]); gap < Math.max(lines[cell], lines[tile]); gap++)
      crossings[gap]++;
  }
  return Math.max(...crossings);
}
