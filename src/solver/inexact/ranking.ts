import type { Grid, Position } from "../position.js";
import * as features from "./features.js";
import { WEIGHTS } from "./weights.js";

// Imported names are looked up afresh at each use, and these are needed in the hot loop.
const { BLANK_HEADING, HEADINGS, SIDES, WALL_HEADING } = features;

/** The weights of the pairs, at `pairIndex`. */
interface PairTables {
  /** Less the weight of the same pair with the blank as its first tile, since a slide trades one for the other. */
  readonly now: Int16Array;
  readonly atHome: Int16Array;
}

const pairTables = new WeakMap<readonly number[], PairTables>();

/**
 * How far from solved a board looks to the beam search: the sum of its features' weights. It is no bound.
 *
 * It keeps a board as bytes: the tile in each cell, then a map of the headings with each tile where it is, then one with
 * each tile at its home. The maps have walls round them, so any cell's neighbours are at the same offsets.
 */
export class Ranking {
  private readonly grid: Grid;
  private readonly home: number;
  private readonly conflict: number;
  private readonly now: Int16Array;
  private readonly atHome: Int16Array;
  /** By cell, its byte in the first map. */
  private readonly spots: Int32Array;
  /** From there to the same cell in the second map. */
  private readonly toSecondMap: number;
  /** These two are at `tile * count + cell`. A cost is the tile's own weight there, less the blank's. */
  private readonly costs: Int16Array;
  private readonly headings: Uint8Array;
  /** By tile. The blank has no home line. */
  private readonly homeRows: Int8Array;
  private readonly homeColumns: Int8Array;

  /** Rows share the wall between them, and so do the maps. One byte is spare, since neighbours are read four at a time. */
  static boardBytes({ width, height, count }: Grid): number {
    return count + (2 * height + 3) * (width + 1) + 2;
  }

  constructor(start: Position, weights: readonly number[] = WEIGHTS) {
    const { grid, home } = start;
    const { width, height, count, rows, columns } = grid;
    const pairs = pairTables.get(weights) ?? tabulatePairs(weights);
    pairTables.set(weights, pairs);
    this.grid = grid;
    this.home = home;
    this.conflict = weights[features.CONFLICT];
    this.now = pairs.now;
    this.atHome = pairs.atHome;
    this.spots = Int32Array.from(rows, (row, cell) => count + (row + 1) * (width + 1) + columns[cell] + 1);
    this.toSecondMap = (height + 1) * (width + 1);
    this.costs = new Int16Array(count * count);
    this.headings = new Uint8Array(count * count);
    const weigh = (tile: number, cell: number): number => weights[features.tileFeature(start, tile, cell)];
    for (let cell = 0; cell < count; cell++) {
      for (let tile = 0; tile < count; tile++) {
        this.costs[tile * count + cell] = weigh(tile, cell) - weigh(home, cell);
        this.headings[tile * count + cell] = features.headingOf(start, tile, cell);
      }
    }
    this.homeRows = new Int8Array(rows).with(home, -1);
    this.homeColumns = new Int8Array(columns).with(home, -1);
  }

  /** Writes a board that begins at `board` in `bytes`. */
  write(bytes: DataView, board: number, tiles: Uint8Array): void {
    for (let at = 0; at < Ranking.boardBytes(this.grid); at++) bytes.setUint8(board + at, WALL_HEADING);
    for (const [cell, tile] of tiles.entries()) this.put(bytes, board, tile, cell);
  }

  /** Slides the tile in `from` to the blank in `to`. */
  slide(bytes: DataView, board: number, from: number, to: number): void {
    this.put(bytes, board, bytes.getUint8(board + from), to);
    bytes.setUint8(board + from, this.home);
    bytes.setUint8(board + this.spots[from], BLANK_HEADING);
  }

