import { liveStreak } from "../../puzzle/days.js";
import { KEEP_DAYS } from "../../store/expiry.js";
import { loadPlayer } from "../../store/players.js";
import { type Efficiency, recentEfficiency, type SizeStats, statsBySize } from "../../store/stats.js";
import { todayOfPlayer } from "../daily/calendar.js";
import type { Session } from "../request.js";

export type { SizeStats };

export interface StatsModel {
  readonly sizes: readonly SizeStats[];
  readonly points: readonly Efficiency[];
  readonly streak: number;
  readonly bestStreak: number;
  /** How long an unsolved game stays among those played. */
  readonly keptDays: number;
}

export async function statsOf(session: Session): Promise<StatsModel> {
  const {
    db,
    request: { playerId },
  } = session;
  const { streak } = await loadPlayer(db, playerId);
  return {
    sizes: await statsBySize(db, playerId),
    points: await recentEfficiency(db, playerId),
    streak: liveStreak(streak, await todayOfPlayer(session)),
    bestStreak: streak.best,
    keptDays: KEEP_DAYS.unsolvedGames,
  };
}
