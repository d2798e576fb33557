import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { LESSONS } from "../../src/puzzle/method/course.js";
import { after, legalMoves, opposite } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported, lettersIn, publicBoards } from "../support/chat.js";
import { describeOnBoth, describeOnPostgres } from "../support/databases.js";
import { launch } from "../support/process.js";
import { seededRandom } from "../support/random.js";
import { inFullRun } from "../support/requirements.js";
import { roundWorld, solutionOf, standings } from "../support/rounds.js";

const BOARD = "5 1 6/4 7 2/8 0 3";
const spansIn = ({ content }) => content.replace(/```[^`]*```/g, "").match(/`[^`]*`/g);
const startDrill = async (player, lesson) => player.tap(await player.say(`/learn lesson:${lesson}`), "🎯");
const typeHint = async (player) => player.say(`/move path moves:${lettersIn(await player.say("/hint level:method"))}`);

describe("a hint by the method", () => {
  it("names its aim, plays in place to the finish, keeps the channel's board up, and counts as help", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${BOARD}`);
    const first = await player.say("/hint level:method");
    expect([first.ephemeral, boardIn(first), spansIn(first)]).toEqual([true, BOARD, ["`ULUR`"]]);
    expect(first.content).toMatch(/^\*\*Bring tile 1 home/);
    const second = await player.tap(first, "▶️");
    expect([second.id, boardIn(second), spansIn(second)]).toEqual([first.id, "1 0 6/5 4 2/8 7 3", ["`RDDLUURD`"]]);
    expect(second.content).toContain("- Park 2 on 3's home: RD\n");
    await expect.poll(() => publicBoards(player)).toEqual(["1 0 6/5 4 2/8 7 3"]);
    let hint = second;
    for (let step = 0; step < 3; step++) hint = await player.tap(hint, "▶️");
    expect(hint.content).toMatch(/Solved in 25 moves.*with help/s);
  });

  it("switches to the optimal move and back in one message, from every level", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${BOARD}`);
    const distance = await player.say("/hint level:distance");
    const method = await player.tap(distance, "Method");
    expect([method.id, lettersIn(method)]).toEqual([distance.id, "ULUR"]);
    const optimal = await player.tap(method, "Optimal");
    expect([optimal.id, optimal.content]).toEqual([distance.id, expect.stringContaining("That is optimal")]);
    expect(lettersIn(await player.tap(optimal, "Method"))).toBe("ULUR");
  });

  it("moves nothing once the game has moved on, or for someone else", async () => {
    const { player, discord } = await startWorld();
    await player.say(`/puzzle new board:${BOARD}`);
    const hint = await player.say("/hint level:method");
    const moved = boardIn(await player.say("/move up"));
    const renewed = await player.tap(hint, "▶️");
    expect([boardIn(renewed), lettersIn(renewed)]).toEqual([moved, "LUR"]);
    expect(renewed.content).toContain("nothing moved");
    expect((await discord.player().say("/hint level:method")).attachments).toEqual([]);
  });

  it("warns before it takes a daily's rank", async () => {
    const { player } = await startWorld();
    await player.say("/daily");
    const warning = await player.say("/hint level:method");
    expect([lettersIn(warning), (await exported(player)).games[0].helped]).toEqual([undefined, false]);
    expect(lettersIn(await player.tap(warning, "⚠️"))).toBeDefined();
    expect((await exported(player)).games[0].helped).toBe(true);
  });

  it("warns before it takes a race's rank, and then does", async () => {
    const { ann, bob, run } = await roundWorld();
    const card = await ann.say("/race");
    const solution = await solutionOf(await ann.tap(card, "🏁"));
    const warning = await ann.say("/hint level:method");
    expect(lettersIn(warning)).toBeUndefined();
    expect(lettersIn(await ann.tap(warning, "⚠️"))).toBeDefined();
    await run(bob, card, { seconds: 60 });
    expect((await ann.say(`/move path moves:${solution}`)).content).toContain("with help");
    expect(await standings(bob, card)).toEqual(["Bob"]);
  });

  it("fits a 10x10 with a goal of its own in Persian text, in the tile's convention", async () => {
    const { player } = await startWorld();
    const goal = scramble(namedGoal("standard", { width: 10, height: 10 }), seededRandom(1));
    await player.say("/settings language:fa theme:text convention:tile");
    let board = scramble(goal, seededRandom(2));
    await player.say(`/puzzle new board:${formatBoard(board)} goal:${formatBoard(goal)}`);
    let hint = await player.say("/hint level:method");
    for (let step = 0; step < 12; step++) {
      expect([spansIn(hint).length, hint.content]).toEqual([1, expect.stringContaining(formatBoard(board))]);
      board = after(board, restoreMoves(lettersIn(hint)).map(opposite));
      hint = await player.tap(hint, "▶️");
    }
  });
});

