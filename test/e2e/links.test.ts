import { describe, expect, it, vi } from "vitest";
import { check } from "../../src/index.js";
import { replayLink } from "../../src/notation/link.js";
import { formatBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { methodSteps } from "../../src/puzzle/method/steps.js";
import { after, legalMoves, opposite } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { startWorld } from "../support/bot.js";
import { asPlayer, boardIn, buttonOn } from "../support/chat.js";
import { dailyWorld } from "../support/daily.js";
import { itemsIn, leaderboardLink, linkOf, linkOn } from "../support/links.js";
import { seededRandom } from "../support/random.js";
import { inFullRun } from "../support/requirements.js";
import { roundWorld } from "../support/rounds.js";
import { batchOn, linkIn, visit } from "../support/web.js";

const A = "4 1 3/7 2 6/0 5 8";
const TIMES = [0, 0, 200, 1400, 1400, 1600];
const SHORT = linkOf(["D2LU2L", 3750, A, TIMES]);
const RANKED = leaderboardLink(`D2LU2L;1.6;6;3.75;;[${TIMES}]`, 3, 3);

describe("a replay link", () => {
  it.each([`board:${SHORT}`, `board:${RANKED}`, `moves:${SHORT}`, `board:${A} moves:${RANKED}`])(
    "is checked, with its pace (%#)",
    async (options) => {
      const { player } = await startWorld();
      const reply = await player.say(`/check ${options}`);
      expect(boardIn(reply)).toBe(A);
      expect(reply.content).toMatch(/is shortest: 6 moves.*1\.600 s.*3\.75 moves a second.*where the tile goes/s);
      expect(JSON.stringify(await player.tap(reply, "📣"))).not.toMatch(/everyone|onclick|example\.invalid/);
    },
  );

  it("is reviewed with the time and pauses of each stage, and given back with its times", async () => {
    const { player } = await startWorld();
    const review = await player.say(`/review board:${RANKED}`);
    expect(review.content).toContain("1 pause of 0.60 s or more: 1.20 s, before move 4.");
    expect(review.content).toContain(
      "- Column 1: 3 against 3 · 0.20 s\n- Row 1: 1 against 1 · 1.20 s · 1 pause (1.20 s)",
    );
    expect(itemsIn(linkOn(review))).toEqual(["D2LU2L", 3750, A, TIMES]);
  });

  it("is reviewed without times that do not fit", async () => {
    const { player } = await startWorld();
    const review = await player.say(`/review board:${linkOf(["D2LU2L", 1000, A, [0, 5]])}`);
    expect(review.content).toContain("do not fit");
    expect(itemsIn(linkOn(review))[3]).toBe(-1);
  });

  it("keeps its moves when the goal is changed to one that it can reach", async () => {
    const { player } = await startWorld();
    const refusal = await player.say(`/check board:${SHORT} goal:spiral`);
    const [{ label }] = refusal.components[0].components;
    expect((await player.tap(refusal, label)).content).toContain("is shortest: 6 moves");
  });

  it.each([
    [SHORT.slice(0, -12), /damaged/],
    [leaderboardLink("L;1;1;1", 20, 20), /20x20/],
    [linkOf(" ".repeat(2e6)), /500,000 bytes/],
  ])("is refused in private (%#)", async (link, cause) => {
    const { player } = await startWorld();
    for (const command of ["check", "review"]) {
      const reply = await player.say(`/${command} board:${link}`);
      expect([reply.ephemeral, reply.content]).toEqual([true, expect.stringMatching(cause)]);
    }
  });

  it.each(["fa", ...inFullRun("en")])(
    "of a slow 10x10 fits a message as text in %s, also when shared",
    async (language) => {
      const { discord } = await startWorld({ env: { SOLVE_SECONDS: "0.3" } });
      const player = asPlayer(discord.user({ name: "*".repeat(32) }));
      const goal = namedGoal("standard", { width: 10, height: 10 });
      const board = scramble(goal, seededRandom(1));
      const moves = [];
      for (const step of methodSteps({ board, goal })) {
        moves.push(...legalMoves(after(board, moves)).flatMap((move) => [move, opposite(move)]), ...step.moves);
      }
      // An option holds 6,000 characters, and only times that are much alike pack into so few.
      const times = moves.map((_, at) => Math.min(at, 99) * 100 + Math.floor(at / 40) * 9000);
      const link = replayLink({ board, goal }, moves, times);
      await player.say(`/settings language:${language} theme:text`);
      for (const line of [`/review board:${link}`, `/check board:${link}`, `/solve board:${formatBoard(board)}`]) {
        const shared = await player.tap(await player.say(line), "📣");
        expect(shared.ephemeral).toBe(false);
        if (!line.startsWith("/review")) continue;
        const stages = shared.attachments.find(({ filename }) => filename === "stages.md")?.bytes ?? shared.content;
        expect(`${stages}`.match(/^- .*(?:pause|مکث)/gm).length).toBeGreaterThan(10);
        expect(linkOn(shared)).toBe(link);
      }
    },
  );
});

describe("moves and a size", () => {
  it.each(["check", "review"])("are enough for /%s, which says how it read them", async (command) => {
    const { player } = await startWorld();
    const reply = await player.say(`/${command} moves:D2LU2L size:3`);
    expect(reply.content).toMatch(/undoing the moves.*4 1 3\/7 2 6\/0 5 8.*where the tile goes/s);
  });

  it.each([
    ["moves:LU size:3 goal:spiral", /convention/],
    ["moves:D2LU2L", /size/],
    [`board:${A}`, /`moves` and a `size`, or a Slidysim replay link/],
    ["", /`moves` and a `size`/],
  ])("are asked for in /check %s", async (options, way) => {
    const { player } = await startWorld();
    expect((await player.say(`/check ${options}`.trim())).content).toMatch(way);
  });
});

describe("/check", () => {
  it.each([
    ["DDLUUU", /Move 6, `U`.*read as tile moves.*as blank moves they fail at move 1/s],
    ["7 up, 4 down, 1 left", /Move 2, `4 down`.*read as a tile/s],
    ["413026758 013426758 103426758 123406758 123456708 123456780", /is shortest: 6 moves/],
  ])("judges %s as it was typed", async (moves, said) => {
    const { player } = await startWorld();
    expect((await player.say(`/check board:413726058 moves:${moves}`)).content).toMatch(said);
  });
});

describe("the link to a solution", () => {
  it.each(["blank", "tile"])("names the tile for a player who names the %s, and stays when shared", async (name) => {
    const { player } = await startWorld();
    const answer = await player.say(`/solve board:${A} convention:${name}`);
    expect(itemsIn(buttonOn(answer, "Slidysim").url)).toEqual(["D2LU2L", 4000, A, -1]);
    expect(linkOn(await player.tap(answer, "📣"))).toBe(linkOn(answer));
  });

  it("is not there for another goal, or for a solved board", async () => {
    const { player } = await startWorld();
    for (const options of ["102345678 goal:blank-first", "123456780"])
      expect(linkOn(await player.say(`/solve board:${options}`))).toBeUndefined();
  });

  it("comes as a file if it is too long for a button, and as a spoiler once shared", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "0.3" } });
    const board = formatBoard(scramble(namedGoal("standard", { width: 10, height: 10 }), seededRandom(2)));
    const answer = await player.say(`/solve board:${board}`);
    expect(buttonOn(answer, "Slidysim")).toBeUndefined();
    expect(await check(linkOn(answer), { seconds: 0.05 })).toMatchObject({ board, solves: true });
    const shared = await player.tap(answer, "📣");
    expect(shared.attachments.map(({ filename }) => filename)).toContain("SPOILER_slidysim-link.txt");
  });

  it("is kept back for the day's board until the day is over", async () => {
    const { player, finish, clock } = await dailyWorld();
    const board = boardIn(await player.say("/daily size:3"));
    const finished = await finish(player);
    for (const reply of [finished, await player.say("/review"), await player.insist(`/solve board:${board}`)])
      expect(linkOn(reply)).toBeUndefined();
    clock.now += 86_400_000;
    expect(itemsIn(linkOn(await player.say("/review")))[2]).toBe(board);
  });
});

