import type { Database, Writer } from "./schema.js";

const MAX_PHOTOS_PER_PLAYER = 5;

export async function insertPhoto(db: Writer, playerId: string, id: string, bytes: Buffer, now: number): Promise<void> {
  await db
    .insertInto("photos")
    .values({ id, player_id: playerId, bytes, created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A player has one finished image at a time. */
export async function insertPieces(
  db: Writer,
  playerId: string,
  id: string,
  bytes: Buffer,
  now: number,
  until: number,
): Promise<void> {
  await db.deleteFrom("photos").where("player_id", "=", playerId).where("kept_until", "is not", null).execute();
  await db
    .insertInto("photos")
    .values({ id, player_id: playerId, bytes, created_at: now, kept_until: until })
    .execute();
}

export function latestPieces(
  db: Database,
  playerId: string,
  now: number,
): Promise<{ id: string; bytes: Buffer } | undefined> {
  const own = db.selectFrom("photos").select(["id", "bytes"]).where("player_id", "=", playerId);
  return own.where("kept_until", ">", now).executeTakeFirst();
}

export async function loadPhoto(db: Database, id: string): Promise<Buffer | undefined> {
  return (await db.selectFrom("photos").select("bytes").where("id", "=", id).executeTakeFirst())?.bytes;
}

/**
 * Keeps the photos of the player's current game and of their latest unfinished ones, up to the cap, and drops the rest.
 * A game that loses its photo goes on with numbers.
 */
export async function trimPhotos(db: Writer, playerId: string): Promise<void> {
  const own = db.selectFrom("photos").select("id").where("player_id", "=", playerId);
  const held = await own.where("kept_until", "is", null).execute();
  if (held.length === 0) return;
  const users = await db
    .selectFrom("games")
    .innerJoin("players", "players.id", "games.player_id")
    .select("photo_id")
    .where("player_id", "=", playerId)
    .where("photo_id", "is not", null)
    .where((is) =>
      is.or([
        is("status", "=", "playing"),
        is("games.id", "=", is.ref("current_game_id")).and("status", "=", "solved"),
      ]),
    )
    .orderBy("touched_at", "desc")
    .orderBy("games.id", "desc")
    .execute();
  const needed = [...new Set(users.map(({ photo_id }) => photo_id))].slice(0, MAX_PHOTOS_PER_PLAYER);
  for (const { id } of held) if (!needed.includes(id)) await dropPhoto(db, playerId, id);
}

export async function countUnfinishedWithoutPhoto(db: Database, playerId: string): Promise<number> {
  const games = db.selectFrom("games").select("id").where("player_id", "=", playerId);
  return (await games.where("status", "=", "playing").where("lost_photo", "=", 1).execute()).length;
}

export async function dropPhoto(db: Writer, playerId: string, id: string): Promise<void> {
  await db
    .updateTable("games")
    .set({ photo_id: null, lost_photo: 1 })
    .where("player_id", "=", playerId)
    .where("photo_id", "=", id)
    .execute();
  await db.deleteFrom("photos").where("id", "=", id).execute();
}
