export const DAY_MS = 86_400_000;

/** A calendar date, as days since 1970-01-01. */
export type Day = number;

/** In UTC. */
export function dayOf(time: number): Day {
  return Math.floor(time / DAY_MS);
}

/** `2026-03-01` */
export function formatDay(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Both ends are included. */
export interface Days {
  readonly from: Day;
  readonly to: Day;
}

/** The first day of its week. */
export function mondayOf(day: Day): Day {
  // Day 0 was a Thursday, three days after a Monday.
  return day - ((day + 3) % 7);
}

export type Period = "today" | "yesterday" | "week" | "last-week";

/** `week` is the seven days that end today, and `last-week` the last whole Monday to Sunday. */
export function daysIn(period: Period, today: Day): Days {
  const monday = mondayOf(today);
  return {
    today: { from: today, to: today },
    yesterday: { from: today - 1, to: today - 1 },
    week: { from: today - 6, to: today },
    "last-week": { from: monday - 7, to: monday - 1 },
  }[period];
}

/** The latest run of days in a row, the day that it ends on, and the longest run. */
export interface Streak {
  readonly length: number;
  readonly lastDay: Day;
  readonly best: number;
}

export function streakOf(days: readonly Day[]): Streak {
  let streak: Streak = { length: 0, lastDay: 0, best: 0 };
  for (const day of days.toSorted((a, b) => a - b)) streak = streakWith(streak, day) ?? streak;
  return streak;
}

/** Undefined for a day before its last, which may join two runs: only `streakOf` all the days can tell. */
export function streakWith(streak: Streak, day: Day): Streak | undefined {
  if (day <= streak.lastDay) return day === streak.lastDay ? streak : undefined;
  const length = day === streak.lastDay + 1 ? streak.length + 1 : 1;
  return { length, lastDay: day, best: Math.max(streak.best, length) };
}

/** A streak lives through the day after its last, since that day's board can still be played. */
export function oldestLiveDay(today: Day): Day {
  return today - 1;
}

export function liveStreak(streak: Streak, today: Day): number {
  return streak.lastDay >= oldestLiveDay(today) ? streak.length : 0;
}
