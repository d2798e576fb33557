import fc from "fast-check";
import { expect, it } from "vitest";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, legalMoves, lengthIn, METRICS, movesForTile } from "../../src/puzzle/moves.js";
import { pagesOf, tapsOf } from "../../src/puzzle/taps.js";

it("tapping the places that each page marks leads to the next page, and at last to the end", () => {
  const start = namedGoal("standard", { width: 4, height: 3 });
  const property = fc.property(
    fc.array(fc.nat(11), { maxLength: 40, size: "max" }),
    fc.constantFrom(...METRICS),
    (picks, metric) => {
      const moves = [];
      for (const pick of picks) moves.push(legalMoves(after(start, moves)).at(pick % 2 ? -1 : pick % 4 ? 1 : 0));
      let [board, tapped] = [start, 0];
      const pages = pagesOf(start, tapsOf(start, moves, metric));
      for (const page of pages) {
        expect([page.board, page.done]).toEqual([board, tapped]);
        for (const place of page.taps.map(({ tile }) => page.board.cells.indexOf(tile))) {
          board = after(board, movesForTile(board, board.cells[place]).value);
          tapped++;
        }
      }
      expect([board, tapped, pages.at(-1).taps]).toEqual([after(start, moves), lengthIn(metric, moves), []]);
    },
  );
  fc.assert(property, { seed: 1 });
});
