import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { after } from "../../src/puzzle/moves.js";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported, lettersIn } from "../support/chat.js";
import { inFullRun } from "../support/requirements.js";

const GOAL = "1 2 3/4 5 6/7 8 0";
const SIX_AWAY = "4 1 3/7 2 6/0 5 8";
const LONGEST = "8 6 7/2 5 4/3 0 1";
const HARDEST_4X4 = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const COLUMBIA = "board:6 1 8/4 0 2/7 3 5 goal:blank-first";

const replayed = (board, letters) => formatBoard(after(restoreBoard(board), restoreMoves(letters)));

async function goTo(player, message, step, label = "Go to") {
  const form = await player.press(message, buttonOn(message, label).custom_id, { stale: true }).form();
  return player.submit(form, { step }).answered;
}

describe("/explain", () => {
  it("opens at the start, in private, and steps in place", async () => {
    const { player } = await startWorld();
    const start = await player.say(`/explain board:${SIX_AWAY}`);
    expect([start.ephemeral, boardIn(start)]).toEqual([true, SIX_AWAY]);
    expect(start.content).toMatch(/none +\d{2,}\n.*manhattan +6\n.*half of the 9!.*✕ is a repeat.*Step 0 of 7/s);
    expect(start.content).not.toMatch(/docs\/|ignores/);
    const next = await player.tap(start, "Next");
    expect([next.id, next.content]).toEqual([
      start.id,
      expect.stringContaining(`Took \`${SIX_AWAY}\` from the queue: g=0 h=6 f=6.\nWhy this one: it was alone`),
    ]);
    expect(next.content).not.toContain("✕ is a repeat");
    expect(next.attachments[0].bytes).not.toEqual(start.attachments[0].bytes);
    expect((await player.tap(next, "Next")).content).toContain("f=6 was the lowest; the next had f=8");
  });

  it("reaches the goal of the longest 3x3, shows the path there, and shares it as a spoiler", async () => {
    const { player } = await startWorld();
    const last = await player.tap(await player.say(`/explain board:${LONGEST}`), "Last");
    expect(last.content).toMatch(new RegExp(`Step 6,745 of 6,745.*${GOAL}.*That is the goal`, "s"));
    expect(last.content).not.toContain("too long");
    expect([lettersIn(last).length, replayed(LONGEST, lettersIn(last))]).toEqual([31, GOAL]);
    expect(await player.tap(last, "Share")).toMatchObject({
      ephemeral: false,
      content: expect.stringContaining(`||\`${lettersIn(last)}\`||`),
    });
  });

  it("follows the solution from node to node", async () => {
    const { player } = await startWorld();
    await player.say("/settings theme:text");
    let page = await player.say("/explain board:2 8 1/4 6 3/0 7 5 goal:spiral");
    const boards = [];
    while (!buttonOn(page, "Follow").disabled) {
      page = await player.tap(page, "Follow");
      boards.push(/Took `(.*?)`/.exec(page.content)[1]);
    }
    const path = lettersIn(page);
    expect([path.length, page.attachments]).toEqual([12, []]);
    expect(boards).toEqual(Array.from({ length: 13 }, (_, made) => replayed(boards[0], path.slice(0, made))));
  });

  it("jumps to a typed step, and tells of a shorter way there", async () => {
    const { player, discord } = await startWorld();
    const start = await player.say(`/explain board:${LONGEST}`);
    const jumped = await goTo(player, start, " ۱٬۲۰۰ ");
    expect([jumped.id, jumped.content]).toEqual([start.id, expect.stringContaining("Step 1,200 of")]);
    expect((await goTo(player, jumped, "79")).content).toContain(
      "Moving right is a shorter way to a queued board: g=12 replaces g=14.",
    );
    expect((await goTo(player, jumped, "9".repeat(400))).content).toContain("Step 6,745 of");
    const refusal = await goTo(player, jumped, "-3");
    expect([refusal.id === start.id, refusal.content]).toEqual([false, expect.stringContaining("whole number")]);
    expect(discord.refusals).toEqual([]);
  });

  it("takes a search and a course's variant, in the player's convention", async () => {
    const { player } = await startWorld();
    await player.say("/settings convention:tile");
    const start = await player.say(`/explain ${COLUMBIA} search:dfs order:down, up, right, left`);
    expect(start.content).toMatch(/Depth-first.*51,015 nodes and finds 46,142 moves.*under 20.*order DURL.*tile goes/s);
    const [, path] = (await player.tap(start, "Last")).attachments;
    expect([path.filename, path.bytes.toString().trim().length]).toEqual(["path.txt", 46_142]);
    const early = await player.say(`/explain board:${SIX_AWAY} goal-test:generate ties:last`);
    expect(early.content).toMatch(/last in.*on generation/s);
    expect((await player.tap(early, "Last")).content).toMatch(/`DDLUUL`.*Step 6 of 6.*Moving left gives the goal/s);
  });

  it("names the options that its search ignores", async () => {
    const { player } = await startWorld();
    const said = async (search) =>
      (await player.say(`/explain board:${SIX_AWAY} search:${search} heuristic:misplaced ties:last`)).content;
    expect(await said("bfs")).toContain("This search ignores `heuristic`, `ties`.");
    expect(await said("ucs")).toContain("This search ignores `heuristic`.");
    expect(await said("greedy")).not.toContain("ignores");
  });

  it("draws the whole tree in a message of its own, and shares it as a spoiler", async () => {
    const { player } = await startWorld();
    const start = await player.say(`/explain board:${SIX_AWAY}`);
    const tree = await player.tap(start, "🌳");
    expect([tree.id === start.id, tree.ephemeral, boardIn(tree)]).toEqual([false, true, SIX_AWAY]);
    expect([tree.content, tree.attachments.length]).toEqual([expect.stringContaining("7 steps, 18 nodes"), 1]);
    const shared = await player.tap(tree, "Share");
    expect([shared.ephemeral, shared.attachments[0].filename]).toEqual([false, expect.stringMatching(/^SPOILER_/)]);
  });

  it("says where a tree is cut, and attaches more of it", async () => {
    const { player } = await startWorld();
    const { content, attachments } = await player.tap(await player.say(`/explain ${COLUMBIA}`), "🌳");
    expect(content).toMatch(/cut after \d+ of 656 steps.*has 60 steps/s);
    expect(attachments[1].bytes.toString()).toMatch(/<svg.*cut after 60 of 656 steps/s);
  });

  it("gives the tree as an outline in the text theme, in the player's convention", async () => {
    const { player } = await startWorld();
    await player.say("/settings theme:text convention:tile");
    const { attachments } = await player.tap(await player.say("/explain board:1 2 3/4 5 6/7 0 8"), "🌳");
    expect(attachments.map(({ filename }) => filename)).toEqual(["tree.txt"]);
    expect(attachments[0].bytes.toString()).toMatch(new RegExp(`2 steps, 4 nodes.*L.*${GOAL}.*g=1 h=0 f=1`, "s"));
  });

  it("lists a step's nodes in the text theme, in lines that a phone does not wrap", async () => {
    const { player } = await startWorld();
    await player.say("/settings theme:text convention:tile");
    const listed = async (options) => {
      const { content } = await player.tap(await player.say(`/explain ${options}`), "Last");
      return content.match(/```.*?```/gs).flatMap((block) => block.split("\n").slice(1, -1));
    };
    const small = await listed(`board:${LONGEST} goal-test:generate`);
    expect(small.join("\n")).toContain(`U! g=31 h=0 f=31\n   ${GOAL}`);
    const large = await listed("board:1 2 3 4 5/6 7 8 0 9 search:greedy goal-test:generate");
    expect(large.slice(0, 3)).toEqual(["D  g=1 h=2", "1 2 3 _ 5", "6 7 8 4 9"]);
    expect([...small, ...large].filter((line) => line.length > 36)).toEqual([]);
  });

  it("says so where a search is too long to show whole", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "60" } });
    const start = await player.say(`/explain board:${LONGEST} search:bfs`);
    const last = await player.tap(start, "Last");
    for (const { content } of [start, last]) expect(content).toContain("too long to show whole");
    expect(last.content).toMatch(/Step 60,000 of 181,4\d\d/);
    expect(replayed(LONGEST, lettersIn(last))).toBe(GOAL);
  });
});

