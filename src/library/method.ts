import { formatMoves } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import { movesOf } from "../puzzle/method/pair.js";
import { methodSteps } from "../puzzle/method/steps.js";
import type { Convention } from "../puzzle/moves.js";
import { lowerBound } from "../solver/bound.js";
import type { SolvedReport } from "./reports.js";

/** The method searches no boards, so it has no nodes to count, and is optimal only where it meets the plain bound. */
export function solveByMethod(puzzle: Puzzle, convention: Convention): Omit<SolvedReport, "board" | "goal"> {
  const began = performance.now();
  const steps = methodSteps(puzzle);
  const [moves, bound] = [movesOf(steps), lowerBound(puzzle)];
  return {
    status: "solved",
    moves: formatMoves(moves, convention),
    convention,
    length: moves.length,
    optimal: moves.length === bound,
    lowerBound: bound,
    algorithm: "method",
    expanded: 0,
    generated: 0,
    ms: Number((performance.now() - began).toFixed(3)),
    steps: steps.map(({ tiles, technique, moves }) => ({ tiles, technique, moves: formatMoves(moves, convention) })),
  };
}
