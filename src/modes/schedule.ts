import type { Day, Streak } from "../puzzle/days.js";
import { DAY_MS, streakWith } from "../puzzle/days.js";
import { dayIn, MINUTE_MS, timeIn, UTC, type Zone } from "../puzzle/zones.js";

// When a server's card of the day is posted and edited. Each function gives the schedule after one event.

/** After so many days in which nobody played, the posting pauses. */
export const IDLE_DAYS = 14;
const USUAL_MINUTE = 9 * 60;
/** A process has this long for a chore. After that it is taken to have died, and any other may do the chore. */
export const LEASE_MS = 60_000;

/** Why a channel takes no card. */
export type Refusal = "channel-gone" | "channel-shut" | "refused";
export type Halt = Refusal | "off" | "paused";

/** The latest card. It is stored before it is sent, so that no crash can leave one that we do not know to look for. */
export interface DayCard {
  readonly day: Day;
  readonly channelId: string;
  /** Set while it is unknown whether it has been posted: the earliest time at which it may have been. */
  readonly triedAt?: number;
  /** Set while it can be edited. */
  readonly messageId?: string;
  /** The game whose replay it holds. */
  readonly replayId?: string;
}

/** What a server's admin has set. */
export interface Terms {
  readonly zone: Zone;
  /** Counted from midnight. */
  readonly minute: number;
  readonly channelId: string;
  readonly roleId?: string;
  /** The language, convention and theme of the card. */
  readonly choices: Readonly<Record<string, string>>;
  readonly mayAttach: boolean;
}

export interface Schedule extends Terms {
  readonly serverId: string;
  readonly halt?: Halt;
  /** The date of the next card. */
  readonly dueDay: Day;
  /** When that comes. While halted, when to ask next whether the bot is still in the server. */
  readonly dueAt: number;
  /** No date up to this gets another card. */
  readonly postedDay: Day;
  readonly card?: DayCard;
  /** Counts what has happened since the card was last drawn. */
  readonly changes: number;
  /** Until then no chore begins: one is under way, or has just failed. */
  readonly busyUntil: number;
  /** The last date on which anyone here played, or else the day before the first card. */
  readonly playedDay: Day;
  /** Of days on which anyone here finished. */
  readonly streak: Streak;
}

/** What is to be done for a server. `schedule` is as it stood when the chore was taken. */
export type Chore = { readonly schedule: Schedule } & (
  | { readonly kind: "check" }
  /** `isRepeat` is true if an earlier try may have got through. */
  | { readonly kind: "post"; readonly card: DayCard; readonly isRepeat: boolean }
  | { readonly kind: "edit"; readonly card: DayCard; readonly messageId: string }
);

export function blankSchedule(serverId: string, channelId: string, streak: Streak): Schedule {
  const terms = { zone: UTC, minute: USUAL_MINUTE, channelId, choices: {}, mayAttach: false };
  const progress = { dueDay: 0, dueAt: 0, postedDay: 0, changes: 0, busyUntil: 0, playedDay: 0 };
  return { serverId, halt: "off", ...terms, ...progress, streak };
}

function dueOn(schedule: Schedule, earliest: Day): Schedule {
  const dueDay = Math.max(earliest, schedule.postedDay + 1);
  return { ...schedule, halt: undefined, dueDay, dueAt: timeIn(schedule.zone, dueDay, schedule.minute) };
}

/** A time that has passed means tomorrow, unless today's card was still to come: a change of time loses no card. */
export function started(before: Schedule, terms: Partial<Terms>, now: number): Schedule {
  const schedule = { ...before, ...terms };
  const today = dayIn(schedule.zone, now);
  const isOwed = !before.halt && before.dueDay <= today;
  const hasPassed = timeIn(schedule.zone, today, schedule.minute) + MINUTE_MS <= now;
  const next = dueOn(schedule, hasPassed && !isOwed ? today + 1 : today);
  return { ...next, playedDay: Math.max(next.playedDay, next.dueDay - 1) };
}

export function halted(schedule: Schedule, halt: Halt, now: number): Schedule {
  return { ...schedule, halt, dueAt: now + DAY_MS };
}

export function mayPostNow({ halt, zone, postedDay, dueAt }: Schedule, now: number): boolean {
  return !halt && postedDay < dayIn(zone, now) && dueAt > now;
}

export function hurried(schedule: Schedule, now: number): Schedule {
  return mayPostNow(schedule, now) ? { ...schedule, dueDay: dayIn(schedule.zone, now), dueAt: now } : schedule;
}

/** Whether that day's card only says that the posting pauses. */
export function isIdleOn({ playedDay }: Schedule, day: Day): boolean {
  return day - playedDay > IDLE_DAYS;
}

/** Whether that day's results are on a card, or will be. */
export function showsResultsOf({ halt, dueDay, card }: Schedule, day: Day): boolean {
  return !halt && (dueDay === day || (card?.day === day && isStanding(card)));
}

