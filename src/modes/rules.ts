import { followMoves } from "../notation/playback.js";
import { BLANK, MAX_SIDE, sameBoard } from "../puzzle/board.js";
import { type Action, undoable } from "../puzzle/game.js";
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
import type { Change, Game, Mode, Ruling, Shortest, Step } from "./mode.js";

/** Restarts included. It bounds a game's log, and a careful 10x10 takes a fraction of it. */
const MAX_GAME_MOVES = 20_000;

/** A board of one's own, dealt or typed. The other modes say how they differ from this one. */
export const free: Mode = {
  name: "free",
  judge: standardRules,
  audience: (game) => (game.private ? "private" : "channel"),
  movesCounted: ({ path }) => path.length,
  costOfHelp: "mark",
  hintLevel: () => "move",
  gradesMoves: false,
  isFinish: ({ goal }, board) => sameBoard(board, goal),
  aim: ({ goal }) => goal.cells.filter((tile) => tile !== BLANK),
  countsInStats: true,
  isCapped: true,
  restartsAs: "repeat",
  setsNextGame: true,
  isInterlude: false,
};

/** What each step does, unless a mode says otherwise. */
export function standardRules(game: Game, asked: Step): Ruling {
  const { board, status, path } = game.state;
  if (asked.kind === "record-search") return ok({ found: afterSearch(game, asked) });
  if (asked.kind === "reopen") return ok({ current: "this" });
  if (status !== "playing") return asked.kind === "show" ? ok({}) : fail({ code: "game-over" });
  switch (asked.kind) {
    case "step":
      return step(game, asked);
    case "tile": {
      const moves = movesForTile(board, asked.tile);
      return moves.ok ? slide(game, { kind: "move", moves: moves.value }) : moves;
    }
    case "path": {
      const followed = followMoves(board, asked.typed, asked.convention);
      return followed.ok ? slide(game, { kind: "move", moves: followed.value.moves }) : followed;
    }
    case "move": {
      const { kind, moves, times } = asked;
      const fits = moves.length > 0 && play(board, moves).ok;
      return fits ? slide(game, { kind, moves, times }) : fail({ code: "moved-on" });
    }
    case "undo": {
      const moves = undoable(game.state);
      if (!moves) return fail({ code: "nothing-to-undo" });
      return slide(game, { kind: "undo", moves: reversed(moves), times: asked.times });
    }
    case "restart":
      return ok({ action: path.length > 0 ? { kind: "restart", moves: [] } : undefined, current: "this" });
    case "quit":
      return ok({ action: { kind: "quit", moves: [] }, current: "none" });
    case "show":
      return ok({ current: "this" });
  }
}

function slide({ state }: Game, action: Action): Ruling {
  const isTooLong = state.allMoves + action.moves.length > MAX_GAME_MOVES;
  return isTooLong ? fail({ code: "game-too-long", limit: MAX_GAME_MOVES }) : ok({ action, current: "this" });
}

function step(
  game: Game,
  { move, convention, times = 1 }: { move: Move; convention: Convention; times?: number },
): Ruling {
  const moves = new Array<Move>(Math.min(Math.max(times, 1), MAX_SIDE)).fill(move);
  const played = play(game.state.board, moves);
  if (played.ok) return slide(game, { kind: "move", moves });
  return fail({ code: "edge", direction: translate(move, convention), convention, room: played.problem.at - 1 });
}

/** A plan is dropped if the game has left it during the search. */
function afterSearch(game: Game, found: Step & { kind: "record-search" }): Change["found"] {
  const plan = found.plan && restOfPlan(found.plan, game.state.board) ? found.plan : game.plan;
  const shortest = tightest(knownShortest({ ...game, plan }), found.shortest);
  const givenStep = found.givenStep ?? game.givenStep;
  return { plan, givenStep, shortest, isAppraised: game.isAppraised || found.shortest !== undefined };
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
