import type { Size } from "../../puzzle/board.js";
import type { Cut } from "./cells.js";
import { NEWLINE, type Rows } from "./rows.js";
import { sizesWith } from "./size.js";

/** Where a blank that was left unwritten belongs. */
export interface Gap {
  readonly cell: number;
  /** Every size that the spacing allows. */
  readonly sizes: readonly Size[];
}

/** How much room a spacer takes, given the cell that follows it. */
type Measure = (spacer: string, next: string) => number;

const DELIMITERS = ["|", ",", "\t", "&", ";"];
const ROW_END = /[\n/\\)\]}]/;
const ROW_START = /[\n/\\([{]/;

/** The one place where the spacing shows a cell with nothing in it. No evidence, or two places, give none. */
export function gapIn(cut: Cut, rows: Rows | undefined): Gap | undefined {
  const short = rows && shortRow(rows.lengths);
  const [gap, other] = measuresFor(cut).flatMap((measure) => gapsInList(cut, measure));
  if (short && (rows.breaker || cut.spacers.slice(1, -1).some((spacer) => NEWLINE.test(spacer)))) {
    const column = columnInRow(cut, rows, short);
    return column === undefined ? undefined : { cell: short.first + column, sizes: [short.size] };
  }
  return !other || other.cell === gap.cell ? gap : undefined;
}

interface ShortRow {
  readonly row: number;
  /** Its first cell. */
  readonly first: number;
  readonly size: Size;
}

function shortRow(lengths: readonly number[]): ShortRow | undefined {
  const width = Math.max(...lengths);
  const row = lengths.indexOf(width - 1);
  if (row < 0 || lengths.some((length, other) => other !== row && length !== width)) return undefined;
  return { row, first: row * width, size: { width, height: lengths.length } };
}

function measuresFor({ spacers }: Cut, breaker?: RegExp): Measure[] {
  const inner = spacers.slice(1, -1);
  const delimiter = DELIMITERS.find(
    (sign) => !breaker?.test(sign) && inner.filter((spacer) => spacer.includes(sign)).length * 2 >= inner.length,
  );
  if (delimiter) return [(spacer) => spacer.split(delimiter).length - 1];
  // Numbers may be padded to a common width, or not.
  return [(spacer, next) => spacer.length + next.length, (spacer) => spacer.length];
}

/** In marked rows, the short row has one spacer that is wider than any like it in the full rows. */
function columnInRow(cut: Cut, { breaker }: Rows, short: ShortRow): number | undefined {
  const { width, height } = short.size;
  const measures = measuresFor(cut, breaker);
  const firsts = Array.from({ length: height }, (_, row) => row * width - (row > short.row ? 1 : 0));
  const fullFirsts = firsts.filter((first) => first !== short.first);
  if (breaker === NEWLINE && measures.length > 1) return columnByAlignment(cut, short, fullFirsts);
  const [measure] = measures;
  const roomIn = (first: number, length: number): number[] =>
    cut.spacers.slice(first, first + length + 1).map((spacer, place) => {
      if (place === length) return measure(spacer.split(breaker ?? ROW_END)[0].split(ROW_END)[0], "");
      const before =
        place > 0
          ? spacer
          : spacer
              .split(breaker ?? ROW_START)
              .at(-1)
              ?.split(ROW_START)
              .at(-1);
      return measure(before ?? "", cut.cells[first + place].text);
    });
  const full = fullFirsts.map((first) => roomIn(first, width));
  const usual = (place: number): number =>
    Math.max(...full.flatMap((row) => (place === 0 ? row[0] : place === width - 1 ? row[width] : row.slice(1, -1))));
  return onlyPlace(roomIn(short.first, width - 1).map((room, place) => room > usual(place)));
}

/** In a grid drawn with spaces, each cell of the short row stands under a column of the others. */
function columnByAlignment(cut: Cut, short: ShortRow, fullFirsts: readonly number[]): number | undefined {
  const spanOf = (first: number, column: number): [number, number] => {
    const lead = cut.spacers[first];
    const cell = cut.cells[first + column];
    const start = cell.index - cut.cells[first].index + lead.length - lead.lastIndexOf("\n");
    return [start, start + cell.text.length];
  };
  const isUnder = (place: number, column: number): boolean => {
    const [start, end] = spanOf(short.first, place);
    return fullFirsts.map((first) => spanOf(first, column)).some(([from, to]) => start < to && from < end);
  };
  const columns = Array.from({ length: short.size.width }, (_, column) => column);
  return onlyPlace(
    columns.map((gap) => columns.slice(0, -1).every((place) => isUnder(place, place < gap ? place : place + 1))),
  );
}

/** On one line, spacers repeat with the rows, and the gap is the one that breaks the pattern by being wider. */
function gapsInList(cut: Cut, measure: Measure): Gap[] {
  const count = cut.cells.length;
  const room = cut.spacers.map((spacer, place) => measure(spacer, cut.cells[place]?.text ?? ""));
  const lead = measure(cut.spacers[0].split(ROW_START).at(-1) ?? "", "");
  const trail = measure(cut.spacers[count].split(ROW_END)[0], "");

  const fits = ({ width }: Size, gap: number): boolean => {
    const inRow = new Set<number>();
    const betweenRows = new Set<number>();
    for (let place = 1; place < count; place++) {
      if (place !== gap) ((place < gap ? place : place + 1) % width === 0 ? betweenRows : inRow).add(room[place]);
    }
    if (inRow.size !== 1 || betweenRows.size > 1) return false;
    const [step] = inRow;
    const [rowStep = step] = betweenRows;
    if (gap === 0 || gap === count) return step > 0 && (gap === 0 ? lead - trail : trail - lead) === step;
    if (cut.spacers.some((spacer, place) => place !== gap && spacer === cut.spacers[gap])) return false;
    return room[gap] > (gap % width === 0 || gap % width === width - 1 ? rowStep : step);
  };

  const sizes = sizesWith(count + 1);
  return room
    .map((_, cell) => ({ cell, sizes: sizes.filter((size) => fits(size, cell)) }))
    .filter((gap) => gap.sizes.length > 0);
}

function onlyPlace(places: readonly boolean[]): number | undefined {
  const place = places.indexOf(true);
  return place >= 0 && place === places.lastIndexOf(true) ? place : undefined;
}
