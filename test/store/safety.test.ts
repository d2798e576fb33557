import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { open as openFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY_MS } from "../../src/puzzle/days.js";
import { connect, postgresConfig } from "../../src/store/postgres.js";
import { expireUpgradeCopies } from "../../src/store/sqlite-files.js";
import { retrying, writeWithNext } from "../../src/store/transaction.js";
import { startWorld } from "../support/bot.js";
import { describeOnPostgres, newSqlite, open, scratchFolder } from "../support/databases.js";
import { storeLongGames } from "../support/long-games.js";

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const daily = (db, day) => db.insertInto("dailies").values({ day, size: "2x2", board: "1 2/0 3", optimal: 1 });
const addDaily = (db, day) => daily(db, day).execute();
const days = async (db) => (await db.selectFrom("dailies").select("day").execute()).map(({ day }) => day);
const holds = (folder, text) => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(text));

describe("SQLite", () => {
  it("confirms a write only once its log is synced, lets others go on meanwhile, and shares the next sync", async () => {
    const location = newSqlite();
    const db = await open(location);
    const handle = await openFile(import.meta.filename);
    const releases = [];
    const spy = vi
      .spyOn(Object.getPrototypeOf(handle), "datasync")
      .mockImplementation(() => new Promise((go) => releases.push(go)));
    onTestFinished(() => handle.close().then(() => spy.mockRestore()));
    const confirmed = [];
    const write = (day) =>
      db
        .transaction()
        .execute((tx) => addDaily(tx, day))
        .then(() => confirmed.push(day));

    const first = write(0);
    await expect.poll(() => releases).toHaveLength(1);
    const rest = [1, 2, 3, 4].map(write);
    await expect.poll(() => days(db)).toHaveLength(5);
    expect(confirmed).toEqual([]);
    releases[0]();
    await first;
    await expect.poll(() => releases).toHaveLength(2);
    expect(confirmed).toEqual([0]);
    releases[1]();
    await Promise.all(rest);
    expect(releases).toHaveLength(2);
  });

  it("makes its folder and files private, and tightens those of an earlier release", async () => {
    const fresh = join(scratchFolder(), "data", "slidewise.db");
    const old = newSqlite().file;
    copyFileSync(new URL("../fixtures/format-2.db", import.meta.url), old);
    chmodSync(old, 0o644);
    chmodSync(dirname(old), 0o755);
    for (const file of [fresh, old]) {
      await addDaily(await open({ file }), 1);
      const files = readdirSync(dirname(file)).map((name) => join(dirname(file), name));
      expect(files).toContain(`${file}-wal`);
      expect([modeOf(dirname(file)), ...new Set(files.map(modeOf))]).toEqual(["700", "600"]);
    }
  });

  it("leaves the mode of a folder that holds other things too", async () => {
    const { file } = newSqlite();
    mkdirSync(join(dirname(file), "website"));
    writeFileSync(join(dirname(file), "notes.db"), "", { mode: 0o644 });
    chmodSync(dirname(file), 0o755);
    await open({ file });
    expect([dirname(file), join(dirname(file), "notes.db"), file].map(modeOf)).toEqual(["755", "644", "600"]);
  });

  it("keeps a copy in the old format before a migration, for a week", async () => {
    const { file } = newSqlite();
    copyFileSync(new URL("../fixtures/format-2.db", import.meta.url), file);
    const games = await (await open({ file })).selectFrom("games").select("id").execute();
    const copy = new Sqlite(`${file}.format-2`, { readonly: true });
    const ask = (text) => copy.prepare(text).pluck().get();
    expect([ask("select version from schema_version"), ask("select count(*) from games")]).toEqual([2, games.length]);
    copy.close();
    const files = [`${file}.format-2`, `${file}.format-2.77.partial`, file];
    writeFileSync(files[1], "");
    const keptAfter = (count) => {
      expireUpgradeCopies(file, Date.now() + count * DAY_MS);
      return files.filter(existsSync);
    };
    expect([keptAfter(6), keptAfter(8)]).toEqual([files, [file]]);
  });

  it("says that a deletion is whole only once a backup has let go of the log", async () => {
    const { discord, database } = await startWorld();
    const player = discord.player({ name: "Zenobia" });
    await player.say("/daily");
    const backup = new Sqlite(database.file, { readonly: true }).exec("begin");
    backup.prepare("select * from players").all();
    const deletion = player.type("/mydata delete confirm:true");
    expect((await deletion.acknowledged).type).toBe(5);
    expect(holds(dirname(database.file), "Zenobia")).toBe(true);
    backup.close();
    expect((await deletion.answered).content).toContain("is deleted");
    await expect.poll(() => holds(dirname(database.file), "Zenobia")).toBe(false);
  });

  it("deletes a very long history too, to the last row", async () => {
    const [database, id] = [newSqlite(), "900000000000000001"];
    await storeLongGames(database, id, 11, 2_000);
    const { discord, db } = await startWorld({ database });
    expect((await discord.player({ id }).say("/mydata delete confirm:true")).content).toContain("is deleted");
    for (const table of ["players", "games", "actions"])
      await expect.poll(() => db.selectFrom(table).selectAll().limit(1).execute()).toEqual([]);
  });
});

