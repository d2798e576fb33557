import type { Move } from "../../puzzle/moves.js";
import { OFF_BOARD, type Position } from "../position.js";

/** A part of IDA*'s tree: the move sequences that begin in one way. */
export interface Branch {
  /** The cells that the blank first goes through, without the one that it starts in. */
  readonly path: readonly number[];
  /** How many of the boards along the path, from the start on, another branch counts as its own. */
  readonly shared: number;
}

export const WHOLE_TREE: Branch = { path: [], shared: 0 };

/** One round of IDA*: a depth-first search for a solution within a bound, in slices, so that it can be paused. */
export interface BoundedSearch {
  /** The heuristic's value at the start. */
  readonly estimate: number;
  /** The bound is at least the estimate and has the parity of the solutions, and none of them is shorter. */
  begin(bound: number, branch: Branch): void;
  /** Works for well under a millisecond. After a solution of one move or more, it goes on to the next. */
  advance(): Move[] | "exhausted" | "unfinished";
}

/** The branches that are one move longer, in the order of `MOVES`. None takes a move back or goes to `barred`. */
export function forks({ grid, blank }: Position, { path, shared }: Branch, barred = OFF_BOARD): Branch[] {
  const [cell, earlier = barred] = [blank, ...path].reverse();
  return [...grid.neighbours.subarray(cell * 4, cell * 4 + 4)]
    .filter((next) => next !== OFF_BOARD && next !== earlier)
    .map((next, index) => ({ path: [...path, next], shared: index === 0 ? shared : path.length + 1 }));
}
