import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { GOAL_NAMES, namedGoal } from "../../../src/puzzle/goals.js";
import { scramble } from "../../../src/puzzle/scramble.js";
import { legsOf } from "../../../src/view/pictures/board/legs.js";
import { flagRect } from "../../../src/view/pictures/board/tile.js";
import { drawBoard, drawWholePhoto, PICTURE_THEMES } from "../../../src/view/pictures/index.js";
import { THEMES } from "../../../src/view/pictures/themes.js";
import { boundsOf, contrast, decode, patchwork, readBoard, readPatches, readText, rgb } from "../../support/pixels.js";
import { seededRandom } from "../../support/random.js";
import { someOf } from "../../support/requirements.js";
import { photoOf, sceneOf } from "./scenes.js";

const look = async (scene) => decode((await drawBoard(scene)).bytes);

/** The cells in which two scenes are drawn differently. */
async function changedCells(scene, change) {
  const [before, after] = [await look(scene), await look({ ...scene, ...change })];
  const cells = [...scene.board.cells.keys()];
  return cells.filter(
    (cell) => before.cell(scene.board, cell).differences(after.cell(scene.board, cell), 60).length > 20,
  );
}

describe("a board of plain tiles", () => {
  const sizes = [2, 3, 4, 5, 6, 7, 8, 9, 10]
    .map((side) => [side, side])
    .concat([
      [10, 2],
      [2, 10],
      [3, 7],
      [5, 4],
    ]);

  it.each(someOf(sizes))("shows every number in its cell at %ix%i", async (width, height) => {
    const goal = namedGoal(GOAL_NAMES[width % 3], { width, height });
    const board = scramble(goal, seededRandom(width));
    for (const theme of PICTURE_THEMES) {
      expect(readBoard(await look({ board, goal, theme }), board, theme)).toEqual(board.cells);
    }
  });

  it.each(PICTURE_THEMES)("is an indexed PNG of 480 px and at most 15 KB at 4x4, in %s", async (theme) => {
    const scene = sceneOf("1 2 3 4/5 6 0 8/9 10 11 12/13 14 15 7", { theme, lastMoves: ["R", "R"], hint: "D" });
    const { bytes, extension } = await drawBoard(scene);
    expect(await sharp(bytes).metadata()).toMatchObject({
      format: extension,
      width: 480,
      height: 480,
      isPalette: true,
    });
    expect(bytes.length).toBeLessThanOrEqual(15_000);
  });

  it.each(PICTURE_THEMES)("ticks the tiles that are home for the given goal, in %s", async (theme) => {
    const scene = sceneOf("1 2 3/4 0 5/7 8 6", { theme });
    const ticked = async (goal) => {
      const pixels = await look({ ...scene, goal });
      const { ink } = THEMES[theme].home[0];
      const corner = (cell) => pixels.cell(scene.board, cell).share(0.75, 0.1, 0.9, 0.22);
      const hasTick = (cell) => corner(cell).find(ink).length > 20 && corner(cell).find(ink).length < 200;
      return scene.board.cells.filter((_, cell) => hasTick(cell));
    };
    expect(await ticked(scene.goal)).toEqual([1, 2, 3, 4, 7, 8]);
    expect(await ticked(namedGoal("spiral", scene.board))).toEqual([1, 2, 3, 7]);
  });

  it("colours a tile by its row in the goal, not by its number", async () => {
    const scene = sceneOf("8 4 1/2 0 5/7 3 6", { theme: "rows" });
    const pixels = await look({ ...scene, goal: namedGoal("spiral", scene.board) });
    const faces = [0, 1, 2, 5].map((cell) => pixels.cell(scene.board, cell).commonest());
    expect(faces).toEqual([1, 1, 0, 2].map((row) => rgb(THEMES.rows.away[row].face)));
  });

  it("draws the blank as a marked piece", async () => {
    const scene = sceneOf("1 2 3/4 0 5/7 8 6");
    const mark = boundsOf((await look(scene)).cell(scene.board, 4).find(THEMES.dark.text));
    expect(mark.width).toBeGreaterThan(60);
    expect(mark.height).toBe(mark.width);
  });
});