  /** What that slide would add to the rank. `move` is the blank's. */
  change(bytes: DataView, board: number, from: number, to: number, move: number): number {
    const { now, atHome, costs, headings, spots } = this;
    const { count, width } = this.grid;
    const tile = bytes.getUint8(board + from);
    const before = headings[tile * count + from];
    const after = headings[tile * count + to];
    const homeSpot = board + spots[tile] + this.toSecondMap;
    // Until it has moved, the tile is its own new neighbour, on the side where the blank will be.
    const behind = (after * SIDES + move) * HEADINGS;
    return (
      costs[tile * count + to] -
      costs[tile * count + from] +
      pairsAround(bytes, board + spots[to], width, now, after) -
      pairsAround(bytes, board + spots[from], width, now, before) +
      (now[behind + BLANK_HEADING] - now[behind + before]) +
      (before === after
        ? 0
        : pairsAround(bytes, homeSpot, width, atHome, after) - pairsAround(bytes, homeSpot, width, atHome, before)) +
      Math.imul(this.conflict, this.conflictsGained(bytes, board, from, to, move < 2))
    );
  }

  private put(bytes: DataView, board: number, tile: number, cell: number): void {
    const heading = this.headings[tile * this.grid.count + cell];
    bytes.setUint8(board + cell, tile);
    bytes.setUint8(board + this.spots[cell], heading);
    bytes.setUint8(board + this.spots[tile] + this.toSecondMap, heading);
  }

  private conflictsGained(bytes: DataView, board: number, from: number, to: number, vertical: boolean): number {
    const { width, height, rows, columns } = this.grid;
    const tile = bytes.getUint8(board + from);
    const lines = vertical ? rows : columns;
    const line = lines[tile];
    const sign = +(lines[to] === line) - +(lines[from] === line);
    if (sign === 0) return 0;
    const cell = sign > 0 ? to : from;
    const homeLines = vertical ? this.homeRows : this.homeColumns;
    const step = vertical ? 1 : width;
    let conflicts = 0;
    for (let place = vertical ? line * width : line, left = vertical ? width : height; left > 0; left--) {
      const other = bytes.getUint8(board + place);
      // The sign bit tells a tile on the wrong side, with no branch to mispredict.
      conflicts += +(homeLines[other] === line) & (Math.imul(other - tile, place - cell) >>> 31);
      place += step;
    }
    return Math.imul(sign, conflicts);
  }
}

/** The weights of the eight pairs that a tile with this heading would make in a spot. It is most of the beam's work. */
function pairsAround(bytes: DataView, spot: number, width: number, table: Int16Array, heading: number): number {
  const above = bytes.getInt32((spot - width - 2) | 0, true);
  const beside = bytes.getInt32((spot - 1) | 0, true);
  const below = bytes.getInt32((spot + width) | 0, true);
  const at = (heading & 255) * SIDES * HEADINGS;
  return (
    table[at + ((above >> 8) & 255)] +
    table[at + HEADINGS + ((below >> 8) & 255)] +
    table[at + 2 * HEADINGS + (beside & 255)] +
    table[at + 3 * HEADINGS + ((beside >> 16) & 255)] +
    table[at + 4 * HEADINGS + (above & 255)] +
    table[at + 5 * HEADINGS + ((below >> 16) & 255)] +
    table[at + 6 * HEADINGS + ((above >> 16) & 255)] +
    table[at + 7 * HEADINGS + (below & 255)]
  );
}

function tabulatePairs(weights: readonly number[]): PairTables {
  const { NEIGHBOURS_AT_HOME, NEIGHBOURS_NOW, pairIndex, pairOf } = features;
  const now = new Int16Array(HEADINGS * SIDES * HEADINGS);
  const atHome = new Int16Array(now.length);
  for (let side = 0; side < SIDES; side++) {
    for (let other = 0; other < HEADINGS; other++) {
      const withBlank = weights[NEIGHBOURS_NOW + pairOf(BLANK_HEADING, side, other)];
      for (let heading = 0; heading < HEADINGS; heading++) {
        const pair = pairOf(heading, side, other);
        now[pairIndex(heading, side, other)] = weights[NEIGHBOURS_NOW + pair] - withBlank;
        atHome[pairIndex(heading, side, other)] = weights[NEIGHBOURS_AT_HOME + pair];
      }
    }
  }
  return { now, atHome };
}
