import { once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { sql } from "kysely";
import { messageOf } from "../runtime/errors.js";
import { TABLES } from "./copy.js";
import type { Location } from "./open.js";
import type { Database } from "./schema.js";

/** A scan rests this many times as long as it took, so however large the file, it takes 0.5% of a core. */
const REST_FACTOR = 200;
/** A check waits this long for a scan under way, and then goes by the one before. */
const PATIENCE_MS = 1_500;

/**
 * Reads every page of the file. It has a thread of its own, so that no player waits, and a connection of its own,
 * since ours would answer from its cache. As text, it runs the same from source and from the built package.
 */
const SCAN = `
  const { parentPort, workerData } = require("node:worker_threads");
  const Sqlite = require(workerData.driver);
  const began = performance.now();
  let file, verdict;
  try {
    file = new Sqlite(workerData.path, { readonly: true });
    verdict = file.pragma("quick_check(1)", { simple: true });
  } catch (error) {
    // SQLite's errors lose their message on the way out of a thread.
    verdict = error.message;
  }
  file?.close();
  parentPort.postMessage({ verdict, ms: performance.now() - began });
`;

interface Scan {
  /** `ok`, or the first fault found. */
  readonly verdict: string;
  readonly ms: number;
}

/** Gives a check that rejects, with the cause, if the database is away or damaged. */
export function healthCheck(db: Database, location: Location): () => Promise<void> {
  const checkFile = "file" in location ? fileCheck(location.file) : undefined;
  return async () => {
    await checkFile?.();
    for (const table of TABLES) await db.selectFrom(table).select(sql`1`.as("one")).limit(1).execute();
  };
}

function fileCheck(path: string): () => Promise<void> {
  let [verdict, dueAt] = ["ok", 0];
  let scanning: Promise<void> | undefined;
  return async () => {
    if (performance.now() >= dueAt) {
      dueAt = Infinity;
      scanning = scan(path).then((found) => {
        verdict = found.verdict;
        dueAt = performance.now() + found.ms * REST_FACTOR;
      });
    }
    await Promise.race([scanning, sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (verdict !== "ok") throw new Error(`${path} is damaged or gone (${verdict}). Restore a backup.`);
  };
}

async function scan(path: string): Promise<Scan> {
  const driver = createRequire(import.meta.url).resolve("better-sqlite3");
  const thread = new Worker(SCAN, { eval: true, execArgv: [], workerData: { driver, path } });
  return once(thread, "message").then(
    ([found]) => found,
    (error) => ({ verdict: messageOf(error), ms: 0 }),
  );
}
