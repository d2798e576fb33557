import type { Board, Puzzle } from "../puzzle/board.js";
import { namedGoal } from "../puzzle/goals.js";
import type { Actor } from "./mode.js";

/**
 * What a race and a quiz share: one board, a card in a channel, and a closing time. All its times are by Discord's
 * clock, so neither our queue nor a host's wrong clock can change a result.
 */
export interface Round {
  /** That of the request which opened it, and so the key of its card too. */
  readonly id: string;
  readonly guildId?: string;
  readonly channelId: string;
  /** Undefined once they have deleted their data. */
  readonly openerId?: string;
  readonly board: Board;
  readonly closesAt: number;
  /** Set if it closed before its time. */
  readonly ending?: Ending;
  /** The opener's settings, in which the card is drawn for everyone. */
  readonly choices: Readonly<Record<string, string>>;
  /** Nobody but the opener can see the card. */
  readonly unseen: boolean;
}

export type Ending = "played-out" | "called-off";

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
const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** Each of Discord's ids holds the time at which it was made, above its lowest 22 bits. */
export function timeOfId(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

export function askedAt({ requestId }: Actor): number {
  return timeOfId(requestId);
}

export function isOpen({ closesAt, ending }: Round, now: number): boolean {
  return ending === undefined && now < closesAt;
}

export function roundPuzzle({ board }: Pick<Round, "board">): Puzzle {
  return { board, goal: namedGoal("standard", board) };
}
