import type { Grid, Position } from "../position.js";
import * as features from "./features.js";
import * as tables from "./slides.js";
import { WEIGHTS } from "./weights.js";

// Imported names are looked up afresh at each use, and these are needed in the hot loop.
const { BLANK_HEADING, HEADINGS, WALL_HEADING, BEARINGS } = features;
const { SEEN_BEARINGS } = tables;
const { pairs: PAIRS, fixed: FIXED, heading: HEADING, line: LINE } = tables.SLIDE;

const BLANK_BEARING = features.bearingOf(BLANK_HEADING);
/** Two corners side by side are the high digits of a square, or the low ones. */
const TOP = BEARINGS * BEARINGS;

const tablesByWeights = new WeakMap<readonly number[], tables.SlideTables>();

/**
 * How far from solved a board looks to the beam search: the sum of its features' weights. It is no bound.
 *
 * It keeps a board as bytes: the tile in each cell, then a map of the headings with each tile where it is, then one with
 * each tile at its home. The maps have walls round them, so any cell's neighbours are at the same offsets.
 */
export class Ranking {
  /** As `SLIDE` describes them. */
  readonly slides: Int32Array;
  private readonly grid: Grid;
  private readonly home: number;
  private readonly bytes: Uint8Array;
  private readonly conflict: number;
  private readonly pairs: Int16Array;
  private readonly squares: Int16Array;
  /** By cell: its byte in each map, and the weight of the blank there. */
  private readonly spots: Int32Array;
  private readonly homeSpots: Int32Array;
  private readonly blankCosts: Int32Array;
  /** By move: from a byte of a map to the one at its side. */
  private readonly asides: Int32Array;
  /** By tile. The blank has no home line. */
  private readonly homeRows: Int8Array;
  private readonly homeColumns: Int8Array;

  /** Rows share the wall between them, and so do the maps. */
  static boardBytes({ width, height, count }: Grid): number {
    return count + (2 * height + 6) * (width + 2);
  }

  /** `bytes` holds the boards. */
  constructor({ grid, home }: Position, bytes: Uint8Array, weights: readonly number[] = WEIGHTS) {
    const { width, height, count, rows, columns } = grid;
    const known = tablesByWeights.get(weights) ?? new tables.SlideTables(weights);
    tablesByWeights.set(weights, known);
    this.slides = known.slidesOn(grid);
    this.grid = grid;
    this.home = home;
    this.bytes = bytes;
    this.conflict = weights[features.CONFLICT];
    this.pairs = known.pairs;
    this.squares = known.squares;
    const stride = width + 2;
    this.spots = Int32Array.from(rows, (row, cell) => count + (row + 2) * stride + columns[cell]);
    this.homeSpots = this.spots.map((spot) => spot + (height + 2) * stride);
    this.blankCosts = this.spots.map((_, cell) => known.weigh(features.blankFeatures(grid, home, cell)));
    this.asides = Int32Array.of(1, 1, stride, stride);
    this.homeRows = new Int8Array(rows).with(home, -1);
    this.homeColumns = new Int8Array(columns).with(home, -1);
  }

  /** Writes a board that begins at the byte `board`. */
  write(board: number, tiles: Uint8Array): void {
    const { grid, bytes, spots, homeSpots } = this;
    bytes.fill(WALL_HEADING, board, board + Ranking.boardBytes(grid)).set(tiles, board);
    for (const [cell, tile] of tiles.entries()) {
      const heading = tile === this.home ? BLANK_HEADING : features.headingOf(grid, tile, cell);
      bytes[board + spots[cell]] = bytes[board + homeSpots[tile]] = heading;
    }
  }

  /** Slides the tile in `from` to the blank in `to`. `slide` is from `slideAt`. */
  slide(board: number, from: number, to: number, slide: number): void {
    const { bytes, spots } = this;
    const tile = bytes[board + from];
    bytes[board + to] = tile;
    bytes[board + from] = this.home;
    bytes[board + spots[to]] = bytes[board + this.homeSpots[tile]] = this.slides[slide + HEADING];
    bytes[board + spots[from]] = BLANK_HEADING;
  }

