import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { MOST_GAMES } from "../../src/app/games/perform.js";
import { DAY_MS } from "../../src/puzzle/days.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { storeLongGames } from "../support/long-games.js";

const ID = "900000000000000001";
const STORED = "8 6 7/2 5 4/3 0 1";

const rows = async (db, table) => (await db.selectFrom(table).selectAll().execute()).length;

describeOnBoth("a long history", (newDatabase) => {
  async function withHistory(games, moves, { status, ...options } = {}) {
    const database = await newDatabase();
    await storeLongGames(database, ID, games, moves, status);
    const world = await startWorld({ database, ...options });
    return { ...world, keen: world.discord.player({ id: ID }) };
  }

  it("is exported in files that each fit, and that together hold every game once", async () => {
    const { keen } = await withHistory(450, 10, { discord: await startDiscord({ attachmentSizeLimit: 30_000 }) });
    await keen.say("/settings language:fa");
    const messages = [await keen.say("/mydata export")];
    while (buttonOn(messages.at(-1), "📦")) messages.push(await keen.tap(messages.at(-1), "📦"));
    const files = messages.map(({ attachments: [{ filename, bytes }] }) =>
      JSON.parse(filename.endsWith(".gz") ? gunzipSync(bytes) : bytes),
    );
    const games = files.flatMap((file) => file.games);
    expect(files.length).toBeGreaterThan(1);
    expect(messages.every(({ ephemeral }) => ephemeral)).toBe(true);
    expect(files[0].settings).toEqual({ language: "fa" });
    expect([games.length, new Set(games.map(({ id }) => id)).size]).toEqual([450, 450]);
    expect(games.every(({ log }) => log.length === 11)).toBe(true);
  });

  it("is exported once at a time, while another player's export does not wait", async () => {
    const { keen, player } = await withHistory(20, 2_000);
    const finished = [];
    const ask = (who) => who.say("/mydata export").then((message) => void finished.push(message));
    await Promise.all([keen, keen, player].map(ask));
    expect(finished.some(({ content }) => content.includes("still being made"))).toBe(true);
    expect(JSON.parse(finished[2].attachments[0].bytes).games).toHaveLength(20);
  });

  it("is deleted whole", async () => {
    const { keen, player, db } = await withHistory(450, 2);
    await player.say("/puzzle new");
    await keen.say("/mydata delete confirm:true");
    expect(await Promise.all(["players", "games", "actions"].map((table) => rows(db, table)))).toEqual([1, 1, 0]);
  });

  it("stops new games for a day, but not the daily or another player's", async () => {
    const clock = { now: Date.now() };
    const { keen, player } = await withHistory(MOST_GAMES.aDay - 1, 2, { clock });
    const last = boardIn(await keen.say("/puzzle new"));
    expect(await keen.say("/puzzle new")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("1,000 games in 24 hours"),
    });
    expect(await keen.position()).toBe(last);
    expect(boardIn(await keen.say("/daily"))).toBeDefined();
    expect(boardIn(await player.say("/puzzle new"))).toBeDefined();
    clock.now = Date.now() + DAY_MS;
    expect(boardIn(await keen.say("/puzzle new"))).toBeDefined();
  });

  it("stops every other way to begin a game too, and enters nobody in a race", async () => {
    const { keen, player, db } = await withHistory(MOST_GAMES.aDay, 2);
    const [card, lesson] = [await player.say("/race"), await keen.say("/learn")];
    const answer = await keen.say("/solve board:4 1 3/7 2 6/0 5 8");
    const replies = [await keen.tap(card, "🏁"), await keen.tap(lesson, "🎯"), await keen.tap(answer, "🧩")];
    for (const { content } of replies) expect(content).toContain("1,000 games in 24 hours");
    expect([await rows(db, "games"), await rows(db, "entries")]).toEqual([MOST_GAMES.aDay, 0]);
  });

  it("of unfinished games stops new ones, loses and marks none, and says the way out", async () => {
    const { keen } = await withHistory(MOST_GAMES.unfinished, 2, { status: "playing" });
    expect((await keen.say(`/puzzle new board:${STORED}`)).content).toContain("/puzzle quit");
    const { games } = await exported(keen);
    expect(games.filter(({ status, helped }) => status === "playing" && !helped)).toHaveLength(MOST_GAMES.unfinished);
    await keen.say("/puzzle resume");
    await keen.say("/puzzle quit");
    expect(boardIn(await keen.say("/puzzle new"))).toBeDefined();
  });
});
