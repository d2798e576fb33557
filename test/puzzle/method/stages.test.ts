import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatBoard, formatMoves, restoreBoard, restoreMoves } from "../../../src/notation/write.js";
import { namedGoal } from "../../../src/puzzle/goals.js";
import { dealDrill, exampleOf, stepperIn, stepsOfDrill } from "../../../src/puzzle/method/course.js";
import { isWandering, reviewByStage } from "../../../src/puzzle/method/stages.js";
import { methodSteps } from "../../../src/puzzle/method/steps.js";
import { after, legalMoves, opposite, reversed } from "../../../src/puzzle/moves.js";
import { scramble } from "../../../src/puzzle/scramble.js";
import { distancesTo, keyOf } from "../../support/breadth-first.js";
import { seededRandom } from "../../support/random.js";
import { fullRun, sampled } from "../../support/requirements.js";

const { board, goal } = exampleOf("4x4");
const steps = methodSteps({ board, goal });
const movesOf = (some) => some.flatMap(({ moves }) => moves);

/** The method's solution, with a walk there and back before one of its steps. */
function withDetour(index, letters) {
  const detour = restoreMoves(letters);
  return [...movesOf(steps.slice(0, index)), ...detour, ...reversed(detour), ...movesOf(steps.slice(index))];
}

function wander(start, length, random) {
  const moves = [];
  for (let position = start; moves.length < length; position = after(position, moves.slice(-1))) {
    const legal = legalMoves(position);
    moves.push(legal[random(legal.length)]);
  }
  return moves;
}

describe("a review by stage", () => {
  it("finds nothing to mend in the method's own solution", () => {
    const { stages, breakages, advice } = reviewByStage({ board, goal }, movesOf(steps));
    expect(stages.map(({ line }) => line && `${line.axis} ${line.index}`)).toEqual([
      "row 0",
      "row 1",
      "column 0",
      "column 1",
      undefined,
    ]);
    expect(stages.map(({ played }) => played)).toEqual(stages.map(({ method }) => method));
    expect([breakages, advice]).toEqual([[], undefined]);
  });

  it.each(["one-tile", "last-two", "last-two-rows", "final-turn"])("advises %s when moves went there", (technique) => {
    const index = steps.findIndex((step) => step.technique === technique);
    const [move] = steps[index].moves;
    const { advice } = reviewByStage({ board, goal }, withDetour(index, (move + opposite(move)).repeat(2)));
    expect(advice).toEqual({ technique, saves: 8 });
  });

  it("says when a finished row was broken up and when it was whole again", () => {
    const index = steps.findIndex(({ line }) => line?.index === 1);
    const before = movesOf(steps.slice(0, index)).length;
    const { stages, breakages } = reviewByStage({ board, goal }, withDetour(index, "UL"));
    expect(breakages).toEqual([{ line: { axis: "row", index: 0 }, at: before + 1, mendedAt: before + 4 }]);
    expect(stages.map(({ played, method }) => played - method)).toEqual([0, 4, 0, 0, 0]);
  });

  it("follows a player who takes columns first", () => {
    const flip = ({ cells }) => ({ ...board, cells: cells.map((_, cell) => cells[(cell % 4) * 4 + (cell >> 2)]) });
    const moves = movesOf(steps).map((move) => ({ U: "L", L: "U", D: "R", R: "D" })[move]);
    const { stages } = reviewByStage({ board: flip(board), goal: flip(goal) }, moves);
    expect(stages.map(({ line }) => line?.axis)).toEqual(["column", "column", "row", "row", undefined]);
  });

  it("accounts for every move, on any size and goal", () => {
    const side = fc.integer({ min: 2, max: 7 });
    fc.assert(
      fc.property(side, side, fc.integer(), fc.nat(200), (width, height, seed, length) => {
        const random = seededRandom(seed);
        const goal = scramble(namedGoal("standard", { width, height }), random);
        const board = length % 2 ? scramble(goal, random) : goal;
        const lost = wander(board, length, random);
        const moves = [...lost, ...movesOf(methodSteps({ board: after(board, lost), goal }))];
        const { stages, breakages, advice } = reviewByStage({ board, goal }, moves);
        expect(stages.reduce((sum, { played }) => sum + played, 0)).toBe(moves.length);
        expect(breakages.filter(({ at, mendedAt }) => !(at < mendedAt && mendedAt <= moves.length))).toEqual([]);
        expect(advice?.saves ?? 1).toBeGreaterThan(0);
      }),
      { seed: 2, numRuns: sampled(150) },
    );
  });
});

