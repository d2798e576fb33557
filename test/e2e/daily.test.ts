import { describe, expect, it } from "vitest";
import { restoreBoard } from "../../src/notation/write.js";
import { DAY_MS } from "../../src/puzzle/days.js";
import { legalMoves } from "../../src/puzzle/moves.js";
import { boardIn, buttonOn, lettersIn } from "../support/chat.js";
import { dailyWorld, ranked } from "../support/daily.js";
import { someOf } from "../support/requirements.js";

const firstStep = (message) => `/move path moves:${legalMoves(restoreBoard(boardIn(message)))[0]}`;

describe("/daily", () => {
  it.each(["3x3", "4"])(
    "deals everyone the same proven %s board, in private, and another the next day",
    async (size) => {
      const { player, discord, clock, solutionOf } = await dailyWorld();
      const [mine, theirs] = await Promise.all(
        [player, discord.player({ guildId: null })].map((each) => each.say(`/daily size:${size}`)),
      );
      expect([mine.ephemeral, boardIn(mine)]).toEqual([true, boardIn(theirs)]);
      expect(mine.content).toContain(`Optimal: ${(await solutionOf(mine)).length} moves`);
      expect(mine.content).toContain(`<t:${Date.UTC(2030, 0, 11) / 1000}:R>`);
      expect((await player.say(firstStep(mine))).ephemeral).toBe(true);
      clock.now += DAY_MS;
      expect(boardIn(await player.say(`/daily size:${size}`))).not.toBe(boardIn(mine));
    },
  );

  it("loses nothing to another game or a quit, and forgives no move for an undo or a restart", async () => {
    const { player, clock, solutionOf } = await dailyWorld();
    const start = await player.say("/daily");
    const moved = await player.say(firstStep(start));
    await player.say("/puzzle quit");
    await player.say("/puzzle new");
    clock.now += 90_000;
    expect(boardIn(await player.say("/daily"))).toBe(boardIn(moved));
    await player.say("/puzzle undo");
    await player.say(firstStep(start));
    await player.say("/puzzle restart");
    const solution = await solutionOf(start);
    const solved = await player.say(`/move path moves:${solution}`);
    expect(solved.content).toMatch(new RegExp(`Solved in ${solution.length + 3} moves.*Time 1:30 · no help`, "s"));
    const { content } = await player.tap(solved, "Share result");
    expect(content.match(/🟦|🟧/g).join("")).toBe("🟧".repeat(3) + "🟦".repeat(solution.length));
  });

  it("counts the first finish only", async () => {
    const { player, finish, solutionOf } = await dailyWorld();
    const [score] = /\d+ moves/.exec((await finish(player, { wasted: 2 })).content);
    const again = await player.say("/puzzle restart");
    expect(buttonOn(await player.say("/solve"), "Share")).toBeUndefined();
    await player.say(`/move path moves:${await solutionOf(again)}`);
    expect((await player.say("/daily")).content).toMatch(new RegExp(`Solved in ${score}.*no help`, "s"));
    expect((await player.say("/leaderboard")).content).toContain(score);
  });

  it("stays private as a typed copy, and once finished is what a restart acts on", async () => {
    const { player, finish } = await dailyWorld();
    const board = boardIn(await player.say("/daily"));
    await finish(player);
    expect((await player.say(`/puzzle new board:${board}`)).ephemeral).toBe(true);
    await player.say("/puzzle new board:413726058");
    const other = boardIn(await player.say("/move up"));
    const finished = await player.say("/daily");
    expect(boardIn(await player.say("/puzzle restart"))).toBe(board);
    expect(boardIn(await player.tap(finished, "Previous game"))).toBe(other);
  });

  it("offers the way back to yesterday's, however many games came between", async () => {
    const { player, clock } = await dailyWorld();
    const moved = await player.say(firstStep(await player.say("/daily")));
    await player.say("/puzzle new");
    clock.now += DAY_MS;
    expect(boardIn(await player.tap(await player.say("/daily"), "Unfinished daily"))).toBe(boardIn(moved));
  });

  it("shares a result without the board, only when asked, with a button for others", async () => {
    const { player, discord, finish } = await dailyWorld();
    const other = discord.player();
    const solved = await finish(player, { wasted: 1, seconds: 75 });
    expect(other.messages()).toEqual([]);
    const shared = await player.tap(solved, "Share result");
    expect(shared).toMatchObject({ ephemeral: false, attachments: [], mentions: [] });
    expect(shared.content).toMatch(/Daily 3x3, 2030-01-10.*\d+ moves \(optimal \d+\).*1:15.*Streak: 1 day\n🟦🟧🟦/s);
    expect(shared.content).not.toMatch(/\d \d \d\/|[UDLR]{3}/);
    expect((await other.tap(shared, "Play today's")).content).toContain("Daily 3x3");
  });

  it("gives no Share button on the day's board until the day ends", async () => {
    const { player, clock, finish } = await dailyWorld();
    const start = await player.say("/daily");
    const moved = await player.say(firstStep(start));
    const questions = [
      `/solve board:${boardIn(start)}`,
      `/explain board:${boardIn(start)}`,
      `/compare board:${boardIn(start)}`,
      `/check board:${boardIn(start)} moves:U`,
    ];
    for (const line of [...questions, "/solve", `/solve board:${boardIn(moved)}`]) {
      expect(buttonOn(await player.insist(line), "Share"), line).toBeUndefined();
    }
    await player.say("/puzzle restart");
    const solved = await finish(player, { wasted: 1 });
    expect(buttonOn(await player.tap(solved, "Replay"), "Share")).toBeUndefined();
    const review = await player.say("/review");
    expect(buttonOn(review, "Share")).toBeUndefined();
    expect((await player.press(review, `share:${review.cause.id}`, { stale: true }).answered).ephemeral).toBe(true);
    clock.now += DAY_MS / 2;
    for (const line of [...questions, "/review"]) expect(buttonOn(await player.say(line), "Share"), line).toBeDefined();
  });
});

