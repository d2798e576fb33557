import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { deal, formatBoard, formatMoves, formatShortMoves, readMoves, solve } from "../../src/index.js";
import { drawBoard, drawReplay } from "../../src/library/pictures.js";
import { isSolvable } from "../../src/puzzle/board.js";
import { standard } from "../solver/helpers.js";
import { distancesTo, keyOf } from "../support/breadth-first.js";
import { decode, readBoard, readText } from "../support/pixels.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe("deal", () => {
  it("takes its size from the options, or the goal, or is 3x3", async () => {
    expect(await deal()).toMatchObject({ width: 3, height: 3 });
    expect(await deal({ size: 4 })).toMatchObject({ width: 4, height: 4 });
    expect(await deal({ size: { width: 2, height: 5 } })).toMatchObject({ width: 2, height: 5 });
    expect(await deal({ goal: "0 1 2/3 5 4" })).toMatchObject({ width: 3, height: 2 });
    expect(isSolvable(await deal({ size: "10x10", difficulty: "hard" }), standard(10))).toBe(true);
  });

  it("deals every board that can reach the goal, but the goal", async () => {
    const goal = { width: 2, height: 2, cells: [2, 1, 3, 0] };
    const boards = await Promise.all(seeds(150).map((seed) => deal({ goal, seed })));
    expect(new Set(boards.map(keyOf))).toEqual(new Set([...distancesTo(goal).keys()].slice(1)));
  });

  it.each([
    ["easy", 4, 7],
    ["medium", 8, 14],
    ["hard", 15, 21],
  ])("keeps %s in its band", async (difficulty, least, most) => {
    const distances = distancesTo(standard(3, 2));
    for (const seed of seeds(20)) {
      const distance = distances.get(keyOf(await deal({ size: "3x2", difficulty, seed })));
      expect(distance >= least && distance <= most).toBe(true);
    }
  });

  it("repeats a board only for the same seed", async () => {
    const dealt = await Promise.all([0, "0", 1, "monday", undefined, undefined].map((seed) => deal({ size: 5, seed })));
    expect(dealt[0]).toEqual(dealt[1]);
    expect(new Set(dealt.map(formatBoard)).size).toBe(5);
  });

  it.each([
    [{ size: 11 }, /10/],
    [{ difficulty: "brutal" }, /difficulty must be one of easy, medium, hard/],
    [{ goal: "zigzag" }, /zigzag/],
  ])("refuses %j", async (options, message) => {
    await expect(deal(options)).rejects.toThrow(message);
  });
});

describe("the formatters", () => {
  it("take what solve returns", async () => {
    const report = await solve("413726058");
    expect(formatBoard(report.board)).toBe("4 1 3/7 2 6/0 5 8");
    expect([formatMoves(report.moves), formatShortMoves(report.moves)]).toEqual(["UURDDR", "U2RD2R"]);
    expect(formatShortMoves(report.moves, "tile")).toBe("D2LU2L");
    expect(formatShortMoves((await solve("123456780")).moves)).toBe("");
  });

  it("keep a report's convention, or translate from it", async () => {
    const report = await solve("413726058", { convention: "tile" });
    expect([formatShortMoves(report.moves), formatShortMoves(report)]).toEqual(["D2LU2L", "D2LU2L"]);
    expect([formatMoves(report, "tile"), formatMoves(report, "blank")]).toEqual(["DDLUUL", "UURDDR"]);
    expect(formatBoard(readMoves(report.moves, report.board, report.convention).value.end)).toBe(report.goal);
  });

  it("give back any letters as they were", () => {
    const words = seeds(4 ** 4).map((number) => number.toString(4).replace(/./g, (digit) => "UDLR"[digit]));
    expect(words.map((word) => formatMoves(word))).toEqual(words);
    expect(words.map((word) => formatMoves(formatShortMoves(word)))).toEqual(words);
  });

  it("say what they cannot format", async () => {
    const unsolvable = await solve("213456780");
    expect(() => formatMoves(unsolvable)).toThrow(/solved report/);
    expect(() => formatMoves("7 4 1")).toThrow(/readMoves/);
    expect(() => formatBoard("1 1/2 0")).toThrow(RangeError);
  });
});

