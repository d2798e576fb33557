import type { Game } from "../../modes/mode.js";
import type { Board, Puzzle } from "../../puzzle/board.js";
import { after, reversed } from "../../puzzle/moves.js";
import { betterPlan, type Plan, restOfPlan } from "../../puzzle/plan.js";
import { ok } from "../../puzzle/result.js";
import { lowerBound } from "../../solver/heuristics.js";
import { isOptimal } from "../../solver/types.js";
import type { Done } from "../problems.js";
import type { Session } from "../request.js";

/** This near the end of an unproven plan, a short search may find a proof or a shorter way. */
const NEAR_GOAL = { moves: 40, seconds: 0.25 };
const UNASKED_SECONDS = 2;

export async function search(
  { solver, job, solveSeconds }: Session,
  { board, goal }: Puzzle,
  seconds = solveSeconds,
): Promise<Done<Plan>> {
  const outcome = await solver.solve({ board, goal, seconds: Math.min(seconds, solveSeconds) }, job);
  if (!outcome.ok) return outcome;
  if (outcome.value.status !== "solved") throw new Error(`A solvable board came back ${outcome.value.status}`);
  return ok({ board, moves: outcome.value.moves, lowerBound: outcome.value.lowerBound });
}

/** The player did not ask for it, so it must not use up their one place in the pool, and get their next question refused. */
export function searchUnasked(session: Session, puzzle: Puzzle): Promise<Done<Plan>> {
  return search({ ...session, job: { owner: `${session.request.playerId} unasked` } }, puzzle, UNASKED_SECONDS);
}

/** The way home from the game's position. The stored plan serves while the player stays on it. */
export async function planFor(session: Session, game: Game): Promise<Done<Plan>> {
  const puzzle = { board: game.state.board, goal: game.goal };
  const rest = game.plan && restOfPlan(game.plan, puzzle.board);
  if (!rest) return search(session, puzzle);
  const kept = { ...rest, lowerBound: Math.max(rest.lowerBound, lowerBound(puzzle)) };
  if (isOptimal(kept) || kept.moves.length > NEAR_GOAL.moves) return ok(kept);
  const found = await search(session, puzzle, NEAR_GOAL.seconds);
  return ok(found.ok ? betterPlan(kept, found.value) : kept);
}

/** Whether the last command gained a step with each slide, whichever optimal path it chose. Undefined if unproven. */
export async function wasOptimal(session: Session, { state, goal }: Game): Promise<boolean | undefined> {
  const moves = state.last?.moves ?? [];
  const distance = async (board: Board): Promise<number | undefined> => {
    const found = await searchUnasked(session, { board, goal });
    return found.ok && isOptimal(found.value) ? found.value.lowerBound : undefined;
  };
  const before = await distance(after(state.board, reversed(moves)));
  const now = before === undefined ? undefined : await distance(state.board);
  return before === undefined || now === undefined ? undefined : before - now === moves.length;
}
