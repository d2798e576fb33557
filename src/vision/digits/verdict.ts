import { BLANK, type Board, cellCount, columnOf, rowOf, type Size, withCells } from "../../puzzle/board.js";
import { assign, margins, totalCost } from "../assignment.js";
import { clamp, lowest, ratio } from "../numbers.js";
import { centreOf, type Plane, sharedArea } from "../pixels.js";
import { cellCosts, glyphsAt, type Ink, type Script, UNSEEN } from "./cells.js";
import { type Glyph, isBar, isLetter } from "./glyphs.js";
import { type Grid, isInside, placesIn } from "./grids.js";
import { isInText, likeliestValue } from "./labels.js";
import { lengthOf, type Node, offsetFrom, type Place, skewOf } from "./lattice.js";

/**
 * What a grid is. `likely` is a board to offer as a guess, `from-zero` one whose tiles count from 0, `part` a part of
 * a larger board, and `one-of-many` a board in a lattice that holds more of them.
 */
export type Trust = "sure" | "likely" | "from-zero" | "part" | "one-of-many" | "none";

export interface Verdict {
  readonly grid: Grid;
  readonly board: Board;
  readonly trust: Trust;
}

// These are costs, as in cells.ts.
/** A cell is doubtful if its number costs more than this. */
const DOUBT = 3;
/** A cell plainly shows another number if that one costs less than this, and its own more than `DENIED`. */
const PLAIN = 0.15;
const DENIED = 5.5;
/** The next best board must cost this much more. */
const LEAST_MARGIN = 4.5;
/** A board of this many cells, or fewer, could be there by chance. */
const SMALL = 6;

/** Reads a grid as the board that fits it best, with each number once, and says how far that can be trusted. */
export function judge(grid: Grid, ink: Ink, plane: Plane): Verdict {
  const [latin, persian] = (["latin", "persian"] as const).map((script) => readIn(script, grid, ink));
  const { costs, tiles } = latin.cost <= persian.cost ? latin : persian;
  const board = withCells(grid, tiles);
  const trust = trustIn(grid, board, costs, ink, plane);
  const renumbered = trust === "likely" ? fromZero(grid, board, costs, ink) : undefined;
  return renumbered ? { grid, board: renumbered, trust: "from-zero" } : { grid, board, trust };
}

/** With 1 added to each tile, if the highest is nowhere, and there is both a printed 0 and an empty cell. */
function fromZero(grid: Grid, { cells }: Board, costs: readonly Float32Array[], { glyphs }: Ink): Board | undefined {
  const spare = [BLANK, cells.length - 1].map((tile) => cells.indexOf(tile));
  if (spare.some((cell) => costs[cell][BLANK] > PLAIN)) return undefined;
  const places = placesIn(grid);
  const zeros = spare.filter((cell) => glyphsAt(grid, places[cell], glyphs).some(({ chances }) => chances[0] > 0.5));
  if (zeros.length !== 1) return undefined;
  const numbers = cells.map((tile, cell) => (cell === zeros[0] ? 1 : spare.includes(cell) ? BLANK : tile + 1));
  return withCells(grid, numbers);
}

function readIn(script: Script, grid: Grid, ink: Ink) {
  const costs = cellCosts(grid, ink, script);
  const tiles = assign(costs);
  return { costs, tiles, cost: totalCost(costs, tiles) };
}

function trustIn(grid: Grid, board: Board, costs: readonly Float32Array[], ink: Ink, plane: Plane): Trust {
  const count = cellCount(grid);
  const seen = costs.map((cell) => lowest(cell.keys(), (number) => cell[number]) ?? BLANK);
  const own = board.cells.map((tile, cell) => costs[cell][tile]);
  const doubtful = own.filter((cost) => cost > DOUBT).length;
  const denied = seen.filter((number, cell) => costs[cell][number] < PLAIN && own[cell] > DENIED);
  const isInOrder = countsUp(withCells(grid, seen));
  const around = numbersAround(grid, ink);
  const outside = (count <= SMALL || isInOrder ? around : withoutHeadings(around, grid)).map(
    ({ label }) => label.number,
  );
  const blankCost = own[board.cells.indexOf(BLANK)];

  if (count <= SMALL && (doubtful > 0 || outside.length > 0 || !isTidy(grid))) return "none";
  // Among numbers that are all clear, bars are the lines of a text table.
  const strays = straysIn(grid, ink).filter((glyph) => !isBar(glyph) || doubtful > 0 || count <= SMALL);
  if (strays.length > (count <= SMALL ? 0 : count / 4)) return "none";
  const isClean = blankCost < DOUBT / 2 && denied.length === 0 && doubtful <= count / 9;
  if (outside.length > count / 2) return isClean ? "one-of-many" : "none";
  // A calendar can pass for a solved board, but for the days that follow.
  const isAlone = outside.length < Math.min(grid.width, grid.height) - 1 && !outside.includes(count);
  if (isClean && isAlone && Math.min(...margins(costs, board.cells)) >= LEAST_MARGIN) return "sure";
  // No keypad or calendar is a square of 4 or more with nothing around it.
  const isSquareApart = grid.width === grid.height && grid.width >= 4 && outside.length === 0 && doubtful <= 1;
  if (count <= SMALL || (isInOrder && !isSquareApart)) return "none";
  if (denied.filter((number) => number >= count).length > 1 && new Set(seen).size >= count - 1) return "part";
  if (placesIn(grid).some((place) => isAtEdge(grid, place, plane))) return "part";
  if (hasFalseSide(grid, own)) return "part";
  const unseen = own.filter((cost) => cost >= UNSEEN).length;
  // Oblong boards are rare, and oblong corners of a board that is hard to read are not.
  const mostDoubtful = count / 8 + Number(grid.width === grid.height);
  return doubtful <= mostDoubtful && unseen <= 1 + count / 16 ? "likely" : "none";
}