it.each([
  ["db.example.com/games", true],
  ["10.0.0.5/games", true],
  ["localhost.example.com/games", true],
  ["localhost/games?host=db.example.com", true],
  ["db.example.com/games?sslmode=disable", false],
  ["localhost/games", false],
  ["127.0.0.2/games", false],
  ["[::1]/games", false],
  ["%2Frun%2Fpostgresql/games", false],
])("PostgreSQL at %s is encrypted and verified: %s", (address, ssl) => {
  // With this, `pg` would use no TLS at all. Only the address may say so.
  vi.stubEnv("PGSSLMODE", "allow");
  expect(new pg.Client(postgresConfig(`postgres://bot@${address}`)).ssl).toBe(ssl);
});

describeOnPostgres("a connection", (newDatabase) => {
  it("whose statement went unanswered is not lent again, so that the next write commits", async () => {
    const location = await newDatabase();
    const witness = await open(location);
    const db = connect({ ...postgresConfig(location.url), query_timeout: 1_000 }, () => {});
    onTestFinished(() => db.destroy());
    const stuck = db.transaction().execute((tx) => sql`select pg_sleep(3)`.execute(tx));
    await expect(stuck).rejects.toThrow(/timeout/);
    await addDaily(db, 1);
    expect(await days(witness)).toEqual([1]);
  });

  it("shows a write that was held back to the next read, and commits it with no read", async () => {
    const db = await open(await newDatabase());
    await retrying(db, async (tx) => {
      await writeWithNext(tx, daily(tx, 1));
      expect(await days(tx)).toEqual([1]);
      await writeWithNext(tx, daily(tx, 2));
    });
    await writeWithNext(db, daily(db, 3));
    expect(await days(db)).toEqual([1, 2, 3]);
  });

  it("fails the whole transaction with the error of a write that was held back", async () => {
    const db = await open(await newDatabase());
    await addDaily(db, 0);
    // Often enough for the statement to be prepared on the way.
    for (let round = 0; round < 30; round++) {
      const clash = retrying(db, async (tx) => {
        for (const day of [1, 0, 2]) await writeWithNext(tx, daily(tx, day));
      });
      await expect(clash).rejects.toMatchObject({ code: "23505" });
    }
    await retrying(db, (tx) => writeWithNext(tx, daily(tx, 3)));
    expect(await days(db)).toEqual([0, 3]);
  });

  it("sends no held write of a transaction that is undone, and confirms none whose failure was swallowed", async () => {
    const db = await open(await newDatabase());
    const undone = retrying(db, async (tx) => {
      await writeWithNext(tx, daily(tx, 1));
      throw new Error("undone");
    });
    await expect(undone).rejects.toThrow("undone");
    const swallowed = retrying(db, async (tx) => {
      await addDaily(tx, 2);
      await addDaily(tx, 2).catch(() => {});
    });
    await expect(swallowed).rejects.toThrow(/rolled back/);
    await addDaily(db, 3);
    expect(await days(db)).toEqual([3]);
  });

  it.each(["committed", "undone"])("that is kept after its transaction is %s holds back no write", async (end) => {
    const db = await open(await newDatabase());
    await db.connection().execute(async (kept) => {
      await retrying(kept, async () => end === "undone" && Promise.reject(new Error(end))).catch(() => {});
      await writeWithNext(kept, daily(kept, 1));
    });
    expect(await days(db)).toEqual([1]);
  });

  it("to another machine's server without TLS names the way out, which works", async () => {
    // The system reads this as 127.0.0.1, and the bot as some host's name.
    const url = (await newDatabase()).url.replace("127.0.0.1", "127.1");
    await expect(open({ url })).rejects.toThrow(/^[^\n]*sslmode=disable[^\n]*$/);
    expect(await days(await open({ url: `${url}?sslmode=disable` }))).toEqual([]);
  });
});
