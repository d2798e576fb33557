import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, buttonOn } from "../support/chat.js";
import { describeOnPostgres } from "../support/databases.js";
import { killBusyWorker, searchGate } from "../support/solver.js";

const START = "4 1 3/7 0 6/5 2 8";
const MOVED = "4 0 3/7 1 6/5 2 8";

async function playing(options) {
  const world = await startWorld({ expectErrors: true, ...options, env: { PORT: "0", ...options?.env } });
  const get = (path) => fetch(`http://127.0.0.1:${world.bot.monitorPort}${path}`);
  const health = async () =>
    get("/healthz").then(async (response) => ({ status: response.status, ...(await response.json()) }));
  const metrics = async () => (await get("/metrics")).text();
  return {
    ...world,
    health,
    metrics,
    faults: world.discord.faults,
    board: await world.player.say(`/puzzle new board:${START}`),
  };
}

describe("when Discord", () => {
  it.each([
    ["answers 429", { status: 429, retryAfter: 0.2 }],
    ["answers 500 twice", { status: 500, times: 2 }],
    ["takes the reply and answers 502", { status: 502, afterApplying: true }],
  ])("%s, the move is answered once", async (_, failure) => {
    const { player, faults, errors, bot } = await playing();
    faults.failNext({ match: /callback/, ...failure });
    const exchange = player.type("/move up");
    expect(boardIn(await exchange.answered)).toBe(MOVED);
    expect(await player.position()).toBe(MOVED);
    await bot.stop();
    expect([exchange.messages.length, errors()]).toEqual([1, []]);
  });

  it("takes a deferral and loses every answer to it, the reply still comes", async () => {
    const now = Date.now();
    const { player, faults, bot, discord } = await playing({ discord: await startDiscord({ now: () => now }) });
    const callbacks = discord.requestCount(/callback/);
    faults.failNext({ match: /callback/, status: 502, afterApplying: true });
    faults.failNext({ match: /callback/, status: 502, times: 3 });
    const [hint, release] = await searchGate(bot)(() => player.say("/hint"));
    await expect.poll(() => discord.requestCount(/callback/)).toBe(callbacks + 4);
    release();
    expect(await hint).toMatchObject({ ephemeral: true, content: expect.stringContaining("/move") });
  });

  it("keeps failing, the player is told that the move is saved", async () => {
    const { player, faults, errors, metrics } = await playing();
    faults.failNext({ match: /callback/, status: 503, times: 4 });
    expect(await player.say("/move up")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("is saved"),
    });
    expect(await player.position()).toBe(MOVED);
    expect(errors()).toMatchObject([{ command: "move", err: { status: 503 } }]);
    expect(await metrics()).toContain('slidewise_errors_total{stage="reply"} 1');
  });

  it("has let the token expire, it is used no more, counted as late, and never logged", async () => {
    const { player, discord, faults, errors, logs, metrics } = await playing();
    const callbacks = discord.requestCount(/callback/);
    faults.expireToken(player.type("/move up"));
    await expect.poll(errors).toMatchObject([{ err: { code: 10062 } }]);
    expect(discord.requestCount(/callback/)).toBe(callbacks + 1);
    expect(await metrics()).toContain("slidewise_late_acknowledgements_total 1");
    const token = discord.requests
      .findLast(({ path }) => path.includes("callback"))
      .path.split("/")
      .at(-2);
    expect(JSON.stringify(logs)).not.toContain(token);
    expect(await player.position()).toBe(MOVED);
  });

  it("has lost the previous board, the next move is answered as ever", async () => {
    const { player, faults, board, bot, errors } = await playing();
    faults.deleteMessage(board);
    expect(boardIn(await player.say("/move up"))).toBe(MOVED);
    await bot.stop();
    expect(errors()).toEqual([]);
  });

  it("loses the board during a press, the player is told how to get it back", async () => {
    const { player, faults, board } = await playing();
    const press = player.tap(board, "⬆️");
    faults.deleteMessage(board);
    expect(await press).toMatchObject({ ephemeral: true, content: expect.stringContaining("/puzzle show") });
    expect(await player.position()).toBe(MOVED);
  });

  it("delivers an interaction twice, it counts once, even across a restart", async () => {
    const { player, discord, database, bot, board } = await playing();
    const press = player.press(board, buttonOn(board, "⬇️").custom_id);
    press.redeliver();
    await press.answered;
    const typed = player.type("/move up");
    await typed.answered;
    await bot.stop();
    await startWorld({ discord, database, expectErrors: true });
    typed.redeliver();
    expect((await player.say("/puzzle show")).content).toContain("2 moves");
    expect(await player.position()).toBe(START);
  });

  it("drops the gateway, health says so, and a move made meanwhile arrives on resuming", async () => {
    const now = Date.now();
    const { player, discord, faults, health } = await playing({ discord: await startDiscord({ now: () => now }) });
    expect(await health()).toEqual({ status: 200, ok: true, gateway: true, database: true });
    const resume = faults.holdNext({ match: /GATEWAY \/connect/ });
    faults.dropGateway();
    const move = player.say("/move up");
    await resume.arrived;
    expect(await health()).toMatchObject({ status: 503, gateway: false, database: true });
    resume.release();
    expect(boardIn(await move)).toBe(MOVED);
    expect(discord.requestCount(/GATEWAY \/resume/)).toBe(1);
    await expect.poll(health).toMatchObject({ status: 200 });
  });
});