describe.each([
  ["plain tiles", async () => undefined],
  ["a photo", async () => photoOf(await patchwork({ width: 3, height: 3 }).png().toBuffer())],
])("marks on %s", (_, makePhoto) => {
  it.each([
    [["D"], [5]],
    [["R"], [7]],
    [
      ["R", "R"],
      [6, 7],
    ],
    [["D", "D", "R"], [7]],
    [["L"], []],
    [[], []],
  ])("after %j mark the cells %j", async (lastMoves, cells) => {
    const scene = sceneOf("4 1 3/7 2 6/5 8 0", { photo: await makePhoto() });
    expect(await changedCells(scene, { lastMoves })).toEqual(cells);
  });

  it.each([
    ["U", [1, 4]],
    ["D", [4, 7]],
    ["L", [3, 4]],
    ["R", [4, 5]],
  ])("for the hint %s mark the tile and the blank", async (hint, cells) => {
    const scene = sceneOf("4 1 3/7 0 6/5 8 2", { photo: await makePhoto() });
    expect(await changedCells(scene, { hint })).toEqual(cells);
  });

  it.each([
    ["dim the finished tiles", { finished: [1, 2] }, [0, 1]],
    ["ring a step's tiles and flag their homes", { tiles: [3, 6] }, [2, 3, 5, 8]],
    ["follow the blank's route", { route: [..."DRU"] }, [4, 5, 7, 8]],
    ["end a route at the board's edge", { route: [..."DDR"] }, [4, 7]],
    ["are none for an empty guide", { finished: [], tiles: [], route: [] }, []],
  ])("%s, in every theme", async (_, guide, cells) => {
    for (const theme of PICTURE_THEMES) {
      const scene = sceneOf("1 2 4/3 0 7/5 8 6", { theme, photo: await makePhoto() });
      expect(await changedCells(scene, { guide })).toEqual(cells);
    }
  });

  it("leave out a hint that would go off the board", async () => {
    expect(await changedCells(sceneOf("4 1 3/7 2 6/5 8 0", { photo: await makePhoto() }), { hint: "R" })).toEqual([]);
  });
});

describe("a guide", () => {
  it.each([2, 4, 10])("names the tile on the flag of its home, at side %i", async (side) => {
    const goal = namedGoal("spiral", { width: side, height: side });
    const board = scramble(goal, seededRandom(3));
    const tiles = board.cells.filter((tile, cell) => tile !== 0 && tile !== goal.cells[cell]).slice(0, 3);
    const pixels = await look({ board, goal, theme: "dark", guide: { tiles } });
    const read = (tile) => {
      const cell = pixels.cell(board, goal.cells.indexOf(tile));
      const { x, y, width, height } = flagRect(cell.width);
      const rim = Math.round(height / 8);
      return readText(cell.part({ x: x + rim, y: y + rim, width: width - 2 * rim, height: height - 2 * rim }), tiles);
    };
    expect(tiles.length).toBeGreaterThan(1);
    expect(tiles.map(read)).toEqual(tiles);
  });

  it.each([
    ["RRDD", 4],
    ["RDLURD", 4],
    ["RRDLULD", 5],
    ["RDUL", 2],
  ])("draws the route %s solid for %i moves, so that no cell holds two solid lines", (route, moves) => {
    const solid = legsOf(sceneOf("0 1 2/3 4 5/6 7 8").board, [...route]).filter(({ exit }) => exit?.isSolid);
    expect([solid.length, new Set(solid.map(({ cell }) => cell)).size]).toEqual([moves, moves]);
  });

  it("gives each crossing of one side a lane of its own", () => {
    const legs = legsOf(sceneOf("0 1/2 3").board, [..."RDLURDLUR"]);
    const lanes = legs.flatMap(({ cell, exit }) => (cell === 0 ? [exit.lane] : []));
    expect(new Set(lanes).size).toBe(3);
    expect(legs.slice(1).map(({ entry }) => entry.lane)).toEqual(legs.slice(0, -1).map(({ exit }) => exit.lane));
  });
});

