import { describe, expect, it } from "vitest";
import { after } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { Budget } from "../../src/solver/budget.js";
import { crossingBound } from "../../src/solver/multi/multi.js";
import { positionOf } from "../../src/solver/position.js";
import { solve } from "../../src/solver/strategy.js";
import { isOptimal } from "../../src/solver/types.js";
import { boardOf, keyOf, sampleOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { fullRun } from "../support/requirements.js";
import { survey } from "../support/slides.js";
import { AMPLE, EVERY_SIZE, LONGEST_3X3, puzzle, randomGoal, randomPuzzle, standard } from "./helpers.js";

const MIB = 2 ** 20;
/** Boards at some distances in multi-tile moves, from the searches of lightln2's SlidingTilesSolver. */
const PUBLISHED = [
  { width: 2, height: 2, counts: { 1: 2, 6: 1 }, longest: 6 },
  { width: 3, height: 2, counts: { 1: 3, 11: 45, 20: 1 }, longest: 20 },
  { width: 4, height: 2, counts: { 1: 4, 18: 2884, 25: 8 }, longest: 25 },
  { width: 3, height: 3, counts: { 1: 4, 17: 31_485, 23: 41, 24: 1 }, longest: 24 },
  ...(fullRun ? [{ width: 5, height: 2, counts: { 23: 256_305, 36: 1 }, longest: 36 }] : []),
];

/** Replays the solution, and counts its runs of equal letters. */
function solveMulti({ board, goal }, terms = {}) {
  const budget = Budget.of({ seconds: AMPLE, ...terms });
  const outcome = solve({ board, goal, metric: "multi", seconds: AMPLE }, undefined, budget);
  expect(outcome).toMatchObject({ status: "solved", metric: "multi" });
  expect(after(board, outcome.moves).cells).toEqual(goal.cells);
  const length = outcome.moves.join("").match(/(.)\1*/g)?.length ?? 0;
  expect(outcome.lowerBound).toBeLessThanOrEqual(length);
  expect(isOptimal(outcome)).toBe(outcome.lowerBound === length);
  return { ...outcome, length };
}

function expectDistances(goal, distances, count, terms) {
  for (const { board, distance } of sampleOf(distances, goal, count, seededRandom(1))) {
    expect(solveMulti({ board, goal }, terms)).toMatchObject({ length: distance, lowerBound: distance });
  }
}

describe("multi-tile moves, up to 10 cells", () => {
  it.each(PUBLISHED)("$width x $height has the published depths, and the solver finds them", (size) => {
    const goal = standard(size.width, size.height);
    const { distances } = survey(goal, "multi");
    const counts = [];
    for (const distance of distances.values()) counts[distance] = (counts[distance] ?? 0) + 1;
    expect({ ...counts }).toMatchObject(size.counts);
    expect(counts.length - 1).toBe(size.longest);
    // No time at all, and the least memory that the bot gives a search.
    expectDistances(goal, distances, fullRun ? 1000 : 100, { seconds: 0, bytes: 12 * MIB });
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7])("is exact with the blank's home in cell %i", (home) => {
    const goal = randomGoal(2, 4, seededRandom(home), home);
    expectDistances(goal, survey(goal, "multi").distances, 20);
  });

  it("proves random 5x2 boards with no time and little memory", () => {
    const random = seededRandom(2);
    for (let round = 0; round < 5; round++) {
      expect(isOptimal(solveMulti(randomPuzzle(5, 2, random), { seconds: 0, bytes: 12 * MIB }))).toBe(true);
    }
  });

  it("differs from the shortest in single moves", () => {
    expect(solveMulti(puzzle("1 4 7/2 0 8/3 6 5")).length).toBe(24);
    expect(solveMulti(LONGEST_3X3).length).toBe(20);
    expect(solveMulti(puzzle("1 2 3/4 5 6/0 7 8"))).toMatchObject({ moves: ["R", "R"], lowerBound: 1 });
  });

  it("refuses a board of the wrong parity", () => {
    expect(solve({ ...puzzle("2 1 3/4 5 6/7 8 0"), metric: "multi", seconds: 1 })).toEqual({ status: "unsolvable" });
  });
});

describe("multi-tile moves on larger boards", () => {
  it.each([
    [4, 3, 9],
    [2, 6, 12],
    [4, 4, 8],
    [7, 5, 5],
  ])("%i x %i is exact up to %i moves from the goal", (width, height, deepest) => {
    const goal = randomGoal(width, height, seededRandom(width));
    expectDistances(goal, survey(goal, "multi", deepest).distances, 15, { bytes: 12 * MIB });
  });

  it("proves random boards of 12 cells in the bot's memory", () => {
    const random = seededRandom(3);
    for (const [width, height] of [
      [4, 3],
      [3, 4],
      [6, 2],
    ]) {
      expect(isOptimal(solveMulti(randomPuzzle(width, height, random), { bytes: 40 * MIB }))).toBe(true);
    }
  });

  it("claims no more than the truth when memory runs out", () => {
    const goal = standard(5, 2);
    let unproven = 0;
    for (const { board, distance } of sampleOf(survey(goal, "multi", 17).distances, goal, 60, seededRandom(4))) {
      const { length, lowerBound } = solveMulti({ board, goal }, { bytes: 20_000 });
      expect(lowerBound).toBeLessThanOrEqual(distance);
      if (lowerBound < length) unproven++;
    }
    expect(unproven).toBeGreaterThan(20);
  });

  it("solves every size with no time", () => {
    const random = seededRandom(5);
    const sizes = EVERY_SIZE.filter((_, index) => fullRun || index % 8 === 0);
    for (const [width, height] of sizes) {
      expect(solveMulti(randomPuzzle(width, height, random), { seconds: 0, bytes: MIB }).length).toBeGreaterThan(0);
    }
  });

  it("holds no more memory than it is allowed", () => {
    const goal = standard(4);
    const before = process.memoryUsage().arrayBuffers;
    let most = 0;
    const onProgress = () => (most = Math.max(most, process.memoryUsage().arrayBuffers - before));
    const { length, lowerBound } = solveMulti(
      { board: scramble(goal, seededRandom(6)), goal },
      { bytes: 4 * MIB, onProgress },
    );
    expect(most).toBeLessThan(4.5 * MIB);
    expect([length <= 40, lowerBound >= 15]).toEqual([true, true]);
  });
});

describe("the bound from crossings", () => {
  it.each([
    [4, 2, Infinity],
    [3, 3, 13],
    [4, 4, 8],
    [3, 6, 7],
  ])("never overestimates on %i x %i, and is sometimes exact", (width, height, deepest) => {
    const goal = randomGoal(width, height, seededRandom(height));
    const gaps = [...survey(goal, "multi", deepest).distances]
      .filter(([key]) => key !== keyOf(goal))
      .map(([key, distance]) => distance - crossingBound(positionOf({ board: boardOf(key, goal), goal })));
    expect(gaps.reduce((least, gap) => Math.min(least, gap))).toBe(0);
  });
});
