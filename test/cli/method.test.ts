import { describe, expect, it } from "vitest";
import { readMoves, solve } from "../../src/index.js";
import { formatBoard } from "../../src/notation/write.js";
import { slidewise, slidewiseJson } from "./solve-support.js";

const BOARD = "5 1 6/4 7 2/8 0 3";

describe("the algorithm method", () => {
  it("gives named steps on the command line, and claims no more than is proven", async () => {
    const { reports, status } = await slidewiseJson(["solve", BOARD, "--algorithm", "method"]);
    expect(status).toBe(0);
    expect(reports[0]).toMatchObject({ algorithm: "method", length: 25, optimal: false });
    expect(reports[0].steps).toEqual([
      { tiles: [1], technique: "one-tile", moves: "ULUR" },
      { tiles: [2, 3], technique: "last-two", moves: "RDDLUURD" },
      { tiles: [4, 7], technique: "last-two-rows", moves: "LLDRRULLDR" },
      { tiles: [5, 6, 8], technique: "final-turn", moves: "URD" },
    ]);
    expect(reports[0].lowerBound).toBeLessThanOrEqual((await solve(BOARD)).length);
    expect((await slidewise(["solve", BOARD, "--algorithm", "method"])).stdout).toMatch(/2 3 +last-two +RDDLUURD\n/);
  });

  it.each(["blank", "tile"])("gives steps that join into a solution in the %s convention", async (convention) => {
    const report = await solve("8 1 3/2 0 4/7 6 5", { algorithm: "method", goal: "8 3 0/2 1 4/7 6 5", convention });
    expect(report.steps.map(({ moves }) => moves).join("")).toBe(report.moves);
    expect(formatBoard(readMoves(report.moves, report.board, convention).value.end)).toBe(report.goal);
    expect([report.length, report.optimal]).toEqual([2, true]);
  });

  it("has no steps at the goal, and none for a board that cannot be solved", async () => {
    expect(await solve("1 2/3 0", { algorithm: "method" })).toMatchObject({ steps: [], moves: "", optimal: true });
    expect(await solve("2 1/3 0", { algorithm: "method" })).toMatchObject({ status: "unsolvable" });
  });

  it("refuses what only a search can do", async () => {
    for (const option of [{ heuristic: "manhattan" }, { all: true }, { metric: "multi" }]) {
      await expect(solve(BOARD, { algorithm: "method", ...option })).rejects.toThrow(RangeError);
    }
    const { status, stderr } = await slidewise(["solve", BOARD, "--algorithm", "method", "--trace"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("leave out --trace")]);
  });
});
