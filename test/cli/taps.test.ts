import { expect, it } from "vitest";
import { formatBoard, readMoves, solve } from "../../src/index.js";
import { slidewise } from "./solve-support.js";

const BOARD = "0 1 2/4 5 3/7 8 6";

it.each([
  ["single", [1, 2, 3, 6]],
  ["multi", [2, 6]],
])("gives a tap and a position for each %s move, in either convention", async (metric, taps) => {
  for (const convention of ["blank", "tile"]) {
    const report = await solve(BOARD, { metric, convention, taps: true, boards: true });
    expect(report).toMatchObject({ taps, length: taps.length });
    const played = taps.map((_, at) => formatBoard(readMoves(taps.slice(0, at + 1), BOARD).value.end));
    expect(report.boards).toEqual([BOARD, ...played]);
    expect(played.at(-1)).toBe(report.goal);
  }
});

it("adds neither unless asked, and serves the method too", async () => {
  expect(Object.keys(await solve(BOARD)).filter((key) => ["taps", "boards"].includes(key))).toEqual([]);
  const report = await solve("8 6 7/2 5 4/3 0 1", { algorithm: "method", taps: true });
  expect(formatBoard(readMoves(report.taps, report.board).value.end)).toBe(report.goal);
});

it("prints them", async () => {
  const { stdout } = await slidewise(["solve", BOARD, "--metric", "multi", "--taps", "--boards"]);
  expect(stdout).toContain("Taps: 2 6\n");
  expect(stdout).toContain("1. Tap 2\n  1 2 _\n  4 5 3\n  7 8 6\n\n2. Tap 6\n");
});
