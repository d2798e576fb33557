import type { Position } from "../position.js";

/**
 * No solution has fewer multi-tile moves than this.
 *
 * However many tiles a move slides, it takes at most one across the gap between two given rows. So there are at least
 * as many vertical moves as tiles that must cross the busiest such gap, and likewise for columns. A shortest solution
 * also turns after every move, so neither kind outnumbers the other by more than one.
 */
export function crossingBound(position: Position): number {
  const { rows, columns, width, height } = position.grid;
  const vertical = mostCrossings(position, rows, height);
  const horizontal = mostCrossings(position, columns, width);
  return Math.max(vertical + horizontal, 2 * Math.max(vertical, horizontal) - 1);
}

function mostCrossings({ tiles, home }: Position, lines: Uint8Array, lineCount: number): number {
  const crossings = new Array<number>(lineCount - 1).fill(0);
  for (const [cell, tile] of tiles.entries()) {
    if (tile === home) continue;
    for (let gap = Math.min(lines[cell], lines[tile]); gap < Math.max(lines[cell], lines[tile]); gap++)
      crossings[gap]++;
  }
  return Math.max(...crossings);
}