describe("/compare", () => {
  it("gives Columbia's figures in private, with a chart and its rules, and keeps no path", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "60" } });
    const answer = await player.say(`/compare ${COLUMBIA}`);
    expect([answer.ephemeral, boardIn(answer)]).toEqual([true, "6 1 8/4 0 2/7 3 5"]);
    expect(answer.content).toMatch(/\nbfs +20 +yes +54094\ndfs +46142 +no +51015\n/);
    const tableLines = answer.content.match(/```.*?```/gs).flatMap((block) => block.split("\n"));
    expect(tableLines.filter((line) => line.length > 28)).toEqual([]);
    expect(answer.content).toMatch(/\nbfs +145822 +18858\n.*\nbfs +21 1\.74 /s);
    expect(answer.content).toMatch(/order UDLR\. Ties go to the deeper.*on expansion.*blank goes/);
    const shared = await player.tap(answer, "Share");
    expect([shared.ephemeral, shared.attachments.length]).toEqual([false, 1]);
    expect(shared.content).toContain(answer.content);
    const [kept] = (await exported(player)).answers;
    expect([kept.runs.length, JSON.stringify(kept).length < 3000]).toEqual([7, true]);
  });

  it("says why dfs expands every other board for a one-move answer, and only then", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "60" } });
    const said = async (variant) => (await player.say(`/compare board:1 2 3/4 5 6/7 0 8 ${variant}`)).content;
    expect(await said("")).toMatch(/\ndfs +1 +yes +181439\n.*never queues a board twice/s);
    expect(await said("goal-test:generate")).not.toContain("never queues a board twice");
  });

  it("counts differently by another variant", async () => {
    const { player } = await startWorld();
    const expanded = async (variant) =>
      /\nbfs +6 +yes +(\d+)/.exec((await player.say(`/compare board:${SIX_AWAY} ${variant}`)).content)[1];
    const counts = [await expanded(""), await expanded("order:RLDU"), await expanded("goal-test:generate")];
    expect(new Set(counts).size).toBe(3);
  });
});

