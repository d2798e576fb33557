import { cellCount, columnOf, MAX_SIDE, MIN_SIDE, rowOf, type Size } from "../../puzzle/board.js";
import { distinct, lowest, median, range } from "../numbers.js";
import { areaOf, type Box, boxAround, sharedArea } from "../pixels.js";
import { type Glyph, isBar, isLetter } from "./glyphs.js";
import { clearDigits, isInText, type Label, labelsOf } from "./labels.js";
import { findLattices, type Lattice, type Node, type Place } from "./lattice.js";

/** A rectangle of places. `column` and `row` are its top left one. */
type Window = Place & Size;

/** The part of a lattice that looks most like a board. */
export interface Grid extends Window {
  readonly lattice: Lattice;
  /** The tiles whose numbers were seen, less those that were not. */
  readonly score: number;
  /** The widest gap within a number, in the digits' height. */
  readonly widestGap: number;
  readonly digitHeight: number;
  /** Around its labels. */
  readonly box: Box;
}

/** Digits may be packed so that the next tile's are near, or spaced as in `1 2`. Each way is tried. */
const WIDEST_GAPS = [0.35, 0.7, 1.5];
const LEAST_SEEN = 0.6;
const MOST_GRIDS = 24;
const MANY_BARS = 8;

/** The best first. */
export function findGrids(glyphs: readonly Glyph[]): Grid[] {
  const digits = clearDigits(glyphs);
  // The bars of a text table pass for 1s, and may outnumber the digits. But in some fonts a 1 is just a bar.
  const withoutBars = digits.filter((glyph) => !isBar(glyph));
  const choices = digits.length - withoutBars.length > MANY_BARS ? [digits, withoutBars] : [digits];
  const letters = glyphs.filter(isLetter);
  return choices
    .flatMap(groupingsOf)
    .flatMap(({ widestGap, labels }) => findLattices(labels).flatMap((lattice) => gridsIn(lattice, widestGap, letters)))
    .sort((a, b) => b.score - a.score || a.lattice.roughness - b.lattice.roughness)
    .slice(0, MOST_GRIDS);
}

function groupingsOf(digits: readonly Glyph[]): { widestGap: number; labels: Label[] }[] {
  const groupings = WIDEST_GAPS.map((widestGap) => ({ widestGap, labels: labelsOf(digits, widestGap) }));
  return distinct(groupings, (a, b) => a.labels.length === b.labels.length);
}

/** In the order of a board's cells. */
export function placesIn(grid: Window): Place[] {
  return range(cellCount(grid)).map((cell) => ({
    column: grid.column + columnOf(grid, cell),
    row: grid.row + rowOf(grid, cell),
  }));
}

export function isInside({ column, row, width, height }: Window, place: Place): boolean {
  return place.column >= column && place.column < column + width && place.row >= row && place.row < row + height;
}

export function overlap(a: Grid, b: Grid): boolean {
  return sharedArea(a.box, b.box) > 0.2 * Math.min(areaOf(a.box), areaOf(b.box));
}

/** A line of scores above a board can fall into its columns, so the lattice is also tried without such numbers. */
function gridsIn(lattice: Lattice, widestGap: number, letters: readonly Glyph[]): Grid[] {
  const apart = lattice.nodes.filter(({ label }) => !isInText(label, letters));
  const choices = apart.length < lattice.nodes.length ? [lattice.nodes, apart] : [apart];
  const grids = choices.flatMap((nodes) => gridIn(lattice, nodes, widestGap));
  return distinct(grids, (a, b) => a.width === b.width && a.height === b.height);
}

function gridIn(lattice: Lattice, nodes: readonly Node[], widestGap: number): Grid[] {
  const numbers = new Set(nodes.map(({ label }) => label.number)).size;
  if (numbers < 3) return [];
  const windows = spans(nodes.map(({ column }) => column)).flatMap(([column, width]) =>
    spans(nodes.map(({ row }) => row)).map(([row, height]) => ({ column, row, width, height })),
  );
  const highest = numbers / LEAST_SEEN;
  const best = lowest(windows, (window) => (cellCount(window) - 1 > highest ? Infinity : -scoreOf(window, nodes)));
  if (!best) return [];
  const labels = nodes.filter((node) => isInside(best, node)).map(({ label }) => label);
  const digitHeight = median(labels.map(({ height }) => height));
  const box = boxAround(
    labels.map(({ x, y, height }) => ({ x: x - height / 2, y: y - height / 2, width: height, height })),
  );
  return [{ ...best, lattice, score: scoreOf(best, nodes), widestGap, digitHeight, box }];
}

/** Each first place and length that a board could have among these. */
function spans(places: readonly number[]): [number, number][] {
  const [first, last] = [Math.min(...places), Math.max(...places)];
  return range(last - first, first).flatMap((start) =>
    range(Math.min(MAX_SIDE, last - start + 1) - 1, MIN_SIDE).map((length): [number, number] => [start, length]),
  );
}

function scoreOf(window: Window, nodes: readonly Node[]): number {
  const tiles = cellCount(window) - 1;
  const numbers = new Set<number>();
  for (const node of nodes) {
    if (isInside(window, node) && node.label.number > 0 && node.label.number <= tiles) numbers.add(node.label.number);
  }
  return numbers.size < Math.max(3, LEAST_SEEN * tiles) ? -Infinity : numbers.size - (tiles - numbers.size) / 2;
}
