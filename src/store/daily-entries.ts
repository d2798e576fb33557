import type { Day } from "../puzzle/days.js";
import type { Member } from "./names.js";
import type { Database, Writer } from "./schema.js";

/** A server that ranks a player's games of one date, if they are finished before `closesAt`. */
export interface DailyEntry {
  readonly serverId: string;
  readonly closesAt: number;
}

/** False if they had entered already. */
export async function enterDaily(db: Writer, member: Member, day: Day, closesAt: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("daily_entries")
    .values({ guild_id: member.serverId, day, player_id: member.playerId, closes_at: closesAt })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

/** Of one date, or of all that are still kept. */
export function entriesOf(db: Database, playerId: string, day?: Day): Promise<DailyEntry[]> {
  const entries = db
    .selectFrom("daily_entries")
    .select(["guild_id as serverId", "closes_at as closesAt"])
    .where("player_id", "=", playerId);
  return (day === undefined ? entries : entries.where("day", "=", day)).execute();
}

/** All of a server's entries for a date close together. Undefined if it has none. */
export async function storedClose(db: Database, serverId: string, day: Day): Promise<number | undefined> {
  const entries = db.selectFrom("daily_entries").select("closes_at").where("guild_id", "=", serverId);
  return (await entries.where("day", "=", day).limit(1).executeTakeFirst())?.closes_at;
}

/** It leaves a date that has closed by `now` as it is. */
export async function moveClose(db: Writer, serverId: string, day: Day, closesAt: number, now: number): Promise<void> {
  const entries = db.updateTable("daily_entries").set({ closes_at: closesAt }).where("guild_id", "=", serverId);
  await entries.where("day", "=", day).where("closes_at", ">", now).execute();
}
