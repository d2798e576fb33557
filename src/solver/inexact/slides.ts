import { type Grid, OFF_BOARD } from "../position.js";
import {
  BLANK_HEADING,
  bearingOf,
  HEADINGS,
  headingOf,
  lastSlideFeature,
  NEIGHBOURS_AT_HOME,
  NEIGHBOURS_NOW,
  numbers,
  pairIndex,
  SQUARE,
  STEPS,
  type Step,
  sideAt,
  tileFeatures,
} from "./features.js";

/*
 * The weights, worked into tables of what a slide changes. Places near a slide are given as the blank sees them once it
 * has moved: so many cells ahead, and so many to the side. It is at 0, 0 then, and the tile at -1, 0.
 */

/** The neighbours of either cell, in the order that `Ranking.change` reads them. */
// biome-ignore format: as they lie
const NEAR_SLIDE: readonly Step[] = [
                     [-1, -2], [0, -2],
           [-2, -1], [-1, -1], [0, -1], [1, -1],
  [-3, 0], [-2, 0],                     [1, 0], [2, 0],
           [-2, 1],  [-1, 1],  [0, 1],  [1, 1],
                     [-1, 2],  [0, 2],
];
/** By move: on which side of each cell those places are, or -1. */
const SIDES_SEEN = STEPS.slice(0, 4).map(([x, y]) => {
  const sideOf = ([ahead, aside]: Step): number => sideAt(x === 0 ? [aside, ahead * y] : [ahead * x, aside]);
  return {
    fromBlank: NEAR_SLIDE.map(sideOf),
    fromTile: NEAR_SLIDE.map(([ahead, aside]) => sideOf([ahead + 1, aside])),
    fromHome: STEPS.map(sideOf),
  };
});
/** For each kind of slide: a row of `HEADINGS` for each place near it, then for each of `STEPS` from the tile's home. */
const KIND_LENGTH = (NEAR_SLIDE.length + STEPS.length) * HEADINGS;
/** By the tile's heading, the move, and whether the heading changes. */
const KINDS = BLANK_HEADING * 4 * 2;

/** The words that describe one slide, from `slideAt` on. */
export const SLIDE = {
  /** Where its kind begins in `pairs`. */
  pairs: 0,
  /** What it adds to the rank whatever the other tiles do, with `passing`. */
  fixed: 1,
  /** The weight that only this move's board has. */
  passing: 2,
  /** What it does to the board's hash, by exclusive or. */
  hash: 3,
  /** What it adds to the Manhattan distance. */
  distance: 4,
  /** The tile's heading afterwards. */
  heading: 5,
  /** 1 if the tile enters its home row or column, -1 if it leaves it. */
  line: 6,
  words: 8,
} as const;

/** The blank moves, and `tile` slides from `cell`. */
export function slideAt(count: number, tile: number, cell: number, move: number): number {
  return ((tile * count + cell) * 4 + move) * SLIDE.words;
}

/** At `move * HEADINGS + heading`: the bearing, on a board that is turned so that the blank moves to the right. */
export const SEEN_BEARINGS = new Uint8Array(4 * HEADINGS).map((_, at) => {
  const [x, y] = STEPS[Math.floor(at / HEADINGS)];
  return bearingOf(at % HEADINGS, ([across, down]) => [across * x + down * y, x === 0 ? across : down]);
});

export class SlideTables {
  readonly weights: readonly number[];
  /** By the bearings in the corners, row by row, as the digits of a number. */
  readonly squares: Int16Array;
  /** What a slide adds to the rank, by its kind, a place, and the heading there. Kinds are filled in as they are met. */
  readonly pairs = new Int16Array(KINDS * KIND_LENGTH);
  /** The weights of the pairs, at `pairIndex`. */
  private readonly now: Int16Array;
  private readonly atHome: Int16Array;
  private readonly filled = new Uint8Array(KINDS);
  private last: { grid: Grid; slides: Int32Array } | undefined;

