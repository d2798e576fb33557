import { type Board, blankCell } from "./board.js";
import { after, type Metric, type Move, slidesOf } from "./moves.js";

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

/** A few taps, and the position that they start from. */
export interface TapPage {
  readonly board: Board;
  /** How many taps came before. */
  readonly done: number;
  readonly taps: readonly Tap[];
}

const TAPS_A_PAGE = 5;

/**
 * A page ends before it would tap a tile that it has moved, so each of its tiles is still where the page shows it.
 * The last page has no taps, and shows the end.
 */
export function pagesOf(start: Board, taps: readonly Tap[]): TapPage[] {
  const pages = [{ board: start, done: 0, taps: [] as Tap[] }];
  const moved = new Set<number>();
  for (const [done, tap] of taps.entries()) {
    const before = taps[done - 1]?.board ?? start;
    if (moved.has(tap.tile) || pages[pages.length - 1].taps.length === TAPS_A_PAGE) {
      pages.push({ board: before, done, taps: [] });
      moved.clear();
    }
    pages[pages.length - 1].taps.push(tap);
    for (const [cell, tile] of before.cells.entries()) if (tile !== tap.board.cells[cell]) moved.add(tile);
  }
  return taps.length === 0 ? pages : [...pages, { board: taps[taps.length - 1].board, done: taps.length, taps: [] }];
}
