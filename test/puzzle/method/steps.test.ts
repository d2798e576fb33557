import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatBoard, formatMoves, restoreBoard } from "../../../src/notation/write.js";
import { isSolvable, sameBoard, swapCells, withCells } from "../../../src/puzzle/board.js";
import { GOAL_NAMES, namedGoal } from "../../../src/puzzle/goals.js";
import { methodSteps, nextStep } from "../../../src/puzzle/method/steps.js";
import { after, tileMovedBy } from "../../../src/puzzle/moves.js";
import { scramble } from "../../../src/puzzle/scramble.js";
import { boardOf, distancesTo, keyOf } from "../../support/breadth-first.js";
import { seededRandom } from "../../support/random.js";
import { fullRun, sampled, someOf } from "../../support/requirements.js";

const standard = (text) => ({ board: restoreBoard(text), goal: namedGoal("standard", restoreBoard(text)) });

/** With the last two tiles swapped, if that is what it takes. */
function solvable(text) {
  const { board, goal } = standard(text);
  return { board: isSolvable(board, goal) ? board : swapCells(board, 14, 15), goal };
}

/** Plays a step, and gives the board after it and the tiles that it moved. */
function replay(board, { moves }) {
  const moved = new Set();
  for (const move of moves) {
    moved.add(tileMovedBy(board, move));
    board = after(board, [move]);
  }
  return { board, moved };
}

/** What is wrong with the steps from a board, if anything. */
function faultOf({ board, goal }) {
  const home = new Set();
  for (const step of methodSteps({ board, goal })) {
    const played = replay(board, step);
    if (step.moves.length === 0 || step.tiles.length === 0) return "an empty step";
    if ([...home, ...step.finished].some((tile) => played.moved.has(tile))) return "a finished tile moved";
    if (step.tiles.some((tile) => home.has(tile))) return "a tile was brought home twice";
    if (step.parts.flatMap(({ moves }) => moves).join() !== step.moves.join()) return "the parts are not the moves";
    board = played.board;
    for (const tile of step.tiles) home.add(tile);
    if ([...home, ...step.finished].some((tile) => board.cells.indexOf(tile) !== goal.cells.indexOf(tile))) {
      return "a tile is not home";
    }
  }
  return sameBoard(board, goal) ? undefined : "not solved";
}

