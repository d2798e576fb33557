import { type Board, blankCell } from "./board.js";
import { type Metric, slidesOf } from "./metric.js";
import { after, type Move } from "./moves.js";

/** One move of a metric, as a player makes it in an app. */
export interface Tap {
  /** It slides towards the blank, and pushes any tiles in between. */
  readonly tile: number;
  readonly moves: readonly Move[];
  /** The position afterwards, in which the blank is where the tile was. */
  readonly board: Board;
}

/** The taps that play legal `moves` from `start`. */
export function tapsOf(start: Board, moves: readonly Move[], metric: Metric = "single"): Tap[] {
  let board = start;
  return (metric === "multi" ? slidesOf(moves) : moves.map((move) => [move])).map((slide) => {
    const before = board;
    board = after(before, slide);
    return { tile: before.cells[blankCell(board)], moves: slide, board };
  });
}
