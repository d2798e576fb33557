import type { Move } from "./moves.js";

/** How moves are counted: each tile moved one cell, or each slide of any number of tiles in a line. */
export const METRICS = ["single", "multi"] as const;
export type Metric = (typeof METRICS)[number];

/** The multi-tile moves of a path, which are its runs of equal letters: `UUR` is `UU` and `R`. */
export function slidesOf(moves: readonly Move[]): Move[][] {
  const slides: Move[][] = [];
  for (const [index, move] of moves.entries()) {
    if (move === moves[index - 1]) slides[slides.length - 1].push(move);
    else slides.push([move]);
  }
  return slides;
}

export function lengthIn(metric: Metric, moves: readonly Move[]): number {
  return metric === "multi" ? moves.filter((move, index) => move !== moves[index - 1]).length : moves.length;
}
