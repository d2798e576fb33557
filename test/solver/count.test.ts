import { describe, expect, it } from "vitest";
import { after, legalMoves } from "../../src/puzzle/moves.js";
import { Budget } from "../../src/solver/budget.js";
import { count, MOST_LISTED } from "../../src/solver/count.js";
import { solve } from "../../src/solver/strategy.js";
import { keyOf, sampleOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { fullRun, inFullRun } from "../support/requirements.js";
import { survey } from "../support/slides.js";
import { AMPLE, LONGEST_3X3, LONGEST_4X4, puzzle, randomGoal, standard, tablesFor } from "./helpers.js";

const lettersOf = ({ solutions }) => solutions.map((moves) => moves.join(""));
const inOrder = (a, b) => {
  const digits = (letters) => letters.replace(/./g, (letter) => "UDLR".indexOf(letter));
  return digits(a) < digits(b) ? -1 : 1;
};

describe.each(["single", "multi"])("shortest solutions in %s moves", (metric) => {
  it.each([
    { goal: standard(2), deepest: [6, 6] },
    { goal: standard(3, 2), deepest: [21, 20] },
    { goal: randomGoal(2, 4, seededRandom(1), 3), deepest: [40, 40] },
    { goal: standard(3), deepest: [31, 24] },
    ...inFullRun(
      { goal: standard(5, 2), deepest: [22, 15] },
      { goal: standard(4), deepest: [14, 9] },
      { goal: randomGoal(5, 5, seededRandom(2), 12), deepest: [11, 7] },
    ),
  ])("are those of a breadth-first search, on $goal.width x $goal.height", async ({ goal, deepest }) => {
    const { distances, counts, solutionsOf } = survey(goal, metric, deepest[metric === "multi" ? 1 : 0]);
    const tables = metric === "single" && [10, 16].includes(goal.cells.length) ? await tablesFor(goal) : undefined;
    // Most boards near the goal have one, so half of the sample is of those that have more.
    const ambiguous = new Map([...distances].filter(([key]) => counts.get(key) > 1));
    expect(ambiguous.size).toBeGreaterThan(0);
    for (const boards of [distances, ambiguous]) {
      for (const { board, distance } of sampleOf(boards, goal, fullRun ? 60 : 15, seededRandom(3))) {
        const counted = count({ board, goal, metric, length: distance, seconds: AMPLE }, tables);
        expect(counted.count).toBe(counts.get(keyOf(board)));
        expect(lettersOf(counted)).toEqual(solutionsOf(board).sort(inOrder));
      }
    }
  });
});

describe("counting", () => {
  it("finds 40 for the longest 3x3, with no time", () => {
    expect(count({ ...LONGEST_3X3, length: 31, seconds: 0 }).count).toBe(40);
  });

  it("gives no count when the budget runs out first", async () => {
    const tables = await tablesFor(LONGEST_4X4.goal);
    expect(count({ ...LONGEST_4X4, length: 80, seconds: 0 }, tables).count).toBeNull();
    const request = { ...puzzle("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", "blank-first"), metric: "multi", length: 30 };
    expect(count(request, undefined, Budget.of({ seconds: AMPLE, bytes: 2 ** 20 })).count).toBeNull();
  });

  it("lists the first thousand of more", async () => {
    const request = { ...puzzle("9 15 6 13/5 8 0 1/12 4 14 3/2 10 7 11"), seconds: AMPLE };
    const tables = await tablesFor(request.goal);
    /** Splits a list that is too long by its next move. */
    const everyFrom = (board, length) => {
      if (solve({ ...request, board }, tables).lowerBound !== length) return [];
      const counted = count({ ...request, board, length }, tables);
      if (counted.count <= MOST_LISTED) return lettersOf(counted);
      return legalMoves(board).flatMap((move) =>
        everyFrom(after(board, [move]), length - 1).map((rest) => move + rest),
      );
    };
    const every = everyFrom(request.board, 57);
    const counted = count({ ...request, length: 57 }, tables);
    expect([counted.count, new Set(every).size]).toEqual([1315, 1315]);
    expect(lettersOf(counted)).toEqual(every.slice(0, MOST_LISTED));
    for (const moves of counted.solutions) expect(after(request.board, moves)).toEqual(request.goal);
  });
});
