import { cellCount } from "../puzzle/board.js";
import type { Status } from "../puzzle/game.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { Game, Mode, Shortest } from "./mode.js";
import { type EarlyEnding, type Entry, isOpen, type Round } from "./round.js";
import { free } from "./rules.js";

export const RACE_RULES = ["fastest", "fewest"] as const;
export type RaceRules = (typeof RACE_RULES)[number];

export interface Race extends Round {
  readonly rules: RaceRules;
  readonly difficulty: string;
  readonly shortest: Shortest;
  readonly isDuel: boolean;
  /** Undefined in an open race, and once they have deleted their data. */
  readonly opponentId?: string;
  /** True once a duel's opponent has been given the board. */
  readonly isAccepted: boolean;
  /** How many have been given the board, counted up to two. It never falls, so a loser cannot undo a win by deleting their data. */
  readonly joined: number;
}

/** One player's best ranked attempt. */
export interface Finish {
  readonly gameId: string;
  readonly moves: number;
  readonly ms: number;
  readonly at: number;
  /** True if it was played on the web board. */
  readonly isTimed: boolean;
}

/** A player's part in a race. Each attempt is a game of its own. Nothing here changes after the close. */
export interface Racer extends Entry {
  readonly attempts: number;
  /** Set once they have joined. */
  readonly inHand?: { readonly gameId: string; readonly status: Status };
  readonly joinedAt?: number;
  /** When they were first shown the board. */
  readonly seenAt?: number;
  readonly best?: Finish;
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
        | "opponent-left"
        | "duel-unseen";
    };

export const RACE_MINUTES = { usual: 10, most: 7 * 24 * 60 } as const;
const MAX_ATTEMPTS = 100;
/** A medium 3x3 takes at least this many moves. Boards with fewer cells are few enough to learn by heart. */
export const EASIEST_TO_COUNT = { moves: 13, cells: 8 } as const;

/** An attempt. */
export const race: Mode = { ...free, name: "race", audience: () => "private", costOfHelp: "rank", setsNextGame: false };

export function countsForWins({ board, shortest }: Race): boolean {
  return cellCount(board) >= EASIEST_TO_COUNT.cells && shortest.lower >= EASIEST_TO_COUNT.moves;
}

export function mayRace({ isDuel, openerId, opponentId }: Race, playerId: string): boolean {
  return !isDuel || playerId === openerId || playerId === opponentId;
}

export function attemptsAllowed({ rules }: Pick<Race, "rules">): number {
  return rules === "fastest" ? 1 : MAX_ATTEMPTS;
}

/** What 🏁 comes to: the id of an attempt to show again, or undefined to begin one. */
export function judgeJoin(
  race: Race,
  { attempts, inHand }: Racer,
  { playerId, at }: { playerId: string; at: number },
): Result<string | undefined, RaceProblem> {
  if (!mayRace(race, playerId)) return fail({ code: "not-your-duel" });
  if (!isOpen(race, at)) return fail({ code: "race-closed" });
  if (inHand?.status === "playing") return ok(inHand.gameId);
  if (attempts < attemptsAllowed(race)) return ok(undefined);
  return fail(race.rules === "fastest" ? { code: "one-attempt" } : { code: "no-attempts-left", limit: MAX_ATTEMPTS });
}

export function canPlayOn(race: Pick<Race, "rules">, { attempts, inHand }: Racer): boolean {
  return inHand?.status === "playing" || attempts < attemptsAllowed(race);
}

/** Whether the player can still get a ranked finish, which help would put an end to. */
export function hasRankToLose(race: Race, racer: Racer, playerId: string): boolean {
  return mayRace(race, playerId) && !racer.helped && canPlayOn(race, racer);
}

/** The clock starts when the board is first shown. Where we never learned that time, it starts at the racer's press. */
export function timeTaken({ joinedAt = 0, seenAt = Infinity }: Racer, finishedAt: number): number {
  return Math.max(0, finishedAt - (seenAt <= finishedAt ? seenAt : joinedAt));
}

