import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { SHOWN_STEPS } from "../../../src/app/help/explain.js";
import { after } from "../../../src/puzzle/moves.js";
import { Budget } from "../../../src/solver/budget.js";
import { TileCosts } from "../../../src/solver/heuristics.js";
import { positionOf } from "../../../src/solver/position.js";
import { aStar } from "../../../src/solver/search/search.js";
import { solve } from "../../../src/solver/strategy.js";
import { HEURISTICS } from "../../../src/solver/types.js";
import { distancesTo, keyOf, sampleOf } from "../../support/breadth-first.js";
import { seededRandom } from "../../support/random.js";
import { fullRun } from "../../support/requirements.js";
import { AMPLE, expectProven, LONGEST_3X3, LONGEST_4X4, puzzle, randomGoal, standard, wander } from "../helpers.js";

const goal = standard(3);
const distances = distancesTo(goal);

describe("A*", () => {
  it(`agrees with breadth-first search on ${fullRun ? "all" : "a sample of the"} 181,440 3x3 boards`, {
    timeout: 900_000,
  }, () => {
    let checked = 0;
    const wrong = [];
    for (const { board, distance } of sampleOf(distances, goal, fullRun ? Infinity : 2000, seededRandom(1))) {
      const { algorithm, moves, lowerBound, expanded } = solve({ board, goal, seconds: AMPLE });
      const proven = algorithm === "astar" && moves.length === distance && lowerBound === distance;
      if (!proven || keyOf(after(board, moves)) !== keyOf(goal)) wrong.push(board);
      // /explain can show all of it.
      if (expanded >= SHOWN_STEPS) wrong.push(board);
      checked++;
    }
    expect(wrong).toEqual([]);
    expect(checked).toBeGreaterThanOrEqual(fullRun ? 181_440 : 1800);
  });

  it("leaves the goal out of `expanded` and the start out of `generated`", () => {
    const outcome = solve({ ...puzzle("1 2 3/4 5 6/7 0 8"), seconds: AMPLE });
    expect(outcome).toMatchObject({ moves: ["R"], lowerBound: 1, algorithm: "astar", expanded: 1, generated: 3 });
  });

  it("counts the way back as generated", () => {
    expect(solve({ ...puzzle("1 2 3/4 5 6/0 7 8"), seconds: AMPLE })).toMatchObject({ expanded: 2, generated: 5 });
  });

  it.each(HEURISTICS)("finds the 31 moves with the heuristic %s", (heuristic) => {
    expectProven(LONGEST_3X3, solve({ ...LONGEST_3X3, algorithm: "astar", heuristic, seconds: AMPLE }), 31);
  });

  it("never expands a board twice with Manhattan distance", () => {
    const start = positionOf(LONGEST_3X3);
    const taken = new Set();
    const watcher = { judged() {}, stepped: ({ board }) => taken.add(`${board.low} ${board.high}`) };
    const { expanded } = aStar(start, new TileCosts(start), { budget: Budget.UNLIMITED, watcher });
    expect(taken.size).toBe(expanded + 1);
  });

  it("gives the moves and counters of the first release", () => {
    const { moves, expanded, generated } = solve({ ...LONGEST_3X3, seconds: AMPLE });
    expect([moves.join(""), expanded, generated]).toEqual(["LURDRUULDLDRRUULLDDRRULULDDRURD", 6744, 17_748]);
  });

  // The figures are what the first release's own code gives for these boards.
  it.each([
    ["manhattan", 2000, "0b99e4804a219f6e"],
    ["none", 4, "683fc8d0782da8ba"],
    ["misplaced", 10, "e857762bd68bc1ad"],
    ["linear-conflict", 200, "267f1d5ec101a981"],
    ["patterns", 200, "6c5f26f396e4658a"],
  ])("gives them with %s on a sample of about %i boards", (heuristic, count, released) => {
    const digest = createHash("sha256");
    for (const { board } of sampleOf(distances, goal, count, seededRandom(3))) {
      const { moves, expanded, generated } = solve({ board, goal, algorithm: "astar", heuristic, seconds: AMPLE });
      digest.update(`${moves.join("")} ${expanded} ${generated}\n`);
    }
    expect(digest.digest("hex").slice(0, 16)).toBe(released);
  });

  it("can run inside another search, since no two share any state", () => {
    const start = positionOf(LONGEST_3X3);
    const run = (watcher) => aStar(start, new TileCosts(start), { budget: Budget.UNLIMITED, watcher });
    const inner = [];
    const outer = run({ judged() {}, stepped: ({ g }) => g === 5 && inner.length < 3 && inner.push(run()) });
    expect([outer, ...inner]).toEqual(Array(4).fill(run()));
  });

  it("stays optimal with an inconsistent heuristic", () => {
    // The true distance on two boards in three, and nothing on the rest.
    const estimate = (tiles) => {
      const cells = Array.from(tiles, (tile) => goal.cells[tile]);
      return (cells[0] + cells[4] * 2 + cells[7]) % 3 === 0 ? 0 : distances.get(keyOf({ cells }));
    };
    const heuristic = { estimate, afterSlide: (_, tiles) => estimate(tiles) };
    for (const { board, distance } of sampleOf(distances, goal, 300, seededRandom(2))) {
      expectProven(
        { board, goal },
        aStar(positionOf({ board, goal }), heuristic, { budget: Budget.UNLIMITED }),
        distance,
      );
    }
  });

  it.each([
    [4, 4],
    [2, 8],
    [7, 2],
    [3, 5],
    [4, 3],
  ])("agrees with IDA* on %ix%i, toward any goal", (width, height) => {
    const random = seededRandom(width * 10 + height);
    for (let round = 0; round < 10; round++) {
      const goal = randomGoal(width, height, random);
      const request = { board: after(goal, wander(goal, 26, random)), goal, seconds: AMPLE };
      const { moves } = solve({ ...request, algorithm: "idastar", heuristic: "linear-conflict" });
      expectProven(request, solve({ ...request, algorithm: "astar" }), moves.length);
    }
  });

  it("stops at its memory budget, with a true bound", () => {
    const start = positionOf(LONGEST_4X4);
    const budget = fullRun ? Budget.UNLIMITED : Budget.of({ seconds: Infinity, bytes: 5000 * 32 });
    const found = aStar(start, new TileCosts(start), { budget });
    expect(found).toMatchObject({ status: "stopped", limit: "memory" });
    expect(found.expanded).toBeLessThan(fullRun ? 2 ** 23 : 5000);
    expect(found.lowerBound).toBeGreaterThan(58);
    expect(found.lowerBound).toBeLessThanOrEqual(80);
  });
});
