import {
  DAILY_SIZES,
  type DailyBoard,
  dailyDifficulty,
  dailyOpening,
  dailyPuzzle,
  type Run,
} from "../../modes/daily.js";
import type { Game } from "../../modes/mode.js";
import { finished, played } from "../../modes/schedule.js";
import { formatSize } from "../../notation/write.js";
import type { Size } from "../../puzzle/board.js";
import { type Day, streakOf } from "../../puzzle/days.js";
import { namedGoal } from "../../puzzle/goals.js";
import { ok } from "../../puzzle/result.js";
import { gradeMoves, type MoveGrade } from "../../puzzle/review.js";
import { KeyedMutex } from "../../runtime/keyed-mutex.js";
import { deal } from "../../solver/deal.js";
import { isOptimal } from "../../solver/types.js";
import { loadDailies, loadRun, offerDaily, openDailyIds, solvedDays } from "../../store/dailies.js";
import { enterDaily } from "../../store/daily-entries.js";
import { switchGame } from "../games/begin.js";
import type { Admission } from "../games/effects.js";
import type { GameModel } from "../games/play.js";
import { rememberName } from "../players/account.js";
import type { Done } from "../problems.js";
import type { Session, Transaction } from "../request.js";
import { closeHere, sealOf } from "./calendar.js";
import { parFor } from "./effects.js";
import { changeSchedules } from "./news.js";

/** A finished daily as the channel may see it. */
export interface ResultModel {
  readonly game: Game;
  /** One for every move that counted. */
  readonly grades: readonly MoveGrade[];
  /** As it stood on the game's day. */
  readonly streak: number;
  readonly par: number;
}

/** The day's proof does not hang on SOLVE_SECONDS, which a host may have set very low. */
const PROOF_SECONDS = 10;

/** The crowd that arrives at midnight waits for one deal. */
const dealing = new KeyedMutex();

export async function storedDaily({ db }: Session, day: Day, size: Size): Promise<DailyBoard | undefined> {
  return (await loadDailies(db, [day], size)).at(0);
}

/** The day's board, for the first players to ask for it. This is slow work: its proof may have to wait for the pool. */
export function freshDaily(session: Session, day: Day, size: Size): Promise<Done<DailyBoard>> {
  return dealing.run(formatSize(size), async () => {
    const dealtMeanwhile = await storedDaily(session, day, size);
    return dealtMeanwhile ? ok(dealtMeanwhile) : dealDaily(session, day, size);
  });
}

async function dealDaily({ db, solver, random, job }: Session, day: Day, size: Size): Promise<Done<DailyBoard>> {
  for (;;) {
    const { board } = deal(namedGoal("standard", size), dailyDifficulty(size), random);
    const outcome = await solver.solve({ ...dailyPuzzle(board), seconds: PROOF_SECONDS }, { onTables: job.onTables });
    if (!outcome.ok) return outcome;
    if (outcome.value.status === "solved" && isOptimal(outcome.value)) {
      const offer = { day, board, optimal: outcome.value.lowerBound };
      return ok(await db.transaction().execute((tx) => offerDaily(tx, offer)));
    }
  }
}

/** The player's game of the day's board: begun now, or as they left it. It ranks in the server where they asked. */
export async function openDaily(tx: Transaction, daily: DailyBoard): Promise<Done<GameModel>> {
  const { db, request } = tx;
  const run = await loadRun(db, request.playerId, daily.day, daily.board);
  if (request.serverId) await enter(tx, request.serverId, daily.day);
  const opened = await switchGame(tx, await dailyGame(tx, daily, run));
  if (!opened.ok) return opened;
  const { game, replacedId } = opened.value;
  const earlierId = (await openDailyIds(db, request.playerId, daily.board)).find(
    (id) => id !== game.id && id !== replacedId,
  );
  return ok({ ...opened.value, earlierId });
}

/** A date whose rankings are final here takes nobody new. */
async function enter(tx: Transaction, serverId: string, day: Day): Promise<void> {
  const { db, request } = tx;
  await rememberName(tx);
  // This locks the schedule, so the zone cannot change before the entry is in.
  await changeSchedules(tx, [serverId], (schedule) => played(schedule, day));
  const closesAt = await closeHere(tx, day);
  const isNew =
    request.at < closesAt && (await enterDaily(db, { serverId, playerId: request.playerId }, day, closesAt));
  if (!isNew) return;
  // They may bring a finish from elsewhere, of either size.
  for (const size of DAILY_SIZES) {
    const { first } = await loadRun(db, request.playerId, day, size);
    if (first === "solved") await changeSchedules(tx, [serverId], (schedule) => finished(schedule, day));
  }
}

async function dailyGame(tx: Transaction, daily: DailyBoard, { inHandId, firstId, helped }: Run): Promise<Admission> {
  // Even a finished daily becomes the current game, or a `/puzzle restart` under it would reset some other one.
  const reopens = inHandId ?? firstId;
  return reopens ? { reopens } : { ...dailyOpening(daily, await sealOf(tx, daily.day)), helped };
}

export async function resultOf({ db, solver, solveSeconds, job }: Session, game: Game): Promise<Done<ResultModel>> {
  const { start: board, goal, state, moveCount, day = Infinity } = game;
  const analysis = await solver.analyse({ board, goal, moves: state.path, seconds: solveSeconds }, job);
  if (!analysis.ok) return analysis;
  // The moves before a restart led nowhere, so all of them are lost.
  const restarted = new Array<MoveGrade>(moveCount - state.path.length).fill("lost");
  const streak = streakOf((await solvedDays(db, game.playerId)).filter((each) => each <= day)).length;
  return ok({ game, grades: [...restarted, ...gradeMoves(analysis.value.distances)], streak, par: parFor(game) });
}
