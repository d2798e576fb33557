import type { Shortest } from "../../modes/mode.js";
import {
  countsForWins,
  type Ending,
  endingOf,
  factsOf,
  isOff,
  outcomeOf,
  type Race,
  type RacerOutcome,
  waysToCallOff,
} from "../../modes/race.js";
import type { EarlyEnding } from "../../modes/round.js";
import type { Board, Size } from "../../puzzle/board.js";
import type { Move } from "../../puzzle/moves.js";
import { loadGame } from "../../store/games.js";
import { loadNames, type Member } from "../../store/names.js";
import {
  countRacers,
  fewestMovesIn,
  loadPlacings,
  loadRacer,
  type Placing,
  placeOf,
  rankWins,
  type Wins,
} from "../../store/races.js";
import { loadRound } from "../../store/rounds.js";
import type { App, Session } from "../request.js";

export type { Placing, Wins };

const PODIUM = 3;
const PLACES_A_PAGE = 15;

/** All of a race that anyone may know while it is open. */
export type RaceTerms = Omit<Race, "board" | "shortest"> & { readonly size: Size };

/** All that a race's card shows. Its size does not grow with the entrants. */
export interface RaceModel {
  readonly race: RaceTerms;
  /** Undefined while it is open. */
  readonly ending?: Ending;
  readonly waysToCallOff: readonly EarlyEnding[];
  readonly countsForWins: boolean;
  /** The podium, or one page. */
  readonly placings: readonly Placing[];
  readonly counts: Readonly<Partial<Record<RacerOutcome, number>>>;
  readonly openerName?: string;
  readonly opponentName?: string;
  /** Only once it has been played and has closed. */
  readonly result?: { readonly board: Board; readonly shortest: Shortest; readonly winningMoves?: readonly Move[] };
}

export interface StandingsModel extends RaceModel {
  /** From 0. */
  readonly page: number;
  readonly hasMore: boolean;
  /** Of the reader, if they have joined. */
  readonly own?: { readonly outcome: RacerOutcome; readonly placing?: Placing };
}

export function termsOf({ board: { width, height }, shortest: _, ...terms }: Race): RaceTerms {
  return { ...terms, size: { width, height } };
}

/** Undefined once the race has expired. */
export async function raceModel(app: App, id: string, now: number): Promise<RaceModel | undefined> {
  const race = await loadRound(app.db, "race", id);
  if (!race) return undefined;
  const model = await modelOf(app, race, now, 1, PODIUM);
  const winnerId = model.placings.at(0)?.gameId;
  if (!model.result || !winnerId) return model;
  return { ...model, result: { ...model.result, winningMoves: (await loadGame(app.db, winnerId))?.state.path } };
}

export async function standingsOf(session: Session, id: string, page = 0): Promise<StandingsModel | undefined> {
  const { db, request } = session;
  const race = await loadRound(db, "race", id);
  if (!race) return undefined;
  const model = await modelOf(session, race, request.at, page * PLACES_A_PAGE + 1, PLACES_A_PAGE + 1);
  const racer = await loadRacer(db, id, request.playerId);
  const outcome = outcomeOf(factsOf(race, racer), model.ending);
  const place = outcome === "ranked" ? await placeOf(db, id, request.playerId) : undefined;
  const placing = place === undefined ? undefined : (await loadPlacings(db, race, place, 1)).at(0);
  return {
    ...model,
    placings: model.placings.slice(0, PLACES_A_PAGE),
    page,
    hasMore: model.placings.length > PLACES_A_PAGE,
    own: racer.attempts > 0 ? { outcome, placing } : undefined,
  };
}

async function modelOf({ db }: App, race: Race, now: number, first: number, count: number): Promise<RaceModel> {
  const ending = endingOf(race, now);
  const counts: Partial<Record<RacerOutcome, number>> = {};
  for (const racers of await countRacers(db, race)) {
    const outcome = outcomeOf(racers, ending);
    counts[outcome] = (counts[outcome] ?? 0) + racers.count;
  }
  const { openerId = "", opponentId = "", board } = race;
  const names = await loadNames(db, race.serverId, race.isDuel ? [openerId, opponentId] : []);
  return {
    race: termsOf(race),
    ending,
    waysToCallOff: ending ? [] : waysToCallOff(race),
    countsForWins: countsForWins(race),
    placings: isOff(ending) ? [] : await loadPlacings(db, race, first, count),
    counts,
    openerName: names.get(openerId),
    opponentName: names.get(opponentId),
    result: ending && !isOff(ending) ? { board, shortest: await shortestOf(db, race) } : undefined,
  };
}

/** What the search at the deal found, or the best finish if that is shorter. */
async function shortestOf(db: App["db"], { id, shortest }: Race): Promise<Shortest> {
  const moves = shortest.lower === shortest.upper ? undefined : await fewestMovesIn(db, id);
  return moves === undefined ? shortest : { ...shortest, upper: Math.min(moves, shortest.upper ?? moves) };
}

export function winsRanking({ db, request }: Session, asker: Member): Promise<Wins[]> {
  return rankWins(db, asker, request.at);
}