  constructor(weights: readonly number[]) {
    this.weights = weights;
    const { pairs, squares } = numbers();
    this.squares = lookUp(squares, weights, SQUARE);
    this.now = lookUp(pairs, weights, NEIGHBOURS_NOW);
    this.atHome = lookUp(pairs, weights, NEIGHBOURS_AT_HOME);
  }

  /** Every slide on a board of this size, whatever its goal. */
  slidesOn(grid: Grid): Int32Array {
    if (this.last?.grid !== grid) this.last = { grid, slides: this.describeSlides(grid) };
    return this.last.slides;
  }

  weigh(features: readonly number[]): number {
    return features.reduce((sum, feature) => sum + this.weights[feature], 0);
  }

  private describeSlides(grid: Grid): Int32Array {
    const { count, neighbours, distances, rows, columns } = grid;
    const slides = new Int32Array(slideAt(count, count, 0, 0));
    for (let tile = 0; tile < count; tile++) {
      const costs = Array.from(rows, (_, cell) => this.weigh(tileFeatures(grid, tile, cell)));
      for (let exit = 0; exit < neighbours.length; exit++) {
        const from = neighbours[exit];
        if (from === OFF_BOARD) continue;
        const to = exit >> 2;
        const move = exit & 3;
        const before = headingOf(grid, tile, from);
        const after = headingOf(grid, tile, to);
        const passing = this.weights[lastSlideFeature(after, move)];
        const withBlank =
          this.now[pairIndex(after, move, BLANK_HEADING)] - this.now[pairIndex(BLANK_HEADING, move, before)];
        const lines = move < 2 ? rows : columns;
        const at = slideAt(count, tile, from, move);
        slides[at + SLIDE.pairs] = this.pairsFor(before, after, move);
        slides[at + SLIDE.fixed] = costs[to] - costs[from] + withBlank + passing;
        slides[at + SLIDE.passing] = passing;
        slides[at + SLIDE.hash] = hashOf(tile, from) ^ hashOf(tile, to);
        slides[at + SLIDE.distance] = distances[tile * count + to] - distances[tile * count + from];
        slides[at + SLIDE.heading] = after;
        slides[at + SLIDE.line] = +(lines[to] === lines[tile]) - +(lines[from] === lines[tile]);
      }
    }
    return slides;
  }

  private pairsFor(before: number, after: number, move: number): number {
    const kind = (before * 4 + move) * 2 + +(before !== after);
    if (!this.filled[kind]) this.fill(kind * KIND_LENGTH, before, after, move);
    this.filled[kind] = 1;
    return kind * KIND_LENGTH;
  }

  private fill(first: number, before: number, after: number, move: number): void {
    const { pairs, now, atHome } = this;
    const { fromBlank, fromTile, fromHome } = SIDES_SEEN[move];
    for (let row = 0; row < NEAR_SLIDE.length; row++) {
      trade(pairs, first + row * HEADINGS, now, fromBlank[row], before, BLANK_HEADING);
      trade(pairs, first + row * HEADINGS, now, fromTile[row], BLANK_HEADING, after);
    }
    for (let row = 0; row < STEPS.length; row++) {
      trade(pairs, first + (NEAR_SLIDE.length + row) * HEADINGS, atHome, fromHome[row], before, after);
    }
  }
}

/** Adds to a row what one heading in place of another does to its pair with whatever is on that side, if it is one. */
function trade(pairs: Int16Array, row: number, weights: Int16Array, side: number, old: number, heading: number): void {
  if (side < 0) return;
  const gained = pairIndex(heading, side, 0);
  const lost = pairIndex(old, side, 0);
  for (let other = 0; other < HEADINGS; other++) pairs[row + other] += weights[gained + other] - weights[lost + other];
}

function lookUp(numbered: Int16Array, weights: readonly number[], first: number): Int16Array {
  const table = new Int16Array(numbered.length);
  for (let at = 0; at < table.length; at++) table[at] = weights[first + numbered[at]];
  return table;
}

function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul((tile << 7) + cell + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}