/** The measure that decides, and the one that breaks a tie. The lower wins. */
export function scoreOf({ rules }: Race, { ms, moves }: Finish): [score: number, tie: number] {
  return rules === "fastest" ? [ms, moves] : [moves, ms];
}

/** For an attempt that ends while its race is open. A later attempt never wins a tie, since the clock runs on. */
export function racerAfter(racer: Racer, { id: gameId, moveCount: moves, state }: Game): Racer {
  const { status, helped, finishedAt: at, isTimed } = state;
  const isBest = at !== undefined && !helped && moves < (racer.best?.moves ?? Infinity);
  const best = isBest ? { gameId, moves, ms: timeTaken(racer, at), at, isTimed } : racer.best;
  return { ...racer, inHand: { gameId, status }, best };
}

/** The earliest sight stands. News of it may come after the finish. */
export function racerWhoSaw(racer: Racer, at: number): Racer {
  const seen = { ...racer, seenAt: Math.min(at, racer.seenAt ?? at) };
  return racer.best ? { ...seen, best: { ...racer.best, ms: timeTaken(seen, racer.best.at) } } : seen;
}

/** How a race ended. `unanswered` is a duel whose time ran out before its opponent accepted. */
export type Ending = EarlyEnding | "timed-out" | "unanswered";

/** Undefined while it is open. */
export function endingOf(race: Race, now: number): Ending | undefined {
  if (isOpen(race, now)) return undefined;
  return race.ending ?? (race.isDuel && !race.isAccepted ? "unanswered" : "timed-out");
}

/** Whether the race did not take place, so that nobody in it has a result. */
export function isOff(ending?: Ending): boolean {
  return ending !== undefined && ending !== "played-out" && ending !== "timed-out";
}

export type RacerOutcome = "ranked" | "racing" | "helped" | "gaveUp" | "unfinished" | "void";

/** All that an outcome depends on, so that a query can count racers by it. */
export interface RacerFacts extends Entry {
  readonly isRanked: boolean;
  readonly status?: Status;
  readonly canPlayOn: boolean;
}

export function factsOf(race: Race, racer: Racer): RacerFacts {
  const { helped, best, inHand } = racer;
  return { helped, isRanked: best !== undefined, status: inHand?.status, canPlayOn: canPlayOn(race, racer) };
}

/** The one outcome of someone who has joined. A ranked finish stands whatever follows it. */
export function outcomeOf({ isRanked, helped, status, canPlayOn }: RacerFacts, ending?: Ending): RacerOutcome {
  if (isOff(ending)) return "void";
  if (isRanked) return "ranked";
  if (helped) return "helped";
  if (ending === undefined && canPlayOn) return "racing";
  return status === "quit" ? "gaveUp" : "unfinished";
}

/** The opener may until anyone has seen the board, so not to escape a poor result. An opponent may until they have. */
export function waysToCallOff({ isDuel, isAccepted, joined }: Race): EarlyEnding[] {
  return [...(isDuel && !isAccepted ? (["declined"] as const) : []), ...(joined === 0 ? (["withdrawn"] as const) : [])];
}

export function judgeCallOff(race: Race, playerId: string, at: number): Result<EarlyEnding, RaceProblem> {
  if (!mayRace(race, playerId)) return fail({ code: "not-your-duel" });
  if (!isOpen(race, at)) return fail({ code: "race-closed" });
  const ownWay = playerId === race.openerId ? "withdrawn" : playerId === race.opponentId ? "declined" : undefined;
  return ownWay && waysToCallOff(race).includes(ownWay) ? ok(ownWay) : fail({ code: "cannot-call-off" });
}

/** Under `fastest` each has one attempt, so a duel has nothing to wait for once both are over. */
export function closesWhenBothAreDone({ isDuel, rules }: Pick<Race, "isDuel" | "rules">): boolean {
  return isDuel && rules === "fastest";
}
