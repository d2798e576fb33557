import type { Size } from "../../puzzle/board.js";
import type { Cut } from "./cells.js";
import { sizesWith } from "./size.js";

/* What the spacing between cells shows: where rows end, and where a blank was left unwritten. */

export interface Rows {
  /** How many cells each has. */
  readonly lengths: readonly number[];
  /** What ends them, if it is a sign made for that. Rows told only by a change of spacing may be an accident. */
  readonly breaker?: RegExp;
}

/** With every size that the spacing allows. */
type Gap = { readonly cell: number; readonly sizes: readonly Size[] };

/** The room from one cell to the next. */
type Measure = (spacer: string, before: string, after: string) => number;

/** Cells may be padded on the left, padded on the right, or not padded; and then a space may stand for the blank. */
const TO_ENDS: Measure = (spacer, _, after) => spacer.length + after.length;
const TO_STARTS: Measure = (spacer, before) => before.length + spacer.length;
const BETWEEN: Measure = (spacer) => spacer.length;
const SPACE_AS_CELL: Measure = (spacer, before) => (spacer.length + (before ? 1 : 0)) / 2;

const DELIMITERS = ["|", ",", "\t", "&", ";"];
const ROW_END = /[\n/\\)\]}]/;
const ROW_START = /[\n/\\([{]/;
const NEWLINE = /\n/;

/** Strongest first: a nested list may be wrapped anywhere, and its brackets still mark the rows. */
const BREAKERS = [/[)\]}][^([{]{0,200}[([{]/, /[/\\]/, NEWLINE, /;/, /\|/];

/** The rows that the spacers mark, or undefined for a plain list. A row has two cells, so the first spacer ends none. */
export function rowsIn({ cells, spacers }: Cut): Rows | undefined {
  const inner = spacers.slice(1, -1);
  const breaker =
    BREAKERS.find((sign) => !sign.test(inner[0]) && inner.some((spacer) => sign.test(spacer))) ??
    (NEWLINE.test(inner[0]) && !inner.every((spacer) => NEWLINE.test(spacer)) ? NEWLINE : undefined);
  if (breaker) {
    const lengths = lengthsBetween(inner.map((spacer) => breaker.test(spacer)));
    const mayBeWrapped = breaker === NEWLINE && /[([{]/.test(spacers[0]);
    return mayBeWrapped ? { lengths } : { lengths, breaker };
  }
  const signs = inner.map((spacer) => spacer.replace(/\s+/g, "") || (spacer.includes("\t") ? "\t" : spacer && " "));
  const bySigns = lengthsBetween(signs.map((sign) => sign !== signs[0]));
  if (bySigns.length > 1) return { lengths: bySigns };
  // Flattened, a grid may keep a wider space between its rows.
  for (const measure of [BETWEEN, TO_ENDS]) {
    const rooms = inner.map((spacer, at) => measure(spacer, "", cells[at + 1].text));
    const lengths = lengthsBetween(rooms.map((room, at) => room > rooms[0] && inner[at].length > 1));
    if (lengths.length > 1 && new Set(lengths).size === 1 && Math.min(...rooms) === rooms[0]) return { lengths };
  }
  return undefined;
}

function lengthsBetween(breaks: readonly boolean[]): number[] {
  const ends = [...breaks, true].flatMap((isBreak, cell) => (isBreak ? cell + 1 : []));
  return ends.map((end, row) => end - (ends[row - 1] ?? 0));
}

/** The one place where the spacing shows a cell with nothing in it. No evidence, or two places, give none. */
export function gapIn(cut: Cut, rows: Rows | undefined): Gap | undefined {
  const inner = cut.spacers.slice(1, -1);
  const delimiter = DELIMITERS.find(
    (sign) => !rows?.breaker?.test(sign) && inner.filter((spacer) => spacer.includes(sign)).length * 2 >= inner.length,
  );
  const inDelimiters: Measure[] | undefined = delimiter ? [(spacer) => spacer.split(delimiter).length - 1] : undefined;
  const isOneShort = rows && rows.lengths.length * Math.max(...rows.lengths) === cut.cells.length + 1;
  const isMarked = isOneShort && (rows.breaker || inner.some((spacer) => NEWLINE.test(spacer)));
  const gaps = isMarked
    ? (inDelimiters ?? [TO_ENDS, TO_STARTS, BETWEEN, SPACE_AS_CELL]).flatMap((measure) => gapInRows(cut, rows, measure))
    : (inDelimiters ?? [TO_ENDS, BETWEEN]).flatMap((measure) => gapsInList(cut, measure, delimiter !== undefined));
  return gaps.every((gap) => gap.cell === gaps[0].cell) ? gaps[0] : undefined;
}

/** The full rows agree on where the columns are, and the short row's cells stand in all of them but one. */
function gapInRows({ cells, spacers }: Cut, { lengths, breaker = NEWLINE }: Rows, measure: Measure): Gap[] {
  const [width, short] = [Math.max(...lengths), lengths.indexOf(Math.min(...lengths))];
  const measured = lengths.map((length, row) => {
    const first = row * width - (row > short ? 1 : 0);
    const room = (place: number): number => measure(spacers[place], cells[place - 1].text, cells[place].text);
    let position = 0;
    return {
      lead: measure(spacers[first].split(breaker).at(-1)?.split(ROW_START).at(-1) ?? "", "", cells[first].text),
      columns: Array.from({ length }, (_, column) => (position += column > 0 ? room(first + column) : 0)),
      trail: measure(spacers[first + length].split(breaker)[0].split(ROW_END)[0], "", ""),
    };
  });
  const full = measured.filter((_, row) => row !== short);
  const [{ columns }] = full;
  if (full.some((row) => `${row.columns}` !== `${columns}`)) return [];
  const { lead, trail, columns: own } = measured[short];
  const indent = Math.max(0, lead - full[full.length - 1].lead);
  const empty = columns.filter((position) => !own.includes(position - indent));
  if (empty.length !== 1) return [];
  const column = columns.indexOf(empty[0]);
  // A row that only ends early may have lost a cell anywhere, unless padding lines the columns up, or all is in order.
  const isPadded =
    spacers.slice(1, -1).some((spacer) => /^ {2,}$/.test(spacer)) || cells.every(({ tile }, at) => tile === at + 1);
  const isLinedUp = breaker === NEWLINE && (measure === TO_ENDS || measure === TO_STARTS) && isPadded;
  if (column === width - 1 && !isLinedUp && full.some((row) => row.trail >= trail)) return [];
  return [{ cell: short * width + column, sizes: [{ width, height: lengths.length }] }];
}

/** On one line, spacers repeat with the rows, and the gap is the one that breaks the pattern by being wider. */
function gapsInList({ cells, spacers }: Cut, measure: Measure, isExact: boolean): Gap[] {
  const count = cells.length;
  const room = spacers.map((spacer, place) => measure(spacer, "", cells[place]?.text ?? ""));
  const lead = measure(spacers[0].split(ROW_START).at(-1) ?? "", "", "");
  const trail = measure(spacers[count].split(ROW_END)[0], "", "");

  const fits = ({ width }: Size, gap: number): boolean => {
    const inRow = new Set<number>();
    const betweenRows = new Set<number>();
    for (let place = 1; place < count && inRow.size < 2; place++) {
      if (place !== gap) ((place < gap ? place : place + 1) % width === 0 ? betweenRows : inRow).add(room[place]);
    }
    if (inRow.size !== 1 || betweenRows.size > 1) return false;
    const [step] = inRow;
    const [rowStep = step] = betweenRows;
    // One space at an end of a spaced list is no room for a cell.
    if (gap % count === 0) return step > 0 && measure !== BETWEEN && (gap === 0 ? lead - trail : trail - lead) === step;
    const usual = gap % width === 0 || gap % width === width - 1 ? rowStep : step;
    return isExact ? room[gap] === usual + step : room[gap] > usual;
  };

  const sizes = sizesWith(count + 1);
  const gaps = room.map((_, cell) => ({ cell, sizes: sizes.filter((size) => fits(size, cell)) }));
  const fitting = gaps.filter((gap) => gap.sizes.length > 0);
  // Only delimiters can show a gap that looks like the end of a row, as in `|1|2|3| |4| |6|`.
  const isUnique = (spacer: string): boolean => spacers.indexOf(spacer) === spacers.lastIndexOf(spacer);
  const plain = fitting.filter(({ cell }) => cell % count === 0 || isUnique(spacers[cell]));
  return isExact && plain.length === 0 ? fitting : plain;
}
