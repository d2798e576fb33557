import { describe, expect, it } from "vitest";
import { DAY_MS } from "../../src/puzzle/days.js";
import { loadNames } from "../../src/store/names.js";
import { boardIn, exported } from "../support/chat.js";
import { dailyWorld, ranked } from "../support/daily.js";
import { describeOnBoth } from "../support/databases.js";

const OTHER_SERVER = "900000000000000001";
const named = (discord, ...names) => names.map((name) => discord.player({ name }));

describeOnBoth("rankings", (newDatabase) => {
  it("order by moves, then time, in the servers where /daily was run that day", async () => {
    const { discord, finish, clock } = await dailyWorld(await newDatabase());
    const [slow, wasteful, quick, elsewhere] = named(discord, "Slow", "Wasteful", "Quick", "Elsewhere");
    await finish(slow, { seconds: 60 });
    await finish(wasteful, { wasted: 1, seconds: 1 });
    await finish(quick, { seconds: 30 });
    await finish(elsewhere.at({ guildId: OTHER_SERVER }), { seconds: 45 });
    const today = await slow.say("/leaderboard");
    expect([ranked(today), today.ephemeral]).toEqual([["Quick", "Slow", "Wasteful"], false]);
    expect(today.content).toContain("Open that `/daily` here on the same day");
    await elsewhere.say("/daily");
    expect(ranked(await slow.say("/leaderboard"))).toEqual(["Quick", "Elsewhere", "Slow", "Wasteful"]);
    expect(ranked(await slow.at({ guildId: OTHER_SERVER }).say("/leaderboard"))).toEqual(["Elsewhere"]);
    expect((await slow.at({ guildId: null }).say("/leaderboard")).content).toContain("belong to servers");

    clock.now += DAY_MS;
    await finish(wasteful);
    await finish(quick.at({ guildId: OTHER_SERVER }));
    expect(ranked(await slow.say("/leaderboard"))).toEqual(["Wasteful"]);
    const week = await slow.say("/leaderboard period:week");
    expect(ranked(week)).toEqual(["Wasteful", "Quick", "Elsewhere", "Slow"]);
    expect(week.content).toContain("2 days · 2 extra");
    clock.now += 6 * DAY_MS;
    expect(ranked(await slow.say("/leaderboard period:week"))).toEqual(["Wasteful"]);
  });

  it("crown the winner of a finished day and week, and leave out a finish after midnight", async () => {
    const { discord, finish, clock, solutionOf } = await dailyWorld(await newDatabase());
    const [before, monday, inTime, late, after] = named(discord, "Before", "Monday", "In time", "Late", "After");
    clock.now = Date.UTC(2030, 0, 13, 12);
    await finish(before);
    clock.now = Date.UTC(2030, 0, 14);
    await finish(monday, { wasted: 2 });
    clock.now = Date.UTC(2030, 0, 21) - 1;
    await finish(inTime, { wasted: 1 });
    const solution = await solutionOf(await late.say("/daily"));
    expect(ranked(await late.say("/leaderboard period:last-week"))).toEqual(["🏆 Before"]);
    clock.now += 1;
    await late.say(`/move path moves:${solution}`);
    await finish(after);

    const yesterday = await late.say("/leaderboard period:yesterday");
    expect(ranked(yesterday)).toEqual(["🏆 In time"]);
    expect(yesterday.content).toMatch(/Yesterday, 2030-01-20.*finished after their day/s);
    expect(ranked(await late.say("/leaderboard period:week"))).toEqual(["After", "In time"]);
    for (const daysLater of [0, 6]) {
      clock.now += daysLater * DAY_MS;
      const week = await late.say("/leaderboard period:last-week");
      expect(ranked(week)).toEqual(["🏆 In time", "Monday"]);
      expect(week.content).toContain("2030-01-14 to 2030-01-20");
    }
    expect((await late.say("/leaderboard period:yesterday")).content).toContain("Nobody here was ranked");
  });

  it("add the asker's own place below the top ten", async () => {
    const { discord, player, finish } = await dailyWorld(await newDatabase());
    const rivals = named(discord, ..."ABCDEFGHIJKL");
    for (const [seconds, rival] of rivals.entries()) await finish(rival, { seconds });
    expect(ranked(await player.say("/leaderboard"))).toEqual([..."ABCDEFGHIJ"]);
    expect(ranked(await rivals[9].say("/leaderboard"))).toEqual([..."ABCDEFGHIJ"]);
    expect((await rivals[10].say("/leaderboard")).content).toMatch(/ J · .*\n\*\*11\.\*\* K · /);
    for (const period of ["today", "week", "streaks"]) {
      const board = await rivals[11].say(`/leaderboard period:${period}`);
      expect([ranked(board).length, board.content]).toEqual([11, expect.stringMatching(/\n⋮\n\*\*12\.\*\* L · /)]);
    }
  });

  it("count a game begun before midnight for its own day, and end a streak on a missed day", async () => {
    const { player, finish, clock, solutionOf } = await dailyWorld(await newDatabase());
    const streak = async () =>
      /streak: (\d+) days? \(best (\d+)\)/
        .exec((await player.say("/stats")).content)
        .slice(1)
        .map(Number);
    await finish(player);
    clock.now = Date.UTC(2030, 0, 11, 23, 59);
    const late = await player.say("/daily");
    clock.now += 120_000;
    expect((await player.say(`/move path moves:${await solutionOf(late)}`)).content).toMatch(
      /2030-01-11.*Streak: 2 days/s,
    );
    expect(ranked(await player.say("/leaderboard"))).toEqual([]);
    await finish(player);
    clock.now += DAY_MS;
    expect(await streak()).toEqual([3, 3]);
    expect((await player.say("/leaderboard period:streaks")).content).toContain(`${player.name} · 3 days`);
    clock.now += DAY_MS;
    expect(await streak()).toEqual([0, 3]);
    expect(ranked(await player.say("/leaderboard period:streaks"))).toEqual([]);
    await finish(player, { wasted: 3, seconds: 5 });
    expect(await streak()).toEqual([1, 3]);
    const stats = await player.say("/stats");
    expect([stats.content, stats.attachments.length]).toEqual([
      expect.stringContaining("4 of 4 games solved · 3 optimal"),
      1,
    ]);
  });

  it("name a player as each server does, follow a new name, and lose one who deletes their data", async () => {
    const { discord, player: onlooker, finish, db } = await dailyWorld(await newDatabase());
    const here = discord.player({ name: "Global", nick: "Nick here" });
    // This server lacks the bot, so discord.js reads its members in another way.
    const there = here.at({ guildId: OTHER_SERVER, nick: "Nick there", userInstallOnly: true });
    const seen = async (guildId) => ranked(await onlooker.at({ guildId }).say("/leaderboard"));
    await finish(here);
    await there.say("/daily");
    await finish(discord.player({ username: "username", globalName: null }), { wasted: 1 });
    await discord.player({ guildId: null }).say("/daily");
    expect([await seen(discord.guildId), await seen(OTHER_SERVER)]).toEqual([
      ["Nick here", "username"],
      ["Nick there"],
    ]);

    await here.at({ nick: undefined }).say("/leaderboard");
    expect([await seen(discord.guildId), await seen(OTHER_SERVER)]).toEqual([["Global", "username"], ["Nick there"]]);
    expect((await exported(here)).names.map(({ name }) => name).sort()).toEqual(["Global", "Nick there"]);
    expect([...(await loadNames(db, OTHER_SERVER, [here.id, onlooker.id]))]).toEqual([[here.id, "Nick there"]]);
    await there.say("/mydata delete confirm:true");
    expect([await seen(discord.guildId), await seen(OTHER_SERVER)]).toEqual([["username"], []]);
    expect(await db.selectFrom("member_names").select("name").execute()).toEqual([{ name: "username" }]);
  });
});

