import { KeyedQueue } from "../keyed-queue.js";
import { formatSize } from "../notation/write.js";
import { cellCount, type Size } from "../puzzle/board.js";
import { type Day, dayOf, endOfDay, liveStreak } from "../puzzle/days.js";
import { namedGoal } from "../puzzle/goals.js";
import { ok, type Result } from "../puzzle/result.js";
import { gradeMoves, type MoveGrade } from "../puzzle/review.js";
import { deal } from "../solver/deal.js";
import { isOptimal, type PoolProblem } from "../solver/types.js";
import {
  type Daily,
  dailyGameId,
  enterDaily,
  hasPeeked,
  loadDaily,
  offerDaily,
  openDailyIds,
} from "../store/dailies.js";
import { loadGame, type SavedGame } from "../store/games.js";
import { loadPlayer } from "../store/players.js";
import { type Begun, begin } from "./begin.js";
import { currentGame, pointAt, stillPlaying } from "./games.js";
import { markHelped } from "./help.js";
import type { Session } from "./session.js";

export const DAILY_SIZES: readonly Size[] = [
  { width: 3, height: 3 },
  { width: 4, height: 4 },
];

/** The day's proof does not hang on SOLVE_SECONDS, which a host may have set very low. */
const PROOF_SECONDS = 10;

/** The crowd that arrives at midnight waits for one deal. */
const dealing = new KeyedQueue();

export function storedDaily({ db, now }: Session, size: Size): Promise<Daily | undefined> {
  return loadDaily(db, dayOf(now()), size);
}

/** Today's board, for the first players to ask for it. Its proof may have to wait for the pool. */
export function freshDaily(session: Session, size: Size): Promise<Result<Daily, PoolProblem>> {
  return dealing.run(formatSize(size), async () => {
    const dealtMeanwhile = await storedDaily(session, size);
    return dealtMeanwhile ? ok(dealtMeanwhile) : dealDaily(session, dayOf(session.now()), size);
  });
}

async function dealDaily(
  { db, solver, random, job }: Session,
  day: Day,
  size: Size,
): Promise<Result<Daily, PoolProblem>> {
  const goal = namedGoal("standard", size);
  for (;;) {
    // A random 3x3 is sometimes only a few moves from home; a random 4x4 never is.
    const { board } = deal(goal, cellCount(size) <= 9 ? "hard" : undefined, random);
    const outcome = await solver.solve({ board, goal, seconds: PROOF_SECONDS }, { onTables: job.onTables });
    if (!outcome.ok) return outcome;
    if (outcome.value.status === "solved" && isOptimal(outcome.value)) {
      return ok(await offerDaily(db, { day, board, optimal: outcome.value.lowerBound }));
    }
  }
}

/** The player's game of the day's board: begun now, or as they left it. It ranks in the server where they asked. */
export async function openDaily(session: Session, daily: Daily, guildId?: string): Promise<Begun> {
  const { db, player } = session;
  const { game, replacedId } = (await returnToDaily(session, daily)) ?? (await beginDaily(session, daily));
  if (guildId) await enterDaily(db, player.id, guildId, daily.day);
  const earlierId = (await openDailyIds(db, player.id, daily.board)).find((id) => id !== game.id && id !== replacedId);
  if (game.standing.helped || !(await hasPeeked(db, player.id, daily))) return { game, replacedId, earlierId };
  await markHelped(session, game, "solution");
  return { game: (await loadGame(db, game.id)) ?? game, replacedId, earlierId };
}

/** Even a finished daily becomes the current game, or a `/puzzle restart` under it would reset some other one. */
async function returnToDaily(session: Session, { day, board }: Daily): Promise<Begun | undefined> {
  const id = await dailyGameId(session.db, session.player.id, day, board);
  const game = id ? await loadGame(session.db, id) : undefined;
  if (!game || id === session.player.currentGameId) return game && { game };
  const left = stillPlaying(await currentGame(session));
  await pointAt(session, game.id);
  return { game, replacedId: left.ok ? left.value.id : undefined };
}

function beginDaily(session: Session, { day, board, optimal }: Daily): Promise<Begun> {
  return begin(session, {
    board,
    goal: namedGoal("standard", board),
    origin: "daily",
    private: true,
    day,
    sealedUntil: endOfDay(day),
    shortest: { lower: optimal, upper: optimal },
  });
}

/** Read afresh, since the request may itself have finished a daily. */
export async function currentStreak({ db, player, now }: Session): Promise<number> {
  return liveStreak((await loadPlayer(db, player.id)).streak, dayOf(now()));
}

/** A grade for every move that counted. Those before a restart led nowhere, so all of them are lost. */
export async function gradeDaily(session: Session, game: SavedGame): Promise<Result<MoveGrade[], PoolProblem>> {
  const { path, moveCount } = game.standing;
  const request = { board: game.start, goal: game.goal, moves: path, seconds: session.solveSeconds };
  const analysis = await session.solver.analyse(request, session.job);
  if (!analysis.ok) return analysis;
  return ok([...new Array<MoveGrade>(moveCount - path.length).fill("lost"), ...gradeMoves(analysis.value.distances)]);
}
