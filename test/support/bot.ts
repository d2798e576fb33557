import { expect, onTestFinished } from "vitest";
import { startBot } from "../../src/bot/bot.js";
import { createLogger } from "../../src/bot/log.js";
import { startStandIn } from "../../src/playground/stand-in/index.js";
import { parseSettings } from "../../src/runtime/settings.js";
import { startWeb } from "../../src/web/index.js";
import { asPlayer } from "./chat.js";
import { newSqlite } from "./databases.js";
import { seededRandom } from "./random.js";
import { sharedCacheDir } from "./solver.js";

/**
 * A stand-in for the test. When the test ends, it must have refused nothing. Where `clockJumps`, a token may die
 * under a request that is on its way.
 */
export async function startDiscord({ clockJumps = false, ...options } = {}) {
  const discord = await startStandIn(options);
  onTestFinished(async () => {
    await discord.close();
    expect(discord.refusals.filter(({ code }) => !clockJumps || code !== 50027)).toEqual([]);
  });
  return Object.assign(discord, { player: (where) => asPlayer(discord.user(where)) });
}

/** The real bot in this process, through the real client. Unless the test expects errors, it must log none. */
export async function startWorld({
  env,
  database = newSqlite(),
  discord: given,
  clock,
  monotonic,
  expectErrors = false,
  /** Options of the web board, which is off without them. */
  web = undefined,
} = {}) {
  const discord = given ?? (await startDiscord(clock && { now: () => clock.now, clockJumps: true }));
  const logs = [];
  const settings = parseSettings({
    DISCORD_API_URL: discord.apiUrl,
    CACHE_DIR: sharedCacheDir,
    RATE_LIMIT: "0",
    ...env,
  });
  const log = createLogger("info", [discord.token], { write: (line) => logs.push(JSON.parse(line)) });
  const now = clock && (() => clock.now);
  const onLoopback = { host: "127.0.0.1", port: 0, address: (port) => `http://127.0.0.1:${port}/play`, log };
  const bot = await startBot({
    token: discord.token,
    settings,
    database,
    log,
    now,
    // So the bot and the stand-in agree on an interaction's age, even where a test stops the clock.
    monotonic: monotonic ?? discord.now,
    random: seededRandom(7),
    invite: true,
    web: web && ((app) => startWeb(app, { ...onLoopback, limitsRates: true, ...web })),
  });
  const errors = () => logs.filter(({ level }) => level === "error");
  onTestFinished(async () => {
    await bot.stop();
    if (!expectErrors) expect(errors()).toEqual([]);
  });
  return { discord, bot, database, logs, errors, db: bot.app.db, player: discord.player() };
}
