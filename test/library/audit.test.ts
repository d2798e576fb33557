import { describe, expect, it } from "vitest";
import { audit } from "../../src/index.js";
import { restoreBoard } from "../../src/notation/write.js";
import { after, legalMoves } from "../../src/puzzle/moves.js";
import { standard } from "../solver/helpers.js";
import { boardOf, distancesTo, keyOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";

// As students write them, sharing no code with the audit.
const sumOver = (cost) => (board) => board.cells.reduce((sum, tile, cell) => sum + cost(tile, cell, board), 0);
const gap = (a, b, { width }) =>
  Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width));
const manhattan = sumOver((tile, cell, board) => (tile ? gap(cell, tile - 1, board) : 0));
const withBlank = sumOver((tile, cell, board) => gap(cell, (tile || board.cells.length) - 1, board));
const conflictingPairs = sumOver((tile, cell, { cells, width }) => {
  const row = (place) => Math.floor(place / width);
  const conflicts = (other, later) =>
    later > cell &&
    other > 0 &&
    other < tile &&
    [row, (place) => place % width].some((line) => new Set([cell, later, tile - 1, other - 1].map(line)).size === 1);
  return cells.filter(conflicts).length;
});

describe("audit", () => {
  it("finds what the independent search finds, for heuristics with random faults", async () => {
    const goal = standard(3, 2);
    const truth = distancesTo(goal);
    const random = seededRandom(1);
    const verdicts = new Set();
    for (let round = 0; round < 60; round++) {
      const base = round % 3 === 0 ? 1 : 0;
      const values = new Map(
        [...truth].map(([key, distance]) => [key, distance + base + (random(300) ? 0 : random(7) - 4)]),
      );
      const h = (board) => values.get(keyOf(board));
      const boards = [...truth.keys()].map((key) => boardOf(key, goal));
      const over = boards.filter((board) => h(board) > truth.get(keyOf(board)));
      const jumps = boards.flatMap((board) =>
        legalMoves(board)
          .map((move) => [board, after(board, [move])])
          .filter(([from, to]) => h(from) > h(to) + 1),
      );
      const nearness = (pair) => Math.min(...pair.map((board) => truth.get(keyOf(board))));

      const report = await audit(h, { size: "3x2" });
      expect(report).toMatchObject({ boards: 360, complete: true, pairs: 420 });
      expect(report).toMatchObject({ admissible: over.length === 0, overestimates: over.length });
      expect(report).toMatchObject({ consistent: jumps.length === 0, inconsistencies: jumps.length });
      if (over.length > 0) {
        const board = restoreBoard(report.overestimate.board);
        expect(over).toContainEqual(board);
        expect(report.overestimate).toMatchObject({ h: h(board), distance: nearness(over) });
      }
      if (jumps.length > 0) {
        const pair = [report.inconsistency.board, report.inconsistency.neighbour].map(restoreBoard);
        expect(jumps).toContainEqual(pair);
        expect(report.inconsistency).toMatchObject({ h: h(pair[0]), neighbourH: h(pair[1]) });
        expect(nearness(pair)).toBe(Math.min(...jumps.map(nearness)));
      }
      verdicts.add(`${report.admissible} ${report.consistent}`);
    }
    expect(verdicts.size).toBe(4);
  });

  it.each([
    ["Manhattan distance", manhattan, "manhattan", []],
    ["the blank counted", withBlank, "manhattan", ["counts-blank"]],
    [
      "the blank at home in cell -1",
      sumOver((tile, cell) => Math.abs((cell >> 2) - ((tile - 1) >> 2)) + Math.abs((cell & 3) - ((tile - 1) & 3))),
      "manhattan",
      ["counts-blank"],
    ],
    ["a misplaced blank", sumOver((tile, cell) => Number(tile !== (cell + 1) % 8)), "misplaced", ["counts-blank"]],
    [
      "tile n at home in cell n",
      sumOver((tile, cell, board) => tile && gap(cell, tile, board)),
      "manhattan",
      ["wrong-goal"],
    ],
    [
      "both of those",
      sumOver((tile, cell, board) => gap(cell, tile, board)),
      "manhattan",
      ["wrong-goal", "counts-blank"],
    ],
    [
      "a goal with no name",
      sumOver((tile, cell, board) => tile && gap(cell, [0, 1, 2, 0, 3, 4, 5, 6][tile], board)),
      "manhattan",
      ["wrong-goal"],
    ],
    ["pairs", (board) => manhattan(board) + 2 * conflictingPairs(board), "linear-conflict", ["conflict-pairs"]],
    [
      "a flat index",
      sumOver((tile, cell, board) => tile && gap(Math.abs(cell - tile + 1), 0, board)),
      "manhattan",
      ["flat-index"],
    ],
    ["nothing known", (board) => 3 * manhattan(board), null, []],
  ])("names %s", async (_, heuristic, fits, mistakes) => {
    expect(await audit(heuristic, { size: "4x2" })).toMatchObject({ fits, mistakes });
  });

  it("compares the means, forgives rounding, and lets a heuristic change its board", async () => {
    const rounded = (board) => manhattan(board) * (0.1 + 0.2) * (1 / 0.3) + 0 * board.cells.sort().length;
    const report = await audit(rounded, { size: 2 });
    expect(report).toMatchObject({
      boards: 12,
      admissible: true,
      consistent: true,
      mean: { manhattan: 3, distance: 3 },
    });
    expect(report.mean.h).toBeCloseTo(3);
  });

  it("refuses what is no number, and a size with too many boards", async () => {
    await expect(audit(() => undefined, { size: 2 })).rejects.toThrow('for "1 2/3 0" it gave undefined');
    await expect(audit(manhattan, { size: 4 })).rejects.toThrow("10,461,394,944,000");
  });
});
