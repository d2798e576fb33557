import { realpathSync } from "node:fs";
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  sql,
  type TransactionSettings,
} from "kysely";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { migrate } from "./migrate.js";
import { MIGRATIONS } from "./migrations.js";
import type { Database, Tables } from "./schema.js";
import { copyBeforeUpgrade, makePrivate } from "./sqlite-files.js";
import { isContention, LOCK_WAIT_MS, TRY_EVERY_MS } from "./transaction.js";

/** Another process may be migrating. */
const WAIT_AT_START_MS = 30_000;
const PRAGMAS = [
  "journal_mode = WAL",
  "synchronous = NORMAL",
  "foreign_keys = ON",
  "secure_delete = ON",
  // 4 MB in place of better-sqlite3's 16. The system caches the file too.
  "cache_size = -4000",
];

/**
 * Gives a function that resolves once all that was committed before its call is on disk. That is all that
 * `synchronous = FULL` adds to `NORMAL`, but SQLite would block the main thread for it, at every commit. Here the wait
 * is on another thread, and all who commit during one sync share the next.
 */
function logSyncer(path: string): () => Promise<void> {
  const oneAtATime = pLimit(1);
  let next: Promise<void> | undefined;
  const sync = async (): Promise<void> => {
    next = undefined;
    // SQLite holds no lock on this file, which closing it would drop.
    const log = await open(`${path}-wal`, "r+");
    await log.datasync().finally(() => log.close());
  };
  return () => {
    next ??= oneAtATime(sync);
    return next;
  };
}

/** Never blocks the main thread to wait: not for another process's lock, and not for the disk. */
class PatientDriver extends SqliteDriver {
  waitMs = WAIT_AT_START_MS;
  /** Set once the file has a log. */
  sync?: () => Promise<void>;
  private readonly countChanges: Sqlite.Statement;
  private changes: unknown = 0;
  /** True while the transaction under way has begun without the write lock. */
  private isDeferred = false;

  constructor(private readonly file: Sqlite.Database) {
    const statements = new LRUCache<string, Sqlite.Statement>({ max: 200, memoMethod: (text) => file.prepare(text) });
    super({ database: { prepare: (text) => statements.memo(text), close: () => file.close() } });
    this.countChanges = file.prepare("select total_changes()").pluck();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.onceUnlocked(() => connection.executeQuery(query)),
      streamQuery: (query) => connection.streamQuery(query),
    };
  }

  /** Others get the connection at once, and this caller goes on when what it has written is on disk. */
  override async releaseConnection(): Promise<void> {
    const before = this.changes;
    if (this.file.open) this.changes = this.countChanges.get();
    const hasWritten = this.changes !== before;
    await super.releaseConnection();
    if (hasWritten) await this.sync?.();
  }

  /**
   * A transaction that has read cannot wait for the write lock, so most take it at the start. Those of `retrying` name
   * an isolation level, and can start over: they take it only to write, so that reading never waits.
   */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    const isDeferred = settings?.isolationLevel !== undefined;
    await connection.executeQuery(CompiledQuery.raw(isDeferred ? "begin" : "begin immediate"));
    this.isDeferred = isDeferred;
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
        if (!isContention(error) || (this.isDeferred && this.file.inTransaction) || performance.now() > giveUpAt)
          throw error;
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
  makePrivate(path);
  const file = new Sqlite(path, { timeout: 0 });
  const driver = new PatientDriver(file);
  const dialect = new SqliteDialect({ database: file });
  dialect.createDriver = (): Driver => driver;
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db, MIGRATIONS, (format) => copyBeforeUpgrade(path, format));
    for (const pragma of PRAGMAS) await sql`pragma ${sql.raw(pragma)}`.execute(db);
  } catch (error) {
    file.close();
    throw error;
  }
  driver.waitMs = LOCK_WAIT_MS;
  driver.sync = logSyncer(realpathSync(path));
  return db;
}
