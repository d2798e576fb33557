import { DAILY_SIZES, dailyPuzzle } from "../../modes/daily.js";
import { IDLE_DAYS, isIdleOn, type Schedule } from "../../modes/schedule.js";
import { formatSize } from "../../notation/write.js";
import type { Puzzle, Size } from "../../puzzle/board.js";
import { type Day, daysIn, liveStreak, mondayOf } from "../../puzzle/days.js";
import type { Move } from "../../puzzle/moves.js";
import { fail, ok } from "../../puzzle/result.js";
import { endOfDayIn } from "../../puzzle/zones.js";
import { loadRun } from "../../store/dailies.js";
import { loadGame } from "../../store/games.js";
import { type Rank, rankDailies, rankTries, type TryRank, turnouts } from "../../store/rankings.js";
import type { Done } from "../problems.js";
import type { App } from "../request.js";
import { sealOf } from "./calendar.js";

const PODIUM = 3;
/** No more names could fit a message. */
const MOST_NAMED = 50;

/** A server's results on the boards of one size. */
export interface SizeResults {
  readonly size: Size;
  readonly today: readonly Rank[];
  /** Those of `today` and all the others. */
  readonly finished: number;
  readonly helped: number;
  readonly tries: readonly TryRank[];
  readonly yesterday: readonly Rank[];
  /** On Mondays. */
  readonly lastWeek?: Rank;
}

/** It holds nothing of any board. */
export interface CardModel {
  readonly day: Day;
  readonly closesAt: number;
  /** Set if it only says that the posting pauses. */
  readonly idleDays?: number;
  readonly streak: number;
  readonly sizes: readonly SizeResults[];
}

export async function readCard({ db }: App, schedule: Schedule, day: Day): Promise<CardModel> {
  const nobody = { serverId: schedule.serverId, playerId: "" };
  const today = daysIn("today", day);
  const counts = await turnouts(db, schedule.serverId, today);
  const sizes: SizeResults[] = [];
  for (const size of DAILY_SIZES) {
    const { finished = 0, helped = 0 } = counts.find((each) => each.size === formatSize(size)) ?? {};
    const lastWeek = mondayOf(day) === day ? await rankDailies(db, nobody, size, daysIn("last-week", day), 1) : [];
    sizes.push({
      size,
      finished,
      helped,
      today: finished > 0 ? await rankDailies(db, nobody, size, today, MOST_NAMED) : [],
      tries: finished > 0 ? await rankTries(db, nobody, size, day, PODIUM) : [],
      yesterday: await rankDailies(db, nobody, size, daysIn("yesterday", day), PODIUM),
      lastWeek: lastWeek.at(0),
    });
  }
  const idleDays = isIdleOn(schedule, day) ? IDLE_DAYS : undefined;
  return { day, closesAt: endOfDayIn(schedule.zone, day), idleDays, streak: liveStreak(schedule.streak, day), sizes };
}

/** The game that won a day in a server. */
export interface WinnerModel extends Puzzle {
  readonly day: Day;
  readonly gameId: string;
  readonly name: string | null;
  readonly moves: readonly Move[];
}

/** It is kept back while anyone, anywhere, may still be ranked on the board. */
export async function readWinner(
  app: App,
  serverId: string,
  day: Day,
  size: Size,
  now: number,
): Promise<Done<WinnerModel>> {
  const { db } = app;
  const until = await sealOf(app, day);
  if (until > now) return fail({ code: "replay-sealed", until });
  const winner = (await rankDailies(db, { serverId, playerId: "" }, size, { from: day, to: day }, 1)).at(0);
  const gameId = winner && (await loadRun(db, winner.playerId, day, size)).firstId;
  const game = gameId === undefined ? undefined : await loadGame(db, gameId);
  if (!winner || !game) return fail({ code: "winner-gone" });
  return ok({ ...dailyPuzzle(game.start), day, gameId: game.id, name: winner.name, moves: game.state.path });
}
