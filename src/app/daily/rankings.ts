import { DAILY_SIZES } from "../../modes/daily.js";
import type { Size } from "../../puzzle/board.js";
import { type Days, dayOf, daysIn, type Period } from "../../puzzle/days.js";
import type { Member } from "../../store/names.js";
import { type Placed, type Rank, rankDailies, rankStreaks, type StreakRank } from "../../store/rankings.js";
import type { Session } from "../request.js";

export type { Member, Placed, Rank, StreakRank };

export interface DailiesModel {
  readonly period: Period;
  readonly days: Days;
  readonly isOver: boolean;
  readonly rankings: readonly { readonly size: Size; readonly ranks: readonly Rank[] }[];
}

export async function dailyRankings({ db, request }: Session, asker: Member, period: Period): Promise<DailiesModel> {
  const today = dayOf(request.at);
  const days = daysIn(period, today);
  // Once a day is over its solutions may be shared, so a later finish must not change who won.
  const isOver = days.to < today;
  const rankings = await Promise.all(
    DAILY_SIZES.map(async (size) => ({ size, ranks: await rankDailies(db, asker, size, days, isOver) })),
  );
  return { period, days, isOver, rankings };
}

export function streakRanking({ db, request }: Session, asker: Member): Promise<StreakRank[]> {
  return rankStreaks(db, asker, dayOf(request.at));
}
