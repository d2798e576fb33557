import { BLANK } from "../../puzzle/board.js";
import type { BoardFault } from "./problems.js";
import { shownToken } from "./text.js";

/** The tiles, and the blank, that a board with this many cells should have and does not. */
export function missingTiles(tiles: readonly number[]): number[] {
  const present = new Set(tiles);
  return [...tiles.keys()].filter((tile) => !present.has(tile));
}

/** Names what keeps `tiles` from holding each number once. */
export function tileFault(tiles: readonly number[]): BoardFault | undefined {
  const missing = missingTiles(tiles);
  if (missing.length === 0) return undefined;
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) < cell);
  if (repeated === BLANK) return { code: "many-blanks", missing };
  if (repeated !== undefined && repeated < tiles.length) return { code: "repeated-tile", tile: repeated, missing };
  const token = shownToken(String(Math.max(...tiles)));
  return { code: "tile-out-of-range", token, highest: tiles.length - 1, missing };
}

/** Whether these are the tiles of two or more whole boards, run together. */
export function areManyBoards(tiles: readonly number[]): boolean {
  const boards = tiles.filter((tile) => tile === BLANK).length;
  if (boards < 2 || tiles.length < boards * 4 || tiles.length % boards !== 0) return false;
  return tiles.toSorted((a, b) => a - b).every((tile, place) => tile === Math.floor(place / boards));
}
