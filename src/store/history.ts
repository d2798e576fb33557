import { sql } from "kysely";
import { yieldThread } from "../runtime/yield.js";
import type { Database } from "./schema.js";

const PAGE = 200;

/** A game's place among its player's, in the order that they were begun. */
export interface Bookmark {
  readonly id: string;
  readonly startedAt: number;
}

/** All of a player's games, however many, at a pace that leaves time for other players. */
export async function* eachGame(
  db: Database,
  playerId: string,
  after: Bookmark = { id: "", startedAt: -1 },
): AsyncGenerator<Bookmark & { readonly touchedAt: number }> {
  for (let last: Bookmark | undefined = after; last; ) {
    const page: (Bookmark & { touchedAt: number })[] = await db
      .selectFrom("games")
      .select(["id", "started_at as startedAt", "touched_at as touchedAt"])
      .where("player_id", "=", playerId)
      .where(sql<boolean>`(started_at, id) > (${last.startedAt}, ${last.id})`)
      .orderBy("started_at")
      .orderBy("id")
      .limit(PAGE)
      .execute();
    for (const game of page) yield yieldThread().then(() => game);
    last = page.at(PAGE - 1);
  }
}

/** How many games the player has yet to finish, and how many they have begun since a time. */
export function countGames(
  db: Database,
  playerId: string,
  since: number,
): Promise<{ unfinished: number; begun: number }> {
  const games = db.selectFrom("games").select(sql<number>`count(*)`.as("count")).where("player_id", "=", playerId);
  return db
    .selectNoFrom([
      games.where("status", "=", "playing").$asScalar().$notNull().as("unfinished"),
      games.where("started_at", ">", since).$asScalar().$notNull().as("begun"),
    ])
    .executeTakeFirstOrThrow();
}
