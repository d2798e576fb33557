import type { SelectQueryBuilder } from "kysely";
import { type Database, flag, type Tables, type Writer } from "./schema.js";

/** A server that has chosen nothing has no row, and allows photos. */
export function photosOf(db: Database, serverId: string): SelectQueryBuilder<Tables, "servers", { photos: number }> {
  return db.selectFrom("servers").select("photos").where("servers.id", "=", serverId);
}

export async function saveAllowsPhotos(db: Writer, serverId: string, allowed: boolean): Promise<void> {
  const photos = flag(allowed);
  await db
    .insertInto("servers")
    .values({ id: serverId, photos })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ photos }))
    .execute();
}