  /** What that slide would add to the rank, with its passing weight. It is most of the beam's work, so it is unrolled. */
  change(board: number, from: number, to: number, move: number, slide: number): number {
    const { bytes, slides, pairs, squares, spots, blankCosts } = this;
    const tile = bytes[board + from];
    const front = (board + spots[from]) | 0;
    const back = (board + spots[to]) | 0;
    const ahead = (front - back) | 0;
    const aside = this.asides[move];
    // The cells round the two, by row (a to c) and from behind to ahead (0 to 3).
    const a0 = bytes[back - ahead - aside];
    const a1 = bytes[back - aside];
    const a2 = bytes[front - aside];
    const a3 = bytes[front + ahead - aside];
    const b0 = bytes[back - ahead];
    const b3 = bytes[front + ahead];
    const c0 = bytes[back - ahead + aside];
    const c1 = bytes[back + aside];
    const c2 = bytes[front + aside];
    const c3 = bytes[front + ahead + aside];

    const kind = slides[slide + PAIRS] & 0xffffff;
    const pairsNow =
      pairs[kind + bytes[back - aside - aside]] +
      pairs[kind + HEADINGS + bytes[front - aside - aside]] +
      pairs[kind + 2 * HEADINGS + a0] +
      pairs[kind + 3 * HEADINGS + a1] +
      pairs[kind + 4 * HEADINGS + a2] +
      pairs[kind + 5 * HEADINGS + a3] +
      pairs[kind + 6 * HEADINGS + bytes[back - ahead - ahead]] +
      pairs[kind + 7 * HEADINGS + b0] +
      pairs[kind + 8 * HEADINGS + b3] +
      pairs[kind + 9 * HEADINGS + bytes[front + ahead + ahead]] +
      pairs[kind + 10 * HEADINGS + c0] +
      pairs[kind + 11 * HEADINGS + c1] +
      pairs[kind + 12 * HEADINGS + c2] +
      pairs[kind + 13 * HEADINGS + c3] +
      pairs[kind + 14 * HEADINGS + bytes[back + aside + aside]] +
      pairs[kind + 15 * HEADINGS + bytes[front + aside + aside]];

    const home = (board + this.homeSpots[tile]) | 0;
    const pairsAtHome =
      pairs[kind + 16 * HEADINGS + bytes[home - aside]] +
      pairs[kind + 17 * HEADINGS + bytes[home + aside]] +
      pairs[kind + 18 * HEADINGS + bytes[home - ahead]] +
      pairs[kind + 19 * HEADINGS + bytes[home + ahead]] +
      pairs[kind + 20 * HEADINGS + bytes[home - ahead - aside]] +
      pairs[kind + 21 * HEADINGS + bytes[home + ahead + aside]] +
      pairs[kind + 22 * HEADINGS + bytes[home + ahead - aside]] +
      pairs[kind + 23 * HEADINGS + bytes[home - ahead + aside]] +
      pairs[kind + 24 * HEADINGS + bytes[home - aside - aside]] +
      pairs[kind + 25 * HEADINGS + bytes[home + aside + aside]] +
      pairs[kind + 26 * HEADINGS + bytes[home - ahead - ahead]] +
      pairs[kind + 27 * HEADINGS + bytes[home + ahead + ahead]];

    // Six squares change: those behind, between and ahead of the two cells, in the rows above and below them.
    const view = (move & 3) * HEADINGS;
    const before = SEEN_BEARINGS[view + bytes[front]];
    const after = SEEN_BEARINGS[view + (slides[slide + HEADING] & 255)];
    const behind = SEEN_BEARINGS[view + b0] * BEARINGS;
    const beyond = SEEN_BEARINGS[view + b3];
    const old0 = behind + BLANK_BEARING;
    const old1 = BLANK_BEARING * BEARINGS + before;
    const old2 = before * BEARINGS + beyond;
    const new0 = behind + after;
    const new1 = after * BEARINGS + BLANK_BEARING;
    const new2 = BLANK_BEARING * BEARINGS + beyond;
    const overBack = SEEN_BEARINGS[view + a1];
    const overFront = SEEN_BEARINGS[view + a2];
    const over0 = (SEEN_BEARINGS[view + a0] * BEARINGS + overBack) * TOP;
    const over1 = (overBack * BEARINGS + overFront) * TOP;
    const over2 = (overFront * BEARINGS + SEEN_BEARINGS[view + a3]) * TOP;
    const underBack = SEEN_BEARINGS[view + c1];
    const underFront = SEEN_BEARINGS[view + c2];
    const under0 = SEEN_BEARINGS[view + c0] * BEARINGS + underBack;
    const under1 = underBack * BEARINGS + underFront;
    const under2 = underFront * BEARINGS + SEEN_BEARINGS[view + c3];
    const inSquares =
      squares[over0 + new0] -
      squares[over0 + old0] +
      (squares[over1 + new1] - squares[over1 + old1]) +
      (squares[over2 + new2] - squares[over2 + old2]) +
      (squares[new0 * TOP + under0] - squares[old0 * TOP + under0]) +
      (squares[new1 * TOP + under1] - squares[old1 * TOP + under1]) +
      (squares[new2 * TOP + under2] - squares[old2 * TOP + under2]);

    const line = slides[slide + LINE];
    const conflicts = line === 0 ? 0 : Math.imul(line, this.conflictsOf(board, tile, line > 0 ? to : from, move < 2));
    const alone = slides[slide + FIXED] + blankCosts[from] - blankCosts[to];
    return (alone + pairsNow + pairsAtHome + inSquares + Math.imul(this.conflict, conflicts)) | 0;
  }

  /** Those that a tile would have in a cell of its home row, or else column. */
  private conflictsOf(board: number, tile: number, cell: number, inRow: boolean): number {
    const { bytes } = this;
    const { width, height } = this.grid;
    const homeLines = inRow ? this.homeRows : this.homeColumns;
    const line = homeLines[tile];
    const step = inRow ? 1 : width;
    let conflicts = 0;
    for (let place = inRow ? line * width : line, left = inRow ? width : height; left > 0; left--) {
      const other = bytes[board + place];
      // The sign bit tells a tile on the wrong side, with no branch to mispredict.
      conflicts += +(homeLines[other] === line) & (Math.imul(other - tile, place - cell) >>> 31);
      place += step;
    }
    return conflicts;
  }
}
