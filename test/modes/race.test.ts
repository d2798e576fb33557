import { expect, it } from "vitest";
import { countsForWins, EASIEST_TO_COUNT } from "../../src/modes/race.js";
import { band } from "../../src/solver/deal.js";

it("the easiest board that gives a win is the easiest medium 3x3", () => {
  expect(EASIEST_TO_COUNT.moves).toBe(band({ width: 3, height: 3 }, "medium").min);
});

it.each([
  [3, 3, 13, true],
  [3, 3, 12, false],
  [4, 2, 13, true],
  [3, 2, 21, false],
  [10, 10, 12, false],
])("a %ix%i that is proven to need %i moves gives a win: %s", (width, height, lower, counts) => {
  expect(countsForWins({ board: { width, height }, shortest: { lower, upper: 40 } })).toBe(counts);
});
