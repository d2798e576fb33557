import { describe, expect, it } from "vitest";
import { solve } from "../../src/index.js";
import { restoreBoard } from "../../src/notation/write.js";
import { legalMoves } from "../../src/puzzle/moves.js";
import { boardIn, buttonOn, exported } from "../support/chat.js";
import { dailyWorld, ranked } from "../support/daily.js";
import { describeOnBoth } from "../support/databases.js";
import { adminOf } from "../support/day-cards.js";

const [EAST, WEST] = [{ guildId: "900000000000000001" }, { guildId: "900000000000000002" }];
const dateIn = ({ content }) => /\d{4}-\d\d-\d\d/.exec(content)[0];
const setZone = (discord, where, zone) => adminOf(discord, where).say(`/server daily timezone:${zone} enabled:false`);

/** The 10th ends at 15:00 UTC in the east, and at 08:00 on the 11th in the west. */
async function zonedWorld(database) {
  const world = await dailyWorld(database);
  await setZone(world.discord, EAST, "Asia/Tokyo");
  await setZone(world.discord, WEST, "America/Los_Angeles");
  const goTo = (time) => Object.assign(world.clock, { now: Date.parse(time) });
  return { ...world, goTo };
}

describeOnBoth("a server's own day", (newDatabase) => {
  it("has its date's board, which a player of several zones plays once, for one streak", async () => {
    const { player, finish, goTo } = await zonedWorld(await newDatabase());
    goTo("2030-01-10T16:00Z");
    const tomorrow = await player.at(EAST).say("/daily");
    expect([dateIn(tomorrow), dateIn(await player.at({ guildId: null }).say("/daily"))]).toEqual([
      "2030-01-11",
      "2030-01-10",
    ]);
    expect(tomorrow.content).toContain(`<t:${Date.parse("2030-01-11T15:00Z") / 1000}:R>`);
    await finish(player.at(EAST));
    expect((await finish(player.at(WEST))).content).toMatch(/2030-01-10.*Streak: 2 days/s);
    goTo("2030-01-11T08:00Z");
    expect((await player.at(WEST).say("/daily")).content).toMatch(/2030-01-11.*Solved/s);
    expect(ranked(await player.at(WEST).say("/leaderboard"))).toEqual([player.name]);
    expect((await exported(player)).games).toHaveLength(2);
    // It is the 13th in UTC, but the 12th can still be played in the west.
    goTo("2030-01-13T07:00Z");
    expect((await player.at({ guildId: null }).say("/stats")).content).toContain("streak: 2 days");
  });

  it("is final at its own midnight", async () => {
    const { player, solutionOf, goTo } = await zonedWorld(await newDatabase());
    await player.at(EAST).say("/daily");
    const solution = await solutionOf(await player.at(WEST).say("/daily"));
    goTo("2030-01-10T15:00Z");
    await player.say(`/move path moves:${solution}`);
    expect(ranked(await player.at(EAST).say("/leaderboard period:yesterday"))).toEqual([]);
    const today = await player.at(WEST).say("/leaderboard");
    expect([ranked(today), today.content]).toEqual([[player.name], expect.stringContaining("America/Los_Angeles")]);
  });

  it("is not rewritten by a change of zone, which gives no second try", async () => {
    const { discord, player, finish, solutionOf, goTo } = await zonedWorld(await newDatabase());
    const [late, newcomer] = [discord.player(EAST), discord.player(EAST)];
    const table = async (period) => ranked(await newcomer.say(`/leaderboard period:${period}`));
    await finish(player.at(EAST), { wasted: 2 });
    const solution = await solutionOf(await late.say("/daily"));
    goTo("2030-01-10T16:00Z");
    await finish(player.at(EAST));
    expect((await setZone(discord, EAST, "UTC")).content).toContain("already ended here");
    expect((await player.at(EAST).say("/daily")).content).toMatch(/2030-01-10.*Solved/s);
    expect((await late.say(`/move path moves:${solution}`)).content).toContain("not ranked");
    expect((await finish(newcomer)).content).toContain("not ranked");
    expect(await table("today")).toEqual([player.name]);
    // The 11th was open at the change, so it now runs to the new midnight. Moving east then ends it at once.
    goTo("2030-01-11T20:00Z");
    await finish(newcomer, { wasted: 1 });
    const unfinished = await solutionOf(await late.say("/daily"));
    await setZone(discord, EAST, "Asia/Tokyo");
    goTo("2030-01-11T20:01Z");
    await late.say(`/move path moves:${unfinished}`);
    expect(await table("yesterday")).toEqual([`🏆 ${player.name}`, newcomer.name]);
  });
});

