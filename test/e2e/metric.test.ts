import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { after } from "../../src/puzzle/moves.js";
import { startWorld } from "../support/bot.js";
import { exported, lettersIn } from "../support/chat.js";

const LONGEST = "8 6 7/2 5 4/3 0 1";
const SIX_AWAY = "4 1 3/7 2 6/0 5 8";
const slidesIn = (letters) => letters.match(/(.)\1*/g).length;

describe("/solve metric:multi", () => {
  it("gives the fewest slides, one letter a cell, and keeps its metric when shared or replayed", async () => {
    const { player } = await startWorld();
    const answer = await player.say(`/solve board:${LONGEST} metric:multi`);
    const letters = lettersIn(answer);
    expect(formatBoard(after(restoreBoard(LONGEST), restoreMoves(letters)))).toBe("1 2 3/4 5 6/7 8 0");
    expect([slidesIn(letters), answer.content.match(/`[^`]*`/g).length]).toEqual([20, 1]);
    expect(answer.content).toMatch(RegExp(`20 multi-tile moves, proven optimal.*takes ${letters.length} moves`, "s"));
    expect((await player.tap(answer, "Share")).content).toContain("20 multi-tile moves, proven optimal");
    expect((await player.tap(answer, "Replay")).content).toContain("Replay of 20 multi-tile moves");
    expect((await exported(player)).answers).toContainEqual(
      expect.objectContaining({ kind: "solution", metric: "multi", lowerBound: 20, moves: letters }),
    );
  });

  it("marks the game as helped, and neither takes its plan nor becomes it", async () => {
    const { player } = await startWorld();
    // Every shortest solution in one metric is longer in the other.
    await player.say("/puzzle new board:6 3 4/1 8 5/0 7 2");
    const multi = lettersIn(await player.say("/solve metric:multi"));
    expect((await exported(player)).games).toMatchObject([{ plan: null }]);
    const single = await player.say("/solve");
    expect(single.content).toContain("20 moves, proven optimal");
    expect(multi.length).toBeGreaterThan(20);
    expect(slidesIn(lettersIn(single))).toBeGreaterThan(slidesIn(multi));
    expect(lettersIn(await player.say("/solve metric:multi"))).toBe(multi);
    expect((await exported(player)).games).toMatchObject([{ plan: { moves: lettersIn(single), lowerBound: 20 } }]);

    await player.say(`/puzzle new board:${SIX_AWAY}`);
    await player.say("/solve metric:multi");
    expect((await player.say("/move path moves:UURDDR")).content).toMatch(/with help/i);
  });

  it("gives a large board a bound, in a message that fits, in Persian and the tile's directions", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "0.3" } });
    await player.say("/settings language:fa convention:tile theme:text");
    await player.say("/puzzle new size:8 difficulty:hard");
    const answer = await player.say("/solve metric:multi");
    expect(answer.content).toMatch(/حرکت چندکاشی؛ هیچ راه‌حلی از/);
    expect(answer.content).not.toMatch(/بهینه|یکی از/);
    await player.say("/settings language:en");
    const letters = lettersIn(answer) ?? answer.attachments[0].bytes.toString().trim();
    expect((await player.say(`/move path moves:${letters}`)).content).toContain("Solved in");
  });
});

describe("the number of shortest solutions", () => {
  it.each([
    [`/solve board:${LONGEST}`, "It is one of 40 shortest solutions."],
    [`/solve board:${SIX_AWAY}`, "It is the only shortest solution."],
    ["/solve board:0 3/2 1 metric:multi", "It is one of 2 shortest solutions."],
    ["/solve board:1 2 3 4/5 6 7 8/9 10 0 15/13 14 12 11", "It is one of 2 shortest solutions."],
    ["/check board:0 3/2 1 moves:RDLURD", "It is one of 2 shortest solutions."],
    ["/check board:0 3/2 1 moves:RLRDLURD", "takes 6 moves.\n2 different solutions are that short."],
    [`/check board:${SIX_AWAY} moves:UU`, "takes 6 moves.\nOnly one solution is that short."],
  ])("is in the reply to %s, and in the shared one", async (line, sentence) => {
    const { player } = await startWorld();
    const answer = await player.say(line);
    expect(answer.content).toContain(sentence);
    expect((await player.tap(answer, "Share")).content).toContain(sentence);
  });

  it("is said in Persian, and not of a solved board", async () => {
    const { player } = await startWorld();
    expect((await player.say("/solve board:123456780")).content).not.toContain("shortest");
    await player.say("/settings language:fa");
    expect((await player.say(`/solve board:${LONGEST}`)).content).toContain("یکی از ۴۰ راه‌حل");
    expect((await player.say(`/check board:${LONGEST} moves:U`)).content).toContain("۴۰ راه‌حل مختلف");
  });
});
