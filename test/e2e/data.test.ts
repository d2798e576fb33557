import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { DAY_MS } from "../../src/puzzle/days.js";
import { expire } from "../../src/store/expiry.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";

const NEAR = "1 2 3/4 5 6/0 7 8";
const TABLES = ["players", "games", "actions", "photos", "answers", "daily_entries", "daily_peeks", "member_names"];

const magenta = await sharp({ create: { width: 900, height: 600, channels: 3, background: "#ff00ff" } })
  .jpeg()
  .toBuffer();
const attach = (bytes = magenta) => ({ files: { picture: { name: "cat.jpg", bytes } } });
const count = async (db, table) => (await db.selectFrom(table).selectAll().execute()).length;

async function showsPhoto(message) {
  const [red, green, blue] = (await sharp(message.attachments[0].bytes).stats()).channels.map(({ mean }) => mean);
  return red > 150 && blue > 150 && green < 80;
}

describeOnBoth("photo puzzles", (newDatabase) => {
  it("outlive a restart, and are dropped when no game needs them", async () => {
    const first = await startWorld({ database: await newDatabase() });
    const { player, discord, database } = first;
    const board = await player.say(`/puzzle new board:${NEAR}`, attach());
    expect([board.ephemeral, await showsPhoto(board)]).toEqual([false, true]);
    await first.bot.stop();

    const { db } = await startWorld({ database, discord });
    expect(await showsPhoto(await player.tap(board, "Whole picture"))).toBe(true);
    expect(await showsPhoto(await player.say("/puzzle new"))).toBe(false);
    await player.say("/puzzle resume");
    const solved = await player.say("/move right times:2");
    expect(await showsPhoto(await player.tap(solved, "Another game"))).toBe(true);
    expect(await count(db, "photos")).toBe(1);
    await player.say("/puzzle quit");
    expect(await count(db, "photos")).toBe(0);
  });

  it("are not shared with an answer that did not show them", async () => {
    const { player } = await startWorld({ database: await newDatabase() });
    await player.say(`/puzzle new board:${NEAR} private:true`, attach());
    expect(await showsPhoto(await player.tap(await player.say("/solve"), "Share"))).toBe(false);
  });

  it("are capped for each player, and the oldest game goes on with numbers", async () => {
    const { player, db } = await startWorld({ database: await newDatabase() });
    const oldest = await player.say(`/puzzle new board:${NEAR}`, attach());
    for (let game = 0; game < 5; game++) await player.say("/puzzle new", attach());
    expect(await count(db, "photos")).toBe(5);
    const moved = await player.tap(oldest, "➡️");
    expect([boardIn(moved), await showsPhoto(moved)]).toEqual(["1 2 3/4 5 6/7 0 8", false]);
  });
});

describe("a bad upload", () => {
  it("gets a private cause and leaves the current game", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${NEAR}`);
    for (const [bytes, cause] of [
      [magenta.subarray(0, magenta.length / 2), "cut short"],
      [Buffer.from("not a picture at all"), "not a picture"],
    ]) {
      expect(await player.say("/puzzle new", attach(bytes))).toMatchObject({
        ephemeral: true,
        content: expect.stringContaining(cause),
      });
    }
    expect(await player.position()).toBe(NEAR);
  });

  it("found after a public deferral is still told in private", async () => {
    const { player, discord } = await startWorld();
    const download = discord.faults.holdNext({ match: /^GET .*cat\.jpg/ });
    const exchange = player.type("/puzzle new", attach(Buffer.from("text")));
    expect((await exchange.acknowledged).type).toBe(5);
    download.release();
    expect((await exchange.answered).ephemeral).toBe(true);
    expect(discord.player().messages()).toEqual([]);
  });

  it("is any upload when PICTURES is off", async () => {
    const { player } = await startWorld({ env: { PICTURES: "off" } });
    expect((await player.say("/puzzle new", attach())).content).toContain("turned photo puzzles off");
  });
});

describeOnBoth("stored data", (newDatabase) => {
  async function fill(player, dailyBoard) {
    await player.say("/settings theme:rows");
    await player.say(`/solve board:${dailyBoard}`);
    await player.say("/daily");
    await player.say(`/puzzle new board:${NEAR}`, attach());
    await player.say("/move right");
  }

  it("is exported whole, deleted whole after asking, and nobody else's is touched", async () => {
    const { player, discord, db, database } = await startWorld({ database: await newDatabase() });
    const other = discord.player();
    const dailyBoard = boardIn(await other.say("/daily"));
    const [theirs, rowsBefore] = [await exported(other), await Promise.all(TABLES.map((table) => count(db, table)))];
    expect(JSON.stringify(theirs)).not.toMatch(/[UDLR]{10}/);
    await fill(player, dailyBoard);
    expect(await exported(player)).toMatchObject({
      playerId: player.id,
      settings: { theme: "rows" },
      games: [
        { start: dailyBoard, helped: true },
        { start: NEAR, log: [{ kind: "move", moves: "R" }] },
      ],
      photos: [{ base64: expect.stringMatching(/^.{100}/) }],
      answers: [{ kind: "solution", board: dailyBoard }],
      dailyServers: [{ serverId: discord.guildId }],
      names: [{ serverId: discord.guildId, name: player.name }],
      dailyHelp: [{ size: "3x3" }],
    });

    const question = await player.say("/mydata delete");
    expect((await exported(player)).games).toHaveLength(2);
    expect((await player.tap(question, "Delete everything")).content).toContain("is deleted");
    expect(await exported(player)).toMatchObject({ settings: {}, games: [], photos: [] });
    expect(await Promise.all(TABLES.map((table) => count(db, table)))).toEqual(rowsBefore);
    expect(await exported(other)).toEqual(theirs);
    for (const file of database.file ? readdirSync(dirname(database.file)) : []) {
      expect(readFileSync(join(dirname(database.file), file)).includes(player.id), file).toBe(false);
    }
    await other.say("/mydata delete confirm:true");
    expect(await count(db, "players")).toBe(0);
  });

  it("expires when abandoned, while finished and active games stay", async () => {
    const clock = { now: Date.now() };
    const { player, discord, db } = await startWorld({ database: await newDatabase(), clock });
    const active = discord.player();
    const dailyBoard = boardIn(await active.say("/daily"));
    await player.say(`/puzzle new board:${NEAR}`);
    await player.say("/move right times:2");
    await fill(player, dailyBoard);
    const abandoned = await player.say("/puzzle show");
    clock.now += 89 * DAY_MS;
    await active.insist("/hint");
    await expire(db, clock.now);
    expect(await exported(player)).toMatchObject({
      games: { length: 3 },
      photos: { length: 1 },
      answers: [],
      dailyServers: [],
      names: [],
    });
    await expire(db, clock.now + 2 * DAY_MS);
    expect(await exported(player)).toMatchObject({ games: [{ status: "solved" }], photos: [], dailyHelp: [] });
    expect(await active.position()).toBe(dailyBoard);
    expect(buttonOn(await player.tap(abandoned, "⬆️"), "Start my own game")).toBeDefined();
  });
});

it("compresses an export that would not fit the upload limit", async () => {
  const { player } = await startWorld({ discord: await startDiscord({ attachmentSizeLimit: 2000 }) });
  await player.say("/settings theme:text");
  for (let game = 0; game < 6; game++) await player.say("/puzzle new");
  expect(JSON.parse(gunzipSync((await player.say("/mydata export")).attachments[0].bytes)).games).toHaveLength(6);
});
