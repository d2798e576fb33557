import { formatBoard, formatMoves, restoreBoard, restoreMoves } from "../notation/write.js";
import type { Database, Writer } from "./schema.js";

export const MAX_ANSWERS_PER_PLAYER = 30;

/** Fields with these names are stored in our notation, which keeps rows small and exports readable. */
const BOARD_FIELDS = ["board", "goal", "end"];
const MOVES_FIELDS = ["moves", "best"];

function write(content: object): string {
  return JSON.stringify(content, (field, value) => {
    if (value && BOARD_FIELDS.includes(field)) return formatBoard(value);
    return Array.isArray(value) && MOVES_FIELDS.includes(field) ? formatMoves(value) : value;
  });
}

function read(text: string): unknown {
  return JSON.parse(text, (field, value) => {
    if (typeof value !== "string") return value;
    if (BOARD_FIELDS.includes(field)) return restoreBoard(value);
    return MOVES_FIELDS.includes(field) ? restoreMoves(value) : value;
  });
}

/** Keeps what an answer's buttons need later: a button's id has no room for a board and its moves. */
export async function saveAnswer(
  db: Writer,
  playerId: string,
  id: string,
  content: object,
  now: number,
): Promise<void> {
  await db
    .insertInto("answers")
    .values({ id, player_id: playerId, content: write(content), created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const latest = db
    .selectFrom("answers")
    .select("id")
    .where("player_id", "=", playerId)
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .limit(MAX_ANSWERS_PER_PLAYER);
  await db.deleteFrom("answers").where("player_id", "=", playerId).where("id", "not in", latest).execute();
}

export async function loadAnswer(
  db: Database,
  id: string,
): Promise<{ playerId: string; content: unknown } | undefined> {
  const row = await db.selectFrom("answers").select(["player_id", "content"]).where("id", "=", id).executeTakeFirst();
  return row && { playerId: row.player_id, content: read(row.content) };
}
