import type { Grid, Position } from "../position.js";

/*
 * What the beam's ranking sees of a board. A feature is an index into the weights, and a board's rank is the sum of
 * its features' weights. No feature depends on the board's size, so one set of weights serves them all.
 *
 * Distance alone misleads: tiles that can trade places, or circle together, come home far more cheaply than a tile
 * that must push through others that are already home. So most features are pairs and squares of neighbouring tiles.
 * A pair is told apart by its tiles' headings: the way from each to its home, up to `REACH` cells across and down.
 * A square is told apart by their bearings, which are the same up to one cell.
 */
const REACH = 3;
const SPAN = 2 * REACH + 1;
export const BLANK_HEADING = SPAN * SPAN;
export const WALL_HEADING = BLANK_HEADING + 1;
export const HEADINGS = WALL_HEADING + 1;
/** Nine for tiles, then the blank's and the wall's. */
export const BEARINGS = 11;

export type Step = readonly [across: number, down: number];

/** The twelve neighbours of a cell. The first four are in the order of `MOVES`, and `side ^ 1` is the opposite one. */
// biome-ignore format: opposites stand side by side
export const STEPS: readonly Step[] = [
  [0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, 1], [1, -1], [-1, 1], [0, -2], [0, 2], [-2, 0], [2, 0],
];
const SIDES = STEPS.length;
/** The cells of a square, from its middle. */
// biome-ignore format: as they lie
const CORNERS: readonly Step[] = [
  [-1, -1], [1, -1],
  [-1, 1], [1, 1],
];

/** How many ways `wayOf` tells apart, on boards of up to 10x10. */
const WAYS = 55;
/** How many kinds of cell `siteOf` tells apart, and how many distances from home with each. */
const SITES = 6;
const DISTANCES = 6;
/** How many pairs and squares there are, if turning or mirroring one does not make it another. */
const PAIRS = 2088;
const SQUARES = 1947;

/** Two tiles in their home line, in the wrong order. */
export const CONFLICT = 0;
/** By the way from the blank, or from a tile, to its home. */
const BLANK_WAY = CONFLICT + 1;
export const TILE_WAY = BLANK_WAY + WAYS;
/** By how near the walls the blank is, or a tile, or its home. */
const BLANK_SITE = TILE_WAY + WAYS;
const TILE_SITE = BLANK_SITE + SITES;
const HOME_SITE = TILE_SITE + SITES * DISTANCES;
/** By the heading of the tile that has just slid. */
const LAST_SLIDE = HOME_SITE + SITES * DISTANCES;
/** By the headings of two tiles that are neighbours now, or that will be in the goal. */
export const NEIGHBOURS_NOW = LAST_SLIDE + SPAN * (REACH + 1);
export const NEIGHBOURS_AT_HOME = NEIGHBOURS_NOW + PAIRS;
export const SQUARE = NEIGHBOURS_AT_HOME + PAIRS;
export const FEATURES = SQUARE + SQUARES;

