import { BLANK, MAX_SIDE, MIN_SIDE } from "../../../puzzle/board.js";
import type { Convention, Move } from "../../../puzzle/moves.js";
import { code } from "../../markup.js";

// Model-written. Counts are in Persian digits; tiles keep the digits that the pictures show.

export const DIRECTION: Record<Move, string> = { U: "بالا", D: "پایین", L: "چپ", R: "راست" };
export const MOVER: Record<Convention, string> = { blank: "خانهٔ خالی", tile: "کاشی" };
export const SUBJECT = { board: "صفحه", goal: "هدف" };

/** An isolate (U+2066 to U+2069) keeps its text left to right, and out of the sentence's own ordering. */
export function plain(text: string): string {
  return `\u2066${text}\u2069`;
}

/** The isolate goes outside the span, so that copying the span copies no invisible marks. */
export function literal(text: string): string {
  return plain(code(text));
}

export function number(value: number): string {
  return value.toLocaleString("fa");
}

export function moves(count: number): string {
  return `${number(count)} حرکت`;
}

export function list(items: readonly string[], last: "و" | "یا"): string {
  return items.length > 1 ? `${items.slice(0, -1).join("، ")} ${last} ${items.at(-1)}` : items.join("");
}

export function tiles(missing: readonly number[]): string {
  const names = missing.slice(0, 6).map((tile) => (tile === BLANK ? MOVER.blank : `کاشی ${tile}`));
  const more = missing.length - names.length;
  return list(more > 0 ? [...names, `${number(more)} کاشی دیگر`] : names, "و");
}

export function directionsName(convention: Convention): string {
  return `جهت‌ها حرکتِ ${MOVER[convention]} را نشان می‌دهند.`;
}

export const NEW = literal("/puzzle new");
export const RESUME = literal("/puzzle resume");
export const SHOW = literal("/puzzle show");
export const BOARD = literal("board");
export const MOVES = literal("moves");
export const SIDES = `از ${number(MIN_SIDE)} تا ${number(MAX_SIDE)}`;
export const FORMATS = plain("JPEG, PNG, WebP, GIF");
/** Escaped, since a star with no space after it would begin italics. */
export const A_STAR = plain("A\\*");
