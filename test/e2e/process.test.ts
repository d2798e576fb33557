import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { startDiscord } from "../support/bot.js";
import { boardIn } from "../support/chat.js";
import { describeOnPostgres, scratchFolder } from "../support/databases.js";
import { launch, launchBot } from "../support/process.js";

const START = "4 1 3/7 0 6/5 2 8";

describe("slidewise bot", () => {
  it("keeps a game and its buttons through kill -9, and registers its commands only once", async () => {
    const [discord, DATA_DIR] = [await startDiscord(), scratchFolder()];
    const player = discord.player();
    const first = await launchBot(discord, { DATA_DIR });
    await player.say(`/puzzle new board:${START}`);
    const board = await player.say("/move up");
    const answer = await player.say("/solve");
    const { stdout } = await first.kill("SIGKILL");
    const messages = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg)
      .join("\n");
    expect(messages).toContain(join(DATA_DIR, "slidewise.db"));
    expect(messages).toContain(`https://discord.com/oauth2/authorize?client_id=${discord.applicationId}`);
    expect(stdout).not.toContain(discord.token);

    await launchBot(discord, { DATA_DIR });
    expect(boardIn(await player.tap(board, "⬅️"))).toBe("0 4 3/7 1 6/5 2 8");
    expect((await player.tap(answer, "Share")).content).toContain("||`");
    expect(discord.requestCount(/^PUT/)).toBe(1);
  });

  it("finishes what is in flight on SIGTERM, and tells a latecomer", async () => {
    const discord = await startDiscord();
    const player = discord.player();
    const bot = await launchBot(discord, { SOLVE_SECONDS: "4" });
    await player.say("/puzzle new size:8 difficulty:hard");
    const search = player.type("/solve");
    await search.acknowledged;
    const ended = bot.kill("SIGTERM");
    await bot.printed(/Finishing what is in flight/);
    expect((await player.say("/help")).content).toContain("restarting");
    expect((await search.answered).content).toContain("none is shorter");
    expect((await ended).code).toBe(0);
  });

  it("ends with the cause when the gateway closes for good", async () => {
    const discord = await startDiscord();
    const bot = await launchBot(discord);
    discord.faults.closeGateway(4011);
    expect(await bot.ended).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^slidewise: .*SHARD_COUNT.*4011.*\n$/),
    });
  });

  it("names DISCORD_TOKEN in one line when it is refused, read from .env", async () => {
    const [discord, folder] = [await startDiscord(), scratchFolder()];
    writeFileSync(
      join(folder, ".env"),
      `\ufeffDISCORD_TOKEN=wrong-token\r\nSHARD_COUNT=\r\nDISCORD_API_URL=${discord.apiUrl}\r\n`,
    );
    const { code, stderr, stdout } = await launch(["start"], {}, folder).ended;
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^slidewise: Discord refused DISCORD_TOKEN.*\n$/)]);
    expect(stdout + stderr).not.toContain("wrong-token");
    expect(discord.refusals.splice(0)).toMatchObject([{ status: 401 }]);
  });

  it("exits 2 with no token", async () => {
    expect(await launch(["bot"]).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("DISCORD_TOKEN is not set"),
    });
  });
});

describeOnPostgres("two shards in two processes", (newDatabase) => {
  it("start together, agree on the daily, and lose no move of a player on both", async () => {
    const discord = await startDiscord({ shards: 2 });
    const { url } = await newDatabase();
    await Promise.all(
      ["0", "1"].map((SHARD_IDS) => launchBot(discord, { DATABASE_URL: url, SHARD_COUNT: "2", SHARD_IDS })),
    );
    const player = discord.player();
    const places = [0n, 1n].map((shard) => player.at({ guildId: String(((2n ** 37n + shard) << 22n) + 5n) }));
    const dailies = await Promise.all(places.map((place) => place.say("/daily")));
    expect(boardIn(dailies[0])).toBe(boardIn(dailies[1]));

    await player.say(`/puzzle new board:${START}`);
    await Promise.all(
      Array.from({ length: 40 }, (_, index) => places[index % 2].say(`/move path moves:${index % 2 ? "UD" : "LR"}`)),
    );
    expect((await player.say("/puzzle show")).content).toContain("80 moves");
  });
});
