import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Permission } from "../../src/playground/stand-in/index.js";
import { copyDatabase } from "../../src/store/copy.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, buttonOn, buttonsOf } from "../support/chat.js";
import { describeOnBoth, describeOnPostgres, open, scratchFolder } from "../support/databases.js";
import { attach } from "../support/photos.js";
import { launchBot } from "../support/process.js";
import { sampled } from "../support/requirements.js";
import { cardShowing, placed, pressOn, roundWorld, solutionOf } from "../support/rounds.js";

const ON_SHARD_1 = String((2n ** 37n + 1n) << 22n);
const arrowOn = (quiz) => buttonsOf(quiz).find(({ disabled }) => !disabled).emoji.name;

/** When each edit of the card arrived, in real time. */
function watchEdits(discord, card) {
  const times = [];
  discord.on("message", ({ id }) => id === card.id && times.push(performance.now()));
  return times;
}

describe("a card", () => {
  it.each([
    ["/race minutes:2", /closed/],
    ["/quiz", /No answers counted/],
  ])("of %s is edited at its close, with no press", async (command, closed) => {
    const { ann, bob, pass } = await roundWorld();
    const card = await ann.say(command);
    pass(119.9);
    await bob.tap(card, "📊");
    expect(bob.messages()[0].content).toBe(card.content);
    pass(0.1);
    await cardShowing(ann, card, closed);
  });

  it("is left alone once its tokens are dead, until any press brings it up to date", async () => {
    const { ann, bob, pass, discord } = await roundWorld({ standIn: { clockJumps: false } });
    const card = await ann.say("/race minutes:60");
    const solution = await solutionOf(await ann.tap(card, "🏁"));
    await cardShowing(ann, card, /1 racing/);
    const edits = watchEdits(discord, card);
    pass(16 * 60);
    await ann.at({ guildId: null }).say(`/move path moves:${solution}`);
    pass(60 * 60);
    // Past the pause after the last edit. The stand-in would also refuse any use of a dead token.
    await sleep(2_500);
    expect(edits).toEqual([]);
    await bob.tap(card, "🏁");
    expect(placed(await cardShowing(ann, card, /closed/))).toEqual(["Ann"]);
  });

  it("is tried again after an outage, and given up once a moderator has deleted it", async () => {
    const { ann, bob, discord, errors, bot } = await roundWorld({ expectErrors: true });
    const card = await ann.say("/race");
    discord.faults.failNext({ match: /^PATCH/, status: 503, times: 4 });
    const solution = await solutionOf(await ann.tap(card, "🏁"));
    await cardShowing(ann, card, /1 racing/);
    await bob.tap(card, "🏁");
    discord.faults.deleteMessage(card);
    const missed = () => discord.requests.filter(({ status }) => status === 404).length;
    await expect.poll(missed, { timeout: 20_000 }).toBe(1);
    expect((await ann.say(`/move path moves:${solution}`)).content).toContain("place 1");
    await bot.stop();
    expect([missed(), errors().length]).toEqual([1, 1]);
  });

  it("works from a user install, in a server and in a DM between people", async () => {
    const { ann, bob, run } = await roundWorld();
    for (const place of [{ guildId: "900000000000000001" }, { guildId: null, channelId: "900000000000000002" }]) {
      const where = { ...place, userInstallOnly: true, appPermissions: 0n };
      const [opener, other] = [ann.at(where), bob.at(where)];
      const card = await opener.say("/race opponent:@Bob");
      expect([card.ephemeral, card.content.includes("Nobody else")]).toEqual([false, false]);
      await run(opener, card, { seconds: 2 });
      expect((await run(other, card, { seconds: 1 })).ephemeral).toBe(true);
      expect(placed(await cardShowing(other, card, /closed/))).toEqual(["Bob", "Ann"]);
    }
  });

  it("says so where nobody else can see it", async () => {
    const { ann, run } = await roundWorld();
    const forced = ann.at({ guildId: "900000000000000001", userInstallOnly: true, externalApps: false });
    for (const player of [forced, ann.at({ guildId: null })]) {
      const card = await player.say("/race");
      for (const reply of [card, await player.say("/quiz"), await player.say("/race opponent:@Bob")]) {
        expect(reply.content).toContain("Nobody else can see");
      }
      await run(player, card);
      expect((await cardShowing(player, card, /1 finished/)).ephemeral).toBe(player === forced);
    }
  });
});

