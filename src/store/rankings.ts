import { type Expression, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { formatSize } from "../notation/write.js";
import type { Size } from "../puzzle/board.js";
import { type Day, type Days, oldestLiveDay } from "../puzzle/days.js";
import type { Member } from "./names.js";
import type { Database, Tables } from "./schema.js";

const RANKED_PLAYERS = 10;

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

/** A player's best finish of one day's board. */
export interface TryRank extends Placed {
  readonly moves: number;
  /** Their unhelped finishes, the first included. */
  readonly tries: number;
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
  most = RANKED_PLAYERS,
): Promise<(Row & Placed)[]> {
  const { rows } = await sql<Row & Placed>`
    select placed.*, member_names.name
    from (select results.*, row_number() over (order by ${order}, "playerId") as place from ${results} as results) as placed
    left join member_names on member_names.player_id = "playerId" and member_names.guild_id = ${asker.serverId}
    where place <= ${most} or "playerId" = ${asker.playerId}
    order by place`.execute(db);
  return rows;
}

type Finishes = SelectQueryBuilder<Tables & { entry: Tables["daily_entries"] }, "entry" | "games", object>;

/** The games of those who ran /daily in this server on each day, that were finished before the day ended there. */
function finishesIn(db: Database, serverId: string, days: Days): Finishes {
  return db
    .selectFrom("daily_entries as entry")
    .innerJoin("games", (join) =>
      join.onRef("games.player_id", "=", "entry.player_id").onRef("games.day", "=", "entry.day"),
    )
    .where("entry.guild_id", "=", serverId)
    .where("entry.day", ">=", days.from)
    .where("entry.day", "<=", days.to)
    .whereRef("games.finished_at", "<", "entry.closes_at");
}

function unhelped(db: Database, serverId: string, size: Size, days: Days): Finishes {
  return finishesIn(db, serverId, days).where("games.size", "=", formatSize(size)).where("games.helped", "=", 0);
}

/** First finishes: most days, fewest moves, then time. */
export function rankDailies(db: Database, asker: Member, size: Size, days: Days, most?: number): Promise<Rank[]> {
  const results = unhelped(db, asker.serverId, size, days)
    .select([
      "entry.player_id as playerId",
      sql<number>`count(*)`.as("days"),
      sql<number>`sum(games.moves)`.as("moves"),
      sql<number>`sum(games.moves - games.lower_bound)`.as("extra"),
      sql<number>`sum(games.finished_at - games.started_at)`.as("ms"),
    ])
    // As a literal, or the planner cannot use the partial index.
    .where("games.origin", "=", sql.lit("daily"))
    .groupBy("entry.player_id");
  return topAndOwn(db, asker, results, sql`days desc, extra, ms`, most);
}

/** Fewest moves, then who had them first. Empty until one of them has tried again, since it would say nothing new. */
export async function rankTries(db: Database, asker: Member, size: Size, day: Day, most: number): Promise<TryRank[]> {
  const finishes = unhelped(db, asker.serverId, size, { from: day, to: day }).select([
    "entry.player_id as playerId",
    "games.moves",
    "games.finished_at",
    sql<number>`count(*) over (partition by entry.player_id)`.as("tries"),
    sql<number>`row_number() over (partition by entry.player_id order by games.moves, games.finished_at)`.as("nth"),
  ]);
  const bests = db.selectFrom(finishes.as("finishes")).selectAll().where("nth", "=", 1);
  const ranks = await topAndOwn(db, asker, bests, sql`moves, finished_at`, most);
  return ranks.some(({ tries }) => tries > 1) ? ranks : [];
}

export interface Turnout {
  readonly day: Day;
  readonly size: string;
  readonly finished: number;
  readonly helped: number;
}

/** Counts first finishes. It leaves out a day and size with none. */
export function turnouts(db: Database, serverId: string, days: Days): Promise<Turnout[]> {
  return finishesIn(db, serverId, days)
    .select(["entry.day", "games.size", sql<number>`count(*)`.as("finished"), sql<number>`sum(helped)`.as("helped")])
    .where("games.origin", "=", sql.lit("daily"))
    .groupBy(["entry.day", "games.size"])
    .execute();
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
