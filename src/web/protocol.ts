// All that the page and its server say to each other, as JSON over one WebSocket. A photo comes as a binary message.
import type { Board } from "../puzzle/board.js";
import type { Status } from "../puzzle/game.js";
import type { GoalName } from "../puzzle/goals.js";
import type { Convention, Move } from "../puzzle/moves.js";
import type { HintLevel } from "../puzzle/plan.js";
import type { PictureTheme } from "../view/pictures/themes.js";
import type { PageLanguage } from "../view/words/page.js";

/** Raised with any change that a page which is already open would misread. Such a page loads itself again. */
export const PROTOCOL = 1;

/** A page gathers commands for so long, which spares the server. A first one and a finishing one go at once. */
export const BATCH_MS = 50;
export const MAX_BATCH_MOVES = 250;
/** A longer pause between two moves counts as this long. */
export const MAX_GAP_MS = 24 * 60 * 60_000;

/** One key, tap or swipe. It is what one undo takes back. */
export interface Command {
  /** The blank's, one letter each. */
  readonly moves: string;
  readonly undo?: true;
  /** Since the command before, by the page's clock. It serves replays and pace, and never a rank. */
  readonly gap: number;
}

export interface Batch {
  /** The snapshot that it builds on. A batch that has crossed a newer one is dropped, and the page sends it anew. */
  readonly serial: number;
  /** The version of the game that its first command was made on. */
  readonly version: number;
  readonly commands: readonly Command[];
}

export interface Hello {
  readonly type: "hello";
  readonly protocol: number;
  /** The browser makes it, so that it is in even if the answer to its link is lost. */
  readonly secret: string;
  /** Until the page has shown a game. */
  readonly link?: string;
  /** The game that this tab showed last. */
  readonly game?: string;
}

export interface Preferences {
  readonly convention: Convention;
  readonly language: PageLanguage;
  readonly theme: PictureTheme | "text";
}

export const PAGE_DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** All that the page asks for, other than moves. `agreed` is set once the player has answered a question about it. */
export type Ask =
  | { readonly type: "hint"; readonly level: HintLevel; readonly agreed?: true }
  | { readonly type: "restart"; readonly agreed?: true }
  | { readonly type: "choose"; readonly offer: string }
  | { readonly type: "open"; readonly game: string }
  | {
      readonly type: "deal";
      readonly width: number;
      readonly height: number;
      readonly goal: GoalName;
      readonly difficulty?: (typeof PAGE_DIFFICULTIES)[number];
    }
  | { readonly type: "replay" }
  | { readonly type: "prefer"; readonly preferences: Partial<Preferences> };

export type PageMessage = Hello | ({ readonly type: "moves" } & Batch) | Ask | { readonly type: "ping" };

/** A game as it stands: enough to play on with no server, and nothing of the way home. */
export interface Snapshot {
  readonly id: string;
  readonly version: number;
  readonly status: Status;
  readonly board: Board;
  readonly goal: Board;
  /** The game ends when these tiles are home. */
  readonly aim: readonly number[];
  readonly moveCount: number;
  /** The moves of each command that can still be taken back, oldest first. */
  readonly undoable: readonly string[];
  readonly elapsedMs: number;
  /** By the server's clock. A deadline is counted down by that, since a device's own may be wrong. */
  readonly takenAt: number;
  readonly hasPhoto: boolean;
}

/** Marks on the board. Tiles are given by their numbers. */
export interface Marks {
  readonly finished?: readonly number[];
  readonly tiles?: readonly number[];
  /** The one to slide now. */
  readonly next?: number;
  readonly route?: readonly Move[];
  /** Shown in the blank. */
  readonly distance?: string;
}

export interface Offer {
  readonly id: string;
  readonly label: string;
  readonly isPrimary: boolean;
}

export interface Standings {
  readonly places: readonly {
    readonly place: string;
    /** A player's own text. */
    readonly name: string;
    readonly score: string;
    readonly isOwn: boolean;
  }[];
  readonly summary: string;
}

/** What stands around the board. `text` has the chat's markup, and never a name. */
export interface Caption {
  readonly title: string;
  readonly text: string;
  readonly marks?: Marks;
  readonly offers: readonly Offer[];
  /** Of a solved game. */
  readonly result?: { readonly headline: string; readonly verdict: string; readonly movesPerSecond?: number };
  readonly canReplay: boolean;
  /** The replay on Slidysim. */
  readonly link?: string;
}

export interface Hint {
  readonly level: HintLevel;
  readonly version: number;
  readonly text: string;
  readonly marks: Marks;
  /** What "Play it" plays: one move, or one step of the method. */
  readonly moves: readonly Move[];
}

export interface Replay {
  readonly start: Board;
  readonly moves: readonly Move[];
  /** For each move, the ms since the first. */
  readonly times: readonly number[];
}

export interface Question {
  readonly text: string;
  readonly label: string;
  /** What to send if the player agrees. */
  readonly ask: Ask;
}

/** Why the server closes a connection. It is the reason in the closing frame too. */
export type Refusal =
  | "bad-link"
  | "no-session"
  | "deleted"
  | "outdated"
  | "malformed"
  | "too-fast"
  | "too-many-tabs"
  | "full"
  | "silent"
  | "trouble";

export type ServerMessage =
  | { readonly type: "preferences"; readonly preferences: Preferences }
  | { readonly type: "no-game" }
  /** With `rejected`, the rules refused the last batch, so sending it again would not help. */
  | {
      readonly type: "game";
      readonly serial: number;
      readonly game: Snapshot;
      readonly caption: Caption;
      readonly rejected?: string;
    }
  | { readonly type: "saved"; readonly version: number }
  | { readonly type: "caption"; readonly caption: Caption }
  | { readonly type: "standings"; readonly standings: Standings }
  /** The player has turned to another game in the chat. The page asks for it once its own moves are on their way. */
  | { readonly type: "follow"; readonly game: string }
  | { readonly type: "hint"; readonly hint: Hint }
  | { readonly type: "replay"; readonly replay: Replay }
  | { readonly type: "question"; readonly question: Question }
  | { readonly type: "problem"; readonly text: string }
  | { readonly type: "refused"; readonly refusal: Refusal; readonly message: string }
  | { readonly type: "pong" };
