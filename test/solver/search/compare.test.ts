import { describe, expect, it } from "vitest";
import { after, MOVES } from "../../../src/puzzle/moves.js";
import { Budget } from "../../../src/solver/budget.js";
import { branchingFactor, compareHeuristics, compareSearches, verdictsOf } from "../../../src/solver/search/compare.js";
import { GOAL_TESTS, readOrder, SEARCHES, TIES, variantOf } from "../../../src/solver/search/rules.js";
import { HEURISTICS } from "../../../src/solver/types.js";
import { distancesTo, keyOf } from "../../support/breadth-first.js";
import { seededRandom } from "../../support/random.js";
import { AMPLE, LONGEST_3X3, LONGEST_4X4, puzzle, randomGoal, randomPuzzle, tablesFor, wander } from "../helpers.js";
import { naiveSearch } from "./naive.js";

const DEFAULTS = { searches: SEARCHES, heuristic: "manhattan", variant: variantOf(), seconds: AMPLE };
const ordersOf = (moves) =>
  moves.length === 0
    ? [[]]
    : moves.flatMap((move) => ordersOf(moves.filter((other) => other !== move)).map((rest) => [move, ...rest]));
const VARIANTS = ordersOf(MOVES).flatMap((order) =>
  TIES.flatMap((ties) => GOAL_TESTS.map((goalTest) => ({ order, ties, goalTest }))),
);

const run = (search, request) => compareSearches({ ...DEFAULTS, searches: [search], ...request })[0];

describe.each(SEARCHES)("%s", (search) => {
  it("matches a naive version in all 144 variants, and is called optimal exactly when it is", () => {
    const random = seededRandom(SEARCHES.indexOf(search) + 1);
    expect(VARIANTS).toHaveLength(144);
    for (const variant of VARIANTS) {
      const goal = random(2) ? randomGoal(3, 2, random) : randomGoal(2, 3, random);
      const request = { board: after(goal, wander(goal, random(19), random)), goal };
      const heuristic = HEURISTICS[random(3)];
      const found = run(search, { ...request, heuristic, variant });
      expect(found).toMatchObject(naiveSearch(request, search, heuristic, variant));
      expect(after(request.board, [...found.moves])).toEqual(goal);
      expect(found.lowerBound).toBe(distancesTo(goal).get(keyOf(request.board)));
    }
  });
});

// On these a depth-first search would be too long for the naive version.
describe.each(SEARCHES.filter((search) => search !== "dfs"))("%s", (search) => {
  it("matches the naive version on wider boards, where a node has four successors", () => {
    const random = seededRandom(SEARCHES.indexOf(search) + 10);
    for (let round = 0; round < 24; round++) {
      const side = round % 2 === 0 || search === "greedy" ? 3 : 4;
      const goal = randomGoal(side, side, random);
      const length = { astar: 22, idastar: 22, greedy: 14 }[search] ?? 7;
      const request = { board: after(goal, wander(goal, length, random)), goal };
      const variant = VARIANTS[random(VARIANTS.length)];
      expect(run(search, { ...request, variant })).toMatchObject(naiveSearch(request, search, "manhattan", variant));
    }
  });
});

