import { createHash } from "node:crypto";
import { sql } from "kysely";
import { HostError } from "../runtime/errors.js";
import type { Database, Tables } from "./schema.js";

type TableName = Exclude<keyof Tables, "schema_version">;
type Row = Record<string, unknown>;

/** Each table's key, parents first. The type checker refuses a table that is left out. */
const KEYS: { readonly [Name in TableName]: readonly (keyof Tables[Name] & string)[] } = {
  players: ["id"],
  games: ["id"],
  actions: ["game_id", "seq"],
  rounds: ["id"],
  entries: ["round_id", "player_id"],
  finishes: ["round_id", "seat"],
  web_sessions: ["link_hash"],
  servers: ["id"],
  schedules: ["guild_id"],
  photos: ["id"],
  answers: ["id"],
  told: ["id"],
  dailies: ["day", "size"],
  daily_entries: ["guild_id", "day", "player_id"],
  member_names: ["player_id", "guild_id"],
  daily_peeks: ["player_id", "day", "size"],
};
export const TABLES = Object.keys(KEYS) as TableName[];
const PAGE = 500;

/** Copies every row into an empty database and reads each back. On any difference the target stays empty. */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  return source.transaction().execute((from) =>
    target.transaction().execute(async (to) => {
      for (const table of TABLES) {
        if (await to.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
          throw new HostError(`DATABASE_URL already holds ${table}, so nothing was copied. Name an empty database.`);
        }
      }
      const counts: Record<string, number> = {};
      for (const table of TABLES) counts[table] = await copyTable(from, to, table);
      return counts;
    }),
  );
}

async function copyTable(from: Database, to: Database, table: TableName): Promise<number> {
  let [count, sent, received] = [0, 0n, 0n];
  for await (const rows of pages(from, table)) {
    await to
      .insertInto(table)
      .values(rows as never)
      .execute();
    count += rows.length;
    sent += fingerprint(rows);
  }
  for await (const rows of pages(to, table)) received += fingerprint(rows);
  if (sent !== received) throw new HostError(`The copy of ${table} differs from the original, so nothing was copied.`);
  return count;
}

async function* pages(db: Database, table: TableName): AsyncGenerator<Row[]> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  for (let last: Row | undefined; ; ) {
    const values: unknown[] = KEYS[table].map((column) => last?.[column]);
    const rest = last ? sql`where (${key}) > (${sql.join(values)})` : sql``;
    const { rows } = await sql<Row>`select * from ${sql.table(table)} ${rest} order by ${key} limit ${PAGE}`.execute(
      db,
    );
    if (rows.length === 0) return;
    yield rows;
    last = rows.at(-1);
  }
}

/** A sum of hashes, since the two databases may sort text differently. */
function fingerprint(rows: readonly Row[]): bigint {
  return rows.reduce(
    (sum, row) => sum + BigInt(`0x${createHash("sha256").update(JSON.stringify(row)).digest("hex")}`),
    0n,
  );
}
