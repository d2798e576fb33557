import { type Database, flag, type Writer } from "./schema.js";

/** A server that has chosen nothing has no row, and allows photos. */
export async function allowsPhotos(db: Database, serverId: string): Promise<boolean> {
  const row = await db.selectFrom("servers").select("photos").where("id", "=", serverId).executeTakeFirst();
  return row?.photos !== 0;
}

export async function saveAllowsPhotos(db: Writer, serverId: string, allowed: boolean): Promise<void> {
  const photos = flag(allowed);
  await db
    .insertInto("servers")
    .values({ id: serverId, photos })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ photos }))
    .execute();
}
