import { copyFileSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { TABLES } from "../../src/store/copy.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, exported } from "../support/chat.js";
import { ranked } from "../support/daily.js";
import { describeOnPostgres, newSqlite, open } from "../support/databases.js";
import { launch } from "../support/process.js";

// Each format's files were written by the version that introduced it. Add a pair for a new format; change none.
const FIXTURES = new URL("../fixtures/", import.meta.url);

/** What a newcomer reads on each leaderboard. Format 1 held no names, so a player is unnamed until next seen. */
const FORMATS = [
  { format: 1, leaders: { today: "Unnamed player" } },
  { format: 2, leaders: { today: "Ann", races: "Cy" } },
  { format: 3, leaders: { today: "Ann", races: "Cy" } },
];

function copyOfFixture(format) {
  const location = newSqlite();
  copyFileSync(new URL(`format-${format}.db`, FIXTURES), location.file);
  return location;
}

/** Which message showed a game is no longer stored. */
function asKept({ games, ...rest }) {
  return { ...rest, games: games.map(({ newestBoard: _, ...game }) => game) };
}

async function expectWhole(database, { format, leaders }) {
  const { now, guildId, players } = JSON.parse(readFileSync(new URL(`format-${format}.json`, FIXTURES), "utf8"));
  const { discord } = await startWorld({ database, clock: { now }, discord: await startDiscord({ now: () => now }) });
  for (const held of players) expect(await exported(discord.player({ id: held.playerId }))).toMatchObject(asKept(held));
  for (const [period, name] of Object.entries(leaders)) {
    expect(ranked(await discord.player({ guildId }).say(`/leaderboard period:${period}`))).toContain(name);
  }
  const player = discord.player({ id: players[0].playerId, guildId });
  expect(ranked(await player.say("/leaderboard"))).toContain(player.name);
  for (const { playerId } of players) {
    const owner = discord.player({ id: playerId });
    for (const { id, position } of (await exported(owner)).games.filter(({ status }) => status === "playing")) {
      const reply = await owner.press(await owner.say("/help"), `resume:${id}`, { stale: true }).answered;
      expect(boardIn(reply) ?? reply.content).toContain(position);
    }
  }
}

describe("a released database", () => {
  it.each(FORMATS)("of format $format opens whole", (released) =>
    expectWhole(copyOfFixture(released.format), released),
  );

  it("of the newest format has rows in every table", async () => {
    const db = await open(copyOfFixture(FORMATS.at(-1).format));
    for (const table of TABLES) {
      expect(await db.selectFrom(table).selectAll().execute(), table).not.toEqual([]);
    }
  });
});

describeOnPostgres("slidewise copy-db", (newDatabase) => {
  it.each(FORMATS)("moves all of format $format, and only into an empty database", async (released) => {
    const target = await newDatabase();
    const env = { DATA_DIR: dirname(copyOfFixture(released.format).file), DATABASE_URL: target.url };
    const copied = await launch(["copy-db"], env).ended;
    expect(copied).toMatchObject({ code: 0, stdout: expect.stringContaining("read back and matches") });
    expect(copied.stdout).toMatch(/^players +[1-9].*^actions +[1-9].*^daily_peeks +[1-9]/ms);
    expect(await launch(["copy-db"], env).ended).toMatchObject({ code: 1, stderr: expect.stringContaining("empty") });
    await expectWhole(target, released);
  });

  it("copies nothing if a row does not arrive as it left", async () => {
    const target = await newDatabase();
    const db = await open(target);
    await db.schema.alterTable("dailies").addColumn("stray", "text").execute();
    const env = { DATA_DIR: dirname(copyOfFixture(1).file), DATABASE_URL: target.url };
    expect(await launch(["copy-db"], env).ended).toMatchObject({ code: 1, stderr: expect.stringContaining("differs") });
    expect(await db.selectFrom("players").select("id").execute()).toEqual([]);
  });
});
