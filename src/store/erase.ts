import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { inBatches } from "./expiry.js";
import { isPostgres } from "./migrate.js";
import { insertPlayer } from "./players.js";
import type { Database, Writer } from "./schema.js";

/** So many actions take some tens of milliseconds to delete, for which every other player on SQLite waits. */
const MOST_ACTIONS_AT_ONCE = 20_000;
/** Begins the id of a player who is nobody, and holds games that are yet to be deleted. */
const NOBODY = "erased ";

/** All that the player's row owns goes with it. A very long history is only cut loose, for `finishErasing`. */
export async function erasePlayer(db: Writer, id: string): Promise<void> {
  const { actions } = await db
    .selectFrom("games")
    .select(sql<number>`coalesce(sum(log_length + 1), 0)`.as("actions"))
    .where("player_id", "=", id)
    .executeTakeFirstOrThrow();
  if (actions > MOST_ACTIONS_AT_ONCE) {
    const nobody = NOBODY + randomUUID();
    await insertPlayer(db, nobody, "0");
    await db.updateTable("games").set({ player_id: nobody }).where("player_id", "=", id).execute();
  }
  await db.deleteFrom("players").where("id", "=", id).execute();
}

/** Deletes the games that were cut loose. Any number of processes may run it at once. */
export async function finishErasing(db: Database): Promise<void> {
  // The first test lets the index skip the players whose ids are digits.
  const nobodies = db.selectFrom("players").select("id").where("id", ">", "e").where("id", "like", `${NOBODY}%`);
  for (const { id } of await nobodies.execute()) {
    const game = db.selectFrom("games").select("id").where("player_id", "=", id).limit(1);
    await inBatches(db, (tx) => tx.deleteFrom("games").where("id", "in", game));
    await inBatches(db, (tx) => tx.deleteFrom("players").where("id", "=", id));
  }
}

/** Old copies of deleted pages stay in SQLite's log until it is emptied. False if a reader, such as a backup, is in the way. */
export async function emptyLog(db: Database): Promise<boolean> {
  if (isPostgres(db)) return true;
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return rows[0].busy === 0;
}
