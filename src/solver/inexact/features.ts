import type { Grid, Position } from "../position.js";

/*
 * What the beam's ranking sees of a board. A feature is an index into the weights, and a board's rank is the sum of
 * its features' weights. No feature depends on the board's size, so one set of weights serves them all.
 *
 * Distance alone misleads: tiles that can trade places, or circle together, come home far more cheaply than a tile
 * that must push through others that are already home. So most features are pairs of neighbouring tiles, told apart
 * by their headings. A heading is the way from a tile to its home, up to `REACH` cells across and down.
 */
const REACH = 3;
const SPAN = 2 * REACH + 1;
export const BLANK_HEADING = SPAN * SPAN;
export const WALL_HEADING = BLANK_HEADING + 1;
export const HEADINGS = WALL_HEADING + 1;

type Step = readonly [across: number, down: number];

/** The eight neighbours of a cell. The first four are in the order of `MOVES`, and `side ^ 1` is the opposite one. */
// biome-ignore format: opposites stand side by side
const STEPS: readonly Step[] = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, 1], [1, -1], [-1, 1]];
export const SIDES = STEPS.length;

/** How many ways `wayOf` tells apart, on boards of up to 10x10. */
const WAYS = 55;
/** How many pairs `numberPairs` tells apart. */
const PAIRS = 1392;

/** Two tiles in their home line, in the wrong order. */
export const CONFLICT = 0;
/** By the way from the blank, or from a tile, to its home. */
const BLANK_WAY = CONFLICT + 1;
export const TILE_WAY = BLANK_WAY + WAYS;
/** By the headings of two tiles that are neighbours now, or that will be in the goal. */
export const NEIGHBOURS_NOW = TILE_WAY + WAYS;
export const NEIGHBOURS_AT_HOME = NEIGHBOURS_NOW + PAIRS;
export const FEATURES = NEIGHBOURS_AT_HOME + PAIRS;

/** Every feature of a board, as often as it occurs. `Ranking` keeps the same sum up to date from move to move. */
export function featuresOf(position: Position): number[] {
  const { grid, tiles, home } = position;
  const around = surroundingsOf(grid);
  const byTile = headingsOf(position);
  const byCell = byTile.map((wall, cell) => (cell < grid.count ? byTile[tiles[cell]] : wall));
  const features: number[] = [];
  for (let cell = 0; cell < grid.count; cell++) {
    const tile = tiles[cell];
    features.push(tileFeature(position, tile, cell));
    for (let side = 0; side < SIDES; side++) {
      const other = around[cell * SIDES + side];
      if (other < cell) continue;
      features.push(NEIGHBOURS_NOW + pairOf(byCell[cell], side, byCell[other]));
      features.push(NEIGHBOURS_AT_HOME + pairOf(byTile[cell], side, byTile[other]));
    }
    for (const lines of [grid.rows, grid.columns]) {
      if (tile === home || lines[tile] !== lines[cell]) continue;
      for (let later = cell + 1; later < grid.count; later++) {
        const other = tiles[later];
        const sameLine = lines[later] === lines[cell] && lines[other] === lines[cell];
        if (sameLine && other < tile && other !== home) features.push(CONFLICT);
      }
    }
  }
  return features;
}

/** The feature of one tile in a cell, whatever the others do. */
export function tileFeature({ grid, home }: Position, tile: number, cell: number): number {
  const { rows, columns } = grid;
  const way = wayOf(Math.abs(columns[tile] - columns[cell]), Math.abs(rows[tile] - rows[cell]));
  return (tile === home ? BLANK_WAY : TILE_WAY) + way;
}

/** Numbers the ways by their longer leg, then their shorter one. */
export function wayOf(across: number, down: number): number {
  const longer = Math.max(across, down);
  return (longer * (longer + 1)) / 2 + Math.min(across, down);
}

export function headingOf({ grid, home }: Position, tile: number, cell: number): number {
  const { rows, columns } = grid;
  return tile === home ? BLANK_HEADING : headingAlong(columns[tile] - columns[cell], rows[tile] - rows[cell]);
}

/** By tile, with the wall as one more. */
function headingsOf(position: Position): Uint8Array {
  const headings = new Uint8Array(position.grid.count + 1).fill(WALL_HEADING);
  for (const [cell, tile] of position.tiles.entries()) headings[tile] = headingOf(position, tile, cell);
  return headings;
}

function headingAlong(across: number, down: number): number {
  const clamp = (distance: number): number => Math.max(-REACH, Math.min(REACH, distance)) + REACH;
  return clamp(down) * SPAN + clamp(across);
}

const surroundings = new WeakMap<Grid, Uint8Array>();

/** At `cell * SIDES + side`: the neighbouring cell. The wall counts as one more cell, after the last. */
function surroundingsOf(grid: Grid): Uint8Array {
  const around = surroundings.get(grid) ?? survey(grid);
  surroundings.set(grid, around);
  return around;
}

function survey({ width, height, count, rows, columns }: Grid): Uint8Array {
  return new Uint8Array(count * SIDES).map((_, at) => {
    const [cell, step] = [Math.floor(at / SIDES), STEPS[at % SIDES]];
    const [column, row] = [columns[cell] + step[0], rows[cell] + step[1]];
    return column < 0 || column >= width || row < 0 || row >= height ? count : row * width + column;
  });
}

let pairNumbers: Int16Array | undefined;

/** The number of the pair in which a tile with `heading` has one with `other` on that side of it. */
export function pairOf(heading: number, side: number, other: number): number {
  pairNumbers ??= numberPairs();
  return pairNumbers[pairIndex(heading, side, other)];
}

export function pairIndex(heading: number, side: number, other: number): number {
  return (heading * SIDES + side) * HEADINGS + other;
}

/** A pair keeps its number when it is turned, mirrored or seen from its other tile, which leaves less to learn. */
function numberPairs(): Int16Array {
  const images = Array.from({ length: 8 }, (_, symmetry) => imagesUnder(symmetry));
  const numbers = new Int16Array(HEADINGS * SIDES * HEADINGS).fill(-1);
  let next = 0;
  for (let heading = 0; heading < HEADINGS; heading++) {
    for (let side = 0; side < SIDES; side++) {
      for (let other = 0; other < HEADINGS; other++) {
        if (numbers[pairIndex(heading, side, other)] >= 0) continue;
        for (const { headings, sides } of images) {
          numbers[pairIndex(headings[heading], sides[side], headings[other])] = next;
          numbers[pairIndex(headings[other], sides[side] ^ 1, headings[heading])] = next;
        }
        next++;
      }
    }
  }
  return numbers;
}

/** What one of a square's eight symmetries makes of each heading and each side. */
function imagesUnder(symmetry: number): { headings: number[]; sides: number[] } {
  const imageOf = ([across, down]: Step): Step => {
    const [x, y] = [symmetry & 1 ? -across : across, symmetry & 2 ? -down : down];
    return symmetry & 4 ? [y, x] : [x, y];
  };
  return {
    headings: Array.from({ length: HEADINGS }, (_, heading) =>
      heading < BLANK_HEADING
        ? headingAlong(...imageOf([(heading % SPAN) - REACH, Math.floor(heading / SPAN) - REACH]))
        : heading,
    ),
    sides: STEPS.map(imageOf).map(([x, y]) => STEPS.findIndex(([across, down]) => across === x && down === y)),
  };
}