/** The fewest moves that bring `tiles` home and leave `finished` alone, by a search of its own. */
function fewestMoves({ board, goal }, { tiles, finished }) {
  const masked = ({ cells }) => cells.map((tile) => (tile === 0 || tiles.includes(tile) ? tile : 200));
  const distances = new Map([[masked(board).join(), 0]]);
  for (const [key, distance] of distances) {
    const cells = key.split(",").map(Number);
    if (tiles.every((tile) => cells.indexOf(tile) === goal.cells.indexOf(tile))) return distance;
    const blank = cells.indexOf(0);
    const sideways = [blank - 1, blank + 1].filter(
      (to) => Math.floor(to / board.width) === Math.floor(blank / board.width),
    );
    for (const to of [blank - board.width, blank + board.width, ...sideways]) {
      if (cells[to] === undefined || finished.includes(board.cells[to])) continue;
      const next = cells.with(blank, cells[to]).with(to, 0).join();
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
}

describe("the rules of the method", () => {
  const sides = [2, 3, 4, 5, 6, 7, 8, 9, 10];

  it.each(sides)("hold on boards %i wide, of every height, with each named goal and a random one", (width) => {
    const random = seededRandom(width);
    for (const height of someOf(sides)) {
      const named = GOAL_NAMES.map((name) => namedGoal(name, { width, height }));
      for (const goal of [...named, scramble(named[0], random)]) {
        const board = scramble(goal, random);
        expect(faultOf({ board, goal }), `${formatBoard(board)} to ${formatBoard(goal)}`).toBeUndefined();
      }
    }
  });

  it("hold where much is home already, wherever the blank's home is", () => {
    const side = fc.integer({ min: 2, max: 6 });
    fc.assert(
      fc.property(side, side, fc.integer(), fc.nat(60), (width, height, seed, length) => {
        const random = seededRandom(seed);
        const goal = scramble(namedGoal("standard", { width, height }), random);
        let board = goal;
        for (let made = 0; made < length; made++) {
          const move = "UDLR"[random(4)];
          if (tileMovedBy(board, move)) board = after(board, [move]);
        }
        expect(faultOf({ board, goal })).toBeUndefined();
      }),
      { seed: 1, numRuns: sampled(1500) },
    );
  });

  // One step from each position is enough: what it finishes must be finished in the next one too, and so on.
  it.each([
    "1 2/3 0",
    "1 2 3/4 5 0",
    "1 2/0 3/5 4",
    "1 2 3 4/5 6 7 0",
    ...(fullRun ? ["1 2/3 4/0 5/6 7", "1 2 3/4 5 6/7 8 0"] : []),
    ...(fullRun ? ["1 2 3/8 0 4/7 6 5", "0 1 2/3 4 5/6 7 8", "1 0 2/3 4 5/6 7 8"] : []),
  ])("hold on every board that can reach %s", (text) => {
    const goal = restoreBoard(text);
    const steps = new Map();
    const maskOf = (tiles) => tiles.reduce((mask, tile) => mask | (1 << tile), 0);
    for (const key of distancesTo(goal).keys()) {
      const step = nextStep({ board: boardOf(key, goal), goal });
      if (!step) continue;
      const { board, moved } = replay(boardOf(key, goal), step);
      const home = maskOf(board.cells.filter((tile, cell) => tile === goal.cells[cell]));
      steps.set(key, { next: keyOf(board), moved: maskOf([...moved]), brought: maskOf(step.tiles), home });
    }
    const faulty = [...steps.keys()].filter((key) => {
      let brought = 0;
      for (let step = steps.get(key); step; step = steps.get(key)) {
        if (!step.brought || (step.moved | step.brought) & brought || step.brought & ~step.home) return true;
        brought |= step.brought;
        key = step.next;
      }
      return key !== keyOf(goal);
    });
    expect(steps.size + 1).toBe(goal.cells.reduce((product, _, index) => product * (index + 1), 1) / 2);
    expect(faulty.slice(0, 5).map((key) => formatBoard(boardOf(key, goal)))).toEqual([]);
  });
});

describe("a step's length", () => {
  const random = seededRandom(4);
  const goal = namedGoal("standard", { width: 4, height: 4 });
  const extras = {};
  for (let count = 0; count < 40; count++) {
    let board = scramble(goal, random);
    for (const step of methodSteps({ board, goal })) {
      if (step.technique !== "final-turn") {
        extras[step.technique] ??= [];
        // Tiles that are home at the far end of the line are spared, though they are not finished.
        const { moved } = replay(board, step);
        const isInLine = (cell) => (step.line.axis === "row" ? cell >> 2 : cell % 4) === step.line.index;
        const spared = board.cells.filter((tile, cell) => tile === cell + 1 && isInLine(cell) && !moved.has(tile));
        const finished = [...step.finished, ...spared];
        extras[step.technique].push(step.moves.length - fewestMoves({ board, goal }, { ...step, finished }));
      }
      board = after(board, step.moves);
    }
  }

  it("is the least possible for one tile", () => {
    expect(new Set(extras["one-tile"])).toEqual(new Set([0]));
  });

  it.each(["last-two", "stuck-in-corner", "last-two-rows", "crossed-pair"])("is near the least for %s", (technique) => {
    const extra = extras[technique];
    expect(extra.reduce((sum, moves) => sum + moves) / extra.length).toBeLessThan(2);
  });

  it("is the least possible for the final turn", () => {
    const small = restoreBoard("1 2/3 0");
    for (const [key, distance] of distancesTo(small)) {
      expect(nextStep({ board: boardOf(key, small), goal: small })?.moves.length ?? 0).toBe(distance);
    }
  });

  it.each([
    [3, 38],
    [4, 115],
    [5, 240],
  ])("adds up on side %i to a mean of at most %i", (side, most) => {
    const goal = namedGoal("standard", { width: side, height: side });
    const steps = Array.from({ length: 100 }, () => methodSteps({ board: scramble(goal, random), goal })).flat();
    expect(steps.flatMap(({ moves }) => moves).length / 100).toBeLessThanOrEqual(most);
  });
});

describe("the next step", () => {
  it.each([
    ["1 2 0 3/5 7 6 4/9 10 11 8/13 15 14 12", "last-two", [3, 4], "RD"],
    ["1 2 3 0/6 7 5 4/9 10 11 8/13 14 15 12", "last-two", [3, 4], "D"],
    ["1 2 4 3/14 6 0 9/8 12 11 5/13 7 15 10", "stuck-in-corner", [3, 4], "URDDLURULDDRULURD"],
    ["1 2 3/4 5 6/0 7 8", "last-two-rows", [4, 7], "R"],
    ["1 2 3/7 0 5/4 6 8", "crossed-pair", [4, 7], "LDRRULDLURRDLULDR"],
    ["1 2 3/4 5 6/7 0 8", "final-turn", [5, 6, 8], "R"],
  ])("from %s is %s", (text, technique, tiles, moves) => {
    const step = nextStep(standard(text));
    expect([step.technique, step.tiles, formatMoves(step.moves)]).toEqual([technique, tiles, moves]);
  });

  it.each([
    ["standard", 3],
    ["spiral", 3],
    ["standard", 4],
    ["spiral", 5],
  ])("leads home a player who asks again after every move: %s, side %i", (name, side) => {
    const random = seededRandom(side);
    const goal = namedGoal(name, { width: side, height: side });
    for (let game = 0; game < 600 / side ** 2; game++) {
      const seen = new Set();
      let board = scramble(goal, random);
      while (!sameBoard(board, goal) && !seen.has(keyOf(board))) {
        seen.add(keyOf(board));
        board = after(board, nextStep({ board, goal }).moves.slice(0, 1));
      }
      expect(formatBoard(board)).toBe(formatBoard(goal));
    }
  });

  it("is refused for a board that cannot be solved", () => {
    expect(() => nextStep(standard("1 3/2 0"))).toThrow("solvable");
  });

  it("is none at the goal", () => {
    expect(methodSteps(standard("1 2/3 0"))).toEqual([]);
  });

  it.each([
    ["a whole first column", "1 8 12 7/5 14 0 3/9 6 2 15/13 4 11 10", [2], [1, 5, 9, 13]],
    ["half of the first column", "1 8 12 7/5 14 0 3/4 6 2 15/11 9 13 10", [9, 13], [1, 5]],
    ["a column begun from the bottom", "8 12 7 3/14 0 1 4/9 6 2 15/13 5 11 10", [1, 5], []],
    ["a row begun from the right", "7 12 3 4/8 14 0 1/9 6 2 15/13 5 11 10", [1, 2], []],
    ["a block in the corner", "1 2 12 7/5 6 0 3/4 14 8 15/11 9 13 10", [3, 4], [1, 2, 5, 6]],
  ])("picks up %s", (_, text, tiles, finished) => {
    const step = nextStep(solvable(text));
    expect([step.tiles, step.finished.toSorted((a, b) => a - b)]).toEqual([tiles, finished]);
  });

  it("keeps whichever side of a spiral the player has finished", () => {
    const goal = restoreBoard("1 2 3/8 0 4/7 6 5");
    for (const side of [
      [1, 2, 3],
      [3, 4, 5],
      [7, 6, 5],
      [1, 8, 7],
    ]) {
      const rest = goal.cells.filter((tile) => !side.includes(tile));
      const [a, b, c] = rest.filter(Boolean);
      const turned = goal.cells.map((tile) => ({ [a]: b, [b]: c, [c]: a })[tile] ?? tile);
      expect(nextStep({ board: withCells(goal, turned), goal }).finished).toEqual(expect.arrayContaining(side));
    }
  });
});
