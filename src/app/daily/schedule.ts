import {
  blankSchedule,
  halted,
  hurried,
  mayPostNow,
  type Schedule,
  started,
  type Terms,
} from "../../modes/schedule.js";
import { streakOf } from "../../puzzle/days.js";
import { daysOnEarth, endOfDayIn } from "../../puzzle/zones.js";
import { moveClose, storedClose } from "../../store/daily-entries.js";
import { KEEP_DAYS } from "../../store/expiry.js";
import { turnouts } from "../../store/rankings.js";
import { insertSchedule, loadSchedule } from "../../store/schedules.js";
import type { Transaction } from "../request.js";
import { closeHere, todayHere } from "./calendar.js";
import { changeSchedules } from "./news.js";

// What an admin may do to a server's schedule. Who is one is the front end's to say.

export interface ScheduleModel {
  /** Undefined if the server has never had one. */
  readonly schedule?: Schedule;
  /** True if today has had no card, and none is on its way. */
  readonly mayPostNow: boolean;
  /** True if a change of zone has brought back a date whose rankings were final. */
  readonly isTodayClosed: boolean;
}

export async function viewSchedule(tx: Transaction, serverId: string): Promise<ScheduleModel> {
  const { at } = tx.request;
  const schedule = await loadSchedule(tx.db, serverId);
  const isTodayClosed = (await closeHere(tx, await todayHere(tx))) <= at;
  return { schedule, mayPostNow: schedule !== undefined && mayPostNow(schedule, at), isTodayClosed };
}

/** Terms that are left out stay as they were. `channelId` is only for a server that has no channel yet. */
export async function setSchedule(
  tx: Transaction,
  { serverId, channelId }: Pick<Schedule, "serverId" | "channelId">,
  terms: Partial<Terms>,
  isOn: boolean,
): Promise<void> {
  const { db, request } = tx;
  if (!(await loadSchedule(db, serverId))) {
    const today = await todayHere(tx);
    const played = await turnouts(db, serverId, { from: today - KEEP_DAYS.dailyEntries, to: today });
    await insertSchedule(db, blankSchedule(serverId, channelId, streakOf(played.map(({ day }) => day))));
  }
  // A date whose rankings are final gets no card, even if the new zone is still on it.
  let closedDay = 0;
  for (const day of daysOnEarth(request.at)) {
    if (((await storedClose(db, serverId, day)) ?? Infinity) <= request.at) closedDay = day;
  }
  const [{ zone }] = await changeSchedules(tx, [serverId], (before) => {
    const schedule = { ...before, postedDay: Math.max(before.postedDay, closedDay) };
    return isOn ? started(schedule, terms, request.at) : halted({ ...schedule, ...terms }, "off", request.at);
  });
  // A date that is over in the new zone ends now, so that every finish that has been ranked stays so.
  for (const day of daysOnEarth(request.at)) {
    await moveClose(db, serverId, day, Math.max(endOfDayIn(zone, day), request.at + 1), request.at);
  }
}

export async function postNow(tx: Transaction, serverId: string): Promise<void> {
  await changeSchedules(tx, [serverId], (schedule) => hurried(schedule, tx.request.at));
}

export async function stopPinging(tx: Transaction, serverId: string): Promise<void> {
  await changeSchedules(tx, [serverId], (schedule) => ({ ...schedule, roleId: undefined }));
}