/** Every feature of a board, as often as it occurs. `Ranking` keeps the same sum up to date from move to move. */
export function featuresOf(position: Position): number[] {
  const { grid, tiles, home } = position;
  const { width, height, count, rows, columns } = grid;
  // Maps with walls two cells thick: each tile where it is, and each at its home.
  const stride = width + 2;
  const spotOf = (cell: number): number => (rows[cell] + 2) * stride + columns[cell] + 1;
  const now = new Uint8Array((height + 4) * stride).fill(WALL_HEADING);
  const atHome = now.slice();
  const features: number[] = [];
  for (let cell = 0; cell < count; cell++) {
    const tile = tiles[cell];
    now[spotOf(cell)] = atHome[spotOf(tile)] = tile === home ? BLANK_HEADING : headingOf(grid, tile, cell);
    for (const feature of (tile === home ? blankFeatures : tileFeatures)(grid, tile, cell)) features.push(feature);
    for (let left = conflictsAfter(position, cell); left > 0; left--) features.push(CONFLICT);
  }
  const offsets = STEPS.map(([across, down]) => down * stride + across);
  for (let cell = 0; cell < count; cell++) {
    const spot = spotOf(cell);
    for (let side = 0; side < SIDES; side++) {
      const other = spot + offsets[side];
      if (other < spot && now[other] !== WALL_HEADING) continue;
      features.push(
        NEIGHBOURS_NOW + pairOf(now[spot], side, now[other]),
        NEIGHBOURS_AT_HOME + pairOf(atHome[spot], side, atHome[other]),
      );
    }
  }
  const bearings = now.map((heading) => BEARING_OF[heading]);
  for (let row = 1; row <= height + 1; row++) {
    for (let at = row * stride; at <= row * stride + width; at++) {
      features.push(squareFeature(bearings[at], bearings[at + 1], bearings[at + stride], bearings[at + stride + 1]));
    }
  }
  return features;
}

/** The features of a tile in a cell, whatever the others do. */
export function tileFeatures(grid: Grid, tile: number, cell: number): number[] {
  const distance = Math.min(grid.distances[tile * grid.count + cell], DISTANCES - 1);
  return [
    TILE_WAY + wayBetween(grid, tile, cell),
    TILE_SITE + siteOf(grid, cell) * DISTANCES + distance,
    HOME_SITE + siteOf(grid, tile) * DISTANCES + distance,
  ];
}

export function blankFeatures(grid: Grid, home: number, cell: number): number[] {
  return [BLANK_WAY + wayBetween(grid, home, cell), BLANK_SITE + siteOf(grid, cell)];
}

/** No move is ever taken back at once, so a board also ranks by the move that led to it. This weight is not carried on. */
export function lastSlideFeature(heading: number, move: number): number {
  const [across, down] = stepOf(heading);
  const [x, y] = STEPS[move];
  return LAST_SLIDE + (across * x + down * y + REACH) * (REACH + 1) + Math.abs(across * y + down * x);
}

/** With tiles in later cells. */
function conflictsAfter({ grid, tiles, home }: Position, cell: number): number {
  const tile = tiles[cell];
  let conflicts = 0;
  for (const lines of [grid.rows, grid.columns]) {
    if (tile === home || lines[tile] !== lines[cell]) continue;
    for (let later = cell + 1; later < grid.count; later++) {
      const other = tiles[later];
      if (lines[later] === lines[cell] && lines[other] === lines[cell] && other < tile && other !== home) conflicts++;
    }
  }
  return conflicts;
}

/** Numbers the ways by their longer leg, then their shorter one. */
export function wayOf(across: number, down: number): number {
  const longer = Math.max(across, down);
  return (longer * (longer + 1)) / 2 + Math.min(across, down);
}

function wayBetween({ rows, columns }: Grid, a: number, b: number): number {
  return wayOf(Math.abs(columns[a] - columns[b]), Math.abs(rows[a] - rows[b]));
}

/** The way to the nearest corner, up to two cells across and down. */
function siteOf({ width, height, rows, columns }: Grid, cell: number): number {
  return wayOf(Math.min(2, columns[cell], width - 1 - columns[cell]), Math.min(2, rows[cell], height - 1 - rows[cell]));
}

export function headingOf({ rows, columns }: Grid, tile: number, cell: number): number {
  return headingAlong(columns[tile] - columns[cell], rows[tile] - rows[cell]);
}

function headingAlong(across: number, down: number): number {
  const clamp = (distance: number): number => Math.max(-REACH, Math.min(REACH, distance)) + REACH;
  return clamp(down) * SPAN + clamp(across);
}

function stepOf(heading: number): Step {
  return [(heading % SPAN) - REACH, Math.floor(heading / SPAN) - REACH];
}

