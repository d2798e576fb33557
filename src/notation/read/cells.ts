import { BLANK, MAX_SIDE } from "../../puzzle/board.js";

type Cell = { readonly tile: number; readonly text: string; readonly index: number };

/** One way to cut a text into cells. The `spacers` are what stands before each, and last what follows them all. */
export type Cut = { readonly cells: readonly Cell[]; readonly spacers: readonly string[] };

/** Any sign that does not separate cells stands for the blank, however often it is doubled. */
const SIGN = /(?<sign>[^\s\d,;|&/\\()[\]{}<>"'`:=→])\k<sign>*/u.source;
const NUMBERS = new RegExp(`\\d+|\\p{L}{2,}|${SIGN}`, "gu");
const DIGITS = new RegExp(`\\d|\\p{L}{2,}|${SIGN}`, "gu");
const DIGIT_PAIRS = new RegExp(`\\d\\d?|${SIGN}`, "gu");
const HEX_DIGITS = new RegExp(`[\\da-f]|\\p{L}{3,}|${SIGN}`, "giu");

/** Signs that some people put between cells and others use for the blank. */
const PUNCTUATION = [..."-._*~+#!•·"];

/** With fewer, a wrong board would too often pass for a smaller one with its rows and columns numbered. */
const FEWEST_INSIDE_AXES = 9;

/** Every way to cut the text, likeliest first. At most one of them can give each tile exactly once. */
export function* cutsOf(text: string, hex: boolean): Generator<Cut> {
  const body = hex ? text.replace(/\b0x(?=[\da-f])/gi, "") : text;
  const patterns = hex ? [HEX_DIGITS] : /\d{18}/.test(body) ? [NUMBERS, DIGITS, DIGIT_PAIRS] : [NUMBERS, DIGITS];
  // `=` ends a label, unless it stands among the cells, where some judges mark a wall with it.
  const walls = /\d ?= ?\d/.test(body) ? [NUMBERS, DIGITS].map(({ source }) => new RegExp(`=|${source}`, "gu")) : [];
  const tileOf = (cell: string): number => Number.parseInt(cell, hex && cell.length === 1 ? 16 : 10) || BLANK;
  for (const pattern of [...patterns, ...walls]) {
    const cells = [...body.matchAll(pattern)].map(({ 0: text, index }) => ({ tile: tileOf(text), text, index }));
    for (const kept of withoutPunctuation(cells, body)) {
      yield cutAt(kept, body);
      if (pattern === NUMBERS) for (const inner of withoutAxes(kept)) yield cutAt(inner, body);
    }
  }
}

/** There is one blank, so a sign that recurs separates. A lone one does if the cells are complete without it. */
function* withoutPunctuation(cells: readonly Cell[], text: string): Generator<readonly Cell[]> {
  yield cells;
  const recurring = PUNCTUATION.filter((sign) => cells.filter((cell) => cell.text[0] === sign).length > 1);
  const isMinus = ({ index }: Cell): boolean => /^[\s,[(]-\d/.test(` ${text}`.slice(index, index + 3));
  const fewer = cells.filter((cell) => !recurring.includes(cell.text[0]) || (cell.text === "-" && isMinus(cell)));
  if (fewer.length < cells.length) yield fewer;
  const isOrnament = (cell: Cell, place: number): boolean =>
    place === 0 || place === fewer.length - 1
      ? /^[-.*!?#•؟\p{Extended_Pictographic}]/u.test(cell.text)
      : /^[-.]/.test(cell.text);
  const fewest = fewer.filter((cell, place) => !isOrnament(cell, place) || isMinus(cell));
  if (fewest.length < fewer.length) yield fewest;
}

/** The cells without labels that count off the columns or the rows, as pandas and spreadsheets print them. */
function* withoutAxes(cells: readonly Cell[]): Generator<readonly Cell[]> {
  const placeOf = ({ text }: Cell): number => (/^[a-z]$/i.test(text) ? Number.parseInt(text, 36) - 9 : Number(text));
  const countUp = (labels: readonly Cell[]): boolean =>
    placeOf(labels[0]) <= 1 && labels.every((label, place) => placeOf(label) === placeOf(labels[0]) + place);
  for (let width = 3; width <= MAX_SIDE && width + FEWEST_INSIDE_AXES <= cells.length; width++) {
    const headless = countUp(cells.slice(0, width)) ? cells.slice(width) : undefined;
    if (headless?.length === width * width) yield headless;
    for (const rows of headless ? [headless, cells] : [cells]) {
      const isLabel = (_: Cell, place: number): boolean => place % (width + 1) === 0;
      if (rows.length % (width + 1) !== 0 || !countUp(rows.filter(isLabel))) continue;
      const tiles = rows.filter((cell, place) => !isLabel(cell, place));
      if (tiles.length >= Math.max(FEWEST_INSIDE_AXES, 2 * width)) yield tiles;
    }
  }
}

function cutAt(cells: readonly Cell[], text: string): Cut {
  const ends = [0, ...cells.map((cell) => cell.index + cell.text.length)];
  return { cells, spacers: ends.map((end, place) => text.slice(end, cells[place]?.index)) };
}
