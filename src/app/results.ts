import { DAILY_SIZES } from "../modes/daily.js";
import type { Size } from "../puzzle/board.js";
import { type Days, dayOf, daysIn, liveStreak, type Period } from "../puzzle/days.js";
import { KEEP_DAYS } from "../store/expiry.js";
import type { Member } from "../store/names.js";
import { loadPlayer } from "../store/players.js";
import { type Placed, type Rank, rankDailies, rankStreaks, type StreakRank } from "../store/rankings.js";
import { type Efficiency, recentEfficiency, type SizeStats, statsBySize } from "../store/stats.js";
import type { Session } from "./turn.js";

export type { Member, Placed, Rank, SizeStats, StreakRank };

export interface StatsModel {
  readonly sizes: readonly SizeStats[];
  readonly points: readonly Efficiency[];
  readonly streak: number;
  readonly bestStreak: number;
  /** How long an unsolved game stays among those played. */
  readonly keptDays: number;
}

export interface DailiesModel {
  readonly period: Period;
  readonly days: Days;
  readonly isOver: boolean;
  readonly rankings: readonly { readonly size: Size; readonly ranks: readonly Rank[] }[];
}

export async function statsOf({ db, actor: { playerId }, now }: Session): Promise<StatsModel> {
  const { streak } = await loadPlayer(db, playerId);
  return {
    sizes: await statsBySize(db, playerId),
    points: await recentEfficiency(db, playerId),
    streak: liveStreak(streak, dayOf(now())),
    bestStreak: streak.best,
    keptDays: KEEP_DAYS.unsolvedGames,
  };
}

export async function dailyRankings({ db, now }: Session, asker: Member, period: Period): Promise<DailiesModel> {
  const today = dayOf(now());
  const days = daysIn(period, today);
  // Once a day is over its solutions may be shared, so a later finish must not change who won.
  const isOver = days.to < today;
  const rankings = await Promise.all(
    DAILY_SIZES.map(async (size) => ({ size, ranks: await rankDailies(db, asker, size, days, isOver) })),
  );
  return { period, days, isOver, rankings };
}

export function streakRanking({ db, now }: Session, asker: Member): Promise<StreakRank[]> {
  return rankStreaks(db, asker, dayOf(now()));
}
