import { PostgresAdapter, sql } from "kysely";
import { SettingsError } from "../runtime/errors.js";
import { MIGRATIONS } from "./migrations.js";
import type { Database } from "./schema.js";

/** Any number will do, as long as every version of the bot uses the same. */
const MIGRATION_LOCK = 0x51_1d_e5;

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/**
 * One locked transaction, so processes that start together migrate once, and a crash or a refusal changes nothing.
 * Kysely's own migrator gives SQLite neither the lock nor the transaction.
 */
export async function migrate(
  db: Database,
  migrations = MIGRATIONS,
  beforeUpgrade?: (format: number) => void,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    if (isPostgres(tx)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
    await tx.schema.createTable("schema_version").ifNotExists().addColumn("version", "integer").execute();
    const { version = 0 } = (await tx.selectFrom("schema_version").select("version").executeTakeFirst()) ?? {};
    if (version > migrations.length) {
      throw new SettingsError(
        `The database is from a newer Slidewise (format ${version}; this one reads up to ${migrations.length}), and was left untouched. Upgrade Slidewise, or restore a backup.`,
      );
    }
    if (version === migrations.length) return;
    if (version > 0) beforeUpgrade?.(version);
    for (const migration of migrations.slice(version)) await migration(tx.schema, tx);
    await tx.deleteFrom("schema_version").execute();
    await tx.insertInto("schema_version").values({ version: migrations.length }).execute();
  });
}
