import { describe, expect, it } from "vitest";
import { manhattanDistance } from "../../src/puzzle/board.js";
import { after } from "../../src/puzzle/moves.js";
import { createHeuristic, lowerBound } from "../../src/solver/heuristics.js";
import { IdaStar } from "../../src/solver/idastar/idastar.js";
import { positionAfter, positionOf } from "../../src/solver/position.js";
import { heuristicsFor, isSmall } from "../../src/solver/sizes.js";
import { HEURISTICS } from "../../src/solver/types.js";
import { distancesTo, sampleOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { fullRun } from "../support/requirements.js";
import { puzzle, randomGoal, standard, tablesFor, wander } from "./helpers.js";

describe("heuristics", () => {
  it.each([
    ["a corner", standard(3), fullRun ? Infinity : 5000],
    ["an edge", randomGoal(3, 3, seededRandom(1), 3), fullRun ? Infinity : 5000],
    ["the centre", randomGoal(3, 3, seededRandom(2), 4), fullRun ? Infinity : 5000],
  ])("never overestimate on 3x3, with the goal's blank in %s", (_, goal, count) => {
    const heuristics = HEURISTICS.map((name) => createHeuristic(name, positionOf({ board: goal, goal })));
    const wrong = [];
    for (const { board, distance } of sampleOf(distancesTo(goal), goal, count, seededRandom(3))) {
      const position = positionOf({ board, goal });
      const [none, misplaced, manhattan, conflicts, patterns] = heuristics.map((each) => each.estimate(position.tiles));
      const mirrored = new IdaStar(position, "patterns").lowerBound;
      const ordered = none === 0 && misplaced <= manhattan && manhattan <= Math.min(conflicts, patterns);
      const sound = Math.max(conflicts, patterns, mirrored) <= distance && manhattan === manhattanDistance(board, goal);
      if (!ordered || !sound) wrong.push(board);
    }
    expect(wrong).toEqual([]);
  });

  it("counts the tiles that must leave a line, not the pairs in conflict", () => {
    // It takes 26 moves. Manhattan distance is 20, and its four pairs in conflict would make that 28.
    expect(lowerBound(puzzle("8 7 0/6 5 4/3 2 1"))).toBe(26);
  });

  it.each([
    [2, 2],
    [3, 2],
    [3, 3],
    [5, 2],
    [4, 3],
    [3, 5],
    [10, 10],
  ])("keep up slide by slide on %ix%i", async (width, height) => {
    const random = seededRandom(width * 10 + height);
    const goal = randomGoal(width, height, random);
    const board = after(goal, wander(goal, 200, random));
    for (const name of heuristicsFor(goal)) {
      let position = positionOf({ board, goal });
      const tables = name === "patterns" && !isSmall(goal) ? await tablesFor(goal) : undefined;
      const heuristic = createHeuristic(name, position, tables);
      let estimate = heuristic.estimate(position.tiles);
      for (const move of wander(board, 300, random)) {
        const to = position.blank;
        position = positionAfter(position, [move]);
        estimate = heuristic.afterSlide(estimate, position.tiles, position.blank, to);
        expect(estimate).toBe(heuristic.estimate(position.tiles));
      }
    }
  });
});
