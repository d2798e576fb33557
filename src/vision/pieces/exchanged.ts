import { blankCell, type Puzzle } from "../../puzzle/board.js";
import type { Layout, Pair } from "./layouts.js";
import { breaksAmong, roughness, type Swatch } from "./swatches.js";

// With the screenshot and the finished image the wrong way round, every piece still matches, and the board is wrong.

const DETAIL = 12;
/** Shares of a cell: nearly to its edges, and well clear of them. */
const WIDE = 0.92;
const NARROW = 0.5;

/** It is `likely` if the whole is more broken up than the board, and `possible` if it has the flat gap. */
export function exchangeIn(pair: Pair, layout: Layout, { board, goal }: Puzzle): "likely" | "possible" | undefined {
  const { box, frame, cells } = layout;
  const tiles = (share: number): Swatch[] => pair.picture.swatches(box, cells, share, DETAIL);
  const pieces = (share: number): Swatch[] => pair.whole.swatches(frame, cells, share, DETAIL);
  if (breaksAmong(tiles(WIDE), cells) < 0.85 * breaksAmong(pieces(WIDE), cells)) return "likely";
  const [gap, missing] = [tiles(NARROW)[blankCell(board)], pieces(NARROW)[blankCell(goal)]].map(roughness);
  return missing < 1 && gap > 3 ? "possible" : undefined;
}
