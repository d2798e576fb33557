import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { openDatabase } from "../../src/store/open.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn } from "../support/chat.js";
import { describeOnPostgres, scratchFolder } from "../support/databases.js";
import { launch } from "../support/process.js";

const statusOf = (location) => openDatabase(location).catch(({ exitCode }) => exitCode);

it("SIGTERM finishes a reply that began while the commands were still being registered", async () => {
  const discord = await startDiscord();
  await (await startWorld({ discord })).bot.stop();
  const registering = discord.faults.holdNext({ match: /^GET .*\/commands/ });
  const bot = launch(["bot"], { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
  await registering.arrived;
  const reply = discord.faults.holdNext({ match: /callback/, afterApplying: true });
  const board = discord.player().say("/puzzle new board:413706528");
  await reply.arrived;
  const ended = bot.kill("SIGTERM");
  await bot.printed(/Finishing what is in flight/);
  reply.release();
  expect(boardIn(await board)).toBe("4 1 3/7 0 6/5 2 8");
  expect((await ended).code).toBe(0);
  registering.release();
});

it("a DATA_DIR that no restart can mend gives status 2", async () => {
  const file = join(scratchFolder(), "slidewise.db");
  writeFileSync(file, "These are my notes, and no database.".repeat(9));
  expect([await statusOf({ file }), await statusOf({ file: join(file, "slidewise.db") })]).toEqual([2, 2]);
});

describeOnPostgres("a host's mistakes", (newDatabase, server) => {
  it("copy-db refuses while a bot has the file, even an idle one", async () => {
    const { bot, database } = await startWorld();
    const env = { DATA_DIR: dirname(database.file), DATABASE_URL: (await newDatabase()).url };
    const refused = await launch(["copy-db"], env).ended;
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("Stop the bot") });
    await bot.stop();
    expect((await launch(["copy-db"], env).ended).code).toBe(0);
  });

  it("a wrong DATABASE_URL gives status 2, and a server that is down does not", async () => {
    const { url } = await newDatabase();
    const wrong = [
      `${url}_typo`,
      url.replace("slidewise@", "nobody@"),
      `${url}?sslmode=verify-full`,
      "postgres://a:b:c",
    ];
    for (const each of wrong) expect(await statusOf({ url: each }), each).toBe(2);
    await server().stop();
    expect(await statusOf({ url })).toBe(1);
    expect(await statusOf({ url: `postgres:///slidewise?host=${scratchFolder()}` })).toBe(1);
  });
});
