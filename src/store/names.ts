import type { Day } from "../puzzle/days.js";
import type { Database, Writer } from "./schema.js";

/** A player in one server. A nickname belongs to its server, so no other server is ever shown it. */
export interface Member {
  readonly serverId: string;
  readonly playerId: string;
}

/** In place of a server's id, for the name that a player has in every DM. */
export const NO_SERVER = "";

/** The player's row must exist. */
export async function saveName(db: Writer, { serverId, playerId }: Member, name: string, day: Day): Promise<void> {
  await db
    .insertInto("member_names")
    .values({ player_id: playerId, guild_id: serverId, name, day })
    .onConflict((conflict) => conflict.columns(["player_id", "guild_id"]).doUpdateSet({ name, day }))
    .execute();
}

/** By player id. It lacks those whose name we do not hold. */
export async function loadNames(
  db: Database,
  serverId: string | undefined,
  playerIds: readonly string[],
): Promise<Map<string, string>> {
  if (playerIds.length === 0) return new Map();
  const rows = await db
    .selectFrom("member_names")
    .select(["player_id", "name"])
    .where("player_id", "in", playerIds)
    .where("guild_id", "=", serverId ?? NO_SERVER)
    .execute();
  return new Map(rows.map((row) => [row.player_id, row.name]));
}

/** Whether the server's rankings may name the player. One who entered under format 1 has an entry but no name. */
export async function isListed(db: Database, { serverId, playerId }: Member): Promise<boolean> {
  const rowIn = (table: "member_names" | "daily_entries"): Promise<unknown> =>
    db
      .selectFrom(table)
      .select("day")
      .where("player_id", "=", playerId)
      .where("guild_id", "=", serverId)
      .limit(1)
      .executeTakeFirst();
  return Boolean((await rowIn("member_names")) ?? (await rowIn("daily_entries")));
}
