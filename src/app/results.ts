import { DAILY_SIZES } from "../modes/daily.js";
import type { Size } from "../puzzle/board.js";
import { type Day, dayOf, liveStreak } from "../puzzle/days.js";
import { loadPlayer } from "../store/players.js";
import { type Rank, rankDailies, rankStreaks, type StreakRank } from "../store/rankings.js";
import { type Efficiency, recentEfficiency, type SizeStats, statsBySize } from "../store/stats.js";
import type { Session } from "./turn.js";

export type { Rank, SizeStats, StreakRank };

export interface StatsModel {
  readonly sizes: readonly SizeStats[];
  readonly points: readonly Efficiency[];
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Ranking {
  readonly size: Size;
  readonly ranks: readonly Rank[];
}

export async function statsOf({ db, actor: { playerId }, now }: Session): Promise<StatsModel> {
  const { streak } = await loadPlayer(db, playerId);
  return {
    sizes: await statsBySize(db, playerId),
    points: await recentEfficiency(db, playerId),
    streak: liveStreak(streak, dayOf(now())),
    bestStreak: streak.best,
  };
}

export function dailyRankings({ db }: Session, guildId: string, from: Day, to: Day): Promise<Ranking[]> {
  return Promise.all(
    DAILY_SIZES.map(async (size) => ({ size, ranks: await rankDailies(db, guildId, size, from, to) })),
  );
}

export function streakRanking({ db, now }: Session, guildId: string): Promise<StreakRank[]> {
  return rankStreaks(db, guildId, dayOf(now()));
}
