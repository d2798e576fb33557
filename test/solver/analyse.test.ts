import { describe, expect, it } from "vitest";
import { manhattanDistance } from "../../src/puzzle/board.js";
import { after, positionsAlong, reversed } from "../../src/puzzle/moves.js";
import { gradeMoves, isExact, lostMoves } from "../../src/puzzle/review.js";
import { analyse } from "../../src/solver/analyse.js";
import { solve } from "../../src/solver/strategy.js";
import { distancesTo, keyOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { AMPLE, puzzle, randomGoal, standard, tablesFor, wander } from "./helpers.js";

function aimlessGame(goal, length, random) {
  const out = wander(goal, length, random);
  return { board: after(goal, out), goal, moves: reversed(out) };
}

/** What must hold however little was proven. */
function expectSound({ board, goal, moves }, { distances, best, better }) {
  const positions = positionsAlong(board, moves);
  expect(distances).toHaveLength(positions.length);
  expect([after(board, best), best.length]).toEqual([goal, distances[0].upper]);
  const unsound = distances.filter(({ lower, upper }, at) => {
    const next = distances[at + 1] ?? { lower: 1, upper: 1 };
    const within = manhattanDistance(positions[at], goal) <= lower && lower <= upper && upper <= moves.length - at;
    return (
      !within || (upper - lower) % 2 !== 0 || Math.abs(lower - next.lower) !== 1 || Math.abs(upper - next.upper) !== 1
    );
  });
  expect(unsound).toEqual([]);
  // No move is better than one that leaves the goal itself.
  const lost = gradeMoves(distances).indexOf("lost");
  expect(better !== undefined).toBe(lost >= 0 && distances[lost].upper > 0);
}

describe("analyse", () => {
  it.each([
    [2, 2],
    [2, 3],
    [4, 2],
    [3, 3],
  ])("is exact on %ix%i, whatever the budget", (width, height) => {
    const random = seededRandom(width * 10 + height);
    const goal = randomGoal(width, height, random);
    const truth = distancesTo(goal);
    for (const length of [0, 1, 7, 40, 41, 150, 3000]) {
      const game = aimlessGame(goal, length, random);
      const analysis = analyse({ ...game, seconds: 0 });
      const positions = positionsAlong(game.board, game.moves);
      const exact = positions.map((board) => truth.get(keyOf(board)));
      expectSound(game, analysis);
      expect(analysis.distances).toEqual(exact.map((distance) => ({ lower: distance, upper: distance })));
      const lost = gradeMoves(analysis.distances).indexOf("lost");
      if (analysis.better) expect(truth.get(keyOf(after(positions[lost], [analysis.better])))).toBe(exact[lost] - 1);
      for (const [index, at] of lostMoves(analysis).slice(1).entries()) {
        const better = analysis.laterBetter[index];
        expect(better ? truth.get(keyOf(after(positions[at - 1], [better]))) : -1).toBe(exact[at - 1] - 1);
      }
    }
  });

  it("takes a path that passes through the goal", () => {
    const analysis = analyse({ ...puzzle("1 2 3/4 5 6/7 0 8"), moves: ["R", "U", "D"], seconds: AMPLE });
    expect(analysis.distances.map(({ upper }) => upper)).toEqual([1, 0, 1, 0]);
    // From the goal, no move gains ground.
    expect([analysis.best, analysis.better]).toEqual([["R"], undefined]);
  });

  it("is exact on a 200-move 4x4 game, and honest when cut short", async () => {
    const game = aimlessGame(standard(4), 200, seededRandom(1));
    const tables = await tablesFor(game.goal);
    const full = analyse({ ...game, seconds: AMPLE }, tables);
    expectSound(game, full);
    expect(full.distances.every(isExact)).toBe(true);
    for (const [at, board] of positionsAlong(game.board, game.moves).entries()) {
      if (at % 20 === 0)
        expect(full.distances[at].upper).toBe(solve({ ...game, board, seconds: AMPLE }, tables).lowerBound);
    }
    const hurried = analyse({ ...game, seconds: 0 }, tables);
    expectSound(game, hurried);
    expect(hurried.distances.every(isExact)).toBe(false);
    for (const [at, { lower, upper }] of hurried.distances.entries()) {
      expect(lower <= full.distances[at].upper && full.distances[at].upper <= upper).toBe(true);
    }
  });

  it("proves a short game on a large board", () => {
    const game = aimlessGame(standard(8), 30, seededRandom(2));
    const analysis = analyse({ ...game, seconds: AMPLE });
    expectSound(game, analysis);
    expect(analysis.distances.every(isExact)).toBe(true);
  });

  it("bounds 20,000 moves on 10x10, and finds a far shorter way", () => {
    const game = aimlessGame(standard(10), 20_000, seededRandom(3));
    const analysis = analyse({ ...game, seconds: 0.5 });
    expectSound(game, analysis);
    expect(analysis.best.length).toBeLessThan(3000);
  });
});
