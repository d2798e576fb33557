import { describe, expect, it } from "vitest";
import { swapCells } from "../../src/puzzle/board.js";
import { after } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { lowerBound } from "../../src/solver/heuristics.js";
import { hasPatterns } from "../../src/solver/sizes.js";
import { solve } from "../../src/solver/strategy.js";
import { seededRandom } from "../support/random.js";
import { someOf } from "../support/requirements.js";
import {
  AMPLE,
  EVERY_SIZE,
  expectProven,
  expectSolved,
  LONGEST_3X3,
  LONGEST_4X4,
  randomGoal,
  randomPuzzle,
  standard,
  tablesFor,
  wander,
} from "./helpers.js";

const withoutTables = (size) => (hasPatterns(size) ? "linear-conflict" : undefined);

describe("any size", () => {
  it.each([0, 0.001, 0.02])("gets a solution and a true bound in %d s, toward any goal", (seconds) => {
    const random = seededRandom(1);
    for (const [width, height] of someOf(EVERY_SIZE)) {
      const puzzle = randomPuzzle(width, height, random);
      expectSolved(puzzle, solve({ ...puzzle, heuristic: withoutTables(puzzle.goal), seconds }));
    }
  });

  it("gets a proof near the goal", () => {
    const random = seededRandom(2);
    for (const [width, height] of someOf(EVERY_SIZE)) {
      const goal = randomGoal(width, height, random);
      const request = {
        board: after(goal, wander(goal, 24, random)),
        goal,
        heuristic: withoutTables(goal),
        seconds: 1e6,
      };
      const { moves } = solve({ ...request, algorithm: "idastar", heuristic: "manhattan" });
      expect(moves.length).toBeLessThanOrEqual(24);
      expectProven(request, solve(request), moves.length);
    }
  });

  it("is refused by parity, or found solved, with no search", () => {
    for (const [width, height] of someOf(EVERY_SIZE)) {
      const goal = standard(width, height);
      expect(solve({ board: swapCells(goal, 0, 1), goal, seconds: AMPLE })).toEqual({ status: "unsolvable" });
      expect(solve({ board: goal, goal, seconds: AMPLE })).toMatchObject({ moves: [], lowerBound: 0, expanded: 0 });
    }
  });
});

describe("out of budget", () => {
  it("an 80-move board gets a solution and a true bound", async () => {
    const outcome = solve({ ...LONGEST_4X4, seconds: 0.2 }, await tablesFor(LONGEST_4X4.goal));
    expectSolved(LONGEST_4X4, outcome);
    expect(outcome.lowerBound).toBeLessThan(80);
    expect(outcome.lowerBound).toBeGreaterThanOrEqual(lowerBound(LONGEST_4X4));
  });

  it.each([
    [5, 2],
    [3, 4],
    [4, 4],
  ])("%ix%i gets a solution with no time at all, and its tables give no false bound", async (width, height) => {
    const random = seededRandom(7);
    const goal = standard(width, height);
    const tables = await tablesFor(goal);
    for (let round = 0; round < 10; round++) {
      const request = { board: scramble(goal, random), goal };
      const hurried = solve({ ...request, seconds: 0 }, tables);
      expectSolved(request, hurried);
      expect(hurried.lowerBound).toBeLessThanOrEqual(solve({ ...request, seconds: AMPLE }, tables).moves.length);
    }
  });

  it("a 3x3 board still gets its proof", () => {
    expectProven(LONGEST_3X3, solve({ ...LONGEST_3X3, seconds: 0 }), 31);
  });

  it.each(["astar", "idastar"])("forced %s stops, with a bound of the right parity", (algorithm) => {
    for (const heuristic of ["none", "misplaced", "manhattan"]) {
      const outcome = solve({ ...LONGEST_4X4, algorithm, heuristic, seconds: 0.01 });
      expect(outcome).toMatchObject({ status: "stopped", limit: "time", algorithm });
      expect(outcome.lowerBound).toBeGreaterThanOrEqual(lowerBound(LONGEST_4X4));
      expect(outcome.lowerBound % 2).toBe(0);
    }
  });
});

describe("choices", () => {
  it("says which of them a size does not take", () => {
    const request = (width, height) => ({ ...randomPuzzle(width, height, seededRandom(5)), seconds: AMPLE });
    expect(solve({ ...request(3, 6), algorithm: "astar" })).toEqual({ status: "unsupported", what: "astar" });
    for (const [width, height] of [
      [2, 7],
      [8, 2],
      [3, 5],
      [5, 5],
    ]) {
      expect(solve({ ...request(width, height), heuristic: "patterns" })).toEqual({
        status: "unsupported",
        what: "patterns",
      });
    }
  });

  it("`auto` uses the heuristic that is named", () => {
    for (const goal of [standard(3), standard(5)]) {
      const random = seededRandom(6);
      const board = goal.width === 3 ? scramble(goal, random) : after(goal, wander(goal, 8, random));
      const expanded = (heuristic, algorithm) => solve({ board, goal, heuristic, algorithm, seconds: AMPLE }).expanded;
      expect(expanded("none")).toBeGreaterThan(expanded("manhattan") * 10);
      expect(expanded("manhattan")).toBe(expanded("manhattan", goal.width === 3 ? "astar" : "idastar"));
    }
  });
});
