import { expect, it } from "vitest";
import { isTrap, isWorthAsking, rightMoves, temptingMoves } from "../../src/modes/quiz.js";
import { restoreBoard } from "../../src/notation/write.js";

const puzzle = { board: restoreBoard("1 2 3/4 0 6/7 5 8"), goal: restoreBoard("1 2 3/4 5 6/7 8 0") };
const options = (distances) => Object.entries(distances).map(([move, distance]) => ({ move, distance }));

it("a move looks best if it takes its tile toward home", () => {
  expect(temptingMoves(puzzle)).toEqual(["D"]);
  expect(temptingMoves({ ...puzzle, board: puzzle.goal })).toEqual([]);
});

it.each([
  [{ U: 3, D: 1, L: 3, R: 3 }, ["D"], true, false],
  [{ U: 1, D: 1, L: 3, R: 3 }, ["U", "D"], true, false],
  [{ U: 1, D: 3, L: 1, R: 3 }, ["U", "L"], true, true],
  [{ U: 1, D: 1, L: 1, R: 1 }, ["U", "D", "L", "R"], false, false],
])("of the distances %j, %j are right; worth asking: %s; a trap: %s", (distances, ...expected) => {
  const given = options(distances);
  expect([rightMoves(given), isWorthAsking(given), isTrap(puzzle, given)]).toEqual(expected);
});
