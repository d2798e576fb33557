import type { DailyBoard, Run } from "../modes/daily.js";
import { formatBoard, formatSize, restoreBoard } from "../notation/write.js";
import type { Size } from "../puzzle/board.js";
import type { Day } from "../puzzle/days.js";
import type { Database, Writer } from "./schema.js";

/** Those of these days that have been dealt. */
export async function loadDailies(db: Database, days: readonly Day[], size: Size): Promise<DailyBoard[]> {
  const boards = db.selectFrom("dailies").selectAll().where("day", "in", days).where("size", "=", formatSize(size));
  return (await boards.execute()).map(({ day, board, optimal }) => ({ day, board: restoreBoard(board), optimal }));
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

/** Its best leaves out a finish from `closesAt` on. */
export async function loadRun(db: Database, playerId: string, day: Day, size: Size, closesAt = Infinity): Promise<Run> {
  const games = await db
    .selectFrom("games")
    .select(["id", "origin", "status", "helped", "moves", "finished_at"])
    .where("player_id", "=", playerId)
    .where("day", "=", day)
    .where("size", "=", formatSize(size))
    .execute();
  const first = games.find(({ origin }) => origin === "daily");
  const ranked = games.filter(({ helped, finished_at }) => !helped && (finished_at ?? Infinity) < closesAt);
  return {
    firstId: first?.id,
    first: first?.status,
    inHandId: games.find(({ status }) => status === "playing")?.id,
    helped: games.some(({ helped }) => helped) || (await hasPeeked(db, playerId, day, size)),
    best: ranked.length > 0 ? Math.min(...ranked.map(({ moves }) => moves)) : undefined,
  };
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

export async function notePeek(db: Writer, playerId: string, { day, board }: DailyBoard): Promise<void> {
  await db
    .insertInto("daily_peeks")
    .values({ player_id: playerId, day, size: formatSize(board) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function hasPeeked(db: Database, playerId: string, day: Day, size: Size): Promise<boolean> {
  const row = await db
    .selectFrom("daily_peeks")
    .select("day")
    .where("player_id", "=", playerId)
    .where("day", "=", day)
    .where("size", "=", formatSize(size))
    .executeTakeFirst();
  return row !== undefined;
}
