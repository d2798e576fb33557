import { type Board, cellCount, type Puzzle, type Size } from "../puzzle/board.js";
import type { Day } from "../puzzle/days.js";
import type { Status } from "../puzzle/game.js";
import { namedGoal } from "../puzzle/goals.js";
import { methodSteps } from "../puzzle/method/steps.js";
import { ok } from "../puzzle/result.js";
import type { Contest, GameRecord, Mode } from "./mode.js";
import { free, standardRules } from "./rules.js";

/** One board for each size and date, the same for everyone. A player has one game of it, and then further tries. */
export interface DailyBoard {
  readonly day: Day;
  readonly board: Board;
  readonly optimal: number;
}

export const DAILY_SIZES: readonly Size[] = [
  { width: 3, height: 3 },
  { width: 4, height: 4 },
];

export const daily: Mode = {
  ...free,
  name: "daily",
  // It can be left but not ended, or quitting would be a way to lose the day.
  judge: (game, step) =>
    step.kind === "quit" && game.state.status === "playing" ? ok({ current: "none" }) : standardRules(game, step),
  audience: () => "private",
  // Otherwise a player could explore, restart, and play only the best line.
  movesCounted: ({ allMoves }) => allMoves,
  costOfHelp: "rank",
  // It always begins, so that no cap can break a streak.
  isCapped: false,
  setsNextGame: false,
};

/** After the first finish. Tries are not counted, so a restart is as good as a new one. */
export const dailyTry: Mode = {
  ...free,
  name: "daily",
  audience: () => "private",
  costOfHelp: "rank",
  setsNextGame: false,
};

/** All of one player's games of one day's board. */
export interface Run {
  readonly firstId?: string;
  readonly first?: Status;
  /** The one that is unfinished. */
  readonly inHandId?: string;
  /** True once they have had any help with the board. */
  readonly helped: boolean;
  /** The fewest moves of an unhelped finish. */
  readonly best?: number;
}

export function canImprove({ helped, best = Infinity }: Run, optimal: number): boolean {
  return !helped && best > optimal;
}

export type DailyContest = Extract<Contest, "daily" | "tries">;

/** What help would cost while the day is open. */
export function contestAtStake(run: Run, optimal: number): DailyContest | undefined {
  if (!canImprove(run, optimal)) return undefined;
  return run.first === "solved" ? "tries" : "daily";
}

/** What the method that `/learn` teaches takes. */
export function parOf(board: Board): number {
  return methodSteps(dailyPuzzle(board)).reduce((sum, { moves }) => sum + moves.length, 0);
}

export function dailyPuzzle(board: Board): Puzzle {
  return { board, goal: namedGoal("standard", board) };
}

/** A random 3x3 is sometimes only a few moves from home; a random 4x4 never is. */
export function dailyDifficulty(size: Size): "hard" | undefined {
  return cellCount(size) <= 9 ? "hard" : undefined;
}

type DailyOpening = Puzzle &
  Pick<GameRecord, "origin" | "private" | "day" | "sealedUntil" | "shortest" | "isForeknown">;

export function dailyOpening({ day, board, optimal }: DailyBoard, sealedUntil: number): DailyOpening {
  const shortest = { lower: optimal, upper: optimal };
  return { ...dailyPuzzle(board), origin: "daily", private: true, day, sealedUntil, shortest };
}

export function tryOpening(daily: DailyBoard, sealedUntil: number): DailyOpening {
  return { ...dailyOpening(daily, sealedUntil), origin: "daily-again", isForeknown: true };
}
