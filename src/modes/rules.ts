import { followMoves } from "../notation/playback.js";
import { MAX_SIDE, sameBoard } from "../puzzle/board.js";
import { type Action, positionAt } from "../puzzle/game.js";
import {
  type Convention,
  type Move,
  movesForTile,
  play,
  positionsAlong,
  reversed,
  translate,
} from "../puzzle/moves.js";
import { restOfPlan } from "../puzzle/plan.js";
import { fail, ok } from "../puzzle/result.js";
import type { Actor, Change, Game, Help, Intent, Ruling, Shortest } from "./mode.js";

/** Restarts included. It bounds a game's log, and a careful 10x10 takes a fraction of it. */
export const MAX_GAME_MOVES = 20_000;

/** What each intent does, unless a mode says otherwise. */
export function standardRules(game: Game, actor: Actor, intent: Intent): Ruling {
  const { board, status, path, version, undoable } = game.state;
  if (intent.kind === "learn") return ok(learn(game, intent));
  if (intent.kind === "reopen") return ok({ current: "this" });
  // Help that comes after the finish is no help.
  if (status !== "playing")
    return intent.kind === "show" || intent.kind === "help" ? ok({}) : fail({ code: "game-over" });
  switch (intent.kind) {
    case "step":
      return step(game, intent);
    case "arrow":
      return mayPress(game, actor, intent.shown) ? step(game, intent) : fail({ code: "outdated" });
    case "tile": {
      const moves = movesForTile(board, intent.tile);
      return moves.ok ? slide(game, moves.value) : moves;
    }
    case "path": {
      const followed = followMoves(board, intent.typed, intent.convention);
      return followed.ok ? slide(game, followed.value.moves) : followed;
    }
    case "offered":
      return version === intent.version && play(board, intent.moves).ok
        ? slide(game, intent.moves)
        : fail({ code: "moved-on" });
    case "undo":
      return undoable ? slide(game, reversed(undoable), "undo") : fail({ code: "nothing-to-undo" });
    case "restart":
      return ok({ action: path.length > 0 ? { kind: "restart", moves: [] } : undefined, current: "this" });
    case "quit":
      return ok({ action: { kind: "quit", moves: [] }, current: "none" });
    case "show":
      return ok({ current: "this" });
    case "help":
      return ok({ action: markOf(game, intent.help) });
  }
}

function slide({ state }: Game, moves: readonly Move[], kind: "move" | "undo" = "move"): Ruling {
  if (state.allMoves + moves.length > MAX_GAME_MOVES) return fail({ code: "game-too-long", limit: MAX_GAME_MOVES });
  return ok({ action: { kind, moves }, current: "this" });
}

function step(
  game: Game,
  { move, convention, times = 1 }: { move: Move; convention: Convention; times?: number },
): Ruling {
  const moves = new Array<Move>(Math.min(Math.max(times, 1), MAX_SIDE)).fill(move);
  const played = play(game.state.board, moves);
  if (played.ok) return slide(game, moves);
  return fail({ code: "edge", direction: translate(move, convention), convention, room: played.problem.at - 1 });
}

/**
 * An arrow names the tile that it will slide, which is true only of the position that it was drawn for. The exception
 * is a burst of presses on the newest board: there the player is ahead of the picture, and means the direction.
 */
function mayPress({ start, log, state, newestBoard }: Game, actor: Actor, shown: number): boolean {
  const isBurst =
    newestBoard !== undefined && newestBoard.messageKey === actor.messageKey && shown >= newestBoard.since;
  return isBurst || sameBoard(positionAt(start, log, shown), state.board);
}

/** Asking again before the next move adds nothing, which keeps the log bounded by the moves. */
function markOf({ log }: Game, help: Help): Action | undefined {
  const sinceLastMove = log.slice(log.findLastIndex(({ moves }) => moves.length > 0) + 1);
  return sinceLastMove.some(({ kind }) => kind === help) ? undefined : { kind: help, moves: [] };
}

/** A plan is dropped if the game has left it during the search. */
function learn(game: Game, found: Pick<Change, "plan" | "shortest">): Change {
  const plan = found.plan && restOfPlan(found.plan, game.state.board) && found.plan;
  const shortest = tightest(knownShortest({ ...game, plan: plan ?? game.plan }), found.shortest);
  const isNew = shortest.lower !== game.shortest.lower || shortest.upper !== game.shortest.upper;
  return { plan, shortest: isNew ? shortest : undefined };
}

/** All that the game shows of its shortest solution: what was stored, the player's own, and the way by its plan. */
export function knownShortest({ start, goal, shortest, plan, state: { board, path } }: Game): Shortest {
  const own = sameBoard(board, goal) ? { lower: 0, upper: path.length } : undefined;
  const toPlan = plan ? positionsAlong(start, path).findIndex((board) => sameBoard(board, plan.board)) : -1;
  const byPlan =
    plan && toPlan >= 0 ? { lower: plan.lowerBound - toPlan, upper: toPlan + plan.moves.length } : undefined;
  return tightest(tightest(shortest, own), byPlan);
}

function tightest(known: Shortest, found?: Shortest): Shortest {
  const upper = Math.min(known.upper ?? Infinity, found?.upper ?? Infinity);
  return { lower: Math.max(known.lower, found?.lower ?? 0), upper: upper < Infinity ? upper : undefined };
}
