import { type DailyBoard, dailyDifficulty, dailyOpening, dailyPuzzle } from "../modes/daily.js";
import type { Game } from "../modes/mode.js";
import { formatSize } from "../notation/write.js";
import type { Size } from "../puzzle/board.js";
import { type Day, dayOf, streakOf } from "../puzzle/days.js";
import { namedGoal } from "../puzzle/goals.js";
import { ok } from "../puzzle/result.js";
import { gradeMoves, type MoveGrade } from "../puzzle/review.js";
import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { deal } from "../solver/deal.js";
import { isOptimal } from "../solver/types.js";
import {
  dailyGameId,
  enterDaily,
  hasPeeked,
  loadDaily,
  offerDaily,
  openDailyIds,
  solvedDays,
} from "../store/dailies.js";
import { switchGame } from "./games.js";
import { rememberName } from "./names.js";
import { begin, perform } from "./perform.js";
import type { GameModel } from "./play.js";
import type { Done } from "./problems.js";
import type { Session, Turn } from "./turn.js";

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

export function storedDaily({ db, now }: Session, size: Size): Promise<DailyBoard | undefined> {
  return loadDaily(db, dayOf(now()), size);
}

/** Today's board, for the first players to ask for it. This is slow work: its proof may have to wait for the pool. */
export function freshDaily(session: Session, size: Size): Promise<Done<DailyBoard>> {
  return dealing.run(formatSize(size), async () => {
    const dealtMeanwhile = await storedDaily(session, size);
    return dealtMeanwhile ? ok(dealtMeanwhile) : dealDaily(session, dayOf(session.now()), size);
  });
}

async function dealDaily({ db, solver, random, job }: Session, day: Day, size: Size): Promise<Done<DailyBoard>> {
  for (;;) {
    const { board } = deal(namedGoal("standard", size), dailyDifficulty(size), random);
    const outcome = await solver.solve({ ...dailyPuzzle(board), seconds: PROOF_SECONDS }, { onTables: job.onTables });
    if (!outcome.ok) return outcome;
    if (outcome.value.status === "solved" && isOptimal(outcome.value)) {
      return ok(await offerDaily(db, { day, board, optimal: outcome.value.lowerBound }));
    }
  }
}

/** The player's game of the day's board: begun now, or as they left it. It ranks in the server where they asked. */
export async function openDaily(turn: Turn, daily: DailyBoard): Promise<Done<GameModel>> {
  const { db, actor } = turn;
  const opened = await switchGame(turn, () => dailyGame(turn, daily));
  if (!opened.ok) return opened;
  if (actor.guildId) {
    await enterDaily(db, actor.playerId, actor.guildId, daily.day);
    await rememberName(turn);
  }
  const { game, replacedId } = opened.value;
  const earlierId = (await openDailyIds(db, actor.playerId, daily.board)).find(
    (id) => id !== game.id && id !== replacedId,
  );
  return ok({ ...opened.value, earlierId });
}

async function dailyGame(turn: Turn, daily: DailyBoard): Promise<Done<Game>> {
  const id = await dailyGameId(turn.db, turn.player.id, daily.day, daily.board);
  // Even a finished daily becomes the current game, or a `/puzzle restart` under it would reset some other one.
  const game = id ? await perform(turn, id, { kind: "reopen" }, true) : await begin(turn, dailyOpening(daily));
  if (!game.ok || game.value.state.helped || !(await hasPeeked(turn.db, turn.player.id, daily))) return game;
  return perform(turn, game.value.id, { kind: "help", help: "solution" });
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
