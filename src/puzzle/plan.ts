import { type Board, sameBoard } from "./board.js";
import { type Move, positionsAlong } from "./moves.js";

/** The plan's next move, only its length, or in its place the next step of the method. */
export const HINT_LEVELS = ["move", "distance", "method"] as const;
export type HintLevel = (typeof HINT_LEVELS)[number];

/** A way home from `board`, with a proof that none is shorter than `lowerBound`. */
export interface Plan {
  readonly board: Board;
  readonly moves: readonly Move[];
  readonly lowerBound: number;
}

/** What is left of the plan, if `board` lies on it. A move gains at most one step, so the bound carries over. */
export function restOfPlan(plan: Plan, board: Board): Plan | undefined {
  const done = positionsAlong(plan.board, plan.moves).findLastIndex((position) => sameBoard(position, board));
  if (done < 0) return undefined;
  return { board, moves: plan.moves.slice(done), lowerBound: Math.max(0, plan.lowerBound - done) };
}

/** Of two plans from one board, the shorter way and the higher bound. A tie keeps the first, so hints cannot circle. */
export function betterPlan(kept: Plan, found: Plan): Plan {
  const { moves } = found.moves.length < kept.moves.length ? found : kept;
  return { board: kept.board, moves, lowerBound: Math.max(kept.lowerBound, found.lowerBound) };
}
