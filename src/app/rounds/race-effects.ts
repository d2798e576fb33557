import type { Game } from "../../modes/mode.js";
import {
  canPlayOn,
  closesWhenBothAreDone,
  type Ending,
  endingOf,
  factsOf,
  hasRankToLose,
  isOff,
  judgeJoin,
  outcomeOf,
  type Race,
  type RacerOutcome,
  racerAfter,
  racerWhoSaw,
  timeTaken,
} from "../../modes/race.js";
import { isOpen, roundPuzzle } from "../../modes/round.js";
import { cellCount, type Puzzle, type Size } from "../../puzzle/board.js";
import { ok } from "../../puzzle/result.js";
import type { GameSummary } from "../../store/games.js";
import { countRacers, loadPlacings, loadRacer, placeOf, saveRacer, takeSeat } from "../../store/races.js";
import { endRound, loadRound, lockRound, openOnBoards, openRacesFor } from "../../store/rounds.js";
import type { Admission, Effects, LiveBoard, Stake } from "../games/effects.js";
import { withFollowingMarked } from "../help/told.js";
import { rememberName } from "../players/account.js";
import type { Done } from "../problems.js";
import type { Session, Transaction } from "../request.js";
import { isHere, markEntry } from "./rounds.js";
import { type RaceTerms, termsOf } from "./standings.js";

/** What an attempt's board says of its race. */
export interface Racing {
  readonly race: RaceTerms;
  /** Undefined while it is open. */
  readonly ending?: Ending;
  readonly outcome: RacerOutcome;
  readonly mayRetry: boolean;
  /** Of the player's best. It is left out while they play, which keeps a move's cost flat. */
  readonly place?: number;
  /** When the racer's clock started. */
  readonly clockFrom?: number;
  /** Of a solved attempt: its time, and whether it missed the close. */
  readonly ms?: number;
  readonly isLate?: boolean;
}

export interface RacePart {
  /** Undefined once the race has expired. */
  readonly racing?: Racing;
}

export const raceEffects: Effects<RacePart & { awaitsSight?: boolean }> = {
  onBegin,
  onEnd,
  stakes,
  liveBoards,
  part,
  async onSight(tx, game, at) {
    const race = await raceOf(tx, game);
    if (!race) return;
    const racer = await loadRacer(tx.db, race.id, game.playerId);
    await saveRacer(tx.db, race, game.playerId, racerWhoSaw(racer, at));
    if (racer.best) tx.announce("round", race.id);
  },
  // A restart after the finish begins a copy of the game. While its race is open, only the race may do that.
  async again(tx, game) {
    const race = await raceOf(tx, game);
    return race && isOpen(race, tx.request.at) ? attemptIn(tx, race) : undefined;
  },
  async withhold(session, game) {
    const race = await raceOf(session, game);
    return race && isOpen(race, session.request.at) ? { code: "race-still-open" } : undefined;
  },
};

async function raceOf({ db }: Session, { raceId }: Pick<Game, "raceId">): Promise<Race | undefined> {
  return raceId === undefined ? undefined : loadRound(db, "race", raceId);
}

/** The player's attempt: as they left it, or a new one. */
export async function attemptIn({ db, request }: Transaction, race: Race): Promise<Done<Admission>> {
  const racer = await loadRacer(db, race.id, request.playerId);
  const inHand = judgeJoin(race, racer, request);
  if (!inHand.ok) return inHand;
  if (inHand.value) return ok({ reopens: inHand.value });
  const { id: raceId, difficulty, shortest } = race;
  const isForeknown = racer.attempts > 0;
  const origin = isForeknown ? "race-again" : "race";
  return ok({
    ...roundPuzzle(race),
    origin,
    raceId,
    private: true,
    difficulty,
    shortest,
    isForeknown,
    helped: racer.helped,
  });
}

async function onBegin(tx: Transaction, game: Game): Promise<void> {
  const race = await raceOf(tx, game);
  if (!race) return;
  const racer = await loadRacer(tx.db, race.id, game.playerId);
  if (racer.attempts === 0) {
    await rememberName(tx);
    await takeSeat(tx.db, race, tx.request);
  }
  const inHand = { gameId: game.id, status: game.state.status };
  await saveRacer(tx.db, race, game.playerId, { ...racer, attempts: racer.attempts + 1, inHand });
  tx.announce("round", race.id);
}

