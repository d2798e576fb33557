import { type Board, rowsOf, type Size } from "../puzzle/board.js";
import { type Convention, MOVES, type Move, translate } from "../puzzle/moves.js";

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

/** As `formatMoves`, for the blank's letters. It goes by bytes, so a path of a million moves holds up no thread. */
export function formatLetters(letters: string, convention: Convention): string {
  const codes = new Uint8Array(128);
  for (const move of MOVES) codes[move.charCodeAt(0)] = translate(move, convention).charCodeAt(0);
  const bytes = new TextEncoder().encode(letters);
  for (let at = 0; at < bytes.length; at++) bytes[at] = codes[bytes[at]];
  return new TextDecoder().decode(bytes);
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

/** `09:30`, from the minutes since midnight. */
export function formatTimeOfDay(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