describe("help on the day's board", () => {
  const ASKS = [
    "/solve board:#",
    "/check board:# moves:U",
    "/explain board:#",
    "/compare board:#",
    "/puzzle new board:#",
    "/solve board:123456780 goal:#",
  ];

  it.each(someOf(["/hint", "/hint level:distance", "/solve", "/explain", "/compare", ...ASKS]))(
    "%s keeps the streak but not the rank",
    async (ask) => {
      const { player, finish } = await dailyWorld();
      const moved = await player.say(firstStep(await player.say("/daily")));
      await player.insist(ask.replace("#", boardIn(moved)));
      expect((await finish(player)).content).toMatch(/with help · Streak: 1 day/);
      expect(ranked(await player.say("/leaderboard"))).toEqual([]);
    },
  );

  it.each(someOf(ASKS))("%s counts even before the player has begun", async (ask) => {
    const { player, discord, finish } = await dailyWorld();
    await player.say(ask.replace("#", boardIn(await discord.player().say("/daily"))));
    expect((await finish(player)).content).toContain("with help");
  });

  it.each(["/solve", "/puzzle new"])(
    "%s counts and is sealed with two tiles renamed, before or after beginning",
    async (ask) => {
      const { player, discord, finish } = await dailyWorld();
      const renamed = (board) => board.replace(/[12]/g, (tile) => 3 - tile);
      const line = `${ask} board:${renamed(boardIn(await player.say("/daily")))} goal:${renamed("123456780")}`;
      for (const each of [player, discord.player()]) {
        const answer = await each.say(line);
        expect([answer.ephemeral, buttonOn(answer, "Share")]).toEqual([true, undefined]);
        expect((await finish(each)).content).toContain("with help");
      }
    },
  );

  it("does not count for another board, or after the finish", async () => {
    const { player, finish } = await dailyWorld();
    const start = await player.say("/daily");
    await player.say("/puzzle new board:413726058");
    await player.insist("/hint");
    await finish(player);
    expect(lettersIn(await player.say(`/solve board:${boardIn(start)}`))).toBeDefined();
    expect((await player.say("/daily")).content).toContain("no help");
    expect(ranked(await player.say("/leaderboard"))).toEqual([player.name]);
  });
});
