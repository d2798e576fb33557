import { type Board, cellCount, type Size, withCells } from "../puzzle/board.js";
import { type Move, reversed } from "../puzzle/moves.js";
import { type Random, scramble } from "../puzzle/scramble.js";
import { Budget } from "./budget.js";
import { lowerBound } from "./heuristics.js";
import { IdaStar } from "./idastar/idastar.js";
import { movesThrough, OFF_BOARD, positionOf } from "./position.js";
import { isSmall } from "./sizes.js";
import type { Difficulty } from "./types.js";

export interface Deal {
  readonly board: Board;
  readonly lowerBound: number;
  /** Only when it is proven optimal. */
  readonly solution?: readonly Move[];
}

/** Lengths of the shortest solution, both ends included. */
export interface Band {
  readonly min: number;
  readonly max: number;
}

/** By number of cells: the fewest moves of an easy board, then of a medium one, then of a hard one. */
const SMALL_BAND_STARTS: Readonly<Record<number, readonly number[]>> = {
  4: [2, 3, 5],
  6: [4, 8, 15],
  8: [6, 13, 25],
  9: [6, 13, 23],
};

export function band(size: Size, difficulty: Difficulty): Band {
  const [easy, medium, hard] = SMALL_BAND_STARTS[cellCount(size)] ?? largeBandStarts(size);
  if (difficulty === "hard") return { min: hard, max: Infinity };
  if (difficulty === "medium") return { min: medium, max: hard - 1 };
  return { min: easy, max: Math.min(medium - 1, easy * 2) };
}

/** Hard begins where the Manhattan distance of a fair shuffle averages, so about half of all shuffles prove it. */
function largeBandStarts({ width, height }: Size): number[] {
  const meanGap = (side: number): number => (side * side - 1) / (3 * side);
  const hard = Math.round((width * height - 1) * (meanGap(width) + meanGap(height))) + 2;
  const easy = width + height;
  return [easy, Math.max(easy * 2 - 1, Math.round(hard / 2)), hard];
}

/** A solvable, unsolved board that is proven to be in the band. With no difficulty, all are equally likely. */
export function deal(goal: Board, difficulty: Difficulty | undefined, random: Random): Deal {
  const { min, max } = difficulty ? band(goal, difficulty) : { min: 1, max: Infinity };
  for (;;) {
    // A walk is the proof that a board is no further than `max`.
    const { board, wayBack } =
      max === Infinity
        ? { board: scramble(goal, random), wayBack: undefined }
        : walk(goal, max - random(Math.ceil((max - min + 1) / 2)), random);
    const dealt = measure(board, goal, wayBack);
    if (dealt.lowerBound >= min) return dealt;
  }
}

function measure(board: Board, goal: Board, wayBack?: readonly Move[]): Deal {
  const solution = isSmall(goal) && new IdaStar(positionOf({ board, goal }), "linear-conflict").run(Budget.UNLIMITED);
  if (solution) return { board, lowerBound: solution.length, solution };
  const bound = lowerBound({ board, goal });
  return wayBack?.length === bound ? { board, lowerBound: bound, solution: wayBack } : { board, lowerBound: bound };
}

/** A random walk that never turns back, and leans toward slides that take a tile further from home. */
function walk(goal: Board, length: number, random: Random): { board: Board; wayBack: Move[] } {
  const { grid, tiles, home } = positionOf({ board: goal, goal });
  const distance = (tile: number, cell: number): number => grid.distances[tile * grid.count + cell];
  const trail = [home];
  while (trail.length <= length) {
    const blank = trail[trail.length - 1];
    const open = [...grid.neighbours.subarray(blank * 4, blank * 4 + 4)].filter(
      (cell) => cell !== OFF_BOARD && cell !== trail.at(-2),
    );
    const outward = open.filter((cell) => distance(tiles[cell], blank) > distance(tiles[cell], cell));
    const choices = outward.length > 0 && random(4) > 0 ? outward : open;
    const cell = choices[random(choices.length)];
    tiles[blank] = tiles[cell];
    tiles[cell] = home;
    trail.push(cell);
  }
  const cells = Array.from(tiles, (tile) => goal.cells[tile]);
  return { board: withCells(goal, cells), wayBack: reversed(movesThrough(grid, trail)) };
}
