import { flag, type Writer } from "./schema.js";

export async function saveAllowsPhotos(db: Writer, serverId: string, allowed: boolean): Promise<void> {
  const photos = flag(allowed);
  await db
    .insertInto("servers")
    .values({ id: serverId, photos })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ photos }))
    .execute();
}
