import type { PathProblem, TypedMoves } from "../notation/read/index.js";
import type { Board } from "../puzzle/board.js";
import type { Day } from "../puzzle/days.js";
import type { Action, GameState } from "../puzzle/game.js";
import type { GivenStep } from "../puzzle/method/coach.js";
import type { Lesson } from "../puzzle/method/course.js";
import type { Convention, Move, TileProblem } from "../puzzle/moves.js";
import type { HintLevel, Plan } from "../puzzle/plan.js";
import type { Result } from "../puzzle/result.js";

/** How a game came about, which decides its mode. Origins are stored and exported, so none is ever renamed. */
export type Origin =
  "dealt" | "typed" | "repeat" | "daily" | "daily-again" | "retry" | "lesson" | "race" | "race-again";

/** What is known of the shortest solution's length. `upper` is unknown until some solution is. */
export interface Shortest {
  readonly lower: number;
  readonly upper?: number;
}

/** A game as it is stored, but for its log. */
export interface GameRecord {
  readonly id: string;
  readonly playerId: string;
  readonly origin: Origin;
  readonly start: Board;
  readonly goal: Board;
  readonly startedAt: number;
  readonly state: GameState;
  readonly difficulty?: string;
  readonly private: boolean;
  /** Set for a daily and its further tries only. */
  readonly day?: Day;
  /** Set for an attempt in a race only. */
  readonly raceId?: string;
  /** Set for a drill of the course only. */
  readonly lesson?: Lesson;
  /** Until this time, its solutions would spoil a board that others compete on. */
  readonly sealedUntil: number;
  /** True if its player has played the board before, or could see another's solution. It then sets no record. */
  readonly isForeknown?: boolean;
  /** Set if its finish was marked as helped for having this many moves of an answer about that board. */
  readonly followed?: { readonly board: Board; readonly moves: number };
  readonly photoId?: string;
  /** True if it had a photo, which is no longer stored. */
  readonly lostPhoto?: boolean;
  readonly shortest: Shortest;
  /** True once a search has looked for the shortest solution of the solved game. */
  readonly isAppraised?: boolean;
  readonly plan?: Plan;
  /** The step of the method that its hints are following. */
  readonly givenStep?: GivenStep;
}

export interface Game extends GameRecord {
  /** What the player is judged by. */
  readonly moveCount: number;
}

/** One thing that changes the position. Each `move` is the blank's; a `convention` says how the player names it. */
export type Slide =
  | { readonly kind: "step"; readonly move: Move; readonly convention: Convention; readonly times?: number }
  | { readonly kind: "tile"; readonly tile: number }
  | { readonly kind: "path"; readonly typed: TypedMoves; readonly convention: Convention }
  | ({ readonly kind: "move" } & Pick<Action, "moves" | "times">)
  | ({ readonly kind: "undo" } & Pick<Action, "times">)
  | { readonly kind: "restart" };

/** All that a mode is asked to judge. */
export type Step =
  | Slide
  /** `show` and `reopen` make it the current game; `show` does so only if it is unfinished. */
  | { readonly kind: "quit" | "show" | "reopen" }
  | ({ readonly kind: "record-search" } & Partial<Pick<Game, "plan" | "givenStep" | "shortest">>);

/** All that can be asked of a game. With a `version`, it means nothing once the game has moved on from that. */
export type Intent = (Step | { readonly kind: "sequence"; readonly commands: readonly Slide[] }) & {
  readonly version?: number;
};

/** `tries` is the table of best tries on a day's board. */
export type Contest = "daily" | "tries" | "race" | "quiz";

/** What a step comes to. It is empty where the game is already as asked. */
export interface Change {
  readonly action?: Action;
  readonly found?: Partial<Pick<Game, "plan" | "givenStep" | "shortest" | "isAppraised">>;
  /** Which game the player's typed commands reach from now on. */
  readonly current?: "this" | "none";
}

export type GameProblem =
  | TileProblem
  | PathProblem
  /** `direction` is as the player named it, and `room` is how many such moves would fit. */
  | { readonly code: "edge"; readonly direction: Move; readonly convention: Convention; readonly room: number }
  | { readonly code: "game-too-long"; readonly limit: number }
  | { readonly code: "game-over" | "nothing-to-undo" | "moved-on" };

export type Ruling = Result<Change, GameProblem>;

export type ModeName = "free" | "daily" | "drill" | "lesson" | "race";

/** The rules of one way to play. */
export interface Mode {
  readonly name: ModeName;
  judge(game: Game, step: Step): Ruling;
  /** Who sees its boards. */
  audience(game: Game): "channel" | "private";
  movesCounted(state: GameState): number;
  /** A `mark` only shows on the result. */
  readonly costOfHelp: "mark" | "rank";
  /** What a hint gives unless the player says. */
  hintLevel(game: Game): HintLevel;
  /** Whether each move is told right or wrong as it is made. */
  readonly gradesMoves: boolean;
  isFinish(game: GameRecord, board: Board): boolean;
  /** The same for a front end that moves tiles by itself: it is finished when these tiles are home. */
  aim(game: GameRecord): readonly number[];
  /** Whether it is in `/stats`. */
  readonly countsInStats: boolean;
  /** Whether the caps on a player's games can keep it from beginning. */
  readonly isCapped: boolean;
  /** A finished game keeps its result, so a restart begins a new one, of this origin. */
  readonly restartsAs: Origin;
  /** Whether "Another game" is like this one, or an ordinary game of the same size. */
  readonly setsNextGame: boolean;
  /** Whether, when it ends, the game that it interrupted becomes the current one again. */
  readonly isInterlude: boolean;
}