describe.each(["/explain", "/compare"])("%s", (command) => {
  it("marks the game as helped, unless it refuses", async () => {
    const { player } = await startWorld();
    const finish = async (line) => {
      await player.say(`/puzzle new board:${SIX_AWAY}`);
      const { content } = await player.say(line);
      return [content, (await player.say("/move path moves:UURDDR")).content];
    };
    expect(await finish(`${command} order:UDL`)).toEqual([
      expect.stringContaining("each of the four directions"),
      expect.stringMatching(/no help/),
    ]);
    expect((await finish(command))[1]).not.toMatch(/no help/);
  });

  it("refuses a board that is too large, or has no pattern tables", async () => {
    const { player } = await startWorld();
    await player.say("/puzzle new size:5");
    expect((await player.say(command)).content).toContain("up to 16 cells");
    await player.say("/puzzle new size:2x8");
    expect((await player.say(`${command} heuristic:patterns`)).content).toContain("no pattern tables");
  });

  it.each(["fa", ...inFullRun("en")])(
    "stops at its budget on a hard 4x4, and its longest reply has room to spare, in %s",
    async (language) => {
      const { player } = await startWorld({ env: { SOLVE_SECONDS: "0.3" } });
      await player.say(`/settings language:${language} theme:text`);
      const first = await player.say(
        `${command} board:${HARDEST_4X4} goal:1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15 heuristic:linear-conflict`,
      );
      const last = command === "/explain" ? await player.tap(first, language === "en" ? "Last" : "آخر") : first;
      for (const { content } of [first, last]) {
        expect(content).toMatch(/out of time|تمام شد/i);
        // Notes on a shared worker and on a lost rank may follow.
        expect(content.length).toBeLessThan(1750);
      }
    },
  );
});
