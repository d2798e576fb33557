import { formatMoves } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import { movesOf } from "../puzzle/method/parts.js";
import { nextStep, type Step } from "../puzzle/method/steps.js";
import { after, type Convention } from "../puzzle/moves.js";
import { yieldThread } from "../runtime/yield.js";
import { lowerBound } from "../solver/heuristics.js";
import type { SolvedReport } from "./reports.js";

/** The method searches no boards, so it has no nodes to count, and is optimal only where it meets the plain bound. */
export async function solveByMethod(
  puzzle: Puzzle,
  convention: Convention,
  signal?: AbortSignal,
): Promise<Omit<SolvedReport, "board" | "goal">> {
  const { steps, ms } = await stepsInTurns(puzzle, signal);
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
    ms: Number(ms.toFixed(3)),
    steps: steps.map(({ tiles, technique, moves }) => ({ tiles, technique, moves: formatMoves(moves, convention) })),
  };
}

/** All the steps of a 10x10 at once would hold the event loop for too long. `ms` leaves out the waits. */
async function stepsInTurns({ board, goal }: Puzzle, signal?: AbortSignal): Promise<{ steps: Step[]; ms: number }> {
  const steps: Step[] = [];
  for (let ms = 0; ; ) {
    await yieldThread();
    signal?.throwIfAborted();
    const began = performance.now();
    const step = nextStep({ board, goal });
    ms += performance.now() - began;
    if (!step) return { steps, ms };
    steps.push(step);
    board = after(board, step.moves);
  }
}