it("on a full disk apologises, loses nothing, and goes on once there is room", async () => {
  const { player, db, errors } = await playing();
  // SQLite then fails as it does when the disk has no room for another page.
  await sql`pragma max_page_count = 1`.execute(db);
  const refused = await player.say(`/move path moves:${"UD".repeat(2900)}U`);
  expect([refused.ephemeral, refused.content]).toEqual([true, expect.stringContaining("Sorry")]);
  expect(errors()).toMatchObject([{ err: { code: "SQLITE_FULL" } }]);
  expect(await player.position()).toBe(START);
  await sql`pragma max_page_count = 1000000`.execute(db);
  expect(boardIn(await player.say("/move up"))).toBe(MOVED);
});

describeOnPostgres("a restart", (newDatabase, server) => {
  it("is told to the player and to /healthz, and the next command works", async () => {
    const { player, health } = await playing({ database: await newDatabase() });
    await server().stop();
    expect(await player.say("/move up")).toMatchObject({ ephemeral: true, content: expect.stringContaining("Sorry") });
    expect(await health()).toMatchObject({ status: 503, gateway: true, database: false });
    await server().start();
    expect(boardIn(await player.say("/move up"))).toBe(MOVED);
    expect((await health()).status).toBe(200);
  });
});

describe("during a long search", () => {
  const LONG = { env: { SOLVE_SECONDS: "60" } };
  const startSearch = async (player) => {
    await player.say("/puzzle new size:7 difficulty:hard");
    const exchange = player.type("/solve");
    expect((await exchange.acknowledged).type).toBe(5);
    return exchange;
  };

  it("moves and 3x3 hints go on, a second search is refused, and a dead worker's player is told", async () => {
    const { player, discord, metrics } = await playing(LONG);
    const searcher = discord.player();
    const search = await startSearch(searcher);
    expect(boardIn(await player.tap(await player.say("/hint"), "Play it"))).toBeDefined();
    expect((await searcher.say("/hint")).content).toContain("still running");
    expect(await metrics()).toMatch(/slidewise_solver_queue\{state="running"\} 1/);
    await killBusyWorker();
    expect((await search.answered).content).toContain("crashed");
    const data = JSON.parse((await searcher.say("/mydata export")).attachments[0].bytes);
    expect(data.games[0].helped).toBe(false);
    await searcher.say("/puzzle new size:7 difficulty:easy");
    expect((await searcher.say("/solve")).content).toContain("proven optimal");
  });
});

describe("limits", () => {
  it("refuse a player who is too fast, in private and with the wait, and nobody else", async () => {
    const clock = { now: Date.now() };
    const { player, discord, metrics } = await playing({
      env: { RATE_LIMIT: "4" },
      discord: await startDiscord({ now: () => clock.now }),
    });
    await player.say("/solve");
    expect((await player.say("/solve")).content).toContain("Try again in 60 seconds");
    await player.say("/move up");
    await player.say("/move down");
    expect(await player.say("/move up")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("Try again in 15 seconds"),
    });
    expect(boardIn(await discord.player().say("/puzzle new"))).toBeDefined();
    clock.now += 15_000;
    expect(await player.position()).toBe(START);
    expect(await metrics()).toMatch(/slidewise_refusals_total\{code="rate-limited"\} 2/);
    expect(await metrics()).toMatch(/slidewise_interaction_seconds_count\{command="move"\} 3/);
  });

  it("cap a game's length", async () => {
    const { player } = await playing();
    for (let path = 0; path < 4; path++) await player.say(`/move path moves:${"UD".repeat(2500)}`);
    expect((await player.say("/move up")).content).toContain("limit of 20,000 moves");
    expect(await player.position()).toBe(START);
  });
});
