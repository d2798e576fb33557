import { type Database, flag } from "./schema.js";

/** A server that has chosen nothing has no row, and allows photos. */
export async function allowsPhotos(db: Database, guildId: string): Promise<boolean> {
  const row = await db.selectFrom("servers").select("photos").where("id", "=", guildId).executeTakeFirst();
  return row?.photos !== 0;
}

export async function saveAllowsPhotos(db: Database, guildId: string, allowed: boolean): Promise<void> {
  const photos = flag(allowed);
  await db
    .insertInto("servers")
    .values({ id: guildId, photos })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ photos }))
    .execute();
}
