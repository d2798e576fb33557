import { MAX_SIDE } from "../../puzzle/board.js";
import type { Cell } from "./cells.js";

/** With fewer, a wrong board would too often pass for a smaller one with labels. */
const FEWEST_CELLS = 9;

/** The cells without labels that count off the columns or the rows, as pandas and spreadsheets print them. */
export function* withoutAxes(cells: readonly Cell[]): Generator<readonly Cell[]> {
  for (let width = 3; width <= MAX_SIDE && width + FEWEST_CELLS <= cells.length; width++) {
    const headless = countsUp(cells.slice(0, width).map(placeOf)) ? cells.slice(width) : undefined;
    if (headless?.length === width * width) yield headless;
    for (const rows of headless ? [headless, cells] : [cells]) {
      const isLabel = (_: Cell, place: number): boolean => place % (width + 1) === 0;
      if (rows.length % (width + 1) !== 0 || !countsUp(rows.filter(isLabel).map(placeOf))) continue;
      const tiles = rows.filter((cell, place) => !isLabel(cell, place));
      if (tiles.length >= FEWEST_CELLS) yield tiles;
    }
  }
}

/** Whether these lines of numbers begin a grid with such labels, which repeat its tiles. */
export function isLabelledGrid(lines: readonly (readonly number[])[]): boolean {
  const [head, ...below] = lines;
  const areRows = (rows: typeof lines, width: number): boolean =>
    rows.every((row) => row.length === width) && new Set(rows.flat()).size === rows.length * width;
  const areNumberedRows = (rows: typeof lines, width: number): boolean =>
    countsUp(rows.map((row) => row[0])) &&
    areRows(
      rows.map((row) => row.slice(1)),
      width,
    );
  if (head.length === 0) return areNumberedRows(below, below[0].length - 1);
  // Four numbers that count up are also a 2x2, and so the first of a list.
  const isHead = countsUp(head) && (areNumberedRows(below, head.length) || (head.length === 3 && areRows(below, 3)));
  return isHead || (head.length > 3 && areNumberedRows(lines, head.length - 1));
}

/** From 0 or from 1. */
function countsUp(numbers: readonly number[]): boolean {
  return numbers[0] <= 1 && numbers.every((number, place) => number === numbers[0] + place);
}

/** `A` counts as 1. */
function placeOf({ text }: Cell): number {
  return /^[a-z]$/i.test(text) ? Number.parseInt(text, 36) - 9 : Number(text);
}
