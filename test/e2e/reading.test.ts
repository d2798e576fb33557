import { describe, expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { boardIn } from "../support/chat.js";

describe("a scramble", () => {
  it.each(["/solve board:#", "/puzzle new board:#", "/check board:# moves:RD", "/explain board:#"])(
    "is a board in %s",
    async (line) => {
      const { player } = await startWorld();
      expect(boardIn(await player.say(`${line.replace("#", "U L")} size:3`))).toBe("1 2 3/4 0 5/7 8 6");
    },
  );

  it("needs a size, and follows the player's convention where both are legal", async () => {
    const { player } = await startWorld();
    expect((await player.say("/solve board:U L")).content).toContain("give the size");
    await player.say("/settings convention:tile");
    expect(boardIn(await player.say("/solve board:U size:3 goal:spiral"))).toBe("1 2 3/8 6 4/7 0 5");
  });
});

describe("/check, given moves that reach another goal", () => {
  it.each([
    ["en", "1 4 2/7 0 5/3 6 8 moves:LDRUUL", /another goal, `blank-first`/],
    ["fa", "1 4 2/7 0 5/3 6 8 moves:LDRUUL", /هدف دیگری.*`blank-first`/],
    ["en", "2 8 3/1 6 4/7 0 5 moves:UULDR", /unsolvable.*even number.*parity.*moves given take it to `spiral`/s],
    ["fa", "2 8 3/1 6 4/7 0 5 moves:UULDR", /زوجیت.*داده‌اید آن را به .`spiral`/s],
  ])("names it in %s for %s", async (language, asked, said) => {
    const { player } = await startWorld();
    await player.say(`/settings language:${language}`);
    expect((await player.say(`/check board:${asked}`)).content).toMatch(said);
  });
});

it("/move path takes a tile and its direction, and holds the tile to it", async () => {
  const { player } = await startWorld();
  await player.say("/puzzle new board:413726058");
  expect((await player.say("/move path moves:7 left")).content).toContain("tile 7 can only go down");
  expect(boardIn(await player.say("/move path moves:7 down, 4 down, 1 left"))).toBe("1 0 3/4 2 6/7 5 8");
});
