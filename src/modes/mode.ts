import type { PathProblem, TypedMoves } from "../notation/read/index.js";
import type { Board } from "../puzzle/board.js";
import type { Day } from "../puzzle/days.js";
import type { Action, GameState, LoggedAction } from "../puzzle/game.js";
import type { Lesson } from "../puzzle/method/course.js";
import type { Convention, Move, TileProblem } from "../puzzle/moves.js";
import type { Plan } from "../puzzle/plan.js";
import type { Result } from "../puzzle/result.js";
import type { Origin } from "./index.js";

/** What is known of the shortest solution's length. `upper` is unknown until some solution is. */
export interface Shortest {
  readonly lower: number;
  readonly upper?: number;
}

/** The message that shows a game's newest board. */
export interface NewestBoard {
  readonly messageKey: string;
  /** Every move after this version was made on that message. */
  readonly since: number;
}

/** A game as it is stored. */
export interface GameRecord {
  readonly id: string;
  readonly playerId: string;
  /** How it came about, which decides its mode. */
  readonly origin: Origin;
  readonly start: Board;
  readonly goal: Board;
  readonly startedAt: number;
  readonly log: readonly LoggedAction[];
  readonly difficulty?: string;
  readonly private: boolean;
  /** Set for a daily only. */
  readonly day?: Day;
  /** Set for an attempt in a race only. */
  readonly raceId?: string;
  /** Set for a drill of the course only. */
  readonly lesson?: Lesson;
  /** Until this time, its solutions would spoil a board that others compete on. */
  readonly sealedUntil: number;
  readonly photoId?: string;
  /** It had a photo, which is no longer stored. */
  readonly lostPhoto?: boolean;
  readonly shortest: Shortest;
  readonly plan?: Plan;
  readonly newestBoard?: NewestBoard;
}

export interface Game extends GameRecord {
  readonly state: GameState;
  /** What the player is judged by. */
  readonly moveCount: number;
}

/** Who acts, and from where. */
export interface Actor {
  readonly playerId: string;
  /** Unique to the request, and larger for a later one. It is also the id of any game or answer that it makes. */
  readonly requestId: string;
  /** What Discord calls them in this place. It is their own text, so only `shownName` may put it in a message. */
  readonly name: string;
  /** Undefined outside a server. */
  readonly guildId?: string;
  readonly channelId: string;
  /** Discord shows every reply to them alone: a server does that to a user install, if it denies external apps. */
  readonly isForcedPrivate: boolean;
  /** In the bot's own DM, where no one else can see even an ordinary message. */
  readonly inOwnDm: boolean;
  /** Their permissions in this channel. Outside a server they have none. */
  readonly may: { readonly manageServer: boolean; readonly manageMessages: boolean };
  /** The message whose button was pressed, known by the id of the request that made it. */
  readonly messageKey?: string;
}

/** All that can be asked of a game. Each `move` is the blank's; a `convention` says how the player names it. */
export type Intent =
  | { readonly kind: "step"; readonly move: Move; readonly convention: Convention; readonly times?: number }
  /** A step by a button whose label was drawn for the version `shown`. */
  | { readonly kind: "arrow"; readonly move: Move; readonly convention: Convention; readonly shown: number }
  | { readonly kind: "tile"; readonly tile: number }
  | { readonly kind: "path"; readonly typed: TypedMoves; readonly convention: Convention }
  /** Moves that we offered for one version, and that mean nothing in another. */
  | { readonly kind: "offered"; readonly moves: readonly Move[]; readonly version: number }
  | { readonly kind: "undo" | "restart" | "quit" }
  /** Both make it the current game; `show` does so only if it is unfinished. */
  | { readonly kind: "show" | "reopen" }
  | { readonly kind: "help"; readonly help: Help }
  /** What a search has found out. */
  | { readonly kind: "learn"; readonly plan?: Plan; readonly shortest?: Shortest };

export type Contest = "daily" | "race" | "quiz";

export type Help = "hint" | "solution";

/** What an intent comes to. It is empty where the game is already as asked. */
export interface Change {
  readonly action?: Action;
  readonly plan?: Plan;
  readonly shortest?: Shortest;
  /** Which game the player's typed commands reach from now on. */
  readonly current?: "this" | "none";
}

export type GameProblem =
  | TileProblem
  | PathProblem
  /** `direction` is as the player named it, and `room` is how many such moves would fit. */
  | { readonly code: "edge"; readonly direction: Move; readonly convention: Convention; readonly room: number }
  | { readonly code: "game-too-long"; readonly limit: number }
  | { readonly code: "game-over" | "nothing-to-undo" | "moved-on" | "outdated" };

export type Ruling = Result<Change, GameProblem>;

/** The rules of one way to play. */
export interface Mode {
  mayAct(game: Game, actor: Actor): boolean;
  judge(game: Game, actor: Actor, intent: Intent): Ruling;
  /** Who sees its boards. */
  audience(game: Game): "channel" | "private";
  movesCounted(state: GameState): number;
  /** A `mark` only shows on the result. */
  readonly costOfHelp: "mark" | "rank";
  /** What a player is warned that they would lose their rank in. */
  readonly contest?: Contest;
  /** Whether each move is told right or wrong as it is made. */
  readonly gradesMoves: boolean;
  isFinish(game: GameRecord, board: Board): boolean;
  /** Whether it is in `/stats`, and can be the last finished game that `/review` takes. */
  readonly countsInStats: boolean;
  readonly keepsStreak: boolean;
  /** A finished game keeps its result, so a restart begins a new one, of this origin. */
  readonly restartsAs: Origin;
  /** Whether "Another game" is like this one, or an ordinary game of the same size. */
  readonly setsNextGame: boolean;
  /** Whether, when it ends, the game that it interrupted becomes the current one again. */
  readonly isInterlude?: boolean;
}
