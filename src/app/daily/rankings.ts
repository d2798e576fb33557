import { DAILY_SIZES } from "../../modes/daily.js";
import type { Size } from "../../puzzle/board.js";
import { type Days, daysIn, type Period } from "../../puzzle/days.js";
import { dayIn, type Zone } from "../../puzzle/zones.js";
import type { Member } from "../../store/names.js";
import {
  type Placed,
  type Rank,
  rankDailies,
  rankStreaks,
  rankTries,
  type StreakRank,
  type TryRank,
} from "../../store/rankings.js";
import type { Session } from "../request.js";
import { todayHere, zoneHere } from "./calendar.js";

export type { Member, Placed, Rank, StreakRank, TryRank };

/** Few enough that all four tables of a day fit one message. */
const RANKED_TRIES = 5;

export interface DailiesModel {
  readonly period: Period;
  readonly days: Days;
  readonly isOver: boolean;
  readonly zone: Zone;
  /** Only a single day has `tries`. */
  readonly rankings: readonly { readonly size: Size; readonly ranks: Rank[]; readonly tries: TryRank[] }[];
}

export async function dailyRankings(session: Session, asker: Member, period: Period): Promise<DailiesModel> {
  const { db, request } = session;
  const zone = await zoneHere(session);
  const today = dayIn(zone, request.at);
  const days = daysIn(period, today);
  const rankings = await Promise.all(
    DAILY_SIZES.map(async (size) => ({
      size,
      ranks: await rankDailies(db, asker, size, days),
      tries: days.from === days.to ? await rankTries(db, asker, size, days.to, RANKED_TRIES) : [],
    })),
  );
  return { period, days, isOver: days.to < today, zone, rankings };
}

export async function streakRanking(session: Session, asker: Member): Promise<StreakRank[]> {
  return rankStreaks(session.db, asker, await todayHere(session));
}