describe("a leaderboard", () => {
  it.each(["en", "fa"])("fits one message with the longest names, in %s", async (language) => {
    const { discord, finish, clock } = await dailyWorld();
    const rivals = named(discord, ...[..."ABCDEFGHIJKL"].map((letter) => letter + "*".repeat(31)));
    for (const [seconds, rival] of rivals.entries()) {
      for (const size of [3, 4]) await finish(rival, { size, wasted: 60, seconds: 1000 + seconds });
    }
    await rivals[11].say(`/settings language:${language}`);
    clock.now += 4 * DAY_MS;
    const { content } = await rivals[11].say("/leaderboard period:last-week");
    expect(content.match(/[A-L](?=\\\*.*…)/g).join("")).toBe("ABCDEFGHIJL".repeat(2));
  });
});

describe("/stats", () => {
  it("says what its figures leave out, and leaves that out", async () => {
    const { player } = await dailyWorld();
    for (const before of [[], ["/hint"], ["/move up", "/puzzle restart"]]) {
      await player.say("/puzzle new board:1 2 3/4 5 6/7 0 8");
      for (const line of before) await player.say(line);
      await player.say("/move right");
    }
    const { content } = await player.say("/stats");
    expect(content).toContain("3 of 3 games solved · 1 optimal\n");
    expect(content).toContain("100% over the last 2 games");
    expect(content).toMatch(/leave out help and second tries.*typed boards.*unproven.*practice.*90 idle days/s);
  });
});

describe("after a daily", () => {
  it("a result shared late has that day's streak, and its player's name", async () => {
    const { player, finish, clock } = await dailyWorld();
    const solved = [];
    for (let day = 0; day < 3; day++) {
      solved.push(await finish(player));
      clock.now += DAY_MS;
    }
    clock.now += 5 * DAY_MS;
    const { content } = await player.tap(solved[1], "Share result");
    expect(content).toMatch(new RegExp(`2030-01-11.*${player.name}.*Streak: 2 days`, "s"));
  });

  it("Another game is an ordinary public game of the same size", async () => {
    const { player, finish } = await dailyWorld();
    const next = await player.tap(await finish(player, { size: 4 }), "Another game");
    expect([next.ephemeral, boardIn(next).split("/").length]).toEqual([false, 4]);
    expect(next.content).not.toMatch(/Daily|hard/i);
    expect((await exported(player)).games).toContainEqual(
      expect.objectContaining({ origin: "dealt", private: false, day: null, sealedUntil: null }),
    );
  });
});

it("a public board and a shared answer name their player as text", async () => {
  const { discord } = await dailyWorld();
  const player = discord.player({ nick: "*Star* <@1>" });
  const board = await player.say("/puzzle new");
  for (const { content } of [board, await player.tap(await player.say("/solve"), "Share")]) {
    expect(content).toContain("\\*Star\\* \\<@\u200b1\\>");
  }
});
