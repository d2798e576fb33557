import { cellCount } from "../puzzle/board.js";
import type { Status } from "../puzzle/game.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { free } from "./free.js";
import type { Actor, Game, Mode, Shortest } from "./mode.js";
import { askedAt, type Entry, isOpen, type Round, timeOfId } from "./round.js";

export const RACE_RULES = ["fastest", "fewest"] as const;
export type RaceRules = (typeof RACE_RULES)[number];

export interface Race extends Round {
  readonly rules: RaceRules;
  readonly difficulty: string;
  readonly shortest: Shortest;
  readonly isDuel: boolean;
  /** Undefined in an open race, and once they have deleted their data. */
  readonly opponentId?: string;
  /** How many have been given the board. It never falls, so a loser cannot undo a win by deleting their data. */
  readonly joined: number;
}

/** A player's part in a race. Each attempt is a game of its own; the oldest comes first. */
export interface Racer extends Entry {
  readonly attempts: readonly { readonly gameId: string; readonly status: Status }[];
}

export type RaceProblem =
  | { readonly code: "no-attempts-left"; readonly limit: number }
  | {
      readonly code:
        | "race-closed"
        | "race-still-open"
        | "not-your-duel"
        | "one-attempt"
        | "cannot-call-off"
        | "bad-opponent"
        | "duel-unseen";
    };

export const RACE_MINUTES = { usual: 10, most: 7 * 24 * 60 } as const;
export const MAX_ATTEMPTS = 100;
/** A medium 3x3 takes at least this many moves. Boards with fewer cells are few enough to learn by heart. */
export const EASIEST_TO_COUNT = { moves: 13, cells: 8 } as const;

/** An attempt. Help only marks the game: what it costs is a place in the race, for as long as that is open. */
export const race: Mode = { ...free, audience: () => "private", setsNextGame: false };

/** Of a solved attempt: when Discord made the interaction that finished it. Nothing is logged after a finish. */
export function finishTimeOf({ raceId, state, log }: Game): number | undefined {
  return raceId !== undefined && state.status === "solved" ? timeOfId(log[log.length - 1].requestId) : undefined;
}

export function countsForWins({ board, shortest }: Race): boolean {
  return cellCount(board) >= EASIEST_TO_COUNT.cells && shortest.lower >= EASIEST_TO_COUNT.moves;
}

export function mayRace({ isDuel, openerId, opponentId }: Race, playerId: string): boolean {
  return !isDuel || playerId === openerId || playerId === opponentId;
}

/** What 🏁 comes to: the id of an attempt to show again, or undefined to begin one. */
export function judgeJoin(race: Race, { attempts }: Racer, actor: Actor): Result<string | undefined, RaceProblem> {
  if (!mayRace(race, actor.playerId)) return fail({ code: "not-your-duel" });
  if (!isOpen(race, askedAt(actor))) return fail({ code: "race-closed" });
  const last = attempts.at(-1);
  if (!last || last.status === "playing") return ok(last?.gameId);
  if (race.rules === "fastest") return fail({ code: "one-attempt" });
  return attempts.length < MAX_ATTEMPTS ? ok(undefined) : fail({ code: "no-attempts-left", limit: MAX_ATTEMPTS });
}

/** Whether the player can still get a ranked finish, which help would put an end to. */
export function hasRankToLose(race: Race, { helped, attempts }: Racer, playerId: string): boolean {
  const isDone = race.rules === "fastest" && attempts.some(({ status }) => status !== "playing");
  return mayRace(race, playerId) && !helped && !isDone;
}

/** The opener may until anyone has seen the board, so not to escape a poor result. An opponent may until they have. */
export function whoMayCallOff(
  { openerId, opponentId, joined }: Race,
  racers: readonly { playerId: string }[],
): string[] {
  const hasAccepted = racers.some(({ playerId }) => playerId === opponentId);
  return [joined === 0 && openerId, !hasAccepted && opponentId].filter((id) => typeof id === "string");
}

export function judgeCallOff(
  race: Race,
  racers: readonly { playerId: string }[],
  actor: Actor,
): Result<undefined, RaceProblem> {
  if (!mayRace(race, actor.playerId)) return fail({ code: "not-your-duel" });
  if (!isOpen(race, askedAt(actor))) return fail({ code: "race-closed" });
  return whoMayCallOff(race, racers).includes(actor.playerId) ? ok(undefined) : fail({ code: "cannot-call-off" });
}

/** Under `fastest` each has one attempt, so a duel has nothing to wait for once both are over. */
export function closesWhenBothAreDone({ isDuel, rules }: Race): boolean {
  return isDuel && rules === "fastest";
}
