import { blankCell, columnOf, type Puzzle, rowOf, type Size } from "../board.js";
import type { Move } from "../moves.js";

/*
 * Which part of a board is finished, read from the position alone.
 *
 * The method ends in a 2x2 around the blank's home, and works towards it from the outside. A tile is finished when it
 * is home, and so is every tile between it and its corner of the board. The two tiles of a line that are level with
 * the 2x2 can only go in together, so they are finished with their whole line:
 *
 *     1  2  3  4      1 to 4 are a whole row. 5 and 6 have only finished tiles above and to the left.
 *     5  6  7  .      7 is home but not finished: it has to move again to let 8 in.
 *     9  .  .  .      9 is in the same case, with 13.
 *     .  .  .  .
 *
 * What is left is never narrower than two cells, so it can always be solved without touching the rest.
 */

export type Axis = "row" | "column";

/** A row or column of the board, counted from 0 at the top or left. */
export interface LineName {
  readonly axis: Axis;
  readonly index: number;
}

/** A side of the area that is left to solve. */
export interface Line extends LineName {
  /** Its cells within that area, from the left or the top. */
  readonly cells: readonly number[];
  /** The way from it into the area. */
  readonly inward: Move;
}

/** A rectangle, by the rows and columns that it covers. */
export interface Area {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

export interface Layout {
  /** The 2x2 that is solved last. */
  readonly last: Area;
  readonly finished: ReadonlySet<number>;
  /** The board without its finished rows and columns. */
  readonly left: Area;
}

/** A blank whose home is off the edge has several last 2x2s. The one that keeps the most of the player's work wins. */
export function layoutOf(puzzle: Puzzle): Layout {
  return layoutsOf(puzzle)[0];
}

/** One for each 2x2 that could be the last, the best first. */
export function layoutsOf(puzzle: Puzzle): Layout[] {
  const { goal } = puzzle;
  const home = blankCell(goal);
  return linePairsAround(rowOf(goal, home), goal.height)
    .flatMap((rows) => linePairsAround(columnOf(goal, home), goal.width).map((columns) => ({ rows, columns })))
    .map((last) => layoutTowards(puzzle, last))
    .sort((a, b) => b.finished.size - a.finished.size);
}

export function layoutTowards({ board, goal }: Puzzle, last: Area): Layout {
  const whole = wholeBoard(board);
  const isFinished = (cell: number): boolean =>
    cellsOf(board, {
      rows: outwardFrom(rowOf(board, cell), whole.rows, last.rows),
      columns: outwardFrom(columnOf(board, cell), whole.columns, last.columns),
    }).every(isHome);
  const isHome = (cell: number): boolean => board.cells[cell] === goal.cells[cell];
  const finished = new Set([...board.cells.keys()].filter((cell) => isHome(cell) && isFinished(cell)));
  const isOpen = (row: number, column: number): boolean => !finished.has(row * board.width + column);
  const left = {
    rows: whole.rows.filter((row) => isOpen(row, last.columns[0])),
    columns: whole.columns.filter((column) => isOpen(last.rows[0], column)),
  };
  return { last, finished, left };
}

/** The sides that can come off `area` and leave `kept` inside it: rows before columns, top and left first. */
export function sidesOf({ width }: Size, { rows, columns }: Area, kept: Area): Line[] {
  const row = (index: number, inward: Move): Line => {
    return { axis: "row", index, inward, cells: columns.map((column) => index * width + column) };
  };
  const column = (index: number, inward: Move): Line => {
    return { axis: "column", index, inward, cells: rows.map((row) => row * width + index) };
  };
  const rowSides = rows.length > 2 ? [row(rows[0], "D"), row(rows[rows.length - 1], "U")] : [];
  const columnSides = columns.length > 2 ? [column(columns[0], "R"), column(columns[columns.length - 1], "L")] : [];
  return [
    ...rowSides.filter(({ index }) => !kept.rows.includes(index)),
    ...columnSides.filter(({ index }) => !kept.columns.includes(index)),
  ];
}

export function sameLine(one: LineName, other?: LineName): boolean {
  return one.axis === other?.axis && one.index === other.index;
}

export function without({ rows, columns }: Area, { axis, index }: LineName): Area {
  const others = (lines: readonly number[]): number[] => lines.filter((line) => line !== index);
  return axis === "row" ? { rows: others(rows), columns } : { rows, columns: others(columns) };
}

export function wholeBoard({ width, height }: Size): Area {
  return { rows: [...Array(height).keys()], columns: [...Array(width).keys()] };
}

export function cellsOf({ width }: Size, { rows, columns }: Area): number[] {
  const cells: number[] = [];
  for (const row of rows) for (const column of columns) cells.push(row * width + column);
  return cells;
}

/** The first is the usual choice. It touches an edge where it can, so that the last two of a line are at its end. */
function linePairsAround(line: number, count: number): number[][] {
  const firsts = line === 1 && count > 3 ? [0, 1] : [line, line - 1];
  return firsts.filter((first) => first >= 0 && first + 1 < count).map((first) => [first, first + 1]);
}

/** The lines from `line` out to the edge, away from the last two. For one of those two, all of the lines. */
function outwardFrom(line: number, all: readonly number[], [first, second]: readonly number[]): readonly number[] {
  return line < first ? all.slice(0, line + 1) : line > second ? all.slice(line) : all;
}
