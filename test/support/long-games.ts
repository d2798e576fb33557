import { sql } from "kysely";
import { type Location, openDatabase } from "../../src/store/open.js";

/** Gives a new player many games that they have just quit or are still playing, each after an even number of single moves. */
export async function storeLongGames(
  location: Location,
  playerId: string,
  games: number,
  moves: number,
  status: "quit" | "playing" = "quit",
): Promise<void> {
  const [first, now] = [sql.lit(10n ** 17n), sql.lit(Date.now())];
  const isOver = status === "quit";
  const upTo = (count: number) =>
    sql`with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${sql.lit(count)})`;
  // Request ids lie far apart, as real ones do, which makes them cost as much to compress.
  const statements = [
    sql`insert into players (id, preferences, streak, streak_day, best_streak) values (${playerId}, '{}', 0, 0, 0)`,
    sql`${upTo(games)} insert into games (id, player_id, origin, size, start, goal, private, sealed_until,
        started_at, touched_at, status, moves, helped, finished_at, lower_bound,
        position, version, log_length, all_moves, last_kind, last_moves, path, undo_stack)
      select cast(${first} + i as text), ${playerId}, 'dealt', '3x3', '8 6 7/2 5 4/3 0 1', '1 2 3/4 5 6/7 8 0', 0, 0,
        ${now}, ${now}, ${sql.lit(status)}, ${sql.lit(moves)}, 0, null, 31,
        '8 6 7/2 5 4/3 0 1', ${sql.lit(moves)}, ${sql.lit(moves + Number(isOver))}, ${sql.lit(moves)}, 'move', 'D',
        ${"UD".repeat(moves / 2)}, ${",U,D".repeat(moves / 2)} from n`,
    sql`${upTo(moves + Number(isOver))} insert into actions (game_id, seq, kind, moves, at, request_id)
      select id, i, case when i < moves then 'move' else 'quit' end,
        case when i = moves then '' when i % 2 = 0 then 'U' else 'D' end, ${now} + i * 733,
        cast(${first} + ((cast(id as bigint) - ${first}) * (moves + 1) + i) * 3074457343 as text)
      from games, n where player_id = ${playerId}`,
  ];
  const db = await openDatabase(location);
  try {
    for (const statement of statements) await statement.execute(db);
  } finally {
    await db.destroy();
  }
}
