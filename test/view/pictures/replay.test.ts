import sharp from "sharp";
import { describe, expect, it, vi } from "vitest";
import { positionsAlong } from "../../../src/puzzle/moves.js";
import { drawBoard, drawReplay, PICTURE_THEMES } from "../../../src/view/pictures/index.js";
import { THEMES } from "../../../src/view/pictures/themes.js";
import { boundsOf, decode, patchwork, readBoard, readPatches, readText } from "../../support/pixels.js";
import { fullRun } from "../../support/requirements.js";
import { photoOf, sceneOf, walk } from "./scenes.js";

const DISCORD_LIMIT = 10 * 2 ** 20;
const replay = (scene, more = {}) => drawReplay({ maxBytes: DISCORD_LIMIT, counter: String, ...scene, ...more });
const describeFile = (bytes) => sharp(bytes).metadata();
const counterOf = (frame) => frame.part({ x: 20, y: frame.height - 38, width: frame.width - 40, height: 34 });

/** The frames on which the picture stays for longer than a step of a slide. */
async function rests(bytes) {
  const { delay } = await describeFile(bytes);
  return Promise.all(delay.flatMap((ms, page) => (ms > 50 ? [decode(bytes, page)] : [])));
}

describe("a replay", () => {
  it.each(PICTURE_THEMES)("rests on each position with its count, in %s", async (theme) => {
    const scene = { ...walk(4, 3, 7), theme };
    const { value } = await replay(scene);
    const frames = await rests(value.bytes);
    const positions = positionsAlong(scene.board, scene.moves);
    const counts = [...positions.keys()];
    expect(value).toMatchObject({ extension: "gif", smooth: true });
    expect(frames.map((frame) => readBoard(frame, scene.board, theme))).toEqual(positions.map(({ cells }) => cells));
    expect(frames.map((frame) => readText(counterOf(frame), counts))).toEqual(counts);
  });

  it("slides a tile through the places between two cells", async () => {
    const { value } = await replay(sceneOf("1 2 3/4 0 8/7 6 5", { moves: ["R"] }));
    const lefts = [];
    for (let page = 0; page <= 5; page++) {
      const row = (await decode(value.bytes, page)).part({ x: 164, y: 200, width: 304, height: 1 });
      lefts.push(boundsOf(row.find(THEMES.dark.away[0].face)).x);
    }
    expect(new Set(lefts).size).toBe(6);
    expect(lefts).toEqual(lefts.toSorted((a, b) => b - a));
    expect(lefts[0] - lefts[5]).toBe(152);
  });

  it("ends on the very pixels of the solved board, stays there and loops, in under 1 MB", async () => {
    const scene = walk(3, 3, 31);
    const { bytes } = (await replay(scene)).value;
    const { pages, delay, loop } = await describeFile(bytes);
    const solved = await decode((await drawBoard({ ...scene, board: scene.goal })).bytes);
    expect(solved.differences(await decode(bytes, pages - 1))).toEqual([]);
    expect(delay.at(-1)).toBeGreaterThanOrEqual(2000);
    expect(loop).toBe(0);
    expect(bytes.length).toBeLessThan(1_000_000);
  });

  it("of a narrow board is wider than the board, so that its counter stays large", async () => {
    const { value } = await replay(walk(2, 10, 1), { counter: () => "Move 1000 of 2000" });
    const letters = boundsOf(counterOf(await decode(value.bytes)).find(THEMES.dark.text, 60));
    expect(letters.height).toBeGreaterThanOrEqual(18);
  });

  it("of no moves is the board alone", async () => {
    const scene = walk(2, 2, 0);
    const frames = await rests((await replay(scene)).value.bytes);
    expect(frames.map((frame) => readBoard(frame, scene.board, "dark"))).toEqual([scene.goal.cells]);
  });

  it("of a photo moves its pieces and ends with the gap filled", async () => {
    const photo = photoOf(await patchwork({ width: 5, height: 3 }).png().toBuffer());
    const scene = { ...walk(5, 3, 6), photo };
    const { value } = await replay(scene);
    const expected = positionsAlong(scene.board, scene.moves).map(({ cells }) =>
      cells.map((tile) => (tile === 0 ? undefined : tile - 1)),
    );
    expected[6][14] = 14;
    expect(await describeFile(value.bytes)).toMatchObject({ format: value.extension, loop: 0 });
    expect((await rests(value.bytes)).map((frame) => readPatches(frame, scene.board))).toEqual(expected);
  });

  it("lets the event loop turn, and keeps replays that run together apart", async () => {
    const scenes = [walk(3, 3, 60), walk(4, 4, 50), walk(5, 5, 40)];
    const turn = vi.fn();
    setImmediate(turn);
    const together = await Promise.all(scenes.map((scene) => replay(scene)));
    expect(turn).toHaveBeenCalled();
    for (const [at, scene] of scenes.entries()) {
      expect((await replay(scene)).value.bytes.equals(together[at].value.bytes)).toBe(true);
    }
  });
});

