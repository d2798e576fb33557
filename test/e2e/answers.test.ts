import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { after } from "../../src/puzzle/moves.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported, lettersIn } from "../support/chat.js";
import { fullRun } from "../support/requirements.js";

const GOAL = "1 2 3/4 5 6/7 8 0";
const SIX_AWAY = "4 1 3/7 2 6/0 5 8";
const replayed = (board, letters) => formatBoard(after(restoreBoard(board), restoreMoves(letters)));

describe("/solve", () => {
  it("gives the path in private, in one code span, and leaves the game as it is", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${SIX_AWAY}`);
    const answer = await player.say("/solve");
    expect(answer.content.match(/`[^`]*`/g)).toEqual(["`UURDDR`"]);
    expect([answer.ephemeral, answer.content]).toEqual([
      true,
      expect.stringMatching(/6 moves, proven optimal.*U2RD2R/s),
    ]);
    expect(lettersIn(await player.say("/solve convention:tile"))).toBe("DDLUUL");
    expect(await player.position()).toBe(SIX_AWAY);
  });

  it("shows a typed board as read, and shares it inside a spoiler", async () => {
    const { player } = await startWorld();
    const answer = await player.say("/solve board:[[2,8,1],[4,6,3],[None,7,5]] goal:spiral");
    expect(boardIn(answer)).toBe("2 8 1/4 6 3/0 7 5");
    expect(replayed(boardIn(answer), lettersIn(answer))).toBe("1 2 3/8 0 4/7 6 5");
    const shared = await player.tap(answer, "Share");
    expect([shared.ephemeral, shared.mentions]).toEqual([false, []]);
    expect(shared.content).toContain(`||\`${lettersIn(answer)}\`||`);
    expect(shared.content.replace(/\|\|.*?\|\|/g, "")).not.toMatch(/[UDLR][UDLR\d]{2}/);
  });

  it("proves a 4x4, and calls a large board's answer no more than it is", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "0.3" } });
    expect((await player.say("/solve board:5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12")).content).toContain(
      "9 moves, proven optimal",
    );
    await player.say("/puzzle new size:10 difficulty:hard");
    const answer = await player.say("/solve");
    expect(answer.content).toMatch(/moves; none is shorter than \d+/);
    expect(answer.content).not.toContain("optimal");
    const letters = lettersIn(answer) ?? answer.attachments[0].bytes.toString().trim();
    expect((await player.say(`/move path moves:${letters}`)).content).toMatch(/Solved in.*none is shorter than/s);
  });

  it("animates, as a spoiler only where that gives a live game away", async () => {
    const { player } = await startWorld();
    const typed = await player.say(`/solve board:${SIX_AWAY} animate:true`);
    expect(typed.attachments).toMatchObject([
      { filename: expect.stringMatching(/^replay\.(gif|webp)$/), spoiler: false },
    ]);
    expect((await player.tap(typed, "Share")).attachments[0].spoiler).toBe(true);
    await player.say(`/puzzle new board:${SIX_AWAY}`);
    expect((await player.tap(await player.say("/solve"), "Replay")).attachments[0].spoiler).toBe(true);
    const replay = await player.tap(await player.say("/move path moves:UURDDR"), "Replay");
    expect([replay.attachments[0].spoiler, boardIn(replay)]).toEqual([false, SIX_AWAY]);
    expect((await player.tap(replay, "Share")).ephemeral).toBe(false);
  });

  it("says so when no replay fits the upload limit, and still gives the moves", async () => {
    const { player } = await startWorld({ discord: await startDiscord({ attachmentSizeLimit: 3000 }) });
    await player.say("/settings theme:text");
    await player.say("/puzzle new board:867254301");
    await player.say("/settings theme:dark");
    const answer = await player.say("/solve animate:true");
    expect([lettersIn(answer).length, answer.content]).toEqual([31, expect.stringContaining("too large to upload")]);
  });
});

describe("/hint on a board too large to prove", () => {
  it.runIf(fullRun)("says so, and leads home on one plan", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "0.02" } });
    await player.say("/settings theme:text");
    await player.say("/puzzle new size:5 difficulty:hard");
    const first = await player.say("/hint level:distance");
    const [, promised] = /Not proven optimal: these hints lead home in (\d+) moves/.exec(first.content);
    expect(first.content).not.toContain("/move");
    let moves = 0;
    for (let board = ""; !board.includes("Solved"); moves++) {
      expect(moves).toBeLessThan(Number(promised));
      board = (await player.tap(await player.say("/hint"), "Play it")).content;
    }
  });
});

