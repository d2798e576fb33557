import { describe, expect, it } from "vitest";
import { solve } from "../../src/index.js";
import { formatBoard, restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { after } from "../../src/puzzle/moves.js";
import { boardIn, buttonOn, exported, lettersIn } from "../support/chat.js";
import { dailyWorld, ranked } from "../support/daily.js";
import { describeOnBoth } from "../support/databases.js";
import { roundWorld, solutionOf, standings } from "../support/rounds.js";

/** The first moves of a shortest solution, and the board that they lead to. A negative count leaves that many. */
async function into(message, count) {
  const moves = (await solutionOf(message)).slice(0, count);
  return { moves, board: formatBoard(after(restoreBoard(boardIn(message)), restoreMoves(moves))) };
}

describeOnBoth("the bot's own answer", (newDatabase) => {
  it("about the board two moves into the daily is warned of, cannot be shared, and wins nothing", async () => {
    const { player } = await dailyWorld(await newDatabase());
    const { moves, board } = await into(await player.say("/daily"), 2);
    const warning = await player.say(`/solve board:${board}`);
    expect([warning.content, lettersIn(warning)]).toEqual([expect.stringContaining("the daily's"), undefined]);
    const answer = await player.tap(warning, "⚠️");
    expect([buttonOn(answer, "Share"), answer.content]).toEqual([undefined, expect.stringContaining("No Share")]);
    expect((await exported(player)).games[0].helped).toBe(false);
    const { content } = await player.say(`/move path moves:${moves}${lettersIn(answer)}`);
    expect(content).toContain(`follows ${lettersIn(answer).length} moves of the answer`);
    expect([content.includes("with help"), ranked(await player.say("/leaderboard"))]).toEqual([true, []]);
    expect(await exported(player)).toMatchObject({
      games: [{ helped: true, followed: { board } }],
      movesGiven: [{ board, toRankedGame: "beside" }],
    });
  });
});

describe("an answer about another board", () => {
  it("marks a daily that follows it late in the game, from beside the player's position", async () => {
    const { player } = await dailyWorld();
    const { moves, board } = await into(await player.say("/daily"), -8);
    await player.say(`/move path moves:${moves.slice(0, -2)}`);
    const answer = await player.insist(`/solve board:${board}`);
    const finish = await player.say(`/move path moves:${moves.slice(-2)}${lettersIn(answer)}`);
    expect(finish.content).toContain("follows 8 moves");
  });

  it("costs nothing if the game only happens to end as it does", async () => {
    const { player } = await dailyWorld();
    const { moves, board } = await into(await player.say("/daily"), -8);
    const answer = await player.say(`/solve board:${board}`);
    expect(buttonOn(answer, "Share")).toBeDefined();
    expect((await player.say(`/move path moves:${moves}${lettersIn(answer)}`)).content).toContain("no help");
    expect(ranked(await player.say("/leaderboard"))).toHaveLength(1);
  });

  it("unranks a racer who follows it, for every later attempt, and cannot be shared by one who has finished", async () => {
    const { ann, bob, run } = await roundWorld();
    const card = await ann.say("/race rules:fewest");
    await run(bob, card, { wasted: 3 });
    const { moves, board } = await into(await ann.tap(card, "🏁"), 2);
    expect(buttonOn(await bob.insist(`/solve board:${board}`), "Share")).toBeUndefined();
    const answer = await ann.insist(`/solve board:${board}`);
    expect((await ann.say(`/move path moves:${moves}${lettersIn(answer)}`)).content).toMatch(/follows.*no new rank/s);
    expect((await run(ann, card, { wasted: 1 })).content).toContain("with help");
    expect(await standings(bob, card)).toEqual(["Bob"]);
  });

  it("is no less followed for coming a hint at a time, in a typed game", async () => {
    const { player } = await dailyWorld();
    const { moves, board } = await into(await player.say("/daily"), 2);
    await player.say(`/puzzle new board:${board}`);
    await player.insist("/hint");
    await player.say("/daily");
    expect((await player.say(`/move path moves:${moves}${(await solve(board)).moves}`)).content).toContain("follows");
  });
});