function isStanding({ messageId, triedAt }: DayCard): boolean {
  return messageId !== undefined || triedAt !== undefined;
}

/** With a `day`, the change is to that day's results alone. */
export function changed(schedule: Schedule, day?: Day): Schedule {
  const { card, changes } = schedule;
  return card && isStanding(card) && card.day === (day ?? card.day) ? { ...schedule, changes: changes + 1 } : schedule;
}

/** Someone here has opened the board of `day`, which is today. */
export function played(before: Schedule, day: Day): Schedule {
  if (day <= before.playedDay) return before;
  const schedule = { ...(isIdleOn(before, day) ? changed(before, day) : before), playedDay: day };
  return schedule.halt === "paused" ? dueOn(schedule, day) : schedule;
}

export function finished(schedule: Schedule, day: Day): Schedule {
  return { ...changed(schedule, day), streak: streakWith(schedule.streak, day) ?? schedule.streak };
}

/** When the next chore can begin. */
export function wakeTime({ card, changes, dueAt, busyUntil }: Schedule): number {
  return Math.max(busyUntil, changes > 0 && card?.messageId ? 0 : dueAt);
}

/** Call from `wakeTime` on. There is no chore if the card's day is over, and today's is not yet due. */
export function takeChore(before: Schedule, now: number): { schedule: Schedule; chore?: Chore } {
  const busy = { ...before, busyUntil: now + LEASE_MS };
  const { card: latest, changes, dueAt, busyUntil } = before;
  // A card's last edit comes before the next card, but one that keeps failing does not hold that up.
  if (changes > 0 && latest?.messageId && (dueAt > now || busyUntil === 0)) {
    return { schedule: busy, chore: { kind: "edit", schedule: busy, card: latest, messageId: latest.messageId } };
  }
  if (before.halt) return { schedule: busy, chore: { kind: "check", schedule: busy } };
  const today = dayIn(before.zone, now);
  const due = before.dueDay < today ? dueOn(before, today) : before;
  if (due.dueAt > now) return { schedule: due };
  const isRepeat = latest?.day === due.dueDay && latest.triedAt !== undefined;
  const card = isRepeat ? latest : { day: due.dueDay, channelId: due.channelId, triedAt: now };
  // What an earlier try has posted may be out of date by now.
  const schedule = { ...due, busyUntil: busy.busyUntil, card, changes: isRepeat ? 1 : 0 };
  return { schedule, chore: { kind: "post", schedule, card, isRepeat } };
}

/** How a chore has gone. */
export type Report =
  | { readonly kind: "posted"; readonly card: DayCard }
  /** The channel has been searched, and a new try follows. */
  | { readonly kind: "trying-again" }
  | { readonly kind: "edited"; readonly replayId?: string }
  | { readonly kind: "card-gone" | "still-there" | "may-not-attach" }
  | { readonly kind: "refused"; readonly refusal: Refusal }
  | { readonly kind: "failed"; readonly waitMs: number };

/** The admin may have changed `current` since the chore was taken, and another process may have done it too. */
export function reported(current: Schedule, chore: Chore, report: Report, now: number): Schedule {
  const free = { ...current, busyUntil: 0 };
  const card = chore.kind !== "check" && current.card?.day === chore.card.day ? current.card : undefined;
  switch (report.kind) {
    case "posted":
      return card?.triedAt === undefined ? free : posted(free, report.card, now);
    case "trying-again":
      if (card?.triedAt === undefined) return current;
      return { ...current, card: { ...card, channelId: chore.schedule.channelId, triedAt: now } };
    case "edited": {
      const changes = current.changes === chore.schedule.changes ? 0 : current.changes;
      return card ? { ...free, changes, card: { ...card, replayId: report.replayId } } : free;
    }
    case "card-gone":
      return card ? { ...free, card: { day: card.day, channelId: card.channelId } } : free;
    case "still-there":
      return free.halt ? halted(free, free.halt, now) : free;
    case "may-not-attach":
      return { ...current, mayAttach: false };
    case "refused":
      return refused(free, chore, report.refusal, now);
    case "failed":
      return { ...current, busyUntil: now + report.waitMs };
  }
}

function posted(before: Schedule, card: DayCard, now: number): Schedule {
  const schedule = { ...before, card, postedDay: card.day };
  if (schedule.halt) return schedule;
  return isIdleOn(schedule, card.day) ? halted(schedule, "paused", now) : dueOn(schedule, card.day + 1);
}

function refused(before: Schedule, chore: Chore, refusal: Refusal, now: number): Schedule {
  const isInDoubt = chore.kind === "post" && chore.isRepeat;
  const schedule = isInDoubt ? before : { ...before, card: undefined };
  const channelId = chore.kind === "edit" ? chore.card.channelId : chore.schedule.channelId;
  return channelId === schedule.channelId && schedule.halt !== "off" ? halted(schedule, refusal, now) : schedule;
}
