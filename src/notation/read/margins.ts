import type { Size } from "../../puzzle/board.js";
import type { Part } from "./labels.js";
import { isPlayable, sizesWith } from "./size.js";

/* Numbers that stand around the cells without being any: a size, a count, an id or a length. */

/** The text that is left for the cells, and the `sizes` that the rest may state. A guess counts only if it fits. */
type Body = { readonly text: string; readonly sizes?: readonly Size[]; readonly isGuess?: boolean };

/** How many numbers stand on each side of a board. Korf's table has one before it and three after. */
export type Margins = { readonly before: number; readonly after: number };

export const MARGINS = [0, 1, 2].flatMap((before) => [0, 1, 2, 3, 4].map((after) => ({ before, after }))).slice(1);
const LONGEST_DRAWING = 2000;
const NUMBERED_TITLE = /(?:puzzle|board|case|test|example|problem|instance|level|no)\W{0,2}$/i;

/** The part whole, and then without each thing that may stand around its cells. */
export function* bodiesOf({ label, body }: Pick<Part, "label" | "body">): Generator<Body> {
  yield { text: body };

  // A size stands on a line of its own, unless all has been flattened to one.
  const end = body.trim().includes("\n") ? /[ \t,;]*\n/.source : "[,;]? ?";
  const pair = new RegExp(`^\\s*\\(?(\\d{1,2})[ \\t,;*]+(\\d{1,2})\\b\\)?${end}`).exec(body);
  const [width, height] = [Number(pair?.[1]), Number(pair?.[2])];
  const eitherWay = sizesWith(width * height).filter((size) => [width, height].includes(size.width));
  if (pair && eitherWay.length > 0) yield { text: body.slice(pair[0].length), sizes: eitherWay, isGuess: true };

  const [first = "", digits] = new RegExp(`^\\s*#?(\\d{1,9}|\\p{L})\\b${end}`, "u").exec(body) ?? [];
  const [text, number, isAlone] = [body.slice(first.length), Number(digits), first.endsWith("\n")];
  const endsTitle = label !== "" && /^ *\S/.test(first) && (isAlone || NUMBERED_TITLE.test(label.slice(-20)));
  // On a line of its own, the number may also count the cells, the tiles, or the one board.
  const sizes = [{ width: number, height: number }, ...(isAlone ? [number, number + 1].flatMap(sizesWith) : [])];
  if (endsTitle) yield* bodiesOf({ label: "", body: text });
  else if (isAlone && number === 1) yield { text };
  else if (sizes.some(isPlayable)) yield { text, sizes: sizes.filter(isPlayable), isGuess: !isAlone };

  for (const margins of body.length < LONGEST_DRAWING ? MARGINS : []) {
    const inner = within(body, margins);
    // What is left of a wrong board is too often a small one by chance.
    if (inner?.isSetOff && /\/|(?:\d\D*){8}/.test(inner.text)) yield { text: inner.text, isGuess: true };
  }
}

/** The text inside margins that hold only numbers or moves. They are set off if they cannot be cells that slipped in. */
export function within(line: string, { before, after }: Margins): { text: string; isSetOff: boolean } | undefined {
  const ungrouped = line.trim().replace(/(?<=\s)\d{1,3}(?:,\d{3}){1,5}$/, (number) => number.replaceAll(",", ""));
  // Fields and the spacers between them, in turn.
  const pieces = ungrouped.split(/([\s,;|]+)/);
  const [from, to] = [before * 2, pieces.length - after * 2];
  const fields = [...pieces.slice(0, from), ...pieces.slice(to)].filter((piece) => /[^\s,;|]/.test(piece));
  const mayBeBoard = (field: string): boolean => field.length > 5 && new Set(field).size >= field.length - 1;
  if (from >= to || fields.some((field) => !/^(?:[-#(p]?\d+\.?\d*\)?|[UDLR]+)$/.test(field) || mayBeBoard(field)))
    return;
  const [text, count] = [pieces.slice(from, to).join(""), line.split(/\d+/).length - 1];
  const isOneLine = !text.includes("\n");
  const isSetOff = (spacer?: string, field = ""): boolean =>
    !spacer ||
    !text.includes(spacer) ||
    /^\(\d+\)$/.test(field) ||
    (isOneLine && !/\d{3}/.test(text) && spacer.length < 3 && Number(field) > count);
  // A grid keeps its indent, which may be a gap.
  const indent = isOneLine ? "" : line.slice(0, line.indexOf(text)).replace(/^.*[^ \t]/s, "");
  return {
    text: indent + text,
    isSetOff: isSetOff(pieces[from - 1], pieces[from - 2]) && isSetOff(pieces[to], pieces[to + 1]),
  };
}
