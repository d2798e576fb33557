import { columnOf, rowOf, type Size } from "../../../puzzle/board.js";
import type { Rect } from "../raster/raster.js";

export const MARGIN = 12;
/** With the margins, 480 px. Larger boards grow past it, to keep their numbers sharp. */
const SPAN = 456;
const SMALLEST_CELL = 64;

/** The side of one cell, with its share of the gaps. It is even, because WebP frames start on even pixels. */
export function cellSide({ width, height }: Size): number {
  return Math.max(SMALLEST_CELL, 2 * Math.floor(SPAN / Math.max(width, height) / 2));
}

export function pictureSize(board: Size): Size {
  const side = cellSide(board);
  return { width: board.width * side + 2 * MARGIN, height: board.height * side + 2 * MARGIN };
}

export function cellRect(board: Size, cell: number, margin = MARGIN): Rect {
  const side = cellSide(board);
  return { x: margin + columnOf(board, cell) * side, y: margin + rowOf(board, cell) * side, width: side, height: side };
}

/** A cell's place in a picture that may be wider than the board, which is then in its middle. */
export function cellIn(picture: Size, board: Size, cell: number): Rect {
  const rect = cellRect(board, cell);
  return { ...rect, x: rect.x + 2 * Math.floor((picture.width - pictureSize(board).width) / 4) };
}