describeOnBoth("a race and a quiz", (newDatabase) => {
  it("survive kill -9 and a move from shard 0 to shard 1", async () => {
    const clock = { ahead: 0 };
    const discord = await startDiscord({ now: () => Date.now() + clock.ahead });
    const env = { DATA_DIR: scratchFolder(), DATABASE_URL: (await newDatabase()).url ?? "" };
    const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => discord.player({ name, guildId: ON_SHARD_1 }));
    const first = await launchBot(discord, env);
    const [race, quiz] = [await ann.say("/race rules:fewest"), await ann.say("/quiz")];
    const [board] = await Promise.all([ann, bob].map((player) => player.tap(race, "🏁")));
    const finish = `/move path moves:${await solutionOf(board)}`;
    await ann.tap(quiz, arrowOn(quiz));
    await bob.say(`/move path moves:${(await solutionOf(board, 1)).slice(0, 2)}`);
    await ann.say(finish);
    await first.kill("SIGKILL");

    await launchBot(discord, { ...env, SHARD_COUNT: "2", SHARD_IDS: "1" });
    await bob.say(finish);
    expect(boardIn(await cy.tap(race, "🏁"))).toBe(boardIn(board));
    expect((await ann.tap(quiz, arrowOn(quiz))).content).toContain("answered already");
    await cardShowing(bob, race, /2 finished · 1 racing/);
    clock.ahead = 10 * 60_000;
    await Promise.all([race, quiz].map((card) => pressOn(bob, card, "📊")));
    expect(placed(await cardShowing(bob, race, /closed/))).toEqual(["Ann", "Bob"]);
    await cardShowing(bob, quiz, /of 1 right/);
  });
});

describeOnPostgres("copy-db", (newDatabase) => {
  it("carries over an open race, a quiz and a server's choice", async () => {
    const { ann, bob, cy, run, bot, database, discord, clock, pass } = await roundWorld();
    const [race, quiz] = [await ann.say("/race"), await ann.say("/quiz")];
    await run(ann, race, { seconds: 30 });
    await cy.say(`/solve board:${boardIn(await bob.tap(race, "🏁"))}`);
    await ann.tap(quiz, arrowOn(quiz));
    await discord.player({ permissions: Permission.manageServer }).say("/server photos allowed:false");
    await bot.stop();
    const target = await newDatabase();
    await copyDatabase(await open(database), await open(target));

    await startWorld({ discord, clock, database: target });
    pass(10);
    for (const player of [bob, cy]) await run(player, race);
    expect((await ann.tap(race, "📊")).content).toMatch(/Bob · 0:10.000.*Ann · 0:30.000.*1 had help/s);
    expect((await ann.tap(quiz, arrowOn(quiz))).content).toContain("answered already");
    expect((await ann.say("/puzzle new", attach())).content).toContain("does not allow photo boards");
  });
});

describeOnBoth("a crowd", (newDatabase) => {
  const size = sampled(200);

  it(`of ${size} who join and finish together is ranked rightly, with the card's edits 2 s apart`, async () => {
    const { ann, discord, pass } = await roundWorld({ database: await newDatabase() });
    const card = await ann.say("/race rules:fewest");
    const edits = watchEdits(discord, card);
    const racers = Array.from({ length: size }, (_, index) => discord.player({ name: `Racer ${index}` }));
    const boards = await Promise.all(racers.map((racer) => racer.tap(card, "🏁")));
    expect(new Set(boards.map(boardIn)).size).toBe(1);
    const solution = await solutionOf(boards[0]);
    const detour = (await solutionOf(boards[0], 1)).slice(0, 2);
    // All are sent before any is served. Each comes 1 ms after the last, and several share each length.
    const wasted = (index) => (index * 7) % 20;
    const finishes = racers.map((racer, index) => {
      pass(0.001);
      return racer.say(`/move path moves:${detour.repeat(wasted(index))}${solution}`);
    });
    expect((await Promise.all(finishes)).filter(({ content }) => content.includes("Solved"))).toHaveLength(size);

    const expected = [...racers.keys()].sort((a, b) => wasted(a) - wasted(b) || a - b).map((index) => `Racer ${index}`);
    const pages = [await ann.tap(card, "📊")];
    while (buttonOn(pages.at(-1), "Next")) pages.push(await ann.tap(pages.at(-1), "Next"));
    expect(pages.flatMap(placed)).toEqual(expected);
    expect((await racers[size - 3].tap(card, "📊")).content).toContain(`**${size}.** Racer ${size - 3}`);
    expect(placed(await cardShowing(ann, card, new RegExp(`${size} finished`)))).toEqual(expected.slice(0, 3));
    expect(edits.length).toBeGreaterThan(1);
    expect(Math.min(...edits.slice(1).map((time, index) => time - edits[index]))).toBeGreaterThanOrEqual(2000);
  });
});

describeOnBoth("two processes", (newDatabase) => {
  it("keep one card up to date, when a racer finishes in a DM that the other serves", async () => {
    const [discord, database] = [await startDiscord(), await newDatabase()];
    for (const SHARD_IDS of ["0", "1"]) await startWorld({ discord, database, env: { SHARD_COUNT: "2", SHARD_IDS } });
    // A DM goes to shard 0.
    const ann = discord.player({ name: "Ann", guildId: ON_SHARD_1 });
    const card = await ann.say("/race");
    const solution = await solutionOf(await ann.tap(card, "🏁"));
    await cardShowing(ann, card, /1 racing/);
    await ann.at({ guildId: null }).say(`/move path moves:${solution}`);
    expect(placed(await cardShowing(ann, card, /1 finished/))).toEqual(["Ann"]);
  });
});