/** The numbers outside a grid that go on in its rows and columns, as if they were its tiles'. Those in a text do not. */
function numbersAround(grid: Grid, { glyphs }: Ink): Node[] {
  const { lattice, column, row, width, height, digitHeight } = grid;
  const letters = glyphs.filter(isLetter);
  const goesOn = (node: Node): boolean => {
    const nearest = {
      column: clamp(node.column, column, column + width - 1),
      row: clamp(node.row, row, row + height - 1),
    };
    const offset = offsetFrom(lattice.spotOf(nearest), node.label);
    const drift = Math.hypot(offset.x - node.column + nearest.column, offset.y - node.row + nearest.row);
    return drift < 0.22 && ratio(node.label.height, digitHeight) < 1.35 && !isInText(node.label, letters);
  };
  return lattice.nodes.filter((node) => !isInside(grid, node) && goesOn(node));
}

/** Some boards have their columns numbered above them, or their rows to their left, from 0 or from 1. */
function withoutHeadings(around: readonly Node[], { column, row, width, height }: Grid): Node[] {
  const headingsIn = (line: Node[], length: number, placeOf: (node: Node) => number): Node[] =>
    line.length === length && [0, 1].some((first) => line.every((node) => node.label.number === first + placeOf(node)))
      ? line
      : [];
  const above = around.filter((node) => node.row === row - 1);
  const before = around.filter((node) => node.column === column - 1);
  const headings = [
    ...headingsIn(above, width, (node) => node.column - column),
    ...headingsIn(before, height, (node) => node.row - row),
  ];
  return around.filter((node) => !headings.includes(node));
}

/** Whether the number at a place would not fit into the picture. */
function isAtEdge({ lattice, digitHeight }: Grid, place: Place, { width, height }: Plane): boolean {
  const { x, y } = lattice.spotOf(place);
  return Math.min(x, y, width - x, height - y) < digitHeight / 2;
}

/** Whether most of one outer row or column is doubtful, and nothing else: a line of text has stood in for a lost one. */
function hasFalseSide(size: Size, costs: readonly number[]): boolean {
  const doubtful = [...costs.keys()].filter((cell) => costs[cell] > DOUBT);
  const allIn = (lineOf: typeof rowOf, lines: number, length: number): boolean =>
    doubtful.length > Math.max(2, length / 2) &&
    [0, lines - 1].some((line) => doubtful.every((cell) => lineOf(size, cell) === line));
  return allIn(rowOf, size.height, size.width) || allIn(columnOf, size.width, size.height);
}

/** Upright, with cells of about equal sides. */
function isTidy(grid: Grid): boolean {
  const { across, down } = grid.lattice.spotOf(grid);
  const isUpright = skewOf(across, down) < 0.08 && Math.abs(across.y) < 0.08 * across.x;
  return isUpright && ratio(lengthOf(across), lengthOf(down)) < 2.2;
}

/** The characters of the numbers' size that stand among them, and belong to none. A 1 may be a line, and is left out. */
function straysIn(grid: Grid, { glyphs }: Ink): Glyph[] {
  const { box, digitHeight } = grid;
  const own = new Set(placesIn(grid).flatMap((place) => glyphsAt(grid, place, glyphs)));
  const area = { ...box, x: box.x - digitHeight, width: box.width + 2 * digitHeight };
  return glyphs.filter((glyph) => {
    if (sharedArea(area, { ...centreOf(glyph), width: 1, height: 1 }) === 0) return false;
    const isStrayDigit = !own.has(glyph) && glyph.digitChance > 0.9 && likeliestValue(glyph) !== 1;
    return ratio(glyph.height, digitHeight) < 1.4 && (isLetter(glyph) || isStrayDigit);
  });
}

/** Whether nearly every number is one more than that on its left, as on a keypad or a calendar. */
function countsUp(seen: Board): boolean {
  const { cells } = seen;
  const pairs = [...cells.keys()].filter((cell) => columnOf(seen, cell) > 0 && cells[cell] && cells[cell - 1]);
  return pairs.filter((cell) => cells[cell] === cells[cell - 1] + 1).length >= 0.8 * pairs.length;
}
