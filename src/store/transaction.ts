import { setTimeout as sleep } from "node:timers/promises";
import type { Compilable, CompiledQuery } from "kysely";
import type { Database, Writer } from "./schema.js";

/** How long a request waits for another process's lock. Its player has been acknowledged by then. */
export const LOCK_WAIT_MS = 5_000;
export const TRY_EVERY_MS = 25;

/** Another process holds SQLite's lock, or PostgreSQL has ended one of two transactions that waited for each other. */
export function isContention(error: unknown): boolean {
  return /^(SQLITE_BUSY|40P01)/.test(Object(error).code);
}

/** A request's transaction. Where another process is in its way, `work` is undone and runs again. */
export async function retrying<Value>(db: Database, work: (tx: Writer) => Promise<Value>): Promise<Value> {
  for (const giveUpAt = performance.now() + LOCK_WAIT_MS; ; await sleep(TRY_EVERY_MS)) {
    try {
      return await db.transaction().setIsolationLevel("read committed").execute(work);
    } catch (error) {
      if (!isContention(error) || performance.now() > giveUpAt) throw error;
    }
  }
}

export type Statement = CompiledQuery & { readonly mayWait?: true };

/** For a write whose result nobody reads. It may go out with the transaction's next statement, and fail that one. */
export async function writeWithNext(tx: Writer, write: Compilable): Promise<void> {
  const statement: Statement = { mayWait: true, ...write.compile() };
  await tx.executeQuery(statement);
}
