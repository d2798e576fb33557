import type { Board, Puzzle } from "../puzzle/board.js";
import { namedGoal } from "../puzzle/goals.js";

/** What a race and a quiz share: one board, a card in a channel, and a closing time. */
export interface Round {
  /** The key of the request that opened it. */
  readonly id: string;
  readonly serverId?: string;
  readonly channelId: string;
  /** Undefined once they have deleted their data. */
  readonly openerId?: string;
  readonly board: Board;
  readonly openedAt: number;
  readonly closesAt: number;
  /** Set if it closed before its time. */
  readonly ending?: EarlyEnding;
  /** The opener's settings, in which the card is drawn for everyone. They go with the opener's data. */
  readonly choices: Readonly<Record<string, string>>;
  /** True if nobody but the opener can see the card. */
  readonly unseen: boolean;
}

/** The opener withdraws, and an opponent declines. Data format 2 did not say which it was, only `called-off`. */
export type EarlyEnding = "played-out" | "withdrawn" | "declined" | "called-off";

/** A player's part in a round. Help alone makes one, so that it is known if they take part later. */
export interface Entry {
  readonly helped: boolean;
}

export type RoundProblem =
  | { readonly code: "too-many-opened" | "channel-full"; readonly kind: "race" | "quiz"; readonly limit: number }
  | { readonly code: "round-gone" | "next-is-open" };

/** Races and quizzes are counted apart. */
export const MAX_OPEN = { byPlayer: 3, inChannel: 10 } as const;

export const MINUTE_MS = 60_000;

export function isOpen({ closesAt, ending }: Pick<Round, "closesAt" | "ending">, now: number): boolean {
  return ending === undefined && now < closesAt;
}

export function roundPuzzle({ board }: Pick<Round, "board">): Puzzle {
  return { board, goal: namedGoal("standard", board) };
}