describe("the link to a solved game", () => {
  it("has the last attempt with its undone moves, and no times from the chat", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${A}`);
    for (const line of ["/move right", "/puzzle restart", "/move up", "/puzzle undo"]) await player.say(line);
    const finish = await player.say("/move path moves:UURDDR");
    expect(itemsIn(linkOn(finish))).toEqual(["DUD2LU2L", 4000, A, -1]);
    expect((await player.say("/review")).content).not.toContain("⏱️");
  });

  it("has the web board's times, on the page, in the chat and in a review", async () => {
    const { player } = await startWorld({ web: {} });
    const board = await player.say(`/puzzle new board:${A}`);
    const page = await visit(linkIn(await player.tap(board, "🎮")));
    const gaps = [5000, 100, 100, 1200, 100, 100];
    const batch = batchOn(await page.next("game"), "UURDDR");
    page.send({ ...batch, commands: batch.commands.map((command, at) => ({ ...command, gap: gaps[at] })) });
    const onPage = await vi.waitUntil(() => page.unread.find(({ caption }) => caption?.link)?.caption.link, 20_000);
    expect(itemsIn(onPage)).toEqual(["D2LU2L", 3750, A, [0, 100, 200, 1400, 1500, 1600]]);
    const review = await player.say("/review");
    expect([review.content, linkOn(review)]).toEqual([expect.stringContaining("1.20 s, before move 4"), onPage]);
    await expect.poll(() => linkOn(player.messages().find(({ id }) => id === board.id))).toBe(onPage);
  });

  it("is kept back while its race is open", async () => {
    const { ann, bob, run, pass } = await roundWorld();
    const card = await ann.say("/race minutes:1");
    await bob.tap(card, "🏁");
    expect(linkOn(await run(ann, card))).toBeUndefined();
    pass(61);
    expect(await check(linkOn(await ann.say("/review")))).toMatchObject({ solves: true });
  });
});
