import type { Shortest } from "../../modes/mode.js";
import { judgeCallOff, mayRace, type Race, type RaceRules, waysToCallOff } from "../../modes/race.js";
import { MINUTE_MS, roundPuzzle } from "../../modes/round.js";
import type { Size } from "../../puzzle/board.js";
import { namedGoal } from "../../puzzle/goals.js";
import { fail, ok } from "../../puzzle/result.js";
import { type Deal, deal } from "../../solver/deal.js";
import { DIFFICULTIES, type Difficulty } from "../../solver/types.js";
import { endRound } from "../../store/rounds.js";
import { switchGame } from "../games/begin.js";
import { searchUnasked } from "../games/plans.js";
import type { GameModel } from "../games/play.js";
import { rememberName } from "../players/account.js";
import type { Done } from "../problems.js";
import type { Session, Transaction } from "../request.js";
import { attemptIn } from "./race-effects.js";
import { type Dealing, findRound, holdRound, openRound, type Venue } from "./rounds.js";

export interface RaceSetup {
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly rules: RaceRules;
  readonly minutes: number;
  readonly opponentId?: string;
}

export async function openRace(tx: Transaction, venue: Venue, setup: RaceSetup): Promise<Done<Dealing<Race>>> {
  const { size, difficulty, rules, minutes, opponentId } = setup;
  const isDuel = opponentId !== undefined;
  if (opponentId === tx.request.playerId) return fail({ code: "bad-opponent" });
  if (isDuel && venue.unseen) return fail({ code: "duel-unseen" });
  return openRound(tx, "race", venue, minutes * MINUTE_MS, async (session) => {
    const dealt = deal(namedGoal("standard", size), difficulty, session.random);
    const shortest = await shortestOf(session, dealt);
    return ok({ board: dealt.board, rules, difficulty, shortest, isDuel, opponentId, isAccepted: false, joined: 0 });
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
export async function openRematch(tx: Transaction, venue: Venue, id: string): Promise<Done<Dealing<Race>>> {
  const found = await findRound(tx, "race", id);
  if (!found.ok) return found;
  const race = found.value;
  const { board: size, rules, openedAt, closesAt, isDuel } = race;
  const { playerId } = tx.request;
  if (!mayRace(race, playerId)) return fail({ code: "not-your-duel" });
  const other = playerId === race.openerId ? race.opponentId : race.openerId;
  if (isDuel && other === undefined) return fail({ code: "opponent-left" });
  const difficulty = DIFFICULTIES.find((name) => name === race.difficulty) ?? "medium";
  const minutes = (closesAt - openedAt) / MINUTE_MS;
  const setup = { size, difficulty, rules, minutes, opponentId: isDuel ? other : undefined };
  return openRace(tx, { ...venue, follows: id }, setup);
}

/** The player's attempt: begun now, or as they left it. */
export async function joinRace(tx: Transaction, id: string): Promise<Done<GameModel>> {
  const found = await findRound(tx, "race", id);
  const race = found.ok && waysToCallOff(found.value).length > 0 ? await holdRound(tx, "race", id) : found;
  const attempt = race.ok ? await attemptIn(tx, race.value) : race;
  return attempt.ok ? switchGame(tx, attempt.value) : attempt;
}

export async function callOff(tx: Transaction, id: string): Promise<Done<undefined>> {
  const race = await holdRound(tx, "race", id);
  const ending = race.ok ? judgeCallOff(race.value, tx.player.id, tx.request.at) : race;
  if (!ending.ok) return ending;
  await endRound(tx.db, id, ending.value);
  // The card says who it was.
  await rememberName(tx);
  tx.announce("round", id);
  return ok(undefined);
}