describe("a comparison", () => {
  const columbia = puzzle("6 1 8/4 0 2/7 3 5", "blank-first");

  it("gives the figures of Columbia's AI course", () => {
    expect(compareSearches({ ...columbia, ...DEFAULTS, searches: ["bfs", "dfs"] })).toMatchObject([
      { search: "bfs", heuristic: "none", length: 20, lowerBound: 20, expanded: 54_094, maxDepth: 21 },
      { search: "dfs", heuristic: "none", length: 46_142, lowerBound: 20, expanded: 51_015, maxDepth: 46_142 },
    ]);
  });

  it.each(HEURISTICS)("finds a shortest solution with either goal test and %s", (heuristic) => {
    for (const goalTest of GOAL_TESTS) {
      const request = { ...columbia, ...DEFAULTS, searches: ["astar", "idastar"], heuristic };
      const runs = compareSearches({ ...request, variant: variantOf({ goalTest }) });
      expect(runs.map(({ moves }) => [moves.length, after(columbia.board, [...moves])])).toEqual(
        Array(2).fill([20, columbia.goal]),
      );
    }
  });

  it("keeps the counters of a search that runs out of memory, and a true bound", () => {
    const searches = ["bfs", "dfs", "ucs", "astar"];
    const budget = Budget.of({ seconds: AMPLE, bytes: 2 ** 21 });
    for (const run of compareSearches({ ...LONGEST_4X4, ...DEFAULTS, searches }, undefined, budget)) {
      expect(run).toMatchObject({ limit: "memory", moves: undefined });
      expect(run.expanded + run.maxFrontier).toBeGreaterThan(60_000);
      expect(run.expanded + run.maxFrontier).toBeLessThanOrEqual(2 ** 21 / 32);
      expect(run.lowerBound).toBeGreaterThan(58);
      expect(run.lowerBound).toBeLessThanOrEqual(80);
    }
  });

  it("keeps the counters of a search that runs out of time", () => {
    const runs = compareSearches({ ...LONGEST_4X4, ...DEFAULTS, seconds: 0 });
    expect(runs.map(({ limit, expanded, maxDepth }) => [limit, expanded > 0, maxDepth > 0])).toEqual(
      Array(7).fill(["time", true, true]),
    );
  });

  it("leaves a greedy solution of a large board unproven, unless another search proves it", () => {
    const request = { ...puzzle("5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12"), ...DEFAULTS };
    const far = { ...request, board: after(request.goal, wander(request.goal, 30, seededRandom(3))) };
    const [alone] = compareSearches({ ...far, searches: ["greedy"] });
    const [greedy, astar] = compareSearches({ ...far, searches: ["greedy", "astar"] });
    expect(alone.lowerBound).toBeLessThan(astar.length);
    expect(greedy).toMatchObject({ length: alone.length, lowerBound: astar.length });
    expect(verdictsOf(far.board, [alone])).toEqual(["unproven"]);
    expect(verdictsOf(far.board, [greedy, astar])).toEqual(["longer", "optimal"]);
  });

  it("gives the effective branching factor of the textbook's example, and none without a solution", () => {
    expect(branchingFactor({ generated: 52, length: 5 })).toBeCloseTo(1.92, 2);
    expect(branchingFactor({ generated: 3, length: 1 })).toBe(3);
    expect(branchingFactor({ generated: 140_000, length: 46_142 })).toBe(1);
    expect([branchingFactor({ generated: 0, length: 0 }), branchingFactor({ generated: 9 })]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe("the heuristics side by side", () => {
  const request = { ...DEFAULTS, search: "astar" };

  it("shows that stronger ones expand fewer nodes", () => {
    const scores = compareHeuristics({ ...LONGEST_3X3, ...request });
    expect(scores.map(({ heuristic, finished }) => [heuristic, finished])).toEqual(
      HEURISTICS.map((name) => [name, true]),
    );
    const expanded = scores.map((score) => score.expanded);
    expect(expanded).toEqual(expanded.toSorted((a, b) => b - a));
    // With no heuristic, all but the two boards at distance 31 must come first.
    expect(expanded[0]).toBeGreaterThanOrEqual(181_438);
  });

  it("marks those that ran out of budget, and leaves out those that the size lacks", async () => {
    const scores = compareHeuristics({ ...LONGEST_4X4, ...request, seconds: 0 }, await tablesFor(LONGEST_4X4.goal));
    expect(scores.map(({ expanded, finished }) => expanded > 0 && !finished)).toEqual(Array(5).fill(true));
    const strip = compareHeuristics({ ...randomPuzzle(2, 8, seededRandom(1)), ...request, seconds: 0 });
    expect(strip.map(({ heuristic }) => heuristic)).toEqual(HEURISTICS.slice(0, 4));
  });
});

it("reads an order as people type it, in either convention", () => {
  for (const text of ["LRUD", "lrud", "L, R, U, D", "left right up down", "Left > Right > Up > Down"]) {
    expect(readOrder(text, "blank")).toEqual([..."LRUD"]);
  }
  expect(readOrder("LRUD", "tile")).toEqual([..."RLDU"]);
  for (const text of ["", "UDL", "UDLL", "UDLRU", "NSEW"]) expect(readOrder(text, "blank")).toBeUndefined();
});