describe("help and sharing", () => {
  it("cover a date that is open elsewhere, and one that has yet to open here", async () => {
    const { discord, player, finish, goTo } = await zonedWorld();
    const today = boardIn(await discord.player().say("/daily"));
    goTo("2030-01-10T16:00Z");
    const tomorrow = boardIn(await discord.player(EAST).say("/daily"));
    expect(buttonOn(await player.insist(`/solve board:${tomorrow}`), "Share")).toBeUndefined();
    goTo("2030-01-11T07:59Z");
    expect((await finish(player)).content).toMatch(/2030-01-11.*with help/s);
    expect(buttonOn(await player.insist(`/solve board:${today}`), "Share")).toBeUndefined();
    expect((await finish(player.at(WEST))).content).toMatch(/2030-01-10.*with help/s);
    goTo("2030-01-11T08:00Z");
    expect(buttonOn(await player.say(`/solve board:${today}`), "Share")).toBeDefined();
  });
});

describeOnBoth("further tries", (newDatabase) => {
  it("have a table of their own, which help ends after a warning", async () => {
    const { discord, finish, solutionOf, clock } = await dailyWorld(await newDatabase());
    const [ann, bob] = ["Ann", "Bob"].map((name) => discord.player({ name }));
    const start = await ann.say("/daily");
    const solution = await solutionOf(start);
    const par = (await solve(boardIn(start), { algorithm: "method" })).length;
    expect(start.content).toContain(`Par: ${par} `);
    const first = await finish(ann, { wasted: 2 });
    expect(first.content).toContain(`${par - solution.length - 4} under par (${par})`);
    const bobs = await finish(bob, { wasted: 1 });

    await ann.tap(first, "🔁");
    await ann.say(`/move path moves:${legalMoves(restoreBoard(boardIn(start)))[0]}`);
    await ann.say("/puzzle restart");
    const better = await ann.say(`/move path moves:${solution}`);
    expect([better.content, buttonOn(better, "🔁")]).toEqual([
      expect.stringContaining(`best: ${solution.length}`),
      undefined,
    ]);
    expect(buttonOn(await ann.say("/review"), "⚠️")).toBeUndefined();

    const warning = await bob.say("/review");
    expect(warning.content).toContain("no later try");
    await bob.tap(warning, "⚠️");
    expect((await bob.tap(bobs, "🔁")).content).toContain("not ranked");
    await bob.say(`/move path moves:${solution}`);
    clock.now += 86_400_000;
    const table = await bob.say("/leaderboard period:yesterday");
    expect(ranked(table)).toEqual(["🏆 Bob", "Ann", "🏆 Ann", "Bob"]);
    expect(table.content).toMatch(new RegExp(`Best tries.*Bob · ${solution.length + 2} moves`, "s"));
    expect((await exported(ann)).games.map(({ origin, day }) => [origin, day])).toEqual([
      ["daily", "2030-01-10"],
      ["daily-again", "2030-01-10"],
    ]);
  });
});

describe("further tries", () => {
  it("are ended by a hint in the middle of one, and by midnight", async () => {
    const { discord, player, finish, solutionOf, clock } = await dailyWorld();
    const late = discord.player();
    const start = await player.tap(await finish(player, { wasted: 1 }), "🔁");
    const solution = await solutionOf(start);
    await player.say(`/move path moves:${solution.slice(0, 9)}`);
    await player.insist("/hint");
    await player.say("/puzzle quit");
    await player.say("/daily");
    await player.say("/puzzle restart");
    expect((await player.say(`/move path moves:${solution}`)).content).toContain("with help");
    await late.tap(await finish(late, { wasted: 1, seconds: 1 }), "🔁");
    clock.now += 43_200_000;
    expect((await late.say(`/move path moves:${solution}`)).content).toContain("not ranked");
    expect((await late.say("/leaderboard period:yesterday")).content).not.toContain("Best tries");
  });
});
