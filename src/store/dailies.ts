import type { DailyBoard } from "../modes/daily.js";
import { formatBoard, formatSize, restoreBoard } from "../notation/write.js";
import type { Size } from "../puzzle/board.js";
import type { Day } from "../puzzle/days.js";
import type { Database, Writer } from "./schema.js";

export async function loadDaily(db: Database, day: Day, size: Size): Promise<DailyBoard | undefined> {
  const row = await db
    .selectFrom("dailies")
    .selectAll()
    .where("day", "=", day)
    .where("size", "=", formatSize(size))
    .executeTakeFirst();
  return row && { day, board: restoreBoard(row.board), optimal: row.optimal };
}

/** The first offer for a day stands, and every caller gets that one, so processes agree. */
export async function offerDaily(db: Writer, { day, board, optimal }: DailyBoard): Promise<DailyBoard> {
  const row = await db
    .insertInto("dailies")
    .values({ day, size: formatSize(board), board: formatBoard(board), optimal })
    .onConflict((conflict) => conflict.columns(["day", "size"]).doUpdateSet({ day }))
    .returningAll()
    .executeTakeFirstOrThrow();
  return { day, board: restoreBoard(row.board), optimal: row.optimal };
}

export async function dailyGameId(db: Database, playerId: string, day: Day, size: Size): Promise<string | undefined> {
  const row = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("day", "=", day)
    .where("size", "=", formatSize(size))
    .executeTakeFirst();
  return row?.id;
}

/** The latest day first. */
export async function openDailyIds(db: Database, playerId: string, size: Size): Promise<string[]> {
  const rows = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("status", "=", "playing")
    .where("origin", "=", "daily")
    .where("size", "=", formatSize(size))
    .orderBy("day", "desc")
    .execute();
  return rows.map(({ id }) => id);
}

export async function solvedDays(db: Database, playerId: string): Promise<Day[]> {
  const rows = await db
    .selectFrom("games")
    .select("day")
    .where("player_id", "=", playerId)
    .where("day", "is not", null)
    .where("status", "=", "solved")
    .$narrowType<{ day: Day }>()
    .execute();
  return rows.map(({ day }) => day);
}

export async function enterDaily(db: Writer, playerId: string, serverId: string, day: Day): Promise<void> {
  await db
    .insertInto("daily_entries")
    .values({ guild_id: serverId, day, player_id: playerId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function notePeek(db: Writer, playerId: string, { day, board }: DailyBoard): Promise<void> {
  await db
    .insertInto("daily_peeks")
    .values({ player_id: playerId, day, size: formatSize(board) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasPeeked(db: Database, playerId: string, { day, board }: DailyBoard): Promise<boolean> {
  const row = await db
    .selectFrom("daily_peeks")
    .select("day")
    .where("player_id", "=", playerId)
    .where("day", "=", day)
    .where("size", "=", formatSize(board))
    .executeTakeFirst();
  return row !== undefined;
}
