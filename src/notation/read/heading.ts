import type { Size } from "../../puzzle/board.js";
import type { Section } from "./sections.js";
import { isPlayable, sizesWith } from "./size.js";

/** The part of a section that may be the cells, and the sizes that the rest of it allows. */
export interface Body {
  readonly text: string;
  readonly sizes?: readonly Size[];
}

/** A 3x3 with a sign for its blank. A shorter list may be one row of a wrong board. */
const FEWEST_IN_LITERAL = 8;
const NUMBERED_TITLE = /(?:puzzle|board|case|test|example|problem|instance|level|no)\W{0,2}$/i;

/** The section whole, and then without what may be a size line, the number in a title, or the code around a list. */
export function* bodiesOf({ label, body }: Section): Generator<Body> {
  // `12. 4 1 3 ...` is an item of a list, but `4. 1. 3.` is how NumPy prints.
  const item = /^ *#?\d{1,6}[.)] (?!.*\d\.)/.exec(body);
  const text = item ? " ".repeat(body.trim().includes("\n") ? item[0].length : 0) + body.slice(item[0].length) : body;
  yield { text };
  // Each row may have a number of its own.
  if (item) yield { text: body };

  const pair = /^\s*\(?(\d{1,2})( ?[x*] ?|[ \t,;]+)(\d{1,2})\b\)?[,;]?/i.exec(text);
  if (pair) {
    const size = { width: Number(pair[1]), height: Number(pair[3]) };
    const sizes = /x/i.test(pair[2]) ? [size] : [size, { width: size.height, height: size.width }];
    if (isPlayable(size)) yield { text: rest(text, pair), sizes };
  }
  const suffix = /\(?\b(\d{1,2})x(\d{1,2})\)?\s{0,9}$/i.exec(text);
  const suffixSize = suffix && { width: Number(suffix[1]), height: Number(suffix[2]) };
  if (suffixSize && isPlayable(suffixSize)) yield { text: text.slice(0, suffix.index), sizes: [suffixSize] };

  const literal = literalIn(text);
  if (literal) yield { text: literal };
  // R numbers each line that it prints.
  if (/^\s*\[ ?1\] /.test(text)) yield { text: text.replace(/\[ ?\d{1,3}\] /g, "").replaceAll("\n", " ") };

  const first = /^\s*#?(\d{1,9}|\p{L})(?![\p{L}\d])[,;]?/u.exec(text);
  if (!first) return;
  const isAlone = /^[ \t,;]*\n/.test(text.slice(first[0].length));
  const endsTitle = label !== "" && !first[0].includes("\n") && (isAlone || NUMBERED_TITLE.test(label.slice(-20)));
  const number = Number(first[1]);
  // On a line of its own, the number may also count the cells or the tiles.
  const sizes = [{ width: number, height: number }, ...(isAlone ? [number, number + 1].flatMap(sizesWith) : [])];
  if (endsTitle) yield { text: rest(text, first) };
  else if (sizes.some(isPlayable)) yield { text: rest(text, first), sizes: sizes.filter(isPlayable) };
}

/** A size stated in words or code. Code gives the rows first; `3x2` gives the width first, as everywhere here. */
export function statedSize(text: string): Size | undefined {
  const named = (names: string): number =>
    Number(new RegExp(`\\b(?:${names})["']? ?[:=] ?(\\d{1,2})\\b`, "i").exec(text)?.[1]);
  const code = /(?:\w ?\[|shape ?=? ?\(\(?)(\d{1,2})(?:\]\[|, ?)(\d{1,2})[\])]/.exec(text);
  const prose = /(?<![\d/] ?)\b(\d{1,2}) ?x ?(\d{1,2})\)?(?: ?:| \p{L}{2})/iu.exec(text);
  const field = /\bsize["']? ?[:=]? ?["']?(\d{1,2})x(\d{1,2})\b/i.exec(text);
  return [
    { width: named("width|w|n?cols?|columns"), height: named("height|h|n?rows?") },
    { width: Number(code?.[2]), height: Number(code?.[1]) },
    { width: Number(prose?.[1]), height: Number(prose?.[2]) },
    { width: Number(field?.[1]), height: Number(field?.[2]) },
  ].find(isPlayable);
}

/** R's `matrix`, and `reshape` in MATLAB and Julia, fill a column at a time, which their users often forget. */
export function fillsByColumn(text: string): boolean {
  return /\bmatrix\(c\((?!.*byrow ?= ?T)|(?<!\.)\breshape\(\[|order ?= ?["']F/s.test(text);
}

/** The innermost brackets that hold all but an argument or two, as in `Puzzle(3, [4, 1, 3, 7, 2, 6, 0, 5, 8])`. */
function literalIn(text: string): string | undefined {
  const numbersIn = (part: string): number => part.match(/\d+/g)?.length ?? 0;
  const fewest = Math.max(FEWEST_IN_LITERAL, numbersIn(text) - 2);
  const opened: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    if ("([{".includes(bracket)) opened.push(index);
    else if (opened.length > 0) {
      const group = text.slice(opened.pop(), index + 1);
      // A number outside all brackets may be a cell that slipped out.
      if (numbersIn(group) >= fewest) return /\d\s{0,9}$/.test(text) ? undefined : group;
    }
  }
  return undefined;
}

function rest(text: string, heading: RegExpExecArray): string {
  return text.slice(heading[0].length).replace(/^[ \t,;]*\n|^ /, "");
}
