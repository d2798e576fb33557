import { describe, expect, it } from "vitest";
import { isSolvable, swapCells } from "../../src/puzzle/board.js";
import { after } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { Budget } from "../../src/solver/budget.js";
import { IdaStar } from "../../src/solver/idastar/idastar.js";
import { positionOf } from "../../src/solver/position.js";
import { solve } from "../../src/solver/strategy.js";
import { layoutOf } from "../../src/solver/tables/layout.js";
import { HEURISTICS } from "../../src/solver/types.js";
import { distancesTo, keyOf, sampleOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { fullRun, someOf } from "../support/requirements.js";
import { AMPLE, expectProven, puzzle, randomGoal, standard, tablesFor, wander } from "./helpers.js";

/** Boards at each distance from a goal with its blank in a corner: OEIS A090034, A090035, A089473 and A090036. */
const PUBLISHED = [
  { width: 2, height: 3, boards: 360, counts: { 5: 7, 14: 44, 20: 6, 21: 1 }, longest: 21 },
  { width: 4, height: 2, boards: 20_160, counts: { 10: 85, 24: 1999, 35: 7, 36: 1 }, longest: 36 },
  { width: 3, height: 3, boards: 181_440, counts: { 10: 286, 24: 24_047, 30: 221, 31: 2 }, longest: 31 },
  ...(fullRun ? [{ width: 2, height: 5, boards: 1_814_400, counts: { 36: 133_107, 54: 20, 55: 2 }, longest: 55 }] : []),
];

describe("up to 10 cells", () => {
  it.each(PUBLISHED)("$width x $height has the published depths, and the solver finds them", async (size) => {
    const goal = standard(size.width, size.height);
    const distances = distancesTo(goal);
    const counts = [];
    for (const distance of distances.values()) counts[distance] = (counts[distance] ?? 0) + 1;
    expect([distances.size, counts.length - 1]).toEqual([size.boards, size.longest]);
    expect({ ...counts }).toMatchObject(size.counts);
    for (const { board, distance } of sampleOf(distances, goal, fullRun ? 20_160 : 400, seededRandom(1))) {
      expectProven({ board, goal }, solve({ board, goal, seconds: AMPLE }), distance);
    }
  });

  it.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [4, 2],
    [3, 3],
  ])("%ix%i matches breadth-first search wherever the goal's blank is", (width, height) => {
    const random = seededRandom(width * 10 + height);
    for (const blank of someOf([...Array(width * height).keys()])) {
      const goal = randomGoal(width, height, random, blank);
      const distances = distancesTo(goal);
      for (const { board, distance } of sampleOf(distances, goal, 25, random)) {
        const heuristics = distance > 18 ? HEURISTICS.slice(2) : HEURISTICS;
        for (const heuristic of heuristics) {
          for (const algorithm of ["astar", "idastar"]) {
            expectProven({ board, goal }, solve({ board, goal, algorithm, heuristic, seconds: AMPLE }), distance);
          }
        }
        const swapped = swapCells(board, random(width * height), random(width * height));
        const status = distances.has(keyOf(swapped)) ? "solved" : "unsolvable";
        expect(solve({ board: swapped, goal, seconds: AMPLE }).status).toBe(status);
      }
    }
  });

  it.each([
    [2, 5, 4],
    [5, 2, 1],
    [5, 2, 0],
  ])("%ix%i with the goal's blank in cell %i matches breadth-first search", async (width, height, blank) => {
    const random = seededRandom(blank);
    const goal = randomGoal(width, height, random, blank);
    const tables = await tablesFor(goal);
    for (const { board, distance } of sampleOf(distancesTo(goal, fullRun ? Infinity : 26), goal, 300, random)) {
      expectProven({ board, goal }, solve({ board, goal, seconds: AMPLE }, tables), distance);
    }
  });
});

describe("pattern tables", () => {
  it("come in three sets for 4x4, and thirteen for all sizes past 9 cells", () => {
    const names = (width, height) =>
      Array.from({ length: width * height }, (_, cell) => layoutOf({ width, height }, cell).name);
    expect(new Set(names(4, 4)).size).toBe(3);
    const sizes = [
      [4, 4],
      [3, 4],
      [4, 3],
      [2, 5],
      [5, 2],
      [2, 6],
      [6, 2],
    ];
    expect(new Set(sizes.flatMap(([width, height]) => names(width, height))).size).toBe(13);
  });

  it.each([
    [4, 4, fullRun ? [...Array(16).keys()] : [0, 3, 12, 15]],
    [4, 3, fullRun ? [...Array(12).keys()] : [0, 6]],
    [3, 4, fullRun ? [...Array(12).keys()] : [4, 9]],
    [6, 2, fullRun ? [...Array(12).keys()] : [5]],
  ])("agree with a search that has none, on %ix%i", async (width, height, blanks) => {
    const random = seededRandom(width * 10 + height);
    for (const blank of blanks) {
      const goal = randomGoal(width, height, random, blank);
      const tables = await tablesFor(goal);
      for (let round = 0; round < 8; round++) {
        const request = { board: after(goal, wander(goal, 40 + round, random)), goal, seconds: AMPLE };
        const { moves } = solve({ ...request, algorithm: "idastar", heuristic: "linear-conflict" });
        expectProven(request, solve(request, tables), moves.length);
        expectProven(request, solve({ ...request, algorithm: "astar", heuristic: "patterns" }, tables), moves.length);
      }
    }
  });

  // The first two of Korf's 100 (1985).
  it.each([
    ["14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", 57],
    ["13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6", 55],
  ])("prove the published length of %s", async (text, length) => {
    const request = { ...puzzle(text, "blank-first"), seconds: AMPLE };
    const outcome = solve(request, await tablesFor(request.goal));
    expectProven(request, outcome, length);
    expect(outcome.algorithm).toBe("idastar");
  });

  it("refuse by parity on an even width, where the blank's row counts", () => {
    const loyd = puzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    expect(solve({ ...loyd, seconds: AMPLE })).toEqual({ status: "unsolvable" });
    expect(isSolvable(loyd.board, puzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "blank-first").goal)).toBe(true);
  });
});

describe("IDA*", () => {
  it.each(["manhattan", "patterns"])("with %s does the same work however often it is paused", async (heuristic) => {
    const goal = standard(4, 3);
    const start = positionOf({ board: scramble(goal, seededRandom(7)), goal });
    const tables = await tablesFor(goal);
    const whole = new IdaStar(start, heuristic, tables);
    const expected = whole.run(Budget.UNLIMITED);
    const paused = new IdaStar(start, heuristic, tables);
    let pauses = 0;
    let moves = paused.run(Budget.of({ seconds: 0 }));
    for (; !moves; pauses++) moves = paused.run(Budget.of({ seconds: 0 }));
    expect(pauses).toBeGreaterThan(1);
    expect([moves, paused.counters]).toEqual([expected, whole.counters]);
  });
});
