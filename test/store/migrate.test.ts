import { readFileSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { migrate } from "../../src/store/migrate.js";
import { MIGRATIONS } from "../../src/store/migrations.js";
import { openDatabase } from "../../src/store/open.js";
import { insertPlayer } from "../../src/store/players.js";
import { describeOnBoth, describeOnPostgres, newSqlite, open } from "../support/databases.js";

const versions = (db) => db.selectFrom("schema_version").select("version").execute();
const addNotes = (schema) => schema.createTable("notes").addColumn("text", "text").execute();

describeOnBoth("migrating", (newDatabase) => {
  it("applies only what is new, and keeps the rows", async () => {
    const db = await open(await newDatabase());
    await insertPlayer(db, "1", "1");
    for (let run = 0; run < 2; run++) await migrate(db, [...MIGRATIONS, addNotes]);
    expect(await versions(db)).toEqual([{ version: MIGRATIONS.length + 1 }]);
    expect(await db.selectFrom("players").select("id").execute()).toEqual([{ id: "1" }]);
  });

  it("undoes all of a migration that fails", async () => {
    const db = await open(await newDatabase());
    const broken = () => Promise.reject(new Error("half way"));
    await expect(migrate(db, [...MIGRATIONS, addNotes, broken])).rejects.toThrow("half way");
    expect(await versions(db)).toEqual([{ version: MIGRATIONS.length }]);
    await expect(sql`select * from notes`.execute(db)).rejects.toThrow(/notes/);
  });

  it("refuses a database from a newer version", async () => {
    const location = await newDatabase();
    const db = await open(location);
    await migrate(db, [...MIGRATIONS, addNotes]);
    await expect(openDatabase(location)).rejects.toMatchObject({
      exitCode: 2,
      message: expect.stringMatching(/newer Slidewise.*Upgrade/),
    });
    expect(await versions(db)).toEqual([{ version: MIGRATIONS.length + 1 }]);
  });
});

describeOnPostgres("starting together", (newDatabase) => {
  it("migrates once", async () => {
    const location = await newDatabase();
    const [db] = await Promise.all(Array.from({ length: 6 }, () => open(location)));
    expect(await versions(db)).toEqual([{ version: MIGRATIONS.length }]);
  });

  it("names DATABASE_URL, and not its password, when the database is not there", async () => {
    const url = `${(await newDatabase()).url.replace("@", ":hunter2@")}_missing`;
    const { message } = await openDatabase({ url }).catch((error) => error);
    expect(message).toMatch(/does not exist.*DATABASE_URL/);
    expect(message).not.toContain("hunter2");
  });
});

it("leaves a newer SQLite file as it was, byte for byte", async () => {
  const { file } = newSqlite();
  new Sqlite(file)
    .exec("create table schema_version (version integer); insert into schema_version values (99)")
    .close();
  const before = readFileSync(file);
  await expect(openDatabase({ file })).rejects.toThrow("format 99");
  expect(readFileSync(file).equals(before)).toBe(true);
});

it("refuses a file that is no database, and leaves it alone", async () => {
  const { file } = newSqlite();
  const notes = "These are somebody's notes.\n".repeat(50);
  writeFileSync(file, notes);
  await expect(openDatabase({ file })).rejects.toThrow(/not a database.*DATA_DIR/);
  expect(readFileSync(file, "utf8")).toBe(notes);
});
