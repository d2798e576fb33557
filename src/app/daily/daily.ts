import { type DailyBoard, dailyDifficulty, dailyOpening, dailyPuzzle } from "../../modes/daily.js";
import type { Game } from "../../modes/mode.js";
import { formatSize } from "../../notation/write.js";
import type { Size } from "../../puzzle/board.js";
import { type Day, dayOf, streakOf } from "../../puzzle/days.js";
import { namedGoal } from "../../puzzle/goals.js";
import { ok } from "../../puzzle/result.js";
import { gradeMoves, type MoveGrade } from "../../puzzle/review.js";
import { KeyedMutex } from "../../runtime/keyed-mutex.js";
import { deal } from "../../solver/deal.js";
import { isOptimal } from "../../solver/types.js";
import {
  dailyGameId,
  enterDaily,
  hasPeeked,
  loadDaily,
  offerDaily,
  openDailyIds,
  solvedDays,
} from "../../store/dailies.js";
import { switchGame } from "../games/begin.js";
import type { Admission } from "../games/effects.js";
import type { GameModel } from "../games/play.js";
import { rememberName } from "../players/account.js";
import type { Done } from "../problems.js";
import type { Session, Transaction } from "../request.js";

/** A finished daily as the channel may see it. */
export interface ResultModel {
  readonly game: Game;
  /** One for every move that counted. */
  readonly grades: readonly MoveGrade[];
  /** As it stood on the game's day. */
  readonly streak: number;
}

/** The day's proof does not hang on SOLVE_SECONDS, which a host may have set very low. */
const PROOF_SECONDS = 10;

/** The crowd that arrives at midnight waits for one deal. */
const dealing = new KeyedMutex();

export function storedDaily({ db, request }: Session, size: Size): Promise<DailyBoard | undefined> {
  return loadDaily(db, dayOf(request.at), size);
}

/** Today's board, for the first players to ask for it. This is slow work: its proof may have to wait for the pool. */
export function freshDaily(session: Session, size: Size): Promise<Done<DailyBoard>> {
  return dealing.run(formatSize(size), async () => {
    const dealtMeanwhile = await storedDaily(session, size);
    return dealtMeanwhile ? ok(dealtMeanwhile) : dealDaily(session, dayOf(session.request.at), size);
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
  const opened = await switchGame(tx, await dailyGame(tx, daily));
  if (!opened.ok) return opened;
  if (request.serverId) {
    await enterDaily(db, request.playerId, request.serverId, daily.day);
    await rememberName(tx);
  }
  const { game, replacedId } = opened.value;
  const earlierId = (await openDailyIds(db, request.playerId, daily.board)).find(
    (id) => id !== game.id && id !== replacedId,
  );
  return ok({ ...opened.value, earlierId });
}

async function dailyGame({ db, player }: Transaction, daily: DailyBoard): Promise<Admission> {
  const reopens = await dailyGameId(db, player.id, daily.day, daily.board);
  // Even a finished daily becomes the current game, or a `/puzzle restart` under it would reset some other one.
  return reopens ? { reopens } : { ...dailyOpening(daily), helped: await hasPeeked(db, player.id, daily) };
}

export async function resultOf({ db, solver, solveSeconds, job }: Session, game: Game): Promise<Done<ResultModel>> {
  const { start: board, goal, state, moveCount, day = Infinity } = game;
  const analysis = await solver.analyse({ board, goal, moves: state.path, seconds: solveSeconds }, job);
  if (!analysis.ok) return analysis;
  // The moves before a restart led nowhere, so all of them are lost.
  const restarted = new Array<MoveGrade>(moveCount - state.path.length).fill("lost");
  const streak = streakOf((await solvedDays(db, game.playerId)).filter((each) => each <= day)).length;
  return ok({ game, grades: [...restarted, ...gradeMoves(analysis.value.distances)], streak });
}