describe("a review's advice", () => {
  const goal = namedGoal("standard", { width: 3, height: 3 });
  const distances = distancesTo(goal);
  const distanceOf = (board) => distances.get(keyOf(board));
  const games = fullRun ? 3000 : 300;

  /** Plays `next` moves, but for some random ones at the start of each stretch. */
  function playedWith(start, slips, random, next) {
    const moves = [];
    for (let board = start; distanceOf(board) > 0; board = after(start, moves)) {
      const isSlip = slips > 0 && random(6) === 0;
      moves.push(...(isSlip ? wander(board, 1, random) : next(board)));
      if (isSlip) slips--;
    }
    return moves;
  }
  const optimal = (random) => (board) => {
    const gaining = legalMoves(board).filter((move) => distanceOf(after(board, [move])) < distanceOf(board));
    return [gaining[random(gaining.length)]];
  };
  const byMethod = (board) => methodSteps({ board, goal })[0].moves;

  it("does not promise 13 moves to a game that lost two", () => {
    const puzzle = { board: restoreBoard("8 0 5/3 4 6/1 7 2"), goal };
    expect(reviewByStage(puzzle, restoreMoves("DLURDDLUUDRDRUULDDLUURDRD")).advice).toBeUndefined();
  });

  it("saves no more than was lost, and no more than the method does over the whole game", () => {
    const random = seededRandom(5);
    let advised = 0;
    for (let game = 0; game < games; game++) {
      const board = scramble(goal, random);
      const moves = playedWith(board, random(5), random, game % 2 ? optimal(random) : byMethod);
      const { advice, method } = reviewByStage({ board, goal }, moves);
      const where = `${formatBoard(board)} ${formatMoves(moves)}`;
      expect(method, where).toBe(movesOf(methodSteps({ board, goal })).length);
      if (!advice) continue;
      advised++;
      expect(advice.saves, where).toBeLessThanOrEqual(moves.length - Math.max(distanceOf(board), method));
    }
    expect(advised).toBeGreaterThan(games / 10);
  });

  it.each([3, 4, 5])("sends nowhere a game played by the method's hints, on side %i", (side) => {
    const random = seededRandom(side);
    for (let game = 0; game < games / side ** 2; game++) {
      const goal = namedGoal(game % 2 ? "spiral" : "standard", { width: side, height: side });
      const board = scramble(goal, random);
      const { advice, stages } = reviewByStage({ board, goal }, movesOf(methodSteps({ board, goal })));
      expect([advice, stages.filter(({ played, method }) => played !== method)]).toEqual([undefined, []]);
    }
  });

  it("sends nowhere a drill played by its own hints", () => {
    const random = seededRandom(6);
    for (let done = 0; done < 30; done++) {
      const drill = dealDrill("4x4", done, random);
      const next = stepperIn({ lesson: "4x4", start: drill.board, goal: drill.goal });
      expect(reviewByStage(drill, movesOf(stepsOfDrill("4x4", drill)), next).advice).toBeUndefined();
    }
  });

  it("never blames single tiles for moves lost on a pair", () => {
    const random = seededRandom(7);
    const named = new Set();
    for (let game = 0; game < games; game++) {
      const board = scramble(goal, random);
      const [first] = methodSteps({ board, goal });
      if (first.technique !== "one-tile") continue;
      const rest = playedWith(after(board, first.moves), 4, random, byMethod);
      named.add(reviewByStage({ board, goal }, [...first.moves, ...rest]).advice?.technique);
    }
    expect([named.has("one-tile"), named.has("last-two")]).toEqual([false, true]);
  });
});

describe("wandering", () => {
  it("is going round in circles", () => {
    const path = restoreMoves("RDLU".repeat(12));
    const at = (length) => isWandering({ board: after(board, path.slice(0, length)), goal }, path.slice(0, length));
    expect([at(12), at(48)]).toEqual([false, true]);
  });

  it.each([3, 4, 5])("is never said of a player who follows the method on side %i", (side) => {
    const random = seededRandom(side);
    const goal = namedGoal("standard", { width: side, height: side });
    for (let game = 0; game < 10; game++) {
      const start = scramble(goal, random);
      const moves = movesOf(methodSteps({ board: start, goal }));
      const paths = moves.map((_, length) => moves.slice(0, length));
      expect(paths.filter((path) => isWandering({ board: after(start, path), goal }, path))).toEqual([]);
    }
  });
});
