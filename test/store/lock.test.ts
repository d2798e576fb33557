import { setImmediate as nextLoop } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished, vi } from "vitest";
import { newSqlite, open } from "../support/databases.js";

const daily = (day) => ({ day, size: "3x3", board: "1 2 3/4 5 6/7 0 8", optimal: 1 });

async function lockedByAnother() {
  const location = newSqlite();
  const db = await open(location);
  const other = new Sqlite(location.file).exec("begin immediate");
  onTestFinished(() => void other.close());
  const days = async () =>
    (await db.selectFrom("dailies").select("day").orderBy("day").execute()).map(({ day }) => day);
  return { db, other, days };
}

it("writes wait for another process's lock, while the thread runs and reads go on", async () => {
  const { db, other, days } = await lockedByAnother();
  const writes = [
    db.insertInto("dailies").values(daily(1)).execute(),
    db.transaction().execute((tx) => tx.insertInto("dailies").values(daily(2)).execute()),
  ];
  await nextLoop();
  expect(await days()).toEqual([]);
  other.exec("commit");
  await Promise.all(writes);
  expect(await days()).toEqual([1, 2]);
});

it("a write gives up after 5 s, and the next one works", async () => {
  const { db, other, days } = await lockedByAnother();
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const write = db.insertInto("dailies").values(daily(1)).execute();
  await nextLoop();
  vi.advanceTimersByTime(5_001);
  await expect(write).rejects.toMatchObject({ code: "SQLITE_BUSY" });
  other.exec("commit");
  await db.insertInto("dailies").values(daily(2)).execute();
  expect(await days()).toEqual([2]);
});
