import { sql } from "kysely";
import { formatSize } from "../notation/write.js";
import type { Size } from "../puzzle/board.js";
import { type Day, oldestLiveDay } from "../puzzle/days.js";
import type { Database } from "./schema.js";

export const RANKED_PLAYERS = 10;

/** One player's totals over the days asked for. */
export interface Rank {
  readonly playerId: string;
  readonly days: number;
  readonly moves: number;
  /** Moves over optimal, which makes different days' boards comparable. */
  readonly extra: number;
  readonly ms: number;
}

export interface StreakRank {
  readonly playerId: string;
  readonly streak: number;
}

/** Unhelped dailies of the players who ran /daily in this server on that day: most days, fewest moves, then time. */
export function rankDailies(db: Database, guildId: string, size: Size, from: Day, to: Day): Promise<Rank[]> {
  return db
    .selectFrom("daily_entries as entry")
    .innerJoin("games", (join) =>
      join.onRef("games.player_id", "=", "entry.player_id").onRef("games.day", "=", "entry.day"),
    )
    .select([
      "entry.player_id as playerId",
      sql<number>`count(*)`.as("days"),
      sql<number>`sum(games.moves)`.as("moves"),
      sql<number>`sum(games.moves - games.lower_bound)`.as("extra"),
      sql<number>`sum(games.finished_at - games.started_at)`.as("ms"),
    ])
    .where("entry.guild_id", "=", guildId)
    .where("entry.day", ">=", from)
    .where("entry.day", "<=", to)
    .where("games.size", "=", formatSize(size))
    .where("games.finished_at", "is not", null)
    .where("games.helped", "=", 0)
    .groupBy("entry.player_id")
    .orderBy("days", "desc")
    .orderBy("extra")
    .orderBy("ms")
    .orderBy("playerId")
    .limit(RANKED_PLAYERS)
    .execute();
}

/** Live streaks of the players who ran /daily in this server while theirs has been live. */
export function rankStreaks(db: Database, guildId: string, today: Day): Promise<StreakRank[]> {
  const since = oldestLiveDay(today);
  const entrants = db
    .selectFrom("daily_entries")
    .select("player_id")
    .where("guild_id", "=", guildId)
    .where("day", ">=", since);
  return db
    .selectFrom("players")
    .select(["id as playerId", "streak"])
    .where("id", "in", entrants)
    .where("streak_day", ">=", since)
    .orderBy("streak", "desc")
    .orderBy("id")
    .limit(RANKED_PLAYERS)
    .execute();
}
