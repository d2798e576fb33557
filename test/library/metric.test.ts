import { describe, expect, it } from "vitest";
import { check, deal, solve } from "../../src/index.js";
import { after } from "../../src/puzzle/moves.js";
import { slidewise, slidewiseJson } from "../cli/solve-support.js";
import { standard, wander } from "../solver/helpers.js";
import { keyOf, sampleOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { survey } from "../support/slides.js";
import { sharedCacheDir as cacheDir } from "../support/solver.js";

const MULTI = { metric: "multi", cacheDir };

describe("metric multi", () => {
  it("counts slides, and keeps one letter a cell", async () => {
    const report = await solve("413726058", { ...MULTI, convention: "tile" });
    expect(report).toMatchObject({ metric: "multi", moves: "DDLUUL", length: 4, lowerBound: 4, optimal: true });
    expect(await solve("123456780", MULTI)).toMatchObject({ metric: "multi", moves: "", length: 0, optimal: true });
    expect(await solve("413726058", { metric: "single" })).not.toHaveProperty("metric");
  });

  it("refuses an algorithm or heuristic of single moves", async () => {
    await expect(solve("413726058", { ...MULTI, algorithm: "astar" })).rejects.toThrow(/search of their own/);
    await expect(check("413726058", "U", { metric: "double" })).rejects.toThrow(/metric must be one of single, multi/);
  });

  it.each([
    ["UURDDR", { solves: true, length: 4, optimalLength: 4, firstDetour: null }],
    ["4 2 8", { legal: false, firstBadMove: 2 }],
    ["4 1 5 8", { solves: true, length: 4 }],
    ["UDUURDDR", { length: 6, optimalLength: 4, firstDetour: 1, betterMove: "U", betterSlide: "UU" }],
    ["UURDDRLR", { length: 6, firstDetour: 5, betterSlide: null }],
    ["UU", { solves: false, length: 1, optimalLength: 4 }],
    ["UUUR", { legal: false, length: 2, firstBadMove: 3 }],
  ])("checks %s", async (moves, report) => {
    expect(await check("413726058", moves, MULTI)).toMatchObject({ metric: "multi", ...report });
  });

  it("names the first slide that leaves every shortest solution", async () => {
    const [goal, random] = [standard(4, 2), seededRandom(1)];
    const { distances, solutionsOf } = survey(goal, "multi");
    let detours = 0;
    for (const { board, distance } of sampleOf(distances, goal, 30, random)) {
      const opening = wander(board, 4, random);
      const moves = opening.join("") + solutionsOf(after(board, opening))[0];
      const slides = moves.match(/(.)\1*/g);
      const distanceAfter = (letters) => distances.get(keyOf(after(board, [...letters.join("")])));
      const astray = slides.findIndex((_, index) => distanceAfter(slides.slice(0, index + 1)) !== distance - index - 1);
      const report = await check(board, moves, MULTI);
      expect(report).toMatchObject({ length: slides.length, optimalLength: distance, firstDetour: astray + 1 || null });
      if (astray < 0) continue;
      detours++;
      expect(distanceAfter([...slides.slice(0, astray), report.betterSlide])).toBe(distance - astray - 1);
    }
    expect(detours).toBeGreaterThan(10);
  });

  it("claims no optimal length that it has not proven", async () => {
    const [board, options] = [await deal({ size: 5, seed: 1 }), { ...MULTI, seconds: 0.05 }];
    const solved = await solve(board, { ...options, all: true });
    expect(solved).toMatchObject({ optimal: false, count: null, solutions: [] });
    const report = await check(board, solved.moves, options);
    expect(report).toMatchObject({ solves: true, length: solved.length, optimalLength: null, firstDetour: null });
  });
});

describe("all", () => {
  it("lists every shortest solution in the convention asked for", async () => {
    expect(await solve("03/21", { all: true })).toMatchObject({ count: 2, solutions: ["DRULDR", "RDLURD"] });
    expect(await solve("03/21", { all: true, convention: "tile" })).toMatchObject({ solutions: ["ULDRUL", "LURDLU"] });
    expect(await solve("12/30", { all: true })).toMatchObject({ count: 1, solutions: [""] });
    expect(await solve("03/21")).not.toHaveProperty("count");
  });
});

describe("on the command line", () => {
  it("--all prints the 40 of the longest 3x3", async () => {
    const { status, stdout } = await slidewise(["solve", "867254301", "--all"]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("40 shortest solutions:")]);
    expect(new Set(stdout.match(/^ {2}[UDLR]{31}$/gm)).size).toBe(40);
  });

  it("--metric goes to solve and check, on a worker too", async () => {
    const board = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
    const solved = await slidewiseJson(["solve", board, "--metric", "multi", "--all"]);
    expect(solved.reports).toMatchObject([{ metric: "multi", length: 1, count: 1, solutions: ["RRR"] }]);
    const checked = await slidewise(["check", board, "RLRRR", "--metric", "multi"]);
    expect(checked.stdout).toContain("in 3 multi-tile moves.");
    expect(checked.stdout).toContain('Move 1, "R", is the first to leave an optimal path; "RRR" is better there.');
  });

  it("refuses to trace multi-tile moves", async () => {
    const { status, stderr } = await slidewise(["solve", "413726058", "--metric", "multi", "--trace"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("leave out --metric")]);
  });
});
