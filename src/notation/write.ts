import { type Board, rowsOf, type Size } from "../puzzle/board.js";
import { type Convention, type Move, translate } from "../puzzle/moves.js";

export function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** `1 2 3/4 5 6/7 8 0` */
export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(" "))
    .join("/");
}

/** One letter a move, named in `convention`. */
export function formatMoves(moves: readonly Move[], convention: Convention = "blank"): string {
  return moves.map((move) => translate(move, convention)).join("");
}

/** Runs become counts: `RRDLUUU` is `R2DLU3`. */
export function formatShortMoves(moves: readonly Move[], convention: Convention = "blank"): string {
  return formatMoves(moves, convention).replace(/(.)\1+/g, (run, letter: string) => `${letter}${run.length}`);
}

/** The inverse of `formatBoard`, for text that we wrote. What people type goes through the reader. */
export function restoreBoard(text: string): Board {
  const rows = text.split("/");
  const cells = rows.join(" ").split(" ").map(Number);
  return { width: cells.length / rows.length, height: rows.length, cells };
}

/** The inverse of `formatMoves` in the blank's convention, for text that we wrote. */
export function restoreMoves(text: string): Move[] {
  return text.split("") as Move[];
}
