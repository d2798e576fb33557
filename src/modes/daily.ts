import { type Board, cellCount, type Puzzle, type Size } from "../puzzle/board.js";
import { type Day, endOfDay } from "../puzzle/days.js";
import { namedGoal } from "../puzzle/goals.js";
import { ok } from "../puzzle/result.js";
import type { GameRecord, Mode } from "./mode.js";
import { free, standardRules } from "./rules.js";

/** One board for each size and UTC day, the same for everyone. A player has one game of it. */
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

export function dailyPuzzle(board: Board): Puzzle {
  return { board, goal: namedGoal("standard", board) };
}

/** A random 3x3 is sometimes only a few moves from home; a random 4x4 never is. */
export function dailyDifficulty(size: Size): "hard" | undefined {
  return cellCount(size) <= 9 ? "hard" : undefined;
}

/** How a player's game of the board opens. Its solutions stay sealed for the rest of the day. */
export function dailyOpening({
  day,
  board,
  optimal,
}: DailyBoard): Puzzle & Pick<GameRecord, "origin" | "private" | "day" | "sealedUntil" | "shortest"> {
  const shortest = { lower: optimal, upper: optimal };
  return { ...dailyPuzzle(board), origin: "daily", private: true, day, sealedUntil: endOfDay(day), shortest };
}