/** The bearing of a heading, on a board that is turned or mirrored by `view`. */
export function bearingOf(heading: number, view = (step: Step): Step => step): number {
  if (heading >= BLANK_HEADING) return heading - HEADINGS + BEARINGS;
  const [across, down] = view(stepOf(heading));
  return 3 * Math.sign(down) + Math.sign(across) + 4;
}

const BEARING_OF = new Uint8Array(HEADINGS).map((_, heading) => bearingOf(heading));

export function sideAt([across, down]: Step, steps = STEPS): number {
  return steps.findIndex(([x, y]) => x === across && y === down);
}

export function pairIndex(heading: number, side: number, other: number): number {
  return (heading * SIDES + side) * HEADINGS + other;
}

/** The number of the pair in which a tile with `heading` has one with `other` on that side of it. */
function pairOf(heading: number, side: number, other: number): number {
  return numbers().pairs[pairIndex(heading, side, other)];
}

/** By the bearings in its corners, row by row. */
function squareFeature(a: number, b: number, c: number, d: number): number {
  return SQUARE + numbers().squares[((a * BEARINGS + b) * BEARINGS + c) * BEARINGS + d];
}

let known: { readonly pairs: Int16Array; readonly squares: Int16Array } | undefined;

/** Of the pairs, at `pairIndex`, and of the squares, with their corners' bearings as the digits of the index. */
export function numbers(): NonNullable<typeof known> {
  known ??= { pairs: numberPairs(), squares: numberSquares() };
  return known;
}

/** A pair keeps its number when it is turned, mirrored or seen from its other tile, which leaves less to learn. */
function numberPairs(): Int16Array {
  const images = symmetries();
  const pairs = new Int16Array(HEADINGS * SIDES * HEADINGS).fill(-1);
  for (let index = 0, next = 0; index >= 0; index = pairs.indexOf(-1, index), next++) {
    const heading = Math.floor(index / HEADINGS / SIDES);
    const side = Math.floor(index / HEADINGS) % SIDES;
    const other = index % HEADINGS;
    for (const { headings, sides } of images) {
      pairs[pairIndex(headings[heading], sides[side], headings[other])] = next;
      pairs[pairIndex(headings[other], sides[side] ^ 1, headings[heading])] = next;
    }
  }
  return pairs;
}

/** So does a square. */
function numberSquares(): Int16Array {
  const images = symmetries();
  const places = [BEARINGS ** 3, BEARINGS ** 2, BEARINGS, 1];
  const squares = new Int16Array(BEARINGS ** 4).fill(-1);
  for (let index = 0, next = 0; index >= 0; index = squares.indexOf(-1, index), next++) {
    const square = places.map((place) => Math.floor(index / place) % BEARINGS);
    for (const { bearings, corners } of images) {
      let image = 0;
      for (let corner = 0; corner < 4; corner++) image += bearings[square[corner]] * places[corners[corner]];
      squares[image] = next;
    }
  }
  return squares;
}

/** What each of a square's eight symmetries makes of the headings, bearings, sides and corners. */
function symmetries(): Record<"headings" | "bearings" | "sides" | "corners", number[]>[] {
  return Array.from({ length: 8 }, (_, symmetry) => {
    const imageOf = ([across, down]: Step): Step => {
      const [x, y] = [symmetry & 1 ? -across : across, symmetry & 2 ? -down : down];
      return symmetry & 4 ? [y, x] : [x, y];
    };
    const headings = Array.from({ length: HEADINGS }, (_, heading) =>
      heading < BLANK_HEADING ? headingAlong(...imageOf(stepOf(heading))) : heading,
    );
    return {
      headings,
      bearings: Array.from({ length: BEARINGS }, (_, bearing) => bearingOf(BEARING_OF.indexOf(bearing), imageOf)),
      sides: STEPS.map((step) => sideAt(imageOf(step))),
      corners: CORNERS.map((corner) => sideAt(imageOf(corner), CORNERS)),
    };
  });
}