async function onEnd(tx: Transaction, game: Game): Promise<Game> {
  const { db, request } = tx;
  const found = await raceOf(tx, game);
  // The lock makes the second of two duellists who finish together see the first.
  const race = found?.isDuel ? await lockRound(db, "race", found.id) : found;
  if (!race) return game;
  if (!isOpen(race, request.at)) {
    // The closed card has shown the winner's moves to everyone.
    const isPublic = !isOff(endingOf(race, request.at)) && (await loadPlacings(db, race, 1, 1)).length > 0;
    return { ...game, isForeknown: game.isForeknown || isPublic };
  }
  const judged = await withFollowingMarked(tx, game, race.openedAt);
  if (judged.followed) await markEntry(tx, "race", race.id);
  await saveRacer(db, race, game.playerId, racerAfter(await loadRacer(db, race.id, game.playerId), judged));
  if (
    closesWhenBothAreDone(race) &&
    race.joined >= 2 &&
    (await countRacers(db, race)).every((each) => !each.canPlayOn)
  ) {
    await endRound(db, race.id, "played-out");
  }
  tx.announce("round", race.id);
  return judged;
}

/**
 * Any open race on this board, wherever it is, and any in which the player's attempt stands at it. Help unranks the
 * attempt in hand, and the entry remembers it for every later one.
 */
async function stakes(tx: Transaction, asked: Puzzle, spoiled: readonly GameSummary[]): Promise<Stake[]> {
  const { db, request } = tx;
  const races = await openOnBoards(db, "race", { boards: [asked.board, asked.goal], puzzles: [asked] }, request.at);
  for (const attempt of spoiled) {
    const race = races.some(({ id }) => id === attempt.raceId) ? undefined : await raceOf(tx, attempt);
    if (race && isOpen(race, request.at)) races.push(race);
  }
  const found: Stake[] = [];
  for (const race of races) {
    const racer = await loadRacer(db, race.id, request.playerId);
    const mark: Stake["mark"] = async (late) => {
      await markEntry(late, "race", race.id);
      const { inHand } = await loadRacer(late.db, race.id, request.playerId);
      return inHand ? [inHand.gameId] : [];
    };
    const isAtRisk = hasRankToLose(race, racer, request.playerId) && (racer.attempts > 0 || isHere(tx, race));
    found.push({ sealedUntil: race.closesAt, losesRank: isAtRisk ? "race" : undefined, mark });
  }
  return found;
}

async function liveBoards({ db, request }: Transaction, size: Size, own: readonly GameSummary[]): Promise<LiveBoard[]> {
  const live: LiveBoard[] = [];
  for (const race of await openRacesFor(db, request.playerId, request.serverId, request.at)) {
    if (cellCount(race.board) !== cellCount(size)) continue;
    live.push({
      contest: "race",
      ...roundPuzzle(race),
      shortest: race.shortest.lower,
      sealedUntil: race.closesAt,
      hasRankToLose: hasRankToLose(race, await loadRacer(db, race.id, request.playerId), request.playerId),
      position: own.find(({ raceId }) => raceId === race.id)?.position,
    });
  }
  return live;
}

async function part(tx: Transaction, game: Game): Promise<RacePart & { awaitsSight?: boolean }> {
  const race = await raceOf(tx, game);
  if (!race) return {};
  const racer = await loadRacer(tx.db, race.id, game.playerId);
  const ending = endingOf(race, tx.request.at);
  const outcome = outcomeOf(factsOf(race, racer), ending);
  const { status, finishedAt, version } = game.state;
  const racing = {
    race: termsOf(race),
    ending,
    outcome,
    mayRetry: ending === undefined && status !== "playing" && canPlayOn(race, racer),
    place: outcome === "ranked" && status !== "playing" ? await placeOf(tx.db, race.id, game.playerId) : undefined,
    clockFrom: racer.seenAt ?? racer.joinedAt,
  };
  if (finishedAt === undefined) return { racing, awaitsSight: racer.attempts === 1 && version === 0 };
  const ms = racer.best?.gameId === game.id ? racer.best.ms : timeTaken(racer, finishedAt);
  const isLate = racer.inHand?.gameId === game.id && racer.inHand.status === "playing";
  return { racing: { ...racing, ms, isLate } };
}