describe("/learn", () => {
  it.each([
    ["convention:tile theme:text", /finished the course/],
    ...inFullRun(
      ["convention:blank", /finished the course/],
      ["convention:tile language:fa controls:tiles", /دوره را تمام کردید/],
      ["theme:text language:fa", /دوره را تمام کردید/],
    ),
  ])("leads from the first lesson to the last, in private, with %s", async (settings, complete) => {
    const { player } = await startWorld();
    await player.say(`/settings ${settings}`);
    let shown = await player.say("/learn");
    for (const lesson of LESSONS) {
      expect(shown.attachments.map(({ filename }) => filename)).toEqual(/text/.test(settings) ? [] : ["replay.gif"]);
      while (buttonOn(shown, "🎯").style === 1) {
        expect(buttonOn(shown, "🎯").custom_id).toBe(`drill:${lesson}`);
        shown = await player.tap(shown, "🎯");
        while (buttonOn(shown, "💡")) shown = await typeHint(player);
      }
      if (lesson !== "4x4") shown = await player.tap(shown, "🎓");
    }
    expect(shown.content).toMatch(complete);
    expect(player.messages().filter(({ ephemeral }) => !ephemeral)).toEqual([]);
    expect((await exported(player)).lessons).toMatchObject({ moves: 2, "last-two": 3, "4x4": 1 });
  });

  it.each(["blank", "tile"])("steps through an example in place, with the %s's moves", async (convention) => {
    const { player } = await startWorld();
    await player.say(`/settings convention:${convention}`);
    const lesson = await player.say("/learn lesson:one-tile");
    let page = await player.tap(lesson, "👣");
    expect(page.content).toMatch(/page 1 of 5.*slide tile 1 left/s);
    while (buttonOn(page, "Next")) {
      const moves = restoreMoves(lettersIn(page)).map((move) => (convention === "tile" ? opposite(move) : move));
      const reached = formatBoard(after(restoreBoard(boardIn(page)), moves));
      page = await player.tap(page, "Next");
      expect([page.id, boardIn(page)]).toEqual([lesson.id, reached]);
    }
    expect([boardIn(page).slice(0, 2), page.content]).toEqual(["1 ", expect.stringContaining("Done in 11 moves")]);
    for (let back = 0; back < 5; back++) page = await player.tap(page, "Back");
    expect([page.id, page.content]).toEqual([lesson.id, lesson.content]);
  });

  it("says that an optimal hint in a drill is for the whole board", async () => {
    const { player } = await startWorld();
    await startDrill(player, "last-two-rows");
    for (const level of ["move", "distance"]) {
      expect((await player.say(`/hint level:${level}`)).content).toContain("for the whole board");
    }
  });

  it("judges a drill by its aim, whatever the route, against par", async () => {
    const { player } = await startWorld();
    const drill = await startDrill(player, "last-two");
    const par = Number(/par (\d+)/.exec(drill.content)[1]);
    const board = restoreBoard(boardIn(drill));
    const [away] = legalMoves(board);
    await player.say(`/move path moves:${away}${opposite(away)}`);
    const hint = await player.tap(await player.say("/puzzle show"), "💡");
    expect(lettersIn(hint)).toHaveLength(par);
    const done = await player.tap(hint, "▶️");
    expect([done.id, boardIn(done)]).toEqual([hint.id, expect.stringMatching(/^1 2 3 4\//)]);
    expect(done.content).toContain(
      `Done in ${par + 2} moves!** That is 2 over the par of ${par}.\nDrills done: 1 of 3`,
    );
  });

  it("says when a finished tile is out of place, and its hints put it back", async () => {
    const { player } = await startWorld();
    const cell = restoreBoard(boardIn(await startDrill(player, "last-two"))).cells.indexOf(0);
    const strayed = await player.say(`/move path moves:${"L".repeat(cell % 4)}${"U".repeat(cell >> 2)}`);
    expect(strayed.content).toMatch(/Put tiles? 1.* back too/);
    expect((await player.say("/hint")).content).toContain("Bring tile 1 home");
  });

  it("returns to a lesson's unfinished drill, and changes lesson in place from its menu", async () => {
    const { player } = await startWorld();
    const drill = await startDrill(player, "3x3");
    await startDrill(player, "moves");
    expect(boardIn(await startDrill(player, "3x3"))).toBe(boardIn(drill));
    const first = await player.say("/learn");
    const chosen = await player.choose(first, "final-turn");
    expect([chosen.id, chosen.content]).toEqual([first.id, expect.stringContaining("Lesson 7 of 9")]);
  });

  it("can be played again and reviewed after its finish", async () => {
    const { player } = await startWorld();
    let shown = await startDrill(player, "3x3");
    const start = boardIn(shown);
    while (buttonOn(shown, "💡")) shown = await typeHint(player);
    expect((await player.tap(shown, "Review")).content).toContain("By stage");
    const again = await player.say("/puzzle restart");
    expect([boardIn(again), again.content]).toEqual([start, expect.stringContaining("Lesson 8 of 9")]);
  });
});

describeOnBoth("a drill", (newDatabase) => {
  it.each(["quit", "leave", "finish"])("takes typed commands, and gives the earlier game back at %s", async (how) => {
    const { player } = await startWorld({ database: await newDatabase() });
    await player.say(`/puzzle new board:${BOARD}`);
    await startDrill(player, "moves");
    const drill = await startDrill(player, "final-turn");
    expect(await player.position()).toBe(boardIn(drill));
    const ways = {
      quit: () => player.say("/puzzle quit"),
      leave: async () => player.tap(await player.say("/puzzle show"), "Leave"),
      finish: () => typeHint(player),
    };
    const ended = await ways[how]();
    expect([ended.ephemeral, ended.content]).toEqual([
      true,
      expect.stringContaining("Your earlier game is as you left it"),
    ]);
    expect(await player.position()).toBe(BOARD);
    expect(boardIn(await player.tap(ended, "Previous game"))).toBe(BOARD);
  });

  it("is kept as progress until the player deletes it, and stays out of the stats", async () => {
    const { player } = await startWorld({ database: await newDatabase() });
    const before = (await player.say("/stats")).content;
    await startDrill(player, "final-turn");
    await typeHint(player);
    expect((await player.say("/stats")).content).toBe(before);
    expect((await player.say("/learn lesson:final-turn")).content).toContain("Lesson passed");
    const data = await exported(player);
    expect([data.lessons, data.metCoach, data.games[0].lesson]).toEqual([{ "final-turn": 1 }, true, "final-turn"]);
    await player.say("/mydata delete confirm:true");
    expect((await player.say("/learn lesson:final-turn")).content).toContain("Drills done: 0 of 1");
    await player.say("/settings theme:text");
    expect(await exported(player)).toMatchObject({ games: [], metCoach: false });
  });
});

describeOnPostgres("progress in the course", (newDatabase) => {
  it("is carried over by copy-db, with the open drill", async () => {
    const { player, database, bot } = await startWorld();
    await startDrill(player, "final-turn");
    await typeHint(player);
    const drill = await startDrill(player, "last-two");
    await bot.stop();
    const target = await newDatabase();
    expect((await launch(["copy-db"], { DATA_DIR: dirname(database.file), DATABASE_URL: target.url }).ended).code).toBe(
      0,
    );
    const moved = (await startWorld({ database: target })).discord.player({ id: player.id });
    expect(await exported(moved)).toMatchObject({ lessons: { "final-turn": 1 }, metCoach: true });
    expect(await moved.position()).toBe(boardIn(drill));
  });
});

describe("the offer of the coach", () => {
  const offers = (player) => player.messages().filter(({ content }) => content.includes("round in circles"));
  const wander = async (player) => {
    await player.say(`/puzzle new board:${BOARD}`);
    for (let round = 0; round < 4; round++) await player.say(`/move path moves:${"ULDR".repeat(3)}`);
    await player.say("/help");
  };

  it("comes once, in private, to a newcomer who wanders", async () => {
    const { player } = await startWorld();
    await wander(player);
    await wander(player);
    expect(offers(player).map(({ ephemeral }) => ephemeral)).toEqual([true]);
    expect((await player.tap(offers(player)[0], "Learn")).content).toContain("Lesson 1 of 9");
    expect(lettersIn(await player.tap(offers(player)[0], "Show me"))).toBe("ULUR");
  });

  it("does not come to one who has solved a few games", async () => {
    const { player } = await startWorld();
    for (let game = 0; game < 3; game++) {
      await player.say("/puzzle new board:1 2/0 3");
      await player.say("/move right");
    }
    await wander(player);
    expect(offers(player)).toEqual([]);
  });
});
