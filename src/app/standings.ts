import type { Game, Shortest } from "../modes/mode.js";
import { countsForWins, finishTimeOf, type Race, whoMayCallOff } from "../modes/race.js";
import { askedAt, isOpen } from "../modes/round.js";
import type { Move } from "../puzzle/moves.js";
import { loadGame } from "../store/games.js";
import { loadNames, type Member } from "../store/names.js";
import {
  type Finish,
  noteSight,
  type Placing,
  rankWins,
  standingsOf,
  timeOfAttempt,
  type Wins,
} from "../store/races.js";
import { loadRound } from "../store/rounds.js";
import { inTurn, type Session } from "./turn.js";

export type { Finish, Placing, Wins };

/** All that a race's card and its standings show. */
export interface RaceModel {
  readonly race: Race;
  readonly isOpen: boolean;
  readonly canBeCalledOff: boolean;
  readonly countsForWins: boolean;
  /** Best first. Those with no ranked finish come last. */
  readonly standings: readonly Placing[];
  /** What the search at the deal found, or the best finish if that is shorter. */
  readonly shortest: Shortest;
  readonly openerName?: string;
  readonly opponentName?: string;
  /** Only once it has closed. */
  readonly winningMoves?: readonly Move[];
}

/** What an attempt's board says of its race. */
export interface Racing {
  readonly race: Race;
  readonly isOpen: boolean;
  /** Of a solved attempt: its time, whether it missed the close, and the place of the player's best. */
  readonly ms?: number;
  readonly isLate?: boolean;
  readonly place?: number;
}

/** Undefined once the race has expired. */
export async function raceModel({ db }: Session, id: string, now: number): Promise<RaceModel | undefined> {
  const race = await loadRound(db, "race", id);
  if (!race) return undefined;
  const standings = await standingsOf(db, race);
  const winner = isOpen(race, now) ? undefined : standings.at(0)?.finish;
  const upper = standings.reduce(
    (best, { finish }) => Math.min(best, finish?.moves ?? best),
    race.shortest.upper ?? Infinity,
  );
  const { openerId = "", opponentId = "" } = race;
  const names = await loadNames(db, race.guildId, race.isDuel ? [openerId, opponentId] : []);
  return {
    race,
    isOpen: isOpen(race, now),
    canBeCalledOff: whoMayCallOff(race, standings).length > 0,
    countsForWins: countsForWins(race),
    standings,
    shortest: { lower: race.shortest.lower, upper: upper < Infinity ? upper : undefined },
    openerName: names.get(openerId),
    opponentName: names.get(opponentId),
    winningMoves: winner && (await loadGame(db, winner.gameId))?.state.path,
  };
}

/** Undefined for a game that is no attempt, or whose race has expired. */
export async function racingOf({ db, actor }: Session, game: Game): Promise<Racing | undefined> {
  const race = game.raceId === undefined ? undefined : await loadRound(db, "race", game.raceId);
  if (!race) return undefined;
  const racing = { race, isOpen: isOpen(race, askedAt(actor)) };
  const finishedAt = finishTimeOf(game);
  if (finishedAt === undefined) return racing;
  const index = (await standingsOf(db, race)).findIndex(({ playerId, finish }) => finish && playerId === game.playerId);
  const isLate = finishedAt >= race.closesAt || race.ending === "called-off";
  return { ...racing, ms: await timeOfAttempt(db, game.id), isLate, place: index < 0 ? undefined : index + 1 };
}

/** `at` is the time of a message that holds the attempt's untouched board. */
export function startClock(session: Session, raceId: string, at: number): Promise<void> {
  return inTurn(session, ({ db, player }) => noteSight(db, raceId, player.id, at));
}

export function winsRanking({ db, actor }: Session, asker: Member): Promise<Wins[]> {
  return rankWins(db, asker, askedAt(actor));
}
