import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { CompiledQuery, type DatabaseConnection, type Driver, Kysely, SqliteDialect, SqliteDriver, sql } from "kysely";
import { LRUCache } from "lru-cache";
import { migrate } from "./migrate.js";
import type { Database, Tables } from "./schema.js";

/** How long a statement waits for another process's lock. Its player has been acknowledged by then. */
const LOCK_WAIT_MS = { starting: 30_000, serving: 5_000 };
const TRY_EVERY_MS = 25;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "slidewise.db");
}

/** SQLite's own wait for a lock would block the main thread. This waits on a timer, and lets others read meanwhile. */
class PatientDriver extends SqliteDriver {
  waitMs = LOCK_WAIT_MS.starting;

  constructor(private readonly file: Sqlite.Database) {
    const statements = new LRUCache<string, Sqlite.Statement>({ max: 200, memoMethod: (text) => file.prepare(text) });
    super({ database: { prepare: (text) => statements.memo(text), close: () => file.close() } });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.onceUnlocked(() => connection.executeQuery(query)),
      streamQuery: (query) => connection.streamQuery(query),
    };
  }

  /** Takes the write lock at the start: a transaction that reads first cannot wait for it later. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  /** On a full disk SQLite rolls back by itself, and a second rollback would hide the real error. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.file.inTransaction) await super.rollbackTransaction(connection);
  }

  private async onceUnlocked<Value>(statement: () => Promise<Value>): Promise<Value> {
    for (const giveUpAt = performance.now() + this.waitMs; ; ) {
      try {
        return await statement();
      } catch (error) {
        const isLocked = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
        if (!isLocked || performance.now() > giveUpAt) throw error;
      }
      // There is one connection, and a transaction must keep it to the end.
      const mayShare = !this.file.inTransaction;
      if (mayShare) await super.releaseConnection();
      await sleep(TRY_EVERY_MS);
      if (mayShare) await super.acquireConnection();
    }
  }
}

export async function openSqlite(path: string): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(path, { timeout: 0 });
  const driver = new PatientDriver(file);
  const dialect = new SqliteDialect({ database: file });
  dialect.createDriver = (): Driver => driver;
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db);
    // With the log, NORMAL survives any crash of the process; a power cut can cost the last moves, never the file.
    for (const pragma of ["journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"]) {
      await sql`pragma ${sql.raw(pragma)}`.execute(db);
    }
  } catch (error) {
    file.close();
    throw error;
  }
  driver.waitMs = LOCK_WAIT_MS.serving;
  return db;
}
