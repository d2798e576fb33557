import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { SEARCHES } from "../../src/solver/search/rules.js";
import { fileWith, slidewise, slidewiseJson } from "./solve-support.js";

const COLUMBIA = ["6 1 8/4 0 2/7 3 5", "--goal", "blank-first"];
const NEAR = "4 1 3/7 2 6/0 5 8";

describe("slidewise compare", () => {
  it("prints a line for each search, with the figures of Columbia's course", async () => {
    const { reports, status } = await slidewiseJson(["compare", ...COLUMBIA]);
    expect([status, reports.map(({ search }) => search)]).toEqual([0, SEARCHES]);
    expect(reports.slice(0, 2)).toMatchObject([
      { heuristic: "none", status: "solved", length: 20, optimal: true, expanded: 54_094, maxDepth: 21 },
      { length: 46_142, optimal: false, expanded: 51_015, maxDepth: 46_142 },
    ]);
    for (const { moves, length, optimal } of reports) expect([moves.length, optimal]).toEqual([length, length === 20]);
  });

  it("reads the order and writes the moves in the tile's convention, the same in CSV as in JSON", async () => {
    const flags = ["compare", NEAR, "--searches", "BFS, A*", "--goal-test", "generate"];
    const { reports } = await slidewiseJson([...flags, "--order", "RLDU"]);
    const { stdout } = await slidewise([...flags, "--order", "LRUD", "--convention", "tile", "--csv"]);
    expect(reports.map(({ moves }) => moves)).toEqual(["UURDDR", "UURDDR"]);
    expect(parse(stdout, { columns: true, cast: true })).toMatchObject(
      reports.map(({ search, expanded, generated, branching }) => {
        return { search, expanded, generated, branching, moves: "DDLUUL", order: "LRUD", goalTest: "generate" };
      }),
    );
  });

  it("gives the means of a file by depth, and states its rules", async () => {
    const file = fileWith("depths.txt", ["1 2 3/4 5 6/7 0 8", NEAR, "1 2 3/4 5 0/7 8 6"].join("\n"));
    const { stdout, status } = await slidewise(["compare", file, "--searches", "bfs,astar", "--ties", "last"]);
    expect(status).toBe(0);
    // Breadth-first search expands the start and then two nodes of the first board, and one of the last.
    expect(stdout).toMatch(/^Mean nodes expanded.*\nDepth +Boards +bfs +astar\n1 +2 +2\.5 +1\.0\n6 +1 /m);
    expect(stdout).toContain("Rules: order UDLR, ties last, goal test on expand.");
  });

  it("keeps the counters of a search that stops, and exits 0", async () => {
    const far = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    const { reports, status } = await slidewiseJson(["compare", far, "--searches", "iddfs", "--seconds", "0.01"]);
    expect([status, reports]).toMatchObject([0, [{ status: "stopped", moves: null, optimal: false }]]);
    expect(reports[0].expanded).toBeGreaterThan(1000);
  });

  it.each([
    [["2 1 3/4 5 6/7 8 0"], 1, /is unsolvable/],
    [["1 1 3/4 5 6/7 8 0"], 2, /1/],
    [[`${Array.from({ length: 25 }, (_, cell) => (cell + 1) % 25)}`], 2, /up to 16 cells/],
    [[NEAR, "--order", "UDL"], 2, /each of U, D, L and R once/],
    [[NEAR, "--searches", "bfs,beam"], 2, /one or more of bfs, dfs/],
  ])("refuses %j with status %i", async (words, status, message) => {
    const run = await slidewise(["compare", ...words]);
    expect([run.status, run.stdout + run.stderr]).toEqual([status, expect.stringMatching(message)]);
  });
});

describe("slidewise solve --trace", () => {
  it("follows a course's variant to the path, and counts as the answer does", async () => {
    const variant = ["--order", "RLDU", "--ties", "last", "--goal-test", "generate"];
    const { reports, stderr } = await slidewiseJson(["solve", ...COLUMBIA, "--trace", "--steps", "5000", ...variant]);
    expect(stderr.match(/^Step \d+: expand/gm)).toHaveLength(reports[0].expanded);
    expect(stderr).toContain("Rules: order RLDU, ties last, goal test on generate.");
    expect(stderr).toContain(`  Path: ${reports[0].moves}\n`);
  });

  it.each([
    ["bfs", "g=0", "#1 g=1, #2 g=1, #3 g=1, #4 g=1", false],
    ["dfs", "g=0", "#4 g=1, #3 g=1, #2 g=1, #1 g=1", false],
    ["greedy", "g=0 h=4", "#3 h=3, #1 h=5, #2 h=5, #4 h=5", true],
    ["astar", "g=0 h=4 f=4", "#3 f=4, #1 f=6, #2 f=6, #4 f=6", true],
  ])("shows only the numbers and rules that %s has", async (search, numbers, queue, hasTies) => {
    const { stdout } = await slidewise(["solve", "123506478", "--trace", "--steps", "1", "--search", search]);
    expect(stdout).toContain(`4 7 8  ${numbers}  *\n`);
    expect(stdout).toContain(`queue (4): ${queue};`);
    expect([/ties/i.test(stdout), stdout.includes("in reverse")]).toEqual([hasTies, search === "dfs"]);
  });

  it("is needed for a variant", async () => {
    const { status, stderr } = await slidewise(["solve", NEAR, "--ties", "last"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("add --trace")]);
  });
});
