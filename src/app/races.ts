import type { Game, Shortest } from "../modes/mode.js";
import { judgeCallOff, judgeJoin, mayRace, type Race, type RaceRules, type Racer } from "../modes/race.js";
import { askedAt, isOpen, MINUTE_MS, roundPuzzle, timeOfId } from "../modes/round.js";
import type { Size } from "../puzzle/board.js";
import { namedGoal } from "../puzzle/goals.js";
import { fail, ok } from "../puzzle/result.js";
import { type Deal, deal } from "../solver/deal.js";
import { DIFFICULTIES, type Difficulty } from "../solver/types.js";
import { holdingPlayer } from "../store/players.js";
import { loadRacer, noteJoin, standingsOf } from "../store/races.js";
import { endRound } from "../store/rounds.js";
import { restartGame, switchGame } from "./games.js";
import { rememberName } from "./names.js";
import { begin, findGame, perform } from "./perform.js";
import { searchUnasked } from "./plans.js";
import type { GameModel } from "./play.js";
import type { Done } from "./problems.js";
import { type Dealing, findRound, openRound, type Venue } from "./rounds.js";
import type { Session, Turn } from "./turn.js";

export interface RaceSetup {
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly rules: RaceRules;
  readonly minutes: number;
  readonly opponentId?: string;
}

export async function openRace(turn: Turn, venue: Venue, setup: RaceSetup): Promise<Done<Dealing<Race>>> {
  const { size, difficulty, rules, minutes, opponentId } = setup;
  const isDuel = opponentId !== undefined;
  if (opponentId === turn.actor.playerId) return fail({ code: "bad-opponent" });
  if (isDuel && venue.unseen) return fail({ code: "duel-unseen" });
  return openRound(turn, "race", venue, minutes * MINUTE_MS, async (session) => {
    const dealt = deal(namedGoal("standard", size), difficulty, session.random);
    const shortest = await shortestOf(session, dealt);
    return ok({ board: dealt.board, rules, difficulty, shortest, isDuel, opponentId, joined: 0 });
  });
}

/** A race needs no proof, so where the pool has no room the deal's own bound will do. */
async function shortestOf(session: Session, { board, lowerBound, solution }: Deal): Promise<Shortest> {
  if (solution) return { lower: lowerBound, upper: solution.length };
  const found = await searchUnasked(session, roundPuzzle({ board }));
  if (!found.ok) return { lower: lowerBound };
  return { lower: Math.max(lowerBound, found.value.lowerBound), upper: found.value.moves.length };
}

/** The same race on a new board. In a duel, whichever of the two asks challenges the other. */
export async function openRematch(turn: Turn, venue: Venue, race: Race): Promise<Done<Dealing<Race>>> {
  const { id, board: size, rules, closesAt, isDuel } = race;
  const { playerId } = turn.actor;
  if (!mayRace(race, playerId)) return fail({ code: "not-your-duel" });
  const other = playerId === race.openerId ? race.opponentId : race.openerId;
  if (isDuel && other === undefined) return fail({ code: "bad-opponent" });
  const difficulty = DIFFICULTIES.find((name) => name === race.difficulty) ?? "medium";
  const minutes = (closesAt - timeOfId(id)) / MINUTE_MS;
  const setup = { size, difficulty, rules, minutes, opponentId: isDuel ? other : undefined };
  return openRace(turn, { ...venue, follows: id }, setup);
}

/** The player's attempt: begun now, or as they left it. */
export function joinRace(turn: Turn, race: Race): Promise<Done<GameModel>> {
  // One transaction, so that no crash or other process can come between an attempt and its mark of help.
  return switchGame(turn, () =>
    holdingPlayer(turn.db, turn.player.id, async (db) => {
      const racer = await loadRacer(db, race.id, turn.player.id);
      const inHand = judgeJoin(race, racer, turn.actor);
      if (!inHand.ok) return inHand;
      const held = { ...turn, db };
      return inHand.value ? perform(held, inHand.value, { kind: "reopen" }, true) : beginAttempt(held, race, racer);
    }),
  );
}

async function beginAttempt(turn: Turn, race: Race, { attempts, helped }: Racer): Promise<Done<Game>> {
  const { id: raceId, difficulty, shortest } = race;
  const origin = attempts.length === 0 ? "race" : "race-again";
  const game = await begin(turn, { ...roundPuzzle(race), origin, raceId, private: true, difficulty, shortest });
  if (!game.ok) return game;
  if (origin === "race") {
    await rememberName(turn);
    await noteJoin(turn.db, raceId, turn.player.id, askedAt(turn.actor));
  }
  return helped ? perform(turn, game.value.id, { kind: "help", help: "solution" }) : game;
}

/** A restart after the finish begins a copy of the game. While its race is open, only the race may do that. */
export async function restartOrRetry(turn: Turn, id?: string): Promise<Done<GameModel>> {
  const game = await findGame(turn, id);
  const raceId = game.ok && game.value.state.status !== "playing" && game.value.raceId;
  const race = raceId ? await findRound(turn, "race", raceId) : undefined;
  return race?.ok && isOpen(race.value, askedAt(turn.actor)) ? joinRace(turn, race.value) : restartGame(turn, id);
}

export async function callOff({ db, actor }: Turn, race: Race): Promise<Done<undefined>> {
  const ruling = judgeCallOff(race, await standingsOf(db, race), actor);
  if (ruling.ok) await endRound(db, race.id, "called-off");
  return ruling;
}
