import { describe, expect, it } from "vitest";
import { isSolvable } from "../../src/puzzle/board.js";
import { after } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { band, deal } from "../../src/solver/deal.js";
import { lowerBound } from "../../src/solver/heuristics.js";
import { isSmall } from "../../src/solver/sizes.js";
import { solve } from "../../src/solver/strategy.js";
import { DIFFICULTIES } from "../../src/solver/types.js";
import { distancesTo, keyOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { someOf } from "../support/requirements.js";
import { AMPLE, EVERY_SIZE, randomGoal, standard, tablesFor } from "./helpers.js";

function expectInBand(distance, size, difficulty) {
  expect(distance).toBeGreaterThanOrEqual(band(size, difficulty).min);
  expect(distance).toBeLessThanOrEqual(band(size, difficulty).max);
}

describe("difficulty", () => {
  it("comes in bands that rise and do not overlap, at every size", () => {
    for (const [width, height] of someOf(EVERY_SIZE)) {
      const [easy, medium, hard] = DIFFICULTIES.map((difficulty) => band({ width, height }, difficulty));
      expect(easy.min > 0 && easy.min <= easy.max && easy.max < medium.min).toBe(true);
      expect(medium.min <= medium.max && medium.max < hard.min && hard.max === Infinity).toBe(true);
    }
  });

  it.each([
    [2, 2],
    [3, 2],
    [2, 4],
    [3, 3],
  ])("is the true distance on %ix%i, wherever the goal's blank is", (width, height) => {
    const random = seededRandom(1);
    for (let blank = 0; blank < (width * height) / 2; blank++) {
      const goal = randomGoal(width, height, random, blank);
      const distances = distancesTo(goal);
      for (const difficulty of Array(20).fill(DIFFICULTIES).flat()) {
        const { board, lowerBound, solution } = deal(goal, difficulty, random);
        const distance = distances.get(keyOf(board));
        expectInBand(distance, goal, difficulty);
        expect([lowerBound, solution.length, after(board, solution)]).toEqual([distance, distance, goal]);
      }
    }
  });

  it.each([
    [5, 2],
    [3, 4],
    [4, 4],
  ])("holds on %ix%i when the board is solved exactly", async (width, height) => {
    const goal = standard(width, height);
    const tables = await tablesFor(goal);
    const random = seededRandom(2);
    for (const difficulty of Array(10).fill(DIFFICULTIES).flat()) {
      const dealt = deal(goal, difficulty, random);
      const distance = solve({ board: dealt.board, goal, seconds: AMPLE }, tables).lowerBound;
      expectInBand(distance, goal, difficulty);
      expect(dealt.lowerBound).toBeLessThanOrEqual(distance);
      expect(dealt.solution?.length ?? distance).toBe(distance);
    }
  });

  it("can be dealt at every size, toward any goal", () => {
    const random = seededRandom(3);
    for (const [width, height] of someOf(EVERY_SIZE)) {
      const goal = randomGoal(width, height, random);
      for (const difficulty of DIFFICULTIES) {
        const dealt = deal(goal, difficulty, random);
        expect(isSolvable(dealt.board, goal)).toBe(true);
        expectInBand(dealt.lowerBound, goal, difficulty);
        if (!isSmall(goal)) expect(dealt.lowerBound).toBe(lowerBound({ board: dealt.board, goal }));
        if (dealt.solution) expect(after(dealt.board, dealt.solution)).toEqual(goal);
      }
    }
  });

  it("left out, gives the fair shuffle", () => {
    for (const goal of [standard(2), standard(3), standard(6)]) {
      expect(deal(goal, undefined, seededRandom(4)).board).toEqual(scramble(goal, seededRandom(4)));
    }
  });
});
