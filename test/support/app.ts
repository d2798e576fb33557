import { expect, onTestFinished } from "vitest";
import { openApp } from "../../src/app/open.js";
import { sessionOf, transact } from "../../src/app/request.js";
import { newSqlite } from "./databases.js";
import { seededRandom } from "./random.js";
import { sharedCacheDir } from "./solver.js";

let requests = 0;

/** The app with no front end, on a clock that the test moves. Its keys and ids are nothing like Discord's. */
export async function startApp({ database = newSqlite(), clock = { now: Date.UTC(2030, 0, 10, 12) } } = {}) {
  const errors = [];
  const log = { info: () => {}, warn: () => {}, error: ({ err }) => errors.push(err) };
  const settings = { CACHE_DIR: sharedCacheDir, SOLVE_SECONDS: 5 };
  const { app, close } = await openApp({ settings, database, log, now: () => clock.now, random: seededRandom(3) });
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  /** Keys count down, so that nothing can lean on their order. */
  const session = (playerId, more) =>
    sessionOf(app, {
      key: `key${1e6 - ++requests}`,
      at: clock.now,
      playerId,
      name: playerId,
      serverId: "club",
      ...more,
    });
  const ask = (playerId, work, more) => transact(session(playerId, more), work);
  return { app, clock, database, session, ask };
}

/** The value of a result that must be one. */
export function got(result) {
  expect(result.problem).toBeUndefined();
  return result.value;
}
