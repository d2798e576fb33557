import { describe, expect, it } from "vitest";
import { formatBoard, formatMoves, formatShortMoves, restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { isSolvable, manhattanDistance, sameBoard, swapCells } from "../../src/puzzle/board.js";
import { namedGoal, nameOfGoal } from "../../src/puzzle/goals.js";
import { after, legalMoves, movesForTile, play, reversed } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { seededRandom } from "../support/random.js";

describe("goals", () => {
  it.each([
    ["standard", 3, 3, "1 2 3/4 5 6/7 8 0"],
    ["blank-first", 3, 2, "0 1 2/3 4 5"],
    ["spiral", 3, 3, "1 2 3/8 0 4/7 6 5"],
    ["spiral", 4, 4, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"],
    ["spiral", 2, 3, "1 2/0 3/5 4"],
  ])("%s at %ix%i is %s", (name, width, height, text) => {
    expect(formatBoard(namedGoal(name, { width, height }))).toBe(text);
    expect(nameOfGoal(restoreBoard(text))).toBe(name);
  });
});

describe("moves", () => {
  const board = restoreBoard("1 2 3/4 5 6/7 0 8");

  it("are the blank's", () => {
    expect(formatBoard(after(board, ["R"]))).toBe("1 2 3/4 5 6/7 8 0");
    expect(legalMoves(board)).toEqual(["U", "L", "R"]);
  });

  it("name the first that leaves the board, without wrapping to the next row", () => {
    expect(play(board, restoreMoves("URRU"))).toMatchObject({ ok: false, problem: { at: 3, move: "R" } });
  });

  it("slide a whole line of tiles", () => {
    expect(movesForTile(board, 2)).toEqual({ ok: true, value: ["U", "U"] });
    expect(movesForTile(board, 1).problem.code).toBe("tile-not-in-line");
    expect(movesForTile(board, 0).problem.code).toBe("no-such-tile");
    expect(movesForTile(board, 9).problem.code).toBe("no-such-tile");
  });

  it("can be taken back", () => {
    const moves = restoreMoves("UULDR");
    expect(after(after(board, moves), reversed(moves))).toEqual(board);
  });

  it("are written in either convention, long or short", () => {
    expect(formatMoves(restoreMoves("ULR"), "tile")).toBe("DRL");
    expect(formatShortMoves(restoreMoves("RRDLUUU"))).toBe("R2DLU3");
  });
});

it("leaves the blank out of the Manhattan distance", () => {
  expect(manhattanDistance(restoreBoard("8 6 7/2 5 4/3 0 1"), restoreBoard("1 2 3/4 5 6/7 8 0"))).toBe(21);
});

it("finds every walk from any goal solvable, and no longer after a swap of two tiles", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 300; round++) {
    const goal = scramble(namedGoal("spiral", { width: 2 + random(9), height: 2 + random(9) }), random);
    let board = goal;
    for (let steps = random(60); steps > 0; steps--) {
      const moves = legalMoves(board);
      board = after(board, [moves[random(moves.length)]]);
    }
    expect(isSolvable(board, goal)).toBe(true);
    expect(isSolvable(swapCells(board, board.cells.indexOf(1), board.cells.indexOf(2)), goal)).toBe(false);
  }
});

it("deals every solvable, unsolved board about equally often", () => {
  const goal = namedGoal("standard", { width: 2, height: 2 });
  const random = seededRandom(2);
  const counts = new Map();
  for (let round = 0; round < 11_000; round++) {
    const board = scramble(goal, random);
    expect(isSolvable(board, goal) && !sameBoard(board, goal)).toBe(true);
    counts.set(formatBoard(board), (counts.get(formatBoard(board)) ?? 0) + 1);
  }
  expect(counts.size).toBe(11);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