describe("a replay with a guide", () => {
  const scene = sceneOf("1 2 3/7 5 6/8 4 0", { moves: [..."ULDLUR"] });
  const guide = { finished: [1, 2, 3], tiles: [4], route: scene.moves };

  it("rests on the pictures of its positions, each with what is left of the route", async () => {
    const frames = await rests((await replay(scene, { guide })).value.bytes);
    for (const [done, board] of positionsAlong(scene.board, scene.moves).entries()) {
      const still = await drawBoard({ ...scene, board, guide: { ...guide, route: scene.moves.slice(done) } });
      expect((await decode(still.bytes)).differences(frames[done], 60)).toEqual([]);
    }
  });

  it("keeps a home's flag in place while a tile slides under it", async () => {
    const { bytes } = (await replay(scene, { guide })).value;
    const flagAt = async (page) => (await decode(bytes, page)).cell(scene.board, 3).share(0.7, 0.8, 1, 1);
    const opening = await flagAt(0);
    expect(opening.find(THEMES.dark.accent).length).toBeGreaterThan(500);
    for (let page = 25; page <= 30; page++)
      expect(opening.differences(await flagAt(page)).length, `frame ${page}`).toBe(0);
  });
});

describe("replays that are asked for together", () => {
  /** The names of the replays, in the order that they end. */
  async function ends(requests) {
    const order = [];
    const ask = async ([name, moves, owner]) => (await replay(walk(2, 2, moves), { owner })).ok && order.push(name);
    await Promise.all(requests.map(ask));
    return order;
  }

  it("do not wait for another player's backlog", async () => {
    const order = await ends([...Array(6).fill(["keen", 6, "a"]), ["other", 6, "b"]]);
    expect(order.indexOf("other")).toBeLessThanOrEqual(1);
  });

  it("do not wait for longer ones, whoever asked", async () => {
    const order = await ends([...[..."abc"].map((owner) => ["long", 201, owner]), ["short", 2, "a"]]);
    expect(order).toEqual(["short", "long", "long", "long"]);
  });

  it("are refused to a player with too many waiting, and to nobody else", async () => {
    const results = await Promise.all([..."aaaaaaaaab"].map((owner) => replay(walk(2, 2, 0), { owner })));
    expect(results.map(({ problem }) => problem?.code)).toEqual([...Array(8), "replay-busy", undefined]);
    expect((await replay(walk(2, 2, 0), { owner: "a" })).ok).toBe(true);
  });

  it("are refused when too many are waiting in all", async () => {
    const results = await Promise.all(Array.from({ length: 33 }, () => replay(walk(2, 2, 0))));
    expect([results[31].ok, results[32].problem]).toEqual([true, { code: "replay-busy" }]);
  });
});

describe("a replay that is too large", () => {
  it.runIf(fullRun)("drops in-between frames to fit, to the byte, and then says so", async () => {
    const scene = walk(3, 3, 40);
    const fitted = [];
    let result = await replay(scene);
    for (; result.ok; result = await replay(scene, { maxBytes: result.value.bytes.length - 1 })) {
      const { bytes, smooth } = result.value;
      const { pages } = await describeFile(bytes);
      fitted.push({ pages, smooth });
      expect(readBoard(await decode(bytes, pages - 1), scene.board, "dark")).toEqual(scene.goal.cells);
      expect((await replay(scene, { maxBytes: bytes.length })).value.bytes.length).toBe(bytes.length);
    }
    expect(fitted).toEqual([
      { pages: 241, smooth: true },
      { pages: 161, smooth: true },
      { pages: 81, smooth: false },
    ]);
    expect(result.problem).toEqual({ code: "replay-too-large" });
  });

  it.runIf(fullRun)("still fits the thousands of moves of a 10x10 solution", async () => {
    const scene = walk(10, 10, 2501);
    const { bytes, smooth } = (await replay(scene)).value;
    const last = await decode(bytes, (await describeFile(bytes)).pages - 1);
    expect(smooth).toBe(false);
    expect(readBoard(last, scene.board, "dark")).toEqual(scene.goal.cells);
    expect(readText(counterOf(last), [2496, 2500, 2501])).toBe(2501);
  });

  it("gives up on 20,000 moves after drawing only a few", async () => {
    const counter = vi.fn(String);
    expect(await replay(walk(3, 3, 20_000), { counter })).toEqual({ ok: false, problem: { code: "replay-too-large" } });
    expect(counter.mock.calls.at(-1)[0]).toBeLessThan(100);
  });
});
