import { type Grid, OFF_BOARD, type Position } from "../position.js";

/** Down and across, for each move of the blank. */
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/**
 * How far from solved a board looks in multi-tile moves. It is 0 only for the goal, and is no bound.
 *
 * Tiles that lie in the right order travel together for the price of one, so each pair of neighbours counts as well as
 * each tile's distance from home. The weights were fitted on random boards from 4x4 to 9x9.
 */
export class Ranking {
  private readonly grid: Grid;
  /** At `tile * count + cell`. */
  private readonly strays: Int16Array;
  /** At `(move * count + tile) * count + other`, where the move leads from the tile to the other. */
  private readonly strains: Int16Array;

  constructor({ grid, home }: Position) {
    const { count, rows, columns } = grid;
    this.grid = grid;
    this.strays = new Int16Array(count * count);
    this.strains = new Int16Array(STEPS.length * count * count);
    for (let tile = 0; tile < count; tile++) {
      if (tile === home) continue;
      for (let other = 0; other < count; other++) {
        const [down, across] = [rows[other] - rows[tile], columns[other] - columns[tile]];
        this.strays[tile * count + other] = stray(down, across);
        if (other === home) continue;
        for (let move = 0; move < STEPS.length; move++) {
          this.strains[(move * count + tile) * count + other] = strain(down, across, STEPS[move]);
        }
      }
    }
  }

  of(tiles: Uint8Array): number {
    // Both tiles of a pair count it, so each tile's own term is counted twice as well.
    const twice = (tile: number, cell: number): number =>
      this.costAt(tiles, tile, cell) + this.strays[tile * this.grid.count + cell];
    return tiles.reduce((sum, tile, cell) => sum + twice(tile, cell), 0) / 2;
  }

  /** What `tile` would add to the rank in `cell`. */
  costAt(tiles: Uint8Array, tile: number, cell: number): number {
    const { neighbours, count } = this.grid;
    let cost = this.strays[tile * count + cell];
    for (let move = 0; move < 4; move++) {
      const next = neighbours[cell * 4 + move];
      if (next !== OFF_BOARD) cost += this.strains[(move * count + tile) * count + tiles[next]];
    }
    return cost;
  }
}

/** For a tile this far from home. The squares keep any one from being left far behind. */
function stray(down: number, across: number): number {
  return 7 * (down * down + across * across) - 4 * (Math.abs(down) + Math.abs(across));
}

/** For two tiles that are a `step` apart, and whose homes are `down` and `across` apart. */
function strain(down: number, across: number, step: (typeof STEPS)[number]): number {
  const error = Math.abs(down - step[0]) + Math.abs(across - step[1]);
  const ahead = down * step[0] + across * step[1];
  const mustPass = ahead < 0 && (down === 0 || across === 0);
  return 3 * error + 11 * Math.max(0, 1 - ahead) + (mustPass ? 40 : 0);
}
