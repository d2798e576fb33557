import type { Puzzle } from "../puzzle/board.js";
import { type Grid, type Position, positionOf } from "./position.js";
import { viewsOf } from "./tables/layout.js";
import { groupDistance, placesIn, residue } from "./tables/lookup.js";
import { type Tables, tablesAtHand } from "./tables/tables.js";
import type { HeuristicName } from "./types.js";

/** Never more than the true distance to the goal. Tiles are named as in `Position`. */
export interface Heuristic {
  estimate(tiles: Uint8Array): number;
  /** The new estimate, given the one `before` a tile slid between two cells. `tiles` already shows the slide. */
  afterSlide(before: number, tiles: Uint8Array, from: number, to: number): number;
}

/** A sum with one term for each tile, which depends only on that tile's distance from home. */
export class TileCosts implements Heuristic {
  private readonly distances: Uint8Array;
  private readonly count: number;
  private readonly blankTile: number;
  private readonly most: number;

  /** No tile counts for more than `most`: 0 is no heuristic, 1 counts misplaced tiles, no limit is Manhattan. */
  constructor({ grid, home }: Position, most = grid.count) {
    this.distances = grid.distances;
    this.count = grid.count;
    this.blankTile = home;
    this.most = most;
  }

  estimate(tiles: Uint8Array): number {
    let sum = 0;
    for (let cell = 0; cell < this.count; cell++) {
      if (tiles[cell] !== this.blankTile) sum += this.cost(tiles[cell], cell);
    }
    return sum;
  }

  afterSlide(before: number, tiles: Uint8Array, from: number, to: number): number {
    return before + this.cost(tiles[to], to) - this.cost(tiles[to], from);
  }

  private cost(tile: number, cell: number): number {
    return Math.min(this.distances[tile * this.count + cell], this.most);
  }
}

/**
 * Manhattan distance, plus two moves for each tile that must step out of its home row or column to let others pass.
 * Those are the fewest tiles whose removal leaves the line in order. Counting pairs instead would overestimate.
 */
export class LinearConflict implements Heuristic {
  private readonly manhattan: TileCosts;
  private readonly grid: Grid;
  private readonly blankTile: number;

  constructor(position: Position) {
    this.manhattan = new TileCosts(position);
    this.grid = position.grid;
    this.blankTile = position.home;
  }

  estimate(tiles: Uint8Array): number {
    let detours = 0;
    for (let row = 0; row < this.grid.height; row++) detours += this.detours(tiles, true, row);
    for (let column = 0; column < this.grid.width; column++) detours += this.detours(tiles, false, column);
    return this.manhattan.estimate(tiles) + 2 * detours;
  }

  afterSlide(before: number, tiles: Uint8Array, from: number, to: number): number {
    const estimate = this.manhattan.afterSlide(before, tiles, from, to);
    // A slide keeps the order along its own line, so only the tile's home line across it can change.
    const tile = tiles[to];
    const isRow = this.grid.rows[from] !== this.grid.rows[to];
    const lines = isRow ? this.grid.rows : this.grid.columns;
    const line = lines[tile];
    if (line !== lines[from] && line !== lines[to]) return estimate;
    const now = this.detours(tiles, isRow, line);
    tiles[from] = tile;
    tiles[to] = this.blankTile;
    const earlier = this.detours(tiles, isRow, line);
    tiles[from] = this.blankTile;
    tiles[to] = tile;
    return estimate + 2 * (now - earlier);
  }

  /** Patience sorting with the piles' tops as bits: a tile that starts no pile is outside the longest ordered run. */
  private detours(tiles: Uint8Array, isRow: boolean, line: number): number {
    const { width, count, rows, columns } = this.grid;
    const lines = isRow ? rows : columns;
    const ranks = isRow ? columns : rows;
    const end = isRow ? (line + 1) * width : count;
    const step = isRow ? 1 : width;
    let tops = 0;
    let detours = 0;
    for (let cell = isRow ? line * width : line; cell < end; cell += step) {
      const tile = tiles[cell];
      if (lines[tile] !== line || tile === this.blankTile) continue;
      const bit = 1 << ranks[tile];
      const higher = tops & -bit;
      tops ^= bit | (higher & -higher);
      if (higher !== 0) detours++;
    }
    return detours;
  }
}

/** The sum of the pattern tables, one board at a time. IDA* has a faster way to read them, in pattern-search.ts. */
class Patterns implements Heuristic {
  private readonly tables: Tables;
  private readonly view: Uint8Array;
  private readonly places = new Uint8Array(16);

  constructor({ grid, home }: Position, tables: Tables) {
    this.tables = tables;
    this.view = viewsOf(grid, home)[0];
  }

  estimate(tiles: Uint8Array): number {
    const places = placesIn(this.view, tiles, this.places);
    return this.tables.layout.groups.reduce((sum, group) => sum + groupDistance(this.tables, group, places), 0);
  }

  afterSlide(before: number, tiles: Uint8Array, from: number, to: number): number {
    const { tables, view } = this;
    const { groups, groupOf, home } = tables.layout;
    const tile = view[tiles[to]];
    const places = placesIn(view, tiles, this.places);
    const now = residue(tables, groups[groupOf[tile]], places);
    places[tile] = view[from];
    places[home] = view[to];
    const earlier = residue(tables, groups[groupOf[tile]], places);
    return now === ((earlier + 1) & 3) ? before + 1 : before - 1;
  }
}

export function createHeuristic(name: HeuristicName, position: Position, tables?: Tables): Heuristic {
  switch (name) {
    case "none":
      return new TileCosts(position, 0);
    case "misplaced":
      return new TileCosts(position, 1);
    case "manhattan":
      return new TileCosts(position);
    case "linear-conflict":
      return new LinearConflict(position);
    case "patterns":
      return new Patterns(position, tablesAtHand(position, tables));
  }
}

/** No solution is shorter than this: Manhattan distance plus linear conflicts. It needs no tables and no search. */
export function lowerBound(puzzle: Puzzle): number {
  const position = positionOf(puzzle);
  return new LinearConflict(position).estimate(position.tiles);
}
