import { changed, type Schedule, wakeTime } from "../../modes/schedule.js";
import { entriesOf } from "../../store/daily-entries.js";
import { lockSchedules, saveSchedule } from "../../store/schedules.js";
import type { Transaction } from "../request.js";

/** In place of an id: whoever posts cards listens for every server at once. */
export const ANY_SERVER = "any";

/** The only way in which a request changes schedules. It gives them as they then stand. */
export async function changeSchedules(
  tx: Transaction,
  serverIds: readonly string[],
  change: (schedule: Schedule) => Schedule,
): Promise<Schedule[]> {
  const schedules: Schedule[] = [];
  for (const before of await lockSchedules(tx.db, serverIds)) {
    const after = change(before);
    if (after !== before) await saveSchedule(tx.db, after);
    if (wakeTime(after) !== wakeTime(before)) tx.announce("schedule", ANY_SERVER);
    schedules.push(after);
  }
  return schedules;
}

/** Call before the player's data is deleted. Each card that may name them is then drawn again. */
export async function leaveCards(tx: Transaction): Promise<void> {
  const serverIds = new Set((await entriesOf(tx.db, tx.player.id)).map(({ serverId }) => serverId));
  await changeSchedules(tx, [...serverIds], changed);
}
