import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { Semaphore } from "../runtime/semaphore.js";
import type { Settings } from "../runtime/settings.js";
import { Solver } from "../solver/solver.js";
import { emptyLog, finishErasing } from "../store/erase.js";
import { Events } from "../store/events.js";
import { expire } from "../store/expiry.js";
import { healthCheck } from "../store/health.js";
import { describeLocation, type Location, openDatabase } from "../store/open.js";
import { expireUpgradeCopies } from "../store/sqlite-files.js";
import { appraiseStored } from "./games/appraise.js";
import type { App } from "./request.js";

export type { Location };

const UPKEEP_EVERY_MS = 60 * 60_000;
/** What pattern tables, searches and uploads hold together. With the rest, the process stays under 450 MB. */
const SHARED_BYTES = 128 * 2 ** 20;

export interface AppOptions {
  readonly settings: Pick<Settings, "CACHE_DIR" | "SOLVE_SECONDS">;
  readonly database: Location;
  readonly log: Record<"warn" | "error", (details: object, message: string) => void> & { info(message: string): void };
  readonly now?: App["now"];
  readonly random?: App["random"];
}

export interface OpenApp {
  readonly app: App;
  /** Rejects, with the cause, if the database is away or damaged. */
  checkHealth(): Promise<void>;
  close(): Promise<void>;
}

/** Any number of front ends may share it. It looks after its stored data until it is closed. */
export async function openApp(options: AppOptions): Promise<OpenApp> {
  const { settings, database, log, now = Date.now, random = randomInt } = options;
  const onLostConnection = (error: unknown): void => log.warn({ err: error }, "Lost a database connection");
  const db = await openDatabase(database, onLostConnection);
  log.info(`Games are kept in ${describeLocation(database)}`);
  const memory = new Semaphore(SHARED_BYTES, () => app.solver.endIdleThreads());
  const app: App = {
    db,
    events: new Events(db, database, onLostConnection),
    solver: createSolver(options, memory),
    memory,
    solveSeconds: settings.SOLVE_SECONDS,
    players: new KeyedMutex(),
    now,
    random: (limit) => random(limit),
  };
  const closing = new AbortController();
  const upkeep = keepUp(app, options, closing.signal);
  const close = async (): Promise<void> => {
    closing.abort();
    await Promise.all([upkeep, app.events.close()]);
    await Promise.all([app.solver.close(), db.destroy()]);
  };
  return { app, checkHealth: healthCheck(db, database), close };
}

function createSolver({ settings, log }: AppOptions, memory: Semaphore): Solver {
  let loggedStep = "";
  return new Solver({
    memory,
    cacheDir: settings.CACHE_DIR,
    onWarning: (warning) => log.warn(warning, "The solver's cache cannot be used as it is, so tables are built afresh"),
    onTables: ({ name, done }) => {
      const step = `Building the solver's tables ${name}: ${Math.floor(done * 4) * 25}%`;
      if (step !== loggedStep) log.info(step);
      loggedStep = step;
    },
  });
}

async function keepUp(app: App, { database, log }: AppOptions, closing: AbortSignal): Promise<void> {
  const chores = [
    () => expire(app.db, app.now()),
    () => finishErasing(app.db),
    () => emptyLog(app.db),
    async () => "file" in database && expireUpgradeCopies(database.file, Date.now()),
    () => appraiseStored(app, closing),
  ];
  while (!closing.aborted) {
    for (const chore of chores) {
      await chore().catch((error) => closing.aborted || log.error({ err: error }, "Could not tidy the stored data"));
    }
    await sleep(UPKEEP_EVERY_MS, undefined, { signal: closing }).catch(() => {});
  }
}
