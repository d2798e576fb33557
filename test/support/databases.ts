import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { openDatabase } from "../../src/store/open.js";
import { hasPostgres, startPostgres } from "./postgres.js";
import { describeWith, fullRun } from "./requirements.js";

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "slidewise-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function newSqlite() {
  return { file: join(scratchFolder(), "slidewise.db") };
}

/** Closed when the test ends. */
export async function open(location) {
  const db = await openDatabase(location);
  onTestFinished(() => db.destroy());
  return db;
}

/** `body` gets a function that makes an empty database, and one that gives the server. */
export function describeOnPostgres(name, body) {
  describeWith("PostgreSQL's server programs", hasPostgres, `${name} on PostgreSQL`, () => {
    let server = null;
    beforeAll(async () => {
      server = await startPostgres();
    });
    afterAll(() => server?.remove());
    body(
      async () => ({ url: await server.createDatabase() }),
      () => server,
    );
  });
}

/** The store's and the app's suites always run on both. Those of a front end repeat on PostgreSQL in a full run. */
export function describeOnBoth(name, body) {
  describe(`${name} on SQLite`, () => body(async () => newSqlite()));
  if (fullRun || /test.(store|app)\W/.test(expect.getState().testPath)) describeOnPostgres(name, body);
}
