import { copyFileSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { boardIn, exported } from "../support/chat.js";
import { ranked } from "../support/daily.js";
import { describeOnPostgres, newSqlite, open } from "../support/databases.js";
import { launch } from "../support/process.js";

// Each format's files were written by the version that introduced it. Add a pair for a new format; change none.
const FIXTURES = new URL("../fixtures/", import.meta.url);
const { now, guildId, players, buttons } = JSON.parse(readFileSync(new URL("format-1.json", FIXTURES), "utf8"));

function copyOfFixture() {
  const location = newSqlite();
  copyFileSync(new URL("format-1.db", FIXTURES), location.file);
  return location;
}

async function expectWhole(database) {
  const { discord } = await startWorld({ database, clock: { now } });
  for (const held of players) expect(await exported(discord.player({ id: held.playerId }))).toMatchObject(held);
  const player = discord.player({ id: players[0].playerId, guildId });
  // Format 1 held no names, so a player is unnamed until they are next seen.
  expect(ranked(await discord.player({ guildId }).say("/leaderboard"))).toContain("Unnamed player");
  expect(ranked(await player.say("/leaderboard"))).toContain(player.name);
  for (const { id, board } of buttons) {
    const reply = await player.press(await player.say("/help"), id, { stale: true }).answered;
    expect(boardIn(reply), id).toBe(board);
  }
}

describe("a database of format 1", () => {
  it("opens whole, and its buttons still work", () => expectWhole(copyOfFixture()));
});

describeOnPostgres("slidewise copy-db", (newDatabase) => {
  it("moves all of it, and only into an empty database", async () => {
    const target = await newDatabase();
    const env = { DATA_DIR: dirname(copyOfFixture().file), DATABASE_URL: target.url };
    const copied = await launch(["copy-db"], env).ended;
    expect(copied).toMatchObject({ code: 0, stdout: expect.stringContaining("read back and matches") });
    expect(copied.stdout).toMatch(/^players +[1-9].*^actions +[1-9].*^daily_peeks +[1-9]/ms);
    expect(await launch(["copy-db"], env).ended).toMatchObject({ code: 1, stderr: expect.stringContaining("empty") });
    await expectWhole(target);
  });

  it("copies nothing if a row does not arrive as it left", async () => {
    const target = await newDatabase();
    const db = await open(target);
    await db.schema.alterTable("dailies").addColumn("stray", "text").execute();
    const env = { DATA_DIR: dirname(copyOfFixture().file), DATABASE_URL: target.url };
    expect(await launch(["copy-db"], env).ended).toMatchObject({ code: 1, stderr: expect.stringContaining("differs") });
    expect(await db.selectFrom("players").select("id").execute()).toEqual([]);
  });
});
