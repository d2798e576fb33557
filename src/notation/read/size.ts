import { MAX_SIDE, MIN_SIDE, type Size } from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { type InputProblem, MAX_BOARD_TEXT } from "./problems.js";
import { plainText, shownToken } from "./text.js";

export const WIDTH = "width w col cols ncol ncols columns";
export const HEIGHT = "height h row rows nrow nrows";
export const WIDTH_BY_HEIGHT = /\b\d{1,2} ?x ?\d{1,2}\b/i;

/** `4x3`, `4 by 3`, `4` for a square, or a name such as `15-puzzle`. */
export function readSize(text: string): Result<Size, InputProblem> {
  const plain = text.length > MAX_BOARD_TEXT ? "" : plainText(text).replace(/[`"']/g, "").trim();
  const side = Math.sqrt(Number(/^(\d+)[- ]?puzzle$/i.exec(plain)?.[1]) + 1);
  const [, width = side, height = width] = /^(\d+)(?:(?: *(?:[xх*,]|by|در) *| +)(\d+))?$/i.exec(plain) ?? [];
  const size = { width: Number(width), height: Number(height) };
  return isPlayable(size) ? ok(size) : fail({ code: "bad-size", token: shownToken(text) });
}

export function isPlayable({ width, height }: Size): boolean {
  return [width, height].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE);
}

/** Every playable size with this many cells, widest first. */
export function sizesWith(count: number): Size[] {
  const sizes = Array.from({ length: MAX_SIDE }, (_, row) => ({ width: count / (row + 1), height: row + 1 }));
  return sizes.filter(isPlayable);
}

/** A size that code declares: `width = 3, height = 2`, or with the rows first, `b[2][3]` and `reshape(2, 3)`. */
export function declaredSize(text: string): Size | undefined {
  const named = (names: string): number =>
    Number(new RegExp(`\\b(?:${names.replaceAll(" ", "|")})["']? ?[:=] ?(\\d{1,2})\\b`, "i").exec(text)?.[1]);
  const [, rows, columns] = /(?:\w ?\[|shape ?=? ?\(\(?)(\d{1,2})(?:\]\[|, ?)(\d{1,2})[\])]/.exec(text) ?? [];
  const dimensions = { width: Number(columns), height: Number(rows) };
  return [{ width: named(WIDTH), height: named(HEIGHT) }, dimensions].find(isPlayable);
}