describe("slidewise/pictures", () => {
  const BOARD = "4 1 3/7 2 6/0 5 8";

  it("draws a dealt board as a PNG, in the theme asked for", async () => {
    const board = await deal({ size: "4x3", seed: 1 });
    const bytes = await drawBoard(board, { theme: "light" });
    expect((await sharp(bytes).metadata()).format).toBe("png");
    expect(readBoard(await decode(bytes), board, "light")).toEqual(board.cells);
  });

  it("marks a hint and the last slide, in either convention", async () => {
    const [plain, hinted, moved, both, asTile] = await Promise.all(
      [
        {},
        { hint: "U" },
        { lastMoves: "DD" },
        { hint: "U", lastMoves: "DD" },
        { hint: "D", lastMoves: ["U", "U"], convention: "tile" },
      ].map(async (options) => (await drawBoard(BOARD, options)).toString("base64")),
    );
    expect(new Set([plain, hinted, moved, both]).size).toBe(4);
    expect(asTile).toBe(both);
  });

  it("replays a report, or its moves in any form", async () => {
    const report = await solve(BOARD, { convention: "tile" });
    const counter = (done) => String(done);
    const bytes = await drawReplay(BOARD, report, { counter });
    const { format, pages } = await sharp(bytes).metadata();
    const last = await decode(bytes, pages - 1);
    expect([format, readBoard(last, standard(3), "dark")]).toEqual(["gif", standard(3).cells]);
    expect(readText(last.part({ x: 20, y: last.height - 38, width: last.width - 40, height: 34 }), [5, 6, 7])).toBe(6);
    expect(bytes.equals(await drawReplay(BOARD, report.moves, { convention: "tile", counter }))).toBe(true);
    expect(bytes.equals(await drawReplay(BOARD, [7, 4, 1, 2, 5, 8], { counter }))).toBe(true);
  });

  it("replays a report towards its own goal", async () => {
    const report = await solve("10/23", { goal: "blank-first" });
    const bytes = await drawReplay(report.board, report);
    expect(bytes.equals(await drawReplay(report.board, "L", { goal: "blank-first" }))).toBe(true);
    expect(bytes.equals(await drawReplay(report.board, "L"))).toBe(false);
  });

  it("counts a replay's moves as its report does", async () => {
    const counts = new Set();
    const counter = (done, total) => counts.add(`${done}/${total}`) && "";
    await drawReplay(BOARD, await solve(BOARD, { metric: "multi" }), { counter });
    expect([...counts]).toEqual(["0/4", "1/4", "2/4", "3/4", "4/4"]);
  });

  it("draws more replays at once than the bot would take, and one of no moves", async () => {
    const replays = await Promise.all(seeds(40).map((count) => drawReplay("12/03", count ? "R" : "")));
    expect(new Set(replays.map((bytes) => bytes.toString("latin1", 0, 6)))).toEqual(new Set(["GIF89a"]));
  });

  it.each([
    [() => drawBoard("1 1/2 0"), { code: "repeated-tile" }],
    [() => drawBoard(BOARD, { theme: "text" }), { message: expect.stringContaining("theme must be one of") }],
    [() => drawBoard(BOARD, { hint: "L" }), { message: expect.stringMatching(/left/i) }],
    [() => drawBoard(BOARD, { lastMoves: "R" }), { message: expect.stringContaining("cannot have led") }],
    [() => drawReplay(BOARD, "UUU"), { message: expect.stringContaining("3") }],
  ])("refuses what it cannot draw (%#)", async (draw, error) => {
    await expect(draw()).rejects.toMatchObject({ name: "RangeError", ...error });
  });
});