it("a question marks every unfinished game that it is about, also one that was left", async () => {
  const { player } = await startWorld();
  for (const board of [SIX_AWAY, "1 2 3/4 0 8/7 6 5", "867254301"]) await player.say(`/puzzle new board:${board}`);
  await player.say(`/solve board:${GOAL} goal:${SIX_AWAY}`);
  expect((await exported(player)).games.map(({ helped }) => helped)).toEqual([true, false, false]);
});

describe("/check", () => {
  it.each([
    ["U2RD2R", /is shortest: 6 moves/],
    ["7 4 1 2 5 8", /is shortest: 6 moves/],
    ["7 3", /Move 2 is illegal: tile 3/],
    ["UUU", /Move 3, `U`, is illegal/],
    ["UURD", /not a solution.*1 2 3\/4 0 6\/7 5 8/s],
    ["UURRLDDR", /not shortest.*takes 6 moves.*Move 4, `R`, is the first.*`D` stays/s],
    ["DDLUUL", /is shortest.*only as tile moves/s],
    ["DDLUUL convention:blank", /Not legal.*As tile moves they would solve/s],
  ])("judges %s", async (moves, verdict) => {
    const { player } = await startWorld();
    const answer = await player.say(`/check board:413726058 moves:${moves}`);
    expect([answer.ephemeral, boardIn(answer), answer.content]).toEqual([
      true,
      SIX_AWAY,
      expect.stringMatching(verdict),
    ]);
    expect((await player.tap(answer, "Share")).content).toMatch(verdict);
  });
});

describe("/review", () => {
  it("names the moves that lost ground, from the button or the command", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${SIX_AWAY}`);
    const solved = await player.say("/move path moves:UURRLDLRDR");
    const verdict = /takes 6 moves.*2 moves lost ground.*moves 4, 7\..*Move 4 went right; down was better/s;
    expect((await player.tap(solved, "Review")).content).toMatch(verdict);
    await player.say("/puzzle new");
    const review = await player.say("/review");
    expect([review.ephemeral, review.content]).toEqual([true, expect.stringMatching(verdict)]);
    expect(boardIn(await player.tap(review, "Replay"))).toBe(SIX_AWAY);
    expect((await player.tap(review, "Share")).ephemeral).toBe(false);
  });

  it("tries again from the first mistake, and accepts every optimal move", async () => {
    const { player } = await startWorld();
    // This board is half way round a loop of twelve, so both ways round are optimal.
    const review = await player.say("/review board:1 2 3/4 0 8/7 6 5 moves:UD RDLURD");
    for (const [direction, verdict] of [
      ["right", "✅"],
      ["down", "✅"],
      ["left", "❌"],
    ]) {
      expect(boardIn(await player.tap(review, "Try it again"))).toBe("1 2 3/4 0 8/7 6 5");
      expect((await player.say(`/move ${direction}`)).content, direction).toContain(verdict);
    }
  });

  it("grades no undo in a drill, which is neither in the stats nor the game to review, even played again", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${SIX_AWAY}`);
    await player.tap(await player.tap(await player.say("/move path moves:UURRLDDR"), "Review"), "Try it again");
    expect((await player.say("/move right")).content).toContain("❌");
    expect((await player.say("/puzzle undo")).content).not.toMatch(/✅|❌/);
    for (const line of ["/move path moves:DDR", "/puzzle restart", "/move path moves:DDR"]) await player.say(line);
    expect((await player.say("/stats")).content).toContain("1 of 1 game solved");
    expect((await player.say("/review")).content).toContain("Review of 8 moves");
  });

  it("takes the size that a flat board of six needs", async () => {
    const { player } = await startWorld();
    expect((await player.say("/review board:123405 moves:R size:3x2")).content).toContain("Every move was optimal");
  });

  it("offers no retry for a flawless solution, and refuses one that does not solve", async () => {
    const { player } = await startWorld();
    const review = await player.say(`/review board:${SIX_AWAY} moves:UURDDR`);
    expect([review.content, buttonOn(review, "Try it again")]).toEqual([
      expect.stringContaining("Every move was optimal"),
      undefined,
    ]);
    expect((await player.say(`/review board:${SIX_AWAY} moves:UU`)).content).toContain("do not reach the goal");
  });
});
