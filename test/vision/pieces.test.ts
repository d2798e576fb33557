import sharp from "sharp";
import { expect, it } from "vitest";
import { restoreBoard } from "../../src/notation/write.js";
import { isSolvable } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { readPixels } from "../../src/vision/index.js";
import { seededRandom } from "../support/random.js";
import { fullRun } from "../support/requirements.js";
import { artwork, picturePuzzle, pixelsOf } from "../support/screenshots.js";

const whole = await artwork(1);

function puzzleOf(goal) {
  return { goal, board: scramble(goal, seededRandom(goal.cells.length)) };
}

const standard = (width, height = width) => puzzleOf(namedGoal("standard", { width, height }));

async function read(picture, finished = whole) {
  const result = readPixels(await pixelsOf(picture), await pixelsOf(finished));
  return result.ok ? { board: result.value.board, goal: result.value.pieces.goal } : result.problem;
}

it.each(
  fullRun
    ? [
        [2, 2],
        [3, 3],
        [4, 4],
        [5, 3],
        [3, 4],
        [6, 6],
        [8, 8],
        [10, 10],
      ]
    : [[5, 3]],
)("matches %ix%i tiles to a whole of another scale", async (width, height) => {
  const puzzle = standard(width, height);
  expect(await read(await picturePuzzle(whole, puzzle, { side: 56 }))).toEqual(puzzle);
});

it.each(["0 1 2/3 4 5/6 7 8", "1 2 3/4 0 5/6 7 8"])("finds the missing piece of %s", async (goal) => {
  const puzzle = puzzleOf(restoreBoard(goal));
  expect(await read(await picturePuzzle(whole, puzzle, { gap: 0 }))).toEqual(puzzle);
});

it("finds the part of the whole that the board shows", async () => {
  const [puzzle, frame] = [standard(4), { left: 130, top: 40, width: 300, height: 300 }];
  expect(await read(await picturePuzzle(whole, puzzle, { frame }))).toEqual(puzzle);
});

it("does not take a nearly solved board for a coarser or a smaller one", async () => {
  const puzzle = { ...standard(4), board: restoreBoard("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12") };
  expect(await read(await picturePuzzle(whole, puzzle))).toEqual(puzzle);
});

it("asks for the whole, and refuses another picture's", async () => {
  const picture = await picturePuzzle(whole, standard(3));
  expect(readPixels(await pixelsOf(picture)).problem).toEqual({ code: "picture-needs-whole" });
  expect(await read(picture, await artwork(2))).toEqual({ code: "picture-not-of-whole" });
});

it("is never sure with the two pictures the wrong way round", async () => {
  const puzzle = standard(3);
  const screen = sharp(await picturePuzzle(whole, puzzle, { gap: 0 }));
  const tiles = await screen.extract({ left: 25, top: 90, width: 216, height: 216 }).toBuffer();
  const lines =
    '<svg width="480" height="480"><path d="M160 0v480M320 0v480M0 160h480M0 320h480" stroke="#000" stroke-width="3"/></svg>';
  const ruled = await sharp(whole)
    .composite([{ input: Buffer.from(lines) }])
    .toBuffer();
  expect((await read(ruled, tiles)).code).toMatch(/^picture-/);
});

it("is not sure of a board whose last row is cut off", async () => {
  const puzzle = { ...standard(4), board: restoreBoard("5 1 3 4/2 0 6 8/9 10 7 11/13 14 15 12") };
  const cut = sharp(await picturePuzzle(whole, puzzle)).extract({ left: 0, top: 0, width: 338, height: 310 });
  expect((await read(await cut.toBuffer())).code).toMatch(/^picture-/);
});

it("only guesses among pieces that look the same, and guesses a board that can be solved", async () => {
  const sky = { create: { width: 480, height: 160, channels: 3, background: "#88bbff" } };
  const plain = await sharp(whole)
    .composite([{ input: sky, left: 0, top: 0 }])
    .toBuffer();
  const { code, guess } = await read(await picturePuzzle(plain, standard(3)), plain);
  expect(code).toBe("picture-unsure");
  expect(isSolvable(guess.board, guess.pieces.goal)).toBe(true);
});
