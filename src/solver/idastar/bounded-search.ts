import type { Move } from "../../puzzle/moves.js";

/** One round of IDA*: a depth-first search for a solution within a bound, in slices, so that it can be paused. */
export interface BoundedSearch {
  /** The heuristic's value at the start. */
  readonly estimate: number;
  /**
   * The bound is at least the estimate and has the parity of the solutions, and none of them is shorter.
   * The blank's first move is never to the cell `barred`.
   */
  begin(bound: number, barred: number): void;
  /** Works for well under a millisecond. After a solution of one move or more, it goes on to the next. */
  advance(): Move[] | "exhausted" | "unfinished";
}
