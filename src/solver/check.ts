import { type Playback, type TypedMove, typedMoveAt } from "../notation/playback.js";
import { type Board, isSolvable, type Puzzle } from "../puzzle/board.js";
import { after, type Move, slidesOf, tileMovedBy } from "../puzzle/moves.js";
import { ok, type Result } from "../puzzle/result.js";
import { type Analysis, gradeMoves, isExact } from "../puzzle/review.js";
import type { Job, Solver } from "./solver.js";
import { isOptimal, lengthOf, type PoolProblem } from "./types.js";

/** A move that is proven to lead away from the goal. Both moves are the blank's. */
export interface Detour {
  /** Counted from 1, in the metric of the check. */
  readonly at: number;
  readonly move: Move;
  readonly better: Move | null;
  /** In multi-tile moves: how many cells each of the two goes. */
  readonly cells?: { readonly move: number; readonly better: number };
  /** The move that holds it, counted and named as it was typed. */
  readonly typed?: TypedMove;
  /** Where tiles were typed: the one to slide for the better move. */
  readonly betterTile?: number;
  /** Whether every earlier move is proven optimal. Always so where distances are exact. */
  readonly provenFirst: boolean;
}

/** The three lengths are null for a board that cannot reach its goal. */
export interface Check extends Omit<Playback, "written"> {
  /** Null unless proven. */
  readonly optimalLength: number | null;
  readonly lowerBound: number | null;
  /** The shortest solution known, the one being checked included. */
  readonly bestLength: number | null;
  /** The first move that left an optimal path. Null unless the moves solve the board and one is proven to. */
  readonly detour: Detour | null;
}

/** Adds to a playback what only a search can tell: how short a solution can be, and where this one lost its way. */
export async function check(
  solver: Solver,
  { board, goal }: Puzzle,
  playback: Playback,
  seconds: number,
  job?: Job,
): Promise<Result<Check, PoolProblem>> {
  const unknown = withoutSearch(playback);
  if (!isSolvable(board, goal)) return ok(unknown);
  if (playback.solves) {
    const analysis = await solver.analyse({ board, goal, moves: playback.moves, seconds }, job);
    if (!analysis.ok) return analysis;
    const [start] = analysis.value.distances;
    return ok({
      ...unknown,
      optimalLength: isExact(start) ? start.lower : null,
      lowerBound: start.lower,
      bestLength: start.upper,
      detour: asTyped(firstDetour(playback.moves, analysis.value), board, playback),
    });
  }
  const outcome = await solver.solve({ board, goal, seconds }, job);
  if (!outcome.ok) return outcome;
  if (outcome.value.status !== "solved") return ok(unknown);
  const { moves, lowerBound } = outcome.value;
  const optimalLength = isOptimal(outcome.value) ? lowerBound : null;
  return ok({ ...unknown, optimalLength, lowerBound, bestLength: moves.length });
}

/** The same in multi-tile moves. The playback's `length` must be counted in them. */
export async function checkMulti(
  solver: Solver,
  { board, goal }: Puzzle,
  playback: Playback,
  seconds: number,
  job?: Job,
): Promise<Result<Check, PoolProblem>> {
  const request = { board, goal, metric: "multi", seconds } as const;
  const outcome = await solver.solve(request, job);
  if (!outcome.ok) return outcome;
  if (outcome.value.status !== "solved") return ok(withoutSearch(playback));
  const { lowerBound, ms } = outcome.value;
  const bestLength = Math.min(lengthOf(outcome.value), playback.solves ? playback.length : Infinity);
  const optimalLength = bestLength === lowerBound ? lowerBound : null;
  const checked = { ...withoutSearch(playback), optimalLength, lowerBound, bestLength };
  if (!playback.solves || optimalLength === null || playback.length === optimalLength) return ok(checked);
  const shortest = await solver.count({ ...request, length: optimalLength, seconds: seconds - ms / 1000 }, job);
  if (!shortest.ok || shortest.value.count !== shortest.value.solutions.length) return ok(checked);
  const detour = firstSlideAstray(playback.moves, shortest.value.solutions);
  // A run of letters is named whole, however it was typed.
  if (!detour || playback.written.kind === "directions") return ok({ ...checked, detour });
  return ok({
    ...checked,
    detour: asTyped(
      detour,
      board,
      playback,
      slidesOf(playback.moves)
        .slice(0, detour.at - 1)
        .flat().length,
    ),
  });
}

export function withoutSearch({ written, ...playback }: Playback): Check {
  return { ...playback, optimalLength: null, lowerBound: null, bestLength: null, detour: null };
}

/** `before` is the number of single slides that come before the detour. */
function asTyped(detour: Detour | null, start: Board, { written, moves }: Playback, before?: number): Detour | null {
  if (!detour) return null;
  const { at, better, cells } = detour;
  const played = moves.slice(0, before ?? at - 1);
  const typed = typedMoveAt(written, played.length + 1);
  if (!better || written.kind !== "tiles") return { ...detour, typed };
  const nearerTiles = new Array<Move>((cells?.better ?? 1) - 1).fill(better);
  return { ...detour, typed, betterTile: tileMovedBy(after(start, [...played, ...nearerTiles]), better) };
}

function firstDetour(moves: readonly Move[], { distances, better }: Analysis): Detour | null {
  const grades = gradeMoves(distances);
  const index = grades.indexOf("lost");
  if (index < 0) return null;
  const provenFirst = grades.slice(0, index).every((grade) => grade === "good");
  return { at: index + 1, move: moves[index], better: better ?? null, provenFirst };
}

/** The first multi-tile move that no shortest solution makes after the same beginning. It needs all of them. */
function firstSlideAstray(moves: readonly Move[], shortest: readonly (readonly Move[])[]): Detour | null {
  let ways = shortest.map(slidesOf);
  for (const [index, slide] of slidesOf(moves).entries()) {
    // There is none if the moves have reached the goal and go on.
    const better = ways[0][index] ?? [];
    ways = ways.filter((way) => way[index]?.join() === slide.join());
    if (ways.length > 0) continue;
    const cells = { move: slide.length, better: better.length };
    return { at: index + 1, move: slide[0], better: better.at(0) ?? null, cells, provenFirst: true };
  }
  return null;
}
