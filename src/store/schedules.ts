import { sql } from "kysely";
import { type Schedule, wakeTime } from "../modes/schedule.js";
import { UTC, type Zone } from "../puzzle/zones.js";
import { isPostgres } from "./migrate.js";
import { type Database, flag, type ScheduleRow, type Writer } from "./schema.js";

export async function loadSchedule(db: Database, serverId: string | undefined): Promise<Schedule | undefined> {
  if (serverId === undefined) return undefined;
  const row = await db.selectFrom("schedules").selectAll().where("guild_id", "=", serverId).executeTakeFirst();
  return row && readSchedule(row);
}

/** Others who would change them wait until the transaction ends. All lock in the same order. */
export async function lockSchedules(db: Writer, serverIds: readonly string[]): Promise<Schedule[]> {
  if (serverIds.length === 0) return [];
  const rows = db.selectFrom("schedules").selectAll().where("guild_id", "in", serverIds).orderBy("guild_id");
  return (await (isPostgres(db) ? rows.forUpdate() : rows).execute()).map(readSchedule);
}

/** The one that has waited longest for a chore, and that no other process is taking. */
export async function lockAwake(db: Writer, now: number): Promise<Schedule | undefined> {
  const first = db.selectFrom("schedules").selectAll().where("wake_at", "<=", now).orderBy("wake_at").limit(1);
  const row = await (isPostgres(db) ? first.forUpdate().skipLocked() : first).executeTakeFirst();
  return row && readSchedule(row);
}

/** When the first of them wakes, or the one that has `ahead` others before it. */
export async function nextWake(db: Database, ahead = 0): Promise<number> {
  const inOrder = db.selectFrom("schedules").select("wake_at").orderBy("wake_at");
  return (await inOrder.limit(1).offset(ahead).executeTakeFirst())?.wake_at ?? Infinity;
}

export async function busyServerIds(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom("schedules")
    .select("guild_id")
    .where("busy_until", ">", 0)
    .orderBy("guild_id")
    .execute();
  return rows.map((row) => row.guild_id);
}

/** It leaves one that is there already as it is. */
export async function insertSchedule(db: Writer, schedule: Schedule): Promise<void> {
  const insertion = db.insertInto("schedules").values(rowOf(schedule));
  await insertion.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function saveSchedule(db: Writer, schedule: Schedule): Promise<void> {
  const { guild_id, ...row } = rowOf(schedule);
  await db.updateTable("schedules").set(row).where("guild_id", "=", guild_id).execute();
}

export async function deleteSchedule(db: Writer, serverId: string): Promise<void> {
  await db.deleteFrom("schedules").where("guild_id", "=", serverId).execute();
}

/** UTC is always in use: in DMs, and in every server that has chosen none. */
export async function zonesInUse(db: Database): Promise<Zone[]> {
  // It steps through the index from zone to zone, where `distinct` would read every server.
  const { rows } = await sql<{ zone: Zone }>`
    with recursive zones (zone) as (
      select min(zone) from schedules
      union all
      select (select min(zone) from schedules where schedules.zone > zones.zone) from zones where zone is not null
    ) select zone from zones where zone is not null`.execute(db);
  return [UTC, ...rows.map(({ zone }) => zone)];
}

/** Those that the player's servers have chosen. */
export async function zonesOfPlayer(db: Database, playerId: string): Promise<Zone[]> {
  const servers = db.selectFrom("daily_entries").select("guild_id").where("player_id", "=", playerId);
  const rows = await db.selectFrom("schedules").select("zone").where("guild_id", "in", servers).execute();
  return rows.map(({ zone }) => zone);
}

function rowOf(schedule: Schedule): ScheduleRow {
  return {
    guild_id: schedule.serverId,
    zone: schedule.zone,
    minute: schedule.minute,
    channel_id: schedule.channelId,
    role_id: schedule.roleId ?? null,
    choices: JSON.stringify(schedule.choices),
    may_attach: flag(schedule.mayAttach),
    halt: schedule.halt ?? null,
    due_day: schedule.dueDay,
    due_at: schedule.dueAt,
    posted_day: schedule.postedDay,
    card: schedule.card ? JSON.stringify(schedule.card) : null,
    changes: schedule.changes,
    busy_until: schedule.busyUntil,
    wake_at: wakeTime(schedule),
    played_day: schedule.playedDay,
    streak: schedule.streak.length,
    streak_day: schedule.streak.lastDay,
    best_streak: schedule.streak.best,
  };
}

function readSchedule(row: ScheduleRow): Schedule {
  return {
    serverId: row.guild_id,
    zone: row.zone,
    minute: row.minute,
    channelId: row.channel_id,
    roleId: row.role_id ?? undefined,
    choices: JSON.parse(row.choices),
    mayAttach: row.may_attach === 1,
    halt: row.halt ?? undefined,
    dueDay: row.due_day,
    dueAt: row.due_at,
    postedDay: row.posted_day,
    card: row.card === null ? undefined : JSON.parse(row.card),
    changes: row.changes,
    busyUntil: row.busy_until,
    playedDay: row.played_day,
    streak: { length: row.streak, lastDay: row.streak_day, best: row.best_streak },
  };
}
