import { mean, range, ratio, sum } from "../numbers.js";
import { type Plane, type Point, valueAt } from "../pixels.js";
import { glyphsAt } from "./cells.js";
import { type Glyph, isBar } from "./glyphs.js";
import { type Grid, placesIn } from "./grids.js";
import { lengthOf, type Place } from "./lattice.js";

// The top rows of a nearly solved board are a smaller board by themselves, so numbers alone cannot tell a board
// that is cut off. Its sides can.

/** One side of a grid, by the middles of its cells there. */
interface Side {
  readonly from: Point;
  readonly along: Point;
  readonly cells: number;
  readonly outward: Point;
  /** Whether another row of cells here would make the board more nearly square. */
  readonly isShort: boolean;
}

const SAMPLES_A_CELL = 48;
/** In steps past the last labels: inside the next tiles, and short of their numbers. */
const DEPTHS = [0.62, 0.72];
/** The room beyond a side whose tiles end with the picture. */
const BARE = 0.52;

export function seemsCutOff(grid: Grid, plane: Plane): boolean {
  const sides = sidesOf(grid);
  const rooms = sides.map((side) => roomBeyond(side, plane));
  return sides.some((side, at) => {
    const isAtEdge = rooms[at] < 1 + grid.digitHeight / 2 / lengthOf(side.outward);
    if ((isAtEdge || side.isShort) && tilesGoOn(side, rooms[at], plane)) return true;
    // A picture of a whole oblong board has a margin at its ends, and no less than it has at its sides.
    const margins = rooms.filter((_, other) => sides[other].isShort !== side.isShort);
    return isAtEdge && side.isShort && rooms[at] < Math.max(BARE, Math.min(1, ...margins) - 0.04);
  });
}

/** Whether an oblong grid has a further row of characters that would make it squarer, as when tiles go on in letters. */
export function goesOnInLetters(grid: Grid, glyphs: readonly Glyph[]): boolean {
  const { column, row, width, height, digitHeight } = grid;
  if (width === height) return false;
  const lines =
    width > height
      ? [row - 1, row + height].map((next) => ({ column, row: next, width, height: 1 }))
      : [column - 1, column + width].map((next) => ({ column: next, row, width: 1, height }));
  const alike = glyphs.filter((glyph) => ratio(glyph.height, digitHeight) < 1.25 && !isBar(glyph));
  const holdsOne = (place: Place): boolean => glyphsAt(grid, place, alike).length === 1;
  return lines.map(placesIn).some((places) => places.filter(holdsOne).length > places.length / 2);
}

function sidesOf({ lattice, column, row, width, height }: Grid): Side[] {
  const first = lattice.spotOf({ column, row });
  const last = lattice.spotOf({ column: column + width - 1, row: row + height - 1 });
  const back = ({ x, y }: Point): Point => ({ x: -x, y: -y });
  return [
    { from: first, along: first.across, cells: width, outward: back(first.down), isShort: height < width },
    { from: last, along: back(last.across), cells: width, outward: last.down, isShort: height < width },
    { from: first, along: first.down, cells: height, outward: back(first.across), isShort: width < height },
    { from: last, along: back(last.down), cells: height, outward: last.across, isShort: width < height },
  ];
}

function pointOn({ from, along, outward }: Side, position: number, depth: number): Point {
  return { x: from.x + position * along.x + depth * outward.x, y: from.y + position * along.y + depth * outward.y };
}

/** How many steps the picture goes on past the middle of a side. */
function roomBeyond(side: Side, { width, height }: Plane): number {
  const { x, y } = pointOn(side, (side.cells - 1) / 2, 0);
  const steps = (at: number, step: number, end: number): number => (step > 0 ? end - at : at) / Math.abs(step);
  return Math.min(steps(x, side.outward.x, width), steps(y, side.outward.y, height));
}

/** Whether the lines between the tiles run on past the side, as they do one step further in. */
function tilesGoOn(side: Side, room: number, plane: Plane): boolean {
  const depths = DEPTHS.filter((depth) => depth < room);
  return (
    depths.length > 0 &&
    depths.every((depth) => areAlike(edgesAlong(side, depth, plane), edgesAlong(side, depth - 1, plane)))
  );
}

function edgesAlong(side: Side, depth: number, plane: Plane): number[] {
  const values = range((side.cells - 1) * SAMPLES_A_CELL + 1).map((at) => {
    const { x, y } = pointOn(side, at / SAMPLES_A_CELL, depth);
    return valueAt(plane, x, y);
  });
  const edges = values.slice(1).map((value, at) => Math.min(40, Math.abs(value - values[at])));
  // Smoothed, since the lattice is not exact.
  return edges.slice(2).map((edge, at) => edge + edges[at + 1] + edges[at]);
}

function areAlike(outer: readonly number[], inner: readonly number[]): boolean {
  const [a, b] = [outer, inner].map((edges) => {
    const middle = mean(edges);
    return edges.map((edge) => edge - middle);
  });
  const dot = (first: number[], second: number[]): number => sum(first.map((value, at) => value * second[at]));
  const isSharp = Math.max(...outer) > 12 && Math.max(...inner) > 12;
  return isSharp && dot(a, b) > 0.7 * Math.sqrt(dot(a, a) * dot(b, b));
}
