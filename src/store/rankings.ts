import { type Expression, type RawBuilder, sql } from "kysely";
import { formatSize } from "../notation/write.js";
import type { Size } from "../puzzle/board.js";
import { DAY_MS, type Day, type Days, oldestLiveDay } from "../puzzle/days.js";
import type { Member } from "./names.js";
import type { Database } from "./schema.js";

export const RANKED_PLAYERS = 10;

/** One line of a server's ranking. */
export interface Placed {
  readonly playerId: string;
  /** From 1. */
  readonly place: number;
  /** Null if we hold none for this server. */
  readonly name: string | null;
}

/** One player's totals over the days asked for. */
export interface Rank extends Placed {
  readonly days: number;
  readonly moves: number;
  /** Moves over optimal, which makes different days' boards comparable. */
  readonly extra: number;
  readonly ms: number;
}

export interface StreakRank extends Placed {
  readonly streak: number;
}

/** Puts one row for each player in `order`, and gives the best few, then the asker's own if it is further down. */
export async function topAndOwn<Row extends { playerId: string }>(
  db: Database,
  asker: Member,
  results: Expression<Row>,
  order: RawBuilder<unknown>,
): Promise<(Row & Placed)[]> {
  const { rows } = await sql<Row & Placed>`
    select placed.*, member_names.name
    from (select results.*, row_number() over (order by ${order}, "playerId") as place from ${results} as results) as placed
    left join member_names on member_names.player_id = "playerId" and member_names.guild_id = ${asker.serverId}
    where place <= ${RANKED_PLAYERS} or "playerId" = ${asker.playerId}
    order by place`.execute(db);
  return rows;
}

/** Unhelped dailies of the players who ran /daily in this server on that day: most days, fewest moves, then time. */
export function rankDailies(db: Database, asker: Member, size: Size, days: Days, inTimeOnly: boolean): Promise<Rank[]> {
  const results = db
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
    .where("entry.guild_id", "=", asker.serverId)
    .where("entry.day", ">=", days.from)
    .where("entry.day", "<=", days.to)
    .where("games.size", "=", formatSize(size))
    .where("games.finished_at", "is not", null)
    .where("games.helped", "=", 0)
    .$if(inTimeOnly, (games) => games.where(sql<boolean>`games.finished_at / ${sql.lit(DAY_MS)} <= games.day`))
    .groupBy("entry.player_id");
  return topAndOwn(db, asker, results, sql`days desc, extra, ms`);
}

/** Live streaks of the players who ran /daily in this server while theirs has been live. */
export function rankStreaks(db: Database, asker: Member, today: Day): Promise<StreakRank[]> {
  const since = oldestLiveDay(today);
  const entrants = db
    .selectFrom("daily_entries")
    .select("player_id")
    .where("guild_id", "=", asker.serverId)
    .where("day", ">=", since);
  const results = db
    .selectFrom("players")
    .select(["id as playerId", "streak"])
    .where("id", "in", entrants)
    .where("streak_day", ">=", since);
  return topAndOwn(db, asker, results, sql`streak desc`);
}
