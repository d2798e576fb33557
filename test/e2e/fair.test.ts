import Sqlite from "better-sqlite3";
import sharp from "sharp";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Admission, MOST_UNDER_WAY } from "../../src/bot/admission.js";
import { restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { animation } from "../../src/view/screens/replay.js";
import { preferencesOf } from "../../src/view/viewer.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, buttonOn } from "../support/chat.js";
import { attach } from "../support/photos.js";
import { cardShowing, solutionOf } from "../support/rounds.js";

const START = "4 1 3/7 0 6/5 2 8";
const MOVED = "4 0 3/7 1 6/5 2 8";
const BUSY = { ephemeral: true, content: expect.stringContaining("too much to do") };

function gate() {
  const made = {};
  made.opened = new Promise((open) => Object.assign(made, { open }));
  return made;
}

/** Discord's clock stands still, but for what the test adds. */
async function playing(options) {
  const clock = { now: Date.now() };
  const world = await startWorld({ discord: await startDiscord({ now: () => clock.now }), ...options });
  await world.player.say(`/puzzle new board:${START}`);
  return { ...world, clock, faults: world.discord.faults };
}

describe("near capacity", () => {
  function strain() {
    const spy = vi.spyOn(Admission.prototype, "isStrained").mockReturnValue(true);
    onTestFinished(() => spy.mockRestore());
    return spy;
  }

  it("a board comes in text and says why, its buttons play on, and the picture comes back", async () => {
    const { player, bot } = await playing({ env: { PORT: "0" } });
    const pictured = await player.say("/puzzle show");
    const spy = strain();
    const plain = await player.tap(pictured, "⬆️");
    expect(plain).toMatchObject({ ephemeral: false, attachments: [], content: expect.stringContaining(MOVED) });
    expect(plain.content).toContain("very busy");
    expect((await player.say("/explain")).attachments).toHaveLength(1);
    spy.mockRestore();
    const again = await player.tap(plain, "⬇️");
    expect(boardIn(again)).toBe(START);
    expect(again.content).not.toContain("busy");
    const metrics = await (await fetch(`http://127.0.0.1:${bot.monitorPort}/metrics`)).text();
    expect(metrics).toContain("slidewise_boards_in_text_total 1\n");
  });

  it("a finish and a new photo keep their pictures, and a flip of the arrows does without", async () => {
    const { player } = await playing();
    strain();
    const flipped = await player.tap(await player.say("/puzzle show"), "🔄");
    expect(flipped).toMatchObject({ attachments: [], content: expect.stringContaining("very busy") });
    await player.say("/puzzle new board:1 2 3/4 5 6/7 0 8");
    const finish = await player.say("/move tile number:8");
    expect(buttonOn(finish, "🎞️")).toBeDefined();
    for (const { attachments, content } of [finish, await player.say("/puzzle new", attach())]) {
      expect(attachments).toHaveLength(1);
      expect(content).not.toContain("busy");
    }
  });

  it("a race that is joined then still ends with its replay", async () => {
    const { player, discord } = await playing();
    const rival = discord.player();
    const card = await rival.say(`/race opponent:@${player.name}`);
    const moves = await solutionOf(await rival.tap(card, "🏁"));
    await rival.say(`/move path moves:${moves}`);
    strain();
    expect((await player.tap(card, "🏁")).content).toContain("very busy");
    await player.say("/puzzle quit");
    expect((await cardShowing(player, card, /🥇/)).attachments).toHaveLength(1);
  });

  it("a player of the text theme is told nothing", async () => {
    const { player } = await playing();
    await player.say("/settings theme:text");
    strain();
    const { content } = await player.say("/move up");
    expect(content).toContain(MOVED);
    expect(content).not.toContain("busy");
  });
});

describe("past capacity", () => {
  /** Their replies hang at Discord, so that they stay under way. */
  async function clog({ discord, faults }, users) {
    const hold = faults.holdNext({ match: /callback/, times: users.length, afterApplying: true });
    await Promise.all(users.map((user) => user.type("/help").acknowledged));
    expect(discord.refusals).toEqual([]);
    return hold;
  }

  it("a request is turned away in private and changes nothing, and later ones are served", async () => {
    // A crowd of the real size can outlast discord.js's wait for Discord, on a slow machine.
    const limit = vi.spyOn(MOST_UNDER_WAY, "inAll", "get").mockReturnValue(20);
    onTestFinished(() => limit.mockRestore());
    const world = await playing({ env: { PORT: "0" } });
    const { player, discord, bot } = world;
    // Until then the deal is under way too.
    const metrics = async () => (await fetch(`http://127.0.0.1:${bot.monitorPort}/metrics`)).text();
    await expect.poll(metrics).toContain('slidewise_interaction_seconds_count{command="puzzle"} 1');
    const crowd = Array.from({ length: MOST_UNDER_WAY.inAll }, () => discord.user());
    const hold = await clog(world, crowd);
    expect(await player.say("/move up")).toMatchObject(BUSY);
    hold.release();
    await expect.poll(player.position, { timeout: 30_000 }).toBe(START);
  });

  it("a refusal that is sent twice, since Discord's answer was lost, is no error", async () => {
    const { player, discord, faults, bot, errors } = await playing();
    const full = vi.spyOn(Admission.prototype, "hasRoomFor").mockReturnValue(false);
    onTestFinished(() => full.mockRestore());
    const callbacks = discord.requestCount(/callback/);
    faults.failNext({ match: /callback/, status: 502, afterApplying: true });
    expect(await player.say("/move up")).toMatchObject(BUSY);
    await bot.stop();
    expect(discord.requestCount(/callback/)).toBe(callbacks + 2);
    expect(errors()).toEqual([]);
  });

  it("of one player, only that player is turned away", async () => {
    const world = await playing();
    const { player, discord } = world;
    const greedy = discord.player();
    const hold = await clog(world, Array(MOST_UNDER_WAY.perPlayer).fill(greedy));
    expect(await greedy.say("/puzzle new")).toMatchObject(BUSY);
    expect(boardIn(await player.say("/move up"))).toBe(MOVED);
    hold.release();
  });
});

describe("a move that the gateway brings late", () => {
  async function moveDelayedBy(ms, options) {
    const world = await playing(options);
    const resume = world.faults.holdNext({ match: /GATEWAY \/connect/ });
    world.faults.dropGateway();
    const move = world.player.type("/move up");
    await resume.arrived;
    world.clock.now += ms;
    resume.release();
    return { ...world, move };
  }

  it("is acknowledged first, and then played", async () => {
    const { move } = await moveDelayedBy(2_000);
    expect((await move.acknowledged).type).toBe(5);
    expect(boardIn(await move.answered)).toBe(MOVED);
  });

  it("is not played if Discord has given up on it", async () => {
    const { move, player, discord, errors } = await moveDelayedBy(3_500, { expectErrors: true });
    discord.faults.expireToken(move);
    await expect.poll(errors, { timeout: 30_000 }).toMatchObject([{ err: { code: 10062 } }]);
    expect(await player.position()).toBe(START);
  });
});

it.each([-10_000, 10_000])("a host's clock that is %i ms off refuses nobody, and defers nothing", async (ms) => {
  const discordTime = Date.now() - ms;
  const discord = await startDiscord({ now: () => discordTime });
  const { player } = await startWorld({ discord, monotonic: () => 0 });
  await player.say(`/puzzle new board:${START}`);
  await player.say("/settings theme:text");
  const move = player.type("/move up");
  expect((await move.answered).content).toContain(MOVED);
  expect((await move.acknowledged).type).toBe(4);
});

it("setting the host's clock neither lifts nor lengthens a rate limit", async () => {
  const clock = { now: Date.now() };
  const { player } = await playing({ env: { RATE_LIMIT: "2" }, clock });
  clock.now -= 3_600_000;
  expect(boardIn(await player.say("/move up"))).toBe(MOVED);
  clock.now += 7_200_000;
  expect((await player.say("/move down")).content).toContain("Try again in 30 seconds");
});

it("setting the host's clock does not close a race's card", async () => {
  const clock = { now: Date.now() };
  const { player } = await playing({ clock });
  const card = await player.say("/race minutes:1");
  await player.tap(card, "🏁");
  await cardShowing(player, card, /1 racing/);
  clock.now += 600_000;
  await player.say("/puzzle quit");
  expect((await cardShowing(player, card, /^(?!.*1 racing)/s)).content).toContain("Closes at");
});

it("a photo waits for the memory that searches have borrowed, and moves do not", async () => {
  const { player, bot } = await playing();
  const { memory } = bot.app;
  const bytes = await sharp({ create: { width: 64, height: 64, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  const search = gate();
  void memory.lend(memory.capacity, () => search.opened);
  const upload = player.say("/puzzle new", { files: { picture: { name: "red.png", bytes } } });
  await expect.poll(() => memory.hasRoomFor(0), { timeout: 30_000 }).toBe(false);
  expect(boardIn(await player.say("/move up"))).toBe(MOVED);
  search.open();
  expect((await upload).attachments[0].filename).toBe("board.jpg");
});

it("one player's backlog of replays is refused, and another's replay does not wait for it", async () => {
  const loading = gate();
  const viewer = { ...preferencesOf({}), maxFileBytes: 2 ** 20, loadPhoto: () => loading.opened };
  const replay = { board: restoreBoard(START), goal: restoreBoard(MOVED), moves: restoreMoves("U") };
  const ask = (playerId, photoId) => animation({ ...viewer, playerId }, { ...replay, photoId }, false);
  const backlog = Array.from({ length: 8 }, () => ask("greedy", "slow"));
  expect((await ask("greedy")).note).toBe(viewer.words.replay.busy);
  expect((await ask("modest")).files).toHaveLength(1);
  loading.open();
  await Promise.all(backlog);
});

it("a player moves on while their own download hangs, and has one download at a time", async () => {
  const { player, faults } = await playing();
  const download = faults.holdNext({ match: /^GET .*cat\.jpg/ });
  const send = () => player.say("/puzzle new", { files: { picture: { name: "cat.jpg", bytes: Buffer.from("text") } } });
  const upload = send();
  await download.arrived;
  expect((await send()).content).toContain("Your last picture");
  expect(boardIn(await player.say("/move up"))).toBe(MOVED);
  download.release();
  expect((await upload).content).toContain("not a picture");
});

it("while another process holds SQLite's lock, a move is acknowledged and waits, and others are answered", async () => {
  const { player, discord, database } = await playing();
  const other = new Sqlite(database.file).exec("begin immediate");
  const move = player.type("/move up");
  const [{ type }, help] = await Promise.all([move.acknowledged, discord.player().say("/help")]);
  other.close();
  expect([type, help.content]).toEqual([5, expect.stringContaining("/puzzle new")]);
  expect(boardIn(await move.answered)).toBe(MOVED);
});

it("a search that sharing cut short says so", async () => {
  const { discord, bot } = await playing({ env: { SOLVE_SECONDS: "2" } });
  // More than any host has workers.
  const players = Array.from({ length: 5 }, () => discord.player());
  for (const player of players) await player.say("/puzzle new size:7 difficulty:hard");
  const alone = await players[0].say("/solve");
  await players[0].say("/puzzle new size:7 difficulty:hard");
  const together = await Promise.all(players.map((player) => player.say("/hint")));
  expect(alone.content).not.toContain("Others were searching");
  expect(together.at(-1).content).toMatch(/\/move.*Others were searching too, so this search had only [\d.]+ s/s);
  expect(bot.app.memory.used).toBe(0);
});
