import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { formatBoard, readBoard } from "../../src/index.js";
import { readPicture } from "../../src/library/pictures.js";
import { restoreBoard } from "../../src/notation/write.js";
import { LIMITS } from "../../src/uploads/limits.js";
import { seededRandom } from "../support/random.js";
import { appScreen, artwork, picturePuzzle } from "../support/screenshots.js";
import { fileWith, slidewise, slidewiseJson } from "./solve-support.js";

const BOARD = "4 1 3/7 2 6/0 5 8";
const screenshot = await appScreen(restoreBoard(BOARD)).toBuffer();

describe("readPicture", () => {
  it("gives what readBoard gives, also from a JPEG that says to turn it", async () => {
    const turned = await appScreen(restoreBoard(BOARD)).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    expect(await readPicture(new Uint8Array(turned))).toEqual(readBoard(BOARD));
  });

  it("offers a likely reading as a guess", async () => {
    const rows = [
      ["4", "1", "3"],
      ["7", "2", "6"],
      ["9", "5", "8"],
    ];
    const { problem } = await readPicture(await appScreen({ rows }).toBuffer());
    expect(problem).toMatchObject({ status: "invalid", code: "picture-unsure", guess: BOARD });
  });

  it("refuses what is no picture, damaged or huge, and says which of the two it is", async () => {
    const codeOf = async (...given) => (await readPicture(...given)).problem.code;
    expect(await codeOf(Buffer.from(BOARD))).toBe("upload-not-a-picture");
    expect(await codeOf(Buffer.alloc(0))).toBe("upload-not-a-picture");
    expect(await codeOf(screenshot.subarray(0, 2000))).toBe("upload-damaged");
    expect(await codeOf(Buffer.alloc(LIMITS.bytes + 1))).toBe("upload-too-large");
    const { problem } = await readPicture(screenshot, { whole: Buffer.from("%PDF-1.7") });
    expect(problem.message).toMatch(/^About "whole": That file is PDF/);
  });

  it("gets through noise within its thread's heap", async () => {
    const [below, raw] = [seededRandom(1), { width: 900, height: 900, channels: 3 }];
    const noise = Uint8Array.from({ length: 3 * 900 * 900 }, () => below(256));
    expect((await readPicture(await sharp(noise, { raw }).png().toBuffer())).problem.code).toBe("picture-no-board");
  });

  it("throws on a path, and on an option that does not exist", async () => {
    await expect(readPicture("board.png")).rejects.toThrow(TypeError);
    await expect(readPicture(screenshot, { hole: screenshot })).rejects.toThrow(RangeError);
  });
});

describe("slidewise solve", () => {
  it("reads a picture from a pipe", async () => {
    const { reports, status } = await slidewiseJson(["solve", "-", "--taps"], screenshot);
    expect([status, reports]).toMatchObject([0, [{ board: BOARD, taps: [7, 4, 1, 2, 5, 8] }]]);
  });

  it("takes picture tiles to the goal that their whole gives", async () => {
    const [board, goal] = ["1 4 2/3 0 5/6 7 8", "0 1 2/3 4 5/6 7 8"].map(restoreBoard);
    const whole = await artwork(3);
    const picture = fileWith("tiles.jpg", await picturePuzzle(whole, { board, goal }));
    const { reports } = await slidewiseJson(["solve", picture, "--whole", fileWith("whole.png", whole)]);
    expect(reports).toMatchObject([{ board: formatBoard(board), goal: formatBoard(goal), moves: "UL" }]);
    expect(await slidewise(["solve", picture, "--whole", "nowhere.png"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--whole names no file"),
    });
  });

  it("says that an unsolvable board may be misread, and which goals it can reach", async () => {
    const file = fileWith("odd.png", await appScreen(restoreBoard("2 8 3/1 6 4/7 0 5")).toBuffer());
    const { reports, status } = await slidewiseJson(["solve", file]);
    expect([status, reports[0].status]).toEqual([1, "unsolvable"]);
    expect(reports[0].message).toMatch(/may be misread.*can reach the goal "spiral"/);
  });
});
