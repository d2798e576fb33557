import { type RawBuilder, sql } from "kysely";
import { DAY_MS, dayOf } from "../../src/puzzle/days.js";
import { type Location, openDatabase } from "../../src/store/open.js";

export const GAMES_EACH = 20;
export const PLAYERS_A_SERVER = 50;
const DAILIES_EACH = 7;
const FIRST_ID = 10n ** 17n;

export function idOf(index: number): string {
  return String(FIRST_ID + BigInt(index));
}

const id = (index: RawBuilder<unknown>): RawBuilder<unknown> => sql`cast(${sql.lit(FIRST_ID)} + ${index} as text)`;

const upTo = (count: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${count})`;

/**
 * Fills a database as more players in more servers would. Each has a week of dailies, a dozen other solved games and
 * one in progress, with two logged actions a game. One player's games lie far apart, as they do when stored over time.
 */
export async function storeHistory(location: Location, games: number): Promise<void> {
  const [players, today] = [games / GAMES_EACH, dayOf(Date.now())].map((value) => sql.lit(value));
  const age = sql`(${sql.lit(GAMES_EACH - 1)} - i / ${players})`;
  const daily = sql`${age} between 1 and ${sql.lit(DAILIES_EACH)}`;
  const at = sql`(cast(${today} - ${age} as bigint) * ${sql.lit(DAY_MS)})`;
  const statements = [
    sql`${upTo(players)} insert into players (id, preferences, current_game_id, streak, streak_day, best_streak)
      select ${id(sql`i`)}, '{}', ${id(sql`${sql.lit(games)} - ${players} + i`)}, 7, ${today}, 7 from n`,
    sql`${upTo(sql.lit(games))} insert into games (id, player_id, origin, size, start, goal, private, day, sealed_until,
        started_at, touched_at, status, moves, helped, finished_at, lower_bound, upper_bound,
        appraised, position, version, log_length, all_moves, path, undo_stack)
      select ${id(sql`i`)}, ${id(sql`i % ${players}`)}, case when ${daily} then 'daily' else 'dealt' end, '3x3',
        case when ${age} = 0 then '8 6 7/2 5 4/3 0 1' else '4 1 3/7 2 6/0 5 8' end, '1 2 3/4 5 6/7 8 0', 0,
        case when ${daily} then ${today} + 1 - ${age} end, 0, ${at}, ${at},
        case when ${age} = 0 then 'playing' else 'solved' end, 6, 0,
        case when ${age} > 0 then ${at} + 9000 + i % 997 end, 6, 6, 1,
        case when ${age} = 0 then '8 6 7/2 5 4/3 0 1' else '1 2 3/4 5 6/7 8 0' end, 2, 2, 6,
        case when ${age} = 0 then 'LUURDD' else 'UURDDR' end, case when ${age} = 0 then ',LUU,RDD' else ',UUR,DDR' end from n`,
    sql`insert into actions (game_id, seq, kind, moves, at, request_id) select id, 0, 'move', case when status = 'solved' then 'UUR' else 'LUU' end, started_at,
      id || 'a' from games`,
    sql`insert into actions (game_id, seq, kind, moves, at, request_id) select id, 1, 'move', case when status = 'solved' then 'DDR' else 'RDD' end, started_at,
      id || 'b' from games`,
    sql`insert into daily_entries (guild_id, day, player_id, closes_at) select ${id(sql`(cast(player_id as bigint) - ${sql.lit(FIRST_ID)}) / ${sql.lit(PLAYERS_A_SERVER)}`)},
      day, player_id, (cast(day as bigint) + 1) * ${sql.lit(DAY_MS)} from games where day is not null`,
  ];
  const db = await openDatabase(location);
  try {
    for (const statement of statements) await statement.execute(db);
    // PostgreSQL would soon do this by itself. Nothing does it for SQLite, so it has to manage without.
    if ("url" in location) await sql`vacuum analyze`.execute(db);
  } finally {
    await db.destroy();
  }
}
