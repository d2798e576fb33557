import type { Lesson, Progress } from "../puzzle/method/course.js";
import type { Database } from "./schema.js";

/** Progress is not stored apart: a finished drill is a finished game, and those are kept. */
export async function loadProgress(db: Database, playerId: string): Promise<Progress> {
  const rows = await db
    .selectFrom("games")
    .select(["lesson", ({ fn }) => fn.countAll<number>().as("done")])
    .where("player_id", "=", playerId)
    .where("lesson", "is not", null)
    .where("status", "=", "solved")
    .groupBy("lesson")
    .execute();
  return Object.fromEntries(rows.map(({ lesson, done }) => [lesson, done]));
}

export async function openDrillId(db: Database, playerId: string, lesson: Lesson): Promise<string | undefined> {
  const row = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("lesson", "=", lesson)
    .where("status", "=", "playing")
    .executeTakeFirst();
  return row?.id;
}

export async function hasSolved(db: Database, playerId: string, games: number): Promise<boolean> {
  const solved = db.selectFrom("games").select("id").where("player_id", "=", playerId).where("status", "=", "solved");
  return (await solved.limit(games).execute()).length === games;
}
