import type { ColumnDefinitionBuilder as Column, SchemaModule } from "kysely";
import type { Database, WebSessionRow, Writer } from "./schema.js";

/** Part of format 3. `schema.ts` says what each column means. */
export async function createWebSessions(schema: SchemaModule): Promise<void> {
  const required = (column: Column): Column => column.notNull();
  await schema
    .createTable("web_sessions")
    .addColumn("link_hash", "text", (column) => column.primaryKey().notNull())
    .addColumn("secret_hash", "text", (column) => column.unique())
    .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
    .addColumn("name", "text", required)
    .addColumn("guild_id", "text")
    .addColumn("opens", "text")
    .addColumn("created_at", "bigint", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
  await schema.createIndex("web_sessions_by_player").on("web_sessions").column("player_id").execute();
}

export async function insertLink(db: Writer, row: Omit<WebSessionRow, "secret_hash">): Promise<void> {
  await db.insertInto("web_sessions").values(row).execute();
}

/** A row that has not expired, by either of its hashes. */
export function findWebSession(
  db: Database,
  column: "link_hash" | "secret_hash",
  hash: string,
  now: number,
): Promise<WebSessionRow | undefined> {
  const rows = db.selectFrom("web_sessions").selectAll();
  return rows.where(column, "=", hash).where("expires_at", ">", now).executeTakeFirst();
}

export async function extendWebSession(db: Writer, linkHash: string, secretHash: string, until: number): Promise<void> {
  const changes = { secret_hash: secretHash, expires_at: until };
  await db.updateTable("web_sessions").set(changes).where("link_hash", "=", linkHash).execute();
}

/** Keeps those of the player's unused links, or of their sessions, that would last longest. True if any had to go. */
export async function trimWebSessions(
  db: Writer,
  playerId: string,
  kind: "links" | "sessions",
  most: number,
): Promise<boolean> {
  const rows = await db
    .selectFrom("web_sessions")
    .select("link_hash")
    .where("player_id", "=", playerId)
    .where("secret_hash", kind === "links" ? "is" : "is not", null)
    .orderBy("expires_at", "desc")
    .execute();
  const extra = rows.slice(most).map((row) => row.link_hash);
  if (extra.length > 0) await db.deleteFrom("web_sessions").where("link_hash", "in", extra).execute();
  return extra.length > 0;
}
