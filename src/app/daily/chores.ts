import { type Chore, type Report, reported, takeChore } from "../../modes/schedule.js";
import {
  busyServerIds,
  deleteSchedule,
  lockAwake,
  lockSchedules,
  nextWake,
  saveSchedule,
} from "../../store/schedules.js";
import { retrying } from "../../store/transaction.js";
import type { App } from "../request.js";
import { ANY_SERVER } from "./news.js";

// For whoever posts the cards. Any number of processes may take chores at once, and each chore goes to one of them.

/** Gives the function that ends it. */
export function onScheduleChange({ events }: App, listener: () => void): () => void {
  return events.on("schedule", ANY_SERVER, listener);
}

/** When the next chore can begin, or the one that has `ahead` others before it. */
export function nextChoreAt({ db }: App, ahead?: number): Promise<number> {
  return nextWake(db, ahead);
}

/** It is on disk as taken before this resolves. */
export function claimChore({ db, now }: App): Promise<Chore | undefined> {
  return retrying(db, async (tx) => {
    const at = now();
    const awake = await lockAwake(tx, at);
    if (!awake) return undefined;
    const { schedule, chore } = takeChore(awake, at);
    await saveSchedule(tx, schedule);
    return chore;
  });
}

export function reportChore({ db, now }: App, chore: Chore, report: Report): Promise<void> {
  return retrying(db, async (tx) => {
    for (const schedule of await lockSchedules(tx, [chore.schedule.serverId])) {
      await saveSchedule(tx, reported(schedule, chore, report, now()));
    }
  });
}

/** Call at start, so that what a killed process had in hand need not wait for its lease. Doing a chore twice is safe. */
export function releaseChores({ db }: App): Promise<void> {
  return retrying(db, async (tx) => {
    for (const id of await busyServerIds(tx)) {
      for (const schedule of await lockSchedules(tx, [id])) await saveSchedule(tx, { ...schedule, busyUntil: 0 });
    }
  });
}

export function leaveServer({ db }: App, serverId: string): Promise<void> {
  return retrying(db, (tx) => deleteSchedule(tx, serverId));
}
