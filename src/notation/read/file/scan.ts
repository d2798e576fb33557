import { MAX_SIDE, type Size } from "../../../puzzle/board.js";
import { readBoard } from "../board.js";
import { MAX_BOARD_TEXT } from "../limits.js";
import { BLANK_WORD, withoutComments, withoutMarkup } from "../markup.js";
import { plainText } from "../text.js";
import type { Line } from "./lines.js";

/** A first look at a line, enough to tell which lines belong together. */
export interface Scanned extends Line {
  /** A `frame` is a border or a bracket; a `heading` has words and no more than a title's numbers. */
  readonly kind: "empty" | "comment" | "frame" | "heading" | "cells";
  /** Its numbers, with digits that were run together taken one by one. */
  readonly numbers: readonly number[];
}

const FIELD = /\p{L}\)? ?[:=] ?\d{1,2}\b/gu;

export function scan({ line, text }: Line): Scanned {
  if (text.length > MAX_BOARD_TEXT) return { line, text, kind: "cells", numbers: [] };
  const plain = plainText(text).slice(0, MAX_BOARD_TEXT);
  // A spreadsheet saves an empty row as its delimiters alone, and DOS ends a file with Ctrl-Z.
  if (/^[\s,;"]*$/.test(plain.replace("\u001a", ""))) return { line, text: "", kind: "empty", numbers: [] };
  if (isComment(plain)) return { line, text, kind: "comment", numbers: [] };
  const bare = withoutMarkup(withoutComments(plain)[0]);
  const runs = bare.slice(bare.search(/[:=][^:=]*$/) + 1).match(/\d+/g) ?? [];
  const numbers = runs.flatMap((run) => (run.length > 2 ? [...run] : run)).map(Number);
  const hasWords = (bare.match(/\p{L}{2,}/gu) ?? []).some((word) => !BLANK_WORD.test(word) && !/^[a-fx]+$/i.test(word));
  // Such as `Start:`, or `g=0 h=6` under a board.
  const isLabel = /\p{L} ?:\s*$/u.test(bare) || (runs.length > 0 && !/\d/.test(bare.replace(FIELD, "")));
  if (
    (hasWords || isLabel) &&
    runs.length <= 3 &&
    numbers.length - runs.length < 5 &&
    !/\d(?:[ ,]+\d+){2}/.test(bare)
  ) {
    return { line, text, kind: "heading", numbers: [] };
  }
  // One sign alone may be the blank, in a board of one cell a line.
  const isFrame = /^[\s,;:|+=`"$()[\]{}]*$/.test(bare) || /^[\s:|+=*_.'~/\\-]{5,}$/.test(plain.trim());
  return { line, text, kind: isFrame ? "frame" : "cells", numbers };
}

export function textOf(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join("\n");
}

/** Whether the lines hold a whole board, even one whose size is unclear or not the one asked for. */
export function isBoard(lines: readonly Line[], size?: Size): boolean {
  const board = readBoard(textOf(lines), size);
  return board.ok || board.problem.code === "ambiguous-size" || (size !== undefined && isBoard(lines));
}

/** A row has at most ten cells and marks no rows of its own, or else it leaves a bracket open. */
export function couldBeRow({ text, numbers }: Scanned): boolean {
  const isOpen = text.split(/[([{]/).length > text.split(/[)\]}]/).length;
  return isOpen || (numbers.length <= MAX_SIDE && !/\d{6}|\d{3}\D{1,3}\d{3}|\d ?\/ ?\S?\d/.test(text));
}

/** `# 5 8` is a row with `#` for its blank, `# 0 5 8 #` a row in a frame, and `#(0 5 8)` a Lisp vector. */
function isComment(text: string): boolean {
  if (/^\s*#(?:(?:2A)?\([(\d]|[\d\s#]*\d[\d\s]{0,40}#\s{0,40}$)/i.test(text)) return false;
  return (
    /^\s*"?(?:#|\/\/|%)/.test(text) &&
    (/\p{L}{2}/u.test(text) || !/\d/.test(text) || /^\s*(?:\/\/|#.*(?:\b0|0\d|\d\d0))/.test(text))
  );
}
