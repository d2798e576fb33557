import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { audit, check, compare, deal, formatBoard, formatMoves, readBoard, readMoves, solve } from "../src/index.js";
import { drawBoard, drawReplay } from "../src/library/pictures.js";
import { fileWith, finished, slidewiseJson, startNode, withoutBot } from "./cli/solve-support.js";
import { built } from "./support/build.js";
import { sharedCacheDir as cacheDir } from "./support/solver.js";

describe("the library", () => {
  it("returns what the command line prints", async () => {
    const solved = await slidewiseJson(["solve", "281463075", "--goal", "spiral", "--convention", "tile"]);
    const report = await solve("281463075", { goal: "spiral", convention: "tile" });
    expect(report).toEqual({ ...solved.reports[0], length: 12, ms: expect.any(Number) });
    const checked = await slidewiseJson(["check", "413726058", "UDUURDDR"]);
    expect(await check("413726058", "UDUURDDR")).toEqual(checked.reports[0]);
  });

  it("takes boards, rows and cells, and checks them like text", async () => {
    const board = { width: 3, height: 2, cells: [1, 2, 3, 4, 0, 5] };
    expect(await solve(board)).toMatchObject({ board: "1 2 3/4 0 5", moves: "R" });
    expect(
      await solve(board.cells, {
        size: board,
        goal: [
          [1, 0, 3],
          [4, 2, 5],
        ],
      }),
    ).toMatchObject({ moves: "U" });
    expect(await solve({ ...board, cells: [1, 2, 3, 4, 0, 4] })).toMatchObject({
      status: "invalid",
      code: "repeated-tile",
    });
    expect(await solve(Uint8Array.from(board.cells), { size: "3x2" })).toMatchObject({ moves: "R" });
    expect(await solve(undefined)).toMatchObject({ status: "invalid", code: "no-board" });
  });

  it("throws on a wrong option", async () => {
    await expect(solve("413726058", { heuristic: "euclid" })).rejects.toThrow(/heuristic must be one of/);
    await expect(check("413726058", "U", { seconds: 0 })).rejects.toThrow(RangeError);
  });

  it.each([
    ["solve", (options) => solve("1 2/0 3", options)],
    ["check", (options) => check("1 2/0 3", "R", options)],
    ["compare", (options) => compare("1 2/0 3", options)],
    ["deal", deal],
    ["audit", (options) => audit(() => 0, options)],
    ["drawBoard", (options) => drawBoard("1 2/0 3", options)],
    ["drawReplay", (options) => drawReplay("1 2/0 3", "R", options)],
  ])("refuses a misspelt option in %s, and lets another function's pass", async (_, call) => {
    const refusal = { name: "RangeError", message: expect.stringMatching(/no option "gaol".* goal,/) };
    await expect(call({ gaol: "blank-first" })).rejects.toMatchObject(refusal);
    await expect(call({ size: 2, seed: 1, theme: "light", seconds: 1 })).resolves.toBeDefined();
  });

  it("reads and writes boards and moves", () => {
    const board = readBoard("[[4,1,3],[7,2,6],[None,5,8]]").value;
    expect(formatBoard(board)).toBe("4 1 3/7 2 6/0 5 8");
    expect(formatMoves(readMoves("down x2, left", board, "tile").value.moves)).toBe("UUR");
    expect(readBoard("4 1 2 5 0 3").problem.message).toContain('"3x2" or "2x3"');
  });

  it("counts any shortest solution as one", async () => {
    for (const moves of ["RDLURD", "DRULDR"]) {
      expect(await check("03/21", moves)).toMatchObject({ solves: true, optimalLength: 6, firstDetour: null });
    }
  });

  it("names the detour in the convention judged by", async () => {
    const report = await check("413726058", ["D", "U", "D", "D", "L", "U", "U", "L"]);
    expect(report).toMatchObject({ convention: "tile", firstDetour: 2, betterMove: "D" });
  });

  it("judges moves on a board that cannot be solved", async () => {
    const report = await check("281463075", "U");
    expect(report).toMatchObject({ legal: true, solves: false, optimalLength: null });
    expect(report.message).toContain("spiral");
  });

  it("claims no optimal length that it has not proven", async () => {
    const board = Array.from({ length: 36 }, (_, cell) => (35 - cell) % 36);
    const options = { goal: "blank-first", seconds: 0.05, cacheDir };
    const { moves, optimal } = await solve(board, options);
    const report = await check(board, moves, options);
    expect([optimal, report.solves, report.optimalLength]).toEqual([false, true, null]);
    expect(report.lowerBound).toBeLessThan(report.bestLength);
  });

  it("refuses to load its pictures in a worker thread, and the process lives", async () => {
    const entry = JSON.stringify(built("src/library/pictures.ts"));
    const script = `import { Worker } from "node:worker_threads";
      new Worker(${entry}).on("error", ({ message }) => console.log(message));`;
    const run = await finished(startNode([fileWith("worker.mjs", script)]));
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("main thread only") });
  });

  it("loads nothing of the bot, and lets the process exit after using threads", async () => {
    const script = `const { solve } = await import(${JSON.stringify(pathToFileURL(built("src/index.ts")))});
      console.log((await solve("1 2 3 4/5 6 7 8/9 0 10 11")).moves);`;
    const run = await finished(startNode(["--import", withoutBot, fileWith("use.mjs", script)]));
    expect(run).toEqual({ status: 0, stdout: "RR\n", stderr: "" });
  });
});
