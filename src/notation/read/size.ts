import { MAX_SIDE, MIN_SIDE, type Size } from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { MAX_BOARD_TEXT } from "./limits.js";
import type { InputProblem } from "./problems.js";
import { plainText, shownToken } from "./text.js";

/** `4x3`, `4 by 3`, `4` for a square, or a name such as `15-puzzle`. */
export function readSize(text: string): Result<Size, InputProblem> {
  const size = text.length > MAX_BOARD_TEXT ? undefined : sizeIn(plainText(text).replace(/[`"']/g, "").trim());
  return size && isPlayable(size) ? ok(size) : fail({ code: "bad-size", token: shownToken(text) });
}

export function isPlayable({ width, height }: Size): boolean {
  return [width, height].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE);
}

/** Every playable size with this many cells, widest first. */
export function sizesWith(count: number): Size[] {
  return Array.from({ length: MAX_SIDE }, (_, row) => ({ width: count / (row + 1), height: row + 1 })).filter(
    isPlayable,
  );
}

function sizeIn(text: string): Size | undefined {
  const named = /^(\d+)[- ]?puzzle$/i.exec(text);
  if (named) return { width: Math.sqrt(Number(named[1]) + 1), height: Math.sqrt(Number(named[1]) + 1) };
  const sides = /^(\d+)(?:(?: *(?:[xх*,]|by|در) *| +)(\d+))?$/i.exec(text);
  return sides ? { width: Number(sides[1]), height: Number(sides[2] ?? sides[1]) } : undefined;
}
