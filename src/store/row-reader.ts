import { type CompiledQuery, type SelectQueryBuilder, sql } from "kysely";
import { isPostgres } from "./migrate.js";
import type { Database, Tables } from "./schema.js";

type Build<Keys extends string[], Row> = (db: Database, ...keys: Keys) => SelectQueryBuilder<Tables, never, Row>;
type Read<Keys extends string[], Row> = (db: Database, ...keys: Keys) => Promise<Row | undefined>;

/**
 * For the reads that every request makes: of one row with no bytes in it, by keys that are the query's only parameters.
 * The query is compiled once. PostgreSQL gives the row as JSON, since `pg` spends longer on its columns' descriptions
 * than on their values.
 */
export function rowReader<Keys extends string[], Row>(build: Build<Keys, Row>): Read<Keys, Row> {
  const compiled = new Map<boolean, CompiledQuery>();
  const compile = (db: Database, keys: Keys): CompiledQuery => {
    // Each key's index stands in for it.
    const query = build(db, ...(Object.keys(keys) as Keys));
    return (isPostgres(db) ? db.selectFrom(query.as("one")).select(sql`to_json(one)`.as("json")) : query).compile();
  };
  return async (db, ...keys) => {
    const isJson = isPostgres(db);
    const query = compiled.get(isJson) ?? compile(db, keys);
    compiled.set(isJson, query);
    const parameters = query.parameters.map((index) => keys[Number(index)]);
    const [row] = (await db.executeQuery<Row & { json: Row }>({ ...query, parameters })).rows;
    return isJson ? row?.json : row;
  };
}