describe("a photo puzzle", () => {
  const size = { width: 4, height: 3 };
  const scrambled = "5 1 2 3/9 0 7 4/10 6 11 8";
  const whole = [...Array(12).keys()];
  const patchedPhoto = async () => photoOf(await patchwork(size).webp().toBuffer());

  it.each(GOAL_NAMES)("cuts each tile from its place in the %s goal", async (name) => {
    const goal = namedGoal(name, size);
    const scene = sceneOf(scrambled, { goal, photo: await patchedPhoto() });
    const expected = scene.board.cells.map((tile) => (tile === 0 ? undefined : goal.cells.indexOf(tile)));
    expect(readPatches(await look(scene), size)).toEqual(expected);
  });

  it("fills the gap once solved, and shows the whole on request", async () => {
    const scene = sceneOf(scrambled, { photo: await patchedPhoto() });
    expect(readPatches(await look({ ...scene, board: scene.goal }), size)).toEqual(whole);
    expect(readPatches(await decode((await drawWholePhoto(scene)).bytes), size)).toEqual(whole);
  });

  it.each(PICTURE_THEMES)("keeps its numbers readable on any photo, in %s", async (theme) => {
    for (const background of ["#ffffff", "#000000", "#4f5be0"]) {
      const photo = photoOf(
        await sharp({ create: { width: 9, height: 9, channels: 3, background } })
          .png()
          .toBuffer(),
      );
      const scene = sceneOf("4 2 3/7 0 6/5 8 1", { theme, photo });
      const pixels = await look(scene);
      for (const cell of [0, 1, 6, 8]) {
        const tag = pixels.cell(scene.board, cell).part({ x: 13, y: 11, width: 19, height: 23 });
        const ground = tag.at(0, 0);
        expect(readText(tag, [1, 2, 3, 4, 5, 6, 7, 8])).toBe(scene.board.cells[cell]);
        expect(tag.where((pixel) => contrast(pixel, ground) >= 4.5).length).toBeGreaterThan(25);
      }
    }
  });

  it("loads the photo once, even for requests that arrive together", async () => {
    const scene = sceneOf(scrambled, { photo: await patchedPhoto() });
    await Promise.all([drawBoard(scene), drawBoard({ ...scene, theme: "light" })]);
    await drawWholePhoto(scene);
    expect(scene.photo.load).toHaveBeenCalledTimes(1);
  });

  it("forgets old photos, so that its memory is bounded", async () => {
    const first = sceneOf(scrambled, { photo: await patchedPhoto() });
    await drawBoard(first);
    for (let count = 0; count < 16; count++) await drawBoard({ ...first, photo: await patchedPhoto() });
    await drawBoard(first);
    expect(first.photo.load).toHaveBeenCalledTimes(2);
  });

  it.each([
    ["gone", undefined],
    ["empty", Buffer.alloc(0)],
    ["damaged", Buffer.from("RIFF0000WEBP")],
  ])("falls back to plain tiles if the copy is %s", async (_, bytes) => {
    const scene = sceneOf(scrambled, { photo: photoOf(bytes) });
    expect(readBoard(await look(scene), size, "dark")).toEqual(scene.board.cells);
    expect(readBoard(await decode((await drawWholePhoto(scene)).bytes), size, "dark")).toEqual(scene.goal.cells);
  });

  it("asks again after the store has failed", async () => {
    const scene = sceneOf(scrambled, { photo: await patchedPhoto() });
    scene.photo.load.mockRejectedValueOnce(new Error("The database is away"));
    await expect(drawBoard(scene)).rejects.toThrow("away");
    expect((await drawBoard(scene)).extension).toBe("jpg");
  });
});
