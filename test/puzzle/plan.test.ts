import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard } from "../../src/notation/write.js";
import { after } from "../../src/puzzle/moves.js";
import { betterPlan, restOfPlan } from "../../src/puzzle/plan.js";

const start = restoreBoard("8 6 7/2 5 4/3 0 1");

describe("a plan", () => {
  const plan = { board: start, moves: [..."ULDR"], lowerBound: 2 };

  it("serves from any position on it, with a bound that is still true", () => {
    const rest = restOfPlan(plan, after(start, ["U"]));
    expect([formatBoard(rest.board), rest.moves.join(""), rest.lowerBound]).toEqual(["8 6 7/2 0 4/3 5 1", "LDR", 1]);
    expect(restOfPlan(plan, after(start, ["R"]))).toBeUndefined();
  });

  it("gives way only to a shorter one", () => {
    expect(betterPlan(plan, { ...plan, moves: [..."LURD"], lowerBound: 4 })).toEqual({ ...plan, lowerBound: 4 });
    expect(betterPlan(plan, { ...plan, moves: [..."LU"], lowerBound: 0 })).toEqual({ ...plan, moves: [..."LU"] });
  });
});
