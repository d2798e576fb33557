import { BLANK, cellCount, isSolvable, swapCells, withCells } from "../../puzzle/board.js";
import { assign, margins } from "../assignment.js";
import { lowest, mean, median, range } from "../numbers.js";
import type { Reading } from "../reading.js";
import { differences, type Layout, type Pair } from "./layouts.js";

export interface Match {
  readonly layout: Layout;
  readonly reading: Required<Reading>;
  readonly isSure: boolean;
  /** The greatest difference between a tile and its piece. */
  readonly worst: number;
}

const DETAIL = 8;
// As shares of how far a tile differs from any piece, on average.
const TYPICAL_MISMATCH = 0.36;
const WORST_MISMATCH = 0.8;
/** In the units of `difference`: what scaling and JPEG leave even of a perfect match. */
const NOISE = 1;
const FORBIDDEN = 1e6;

/** Gives each tile its piece. One cell and one piece are left over: the blank, and the piece that is missing. */
export function matchPieces(pair: Pair, layout: Layout): Match | undefined {
  const count = cellCount(layout.cells);
  const table = differences(pair, layout, DETAIL);
  // An extra column takes the blank, and an extra row the missing piece.
  const costs = [...table.map((row) => [...row, 0]), [...range(count).fill(0), FORBIDDEN]];
  const pieces = assign(costs);
  const [blank, missing] = [pieces.indexOf(count), pieces[count]];
  const mismatches = range(count).flatMap((cell) => (cell === blank ? [] : [table[cell][pieces[cell]]]));
  const spread = mean(table.flatMap((row) => [...row]));
  const typical = median(mismatches) + NOISE;
  const worst = Math.max(...mismatches) + NOISE;
  if (typical > TYPICAL_MISMATCH * spread || worst > WORST_MISMATCH * spread) return undefined;

  const numberOf = (piece: number): number =>
    piece === count || piece === missing ? BLANK : piece + Number(piece < missing);
  const goal = withCells(layout.cells, range(count).map(numberOf));
  let board = withCells(layout.cells, pieces.slice(0, count).map(numberOf));
  const hasBlank = table[blank][missing] > Math.max(2 * typical, worst);
  const leastMargin = 0.4 * typical;
  const isSure = hasBlank && Math.min(...margins(costs, pieces)) > leastMargin;
  if (!isSure && !isSolvable(board, goal)) {
    // Two pieces that look the same may be either way round, and only one way can be solved.
    const tiles = range(count).filter((cell) => cell !== blank);
    const extra = ([a, b]: number[]): number =>
      table[a][pieces[b]] + table[b][pieces[a]] - table[a][pieces[a]] - table[b][pieces[b]];
    const swap = lowest(
      tiles.flatMap((a) => tiles.filter((b) => b > a).map((b) => [a, b])),
      extra,
    );
    if (swap && extra(swap) <= leastMargin) board = swapCells(board, swap[0], swap[1]);
  }
  return { layout, reading: { board, pieces: { goal, frame: layout.frame } }, isSure, worst };
}
