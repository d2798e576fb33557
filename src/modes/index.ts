import { type Board, type Puzzle, sameBoard } from "../puzzle/board.js";
import { type Action, stateAfter } from "../puzzle/game.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { samePuzzle } from "../puzzle/symmetry.js";
import { daily, dailyTry } from "./daily.js";
import { drill, lesson } from "./drills.js";
import type { Change, Game, GameProblem, GameRecord, Intent, Mode, Origin } from "./mode.js";
import { race } from "./race.js";
import { free, knownShortest } from "./rules.js";

/** The only list of modes. */
const MODES: Record<Origin, Mode> = {
  dealt: free,
  typed: free,
  repeat: free,
  daily,
  "daily-again": dailyTry,
  retry: drill,
  lesson,
  race,
  "race-again": race,
};

export function modeOf({ origin }: { readonly origin: Origin }): Mode {
  return MODES[origin];
}

/** For queries, which cannot ask a mode. */
export const ORIGINS_IN_STATS = (Object.keys(MODES) as Origin[]).filter((origin) => MODES[origin].countsInStats);

export function gameOf(record: GameRecord): Game {
  return { ...record, moveCount: modeOf(record).movesCounted(record.state) };
}

/** What an intent comes to: the game after it, and what its log gains. */
export interface Outcome extends Pick<Change, "current"> {
  readonly game: Game;
  readonly actions: readonly Action[];
}

/** A sequence is played whole or not at all. */
export function judge(game: Game, intent: Intent, at: number): Result<Outcome, GameProblem> {
  const { status, version } = game.state;
  if (status === "playing" && (intent.version ?? version) !== version) return fail({ code: "moved-on" });
  let outcome: Outcome = { game, actions: [] };
  for (const step of intent.kind === "sequence" ? intent.commands : [intent]) {
    const ruling = modeOf(game).judge(outcome.game, step);
    if (!ruling.ok) return ruling;
    const { action, found, current } = ruling.value;
    outcome = action
      ? { game: gameAfter(outcome.game, action, at), actions: [...outcome.actions, action], current }
      : { game: { ...outcome.game, ...found }, actions: outcome.actions, current };
  }
  return ok(outcome);
}

export function gameAfter(game: Game, action: Action, at: number): Game {
  const state = stateAfter(game.start, game.state, action);
  if (action.moves.length === 0 || !modeOf(game).isFinish(game, state.board)) return gameOf({ ...game, state });
  // Two processes' clocks may differ a little, and no game takes less than no time.
  const solved = gameOf({ ...game, state: { ...state, status: "solved", finishedAt: Math.max(at, game.startedAt) } });
  return { ...solved, shortest: knownShortest(solved) };
}

/** So few moves are soon played again. */
const CHEAP_RESTART = 9;

/** What a restart would cost: moves that stay on the score, or work that no undo brings back. */
export function costOfRestart(game: Game): "score" | "work" | undefined {
  if (modeOf(game).movesCounted({ ...game.state, path: [] }) > 0) return "score";
  return game.state.path.length > CHEAP_RESTART ? "work" : undefined;
}

/**
 * Whether an answer about `asked` helps with `played`: it is the same puzzle in disguise, or begins at the same board.
 * Where a rank is at stake, so does one that ends at that board, since a path can be played backwards.
 */
export function spoils(asked: Puzzle, played: Puzzle, cost: Mode["costOfHelp"]): boolean {
  const ends = cost === "rank" ? [asked.board, asked.goal] : [asked.board];
  return ends.some((end) => sameBoard(end, played.board)) || samePuzzle(asked, played);
}

/** By its start or by its position. */
export function spoilsGame(asked: Puzzle, game: Pick<Game, "origin" | "start" | "goal">, position: Board): boolean {
  const { start, goal } = game;
  return [start, position].some((board) => spoils(asked, { board, goal }, modeOf(game).costOfHelp));
}
