import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createCanvas } from "canvas";
import sharp from "sharp";
import { restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { BLANK, columnOf, rowOf, type Size } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { legalMoves, opposite } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { Semaphore } from "../../src/runtime/semaphore.js";
import { preparePhoto } from "../../src/uploads/prepare.js";
import { drawBoard, drawReplay, type Photo, PICTURE_THEMES, type Scene } from "../../src/view/pictures/index.js";
import { font } from "../../src/view/pictures/raster/canvas.js";
import { seededRandom } from "../../test/support/random.js";
import { figure, heading, median, milliseconds, target } from "../report.js";

const HARDEST = restoreBoard("8 6 7/2 5 4/3 0 1");
const SOLUTION = restoreMoves("LURDRUULDLDRRUULLDDRRULULDDRURD");
/** Reused by the yardstick, which makes it faster and keeps its garbage out of the other figures. */
const canvas = createCanvas(480, 480);
const random = seededRandom(5);

export async function run(): Promise<void> {
  heading("Pictures");
  const plainMs = await boards();
  await replay("31-move replay", undefined, plainMs);
  await replay("31-move photo replay", await photoFor(HARDEST), plainMs);
  await memory("50,000 boards of every size and theme", 50_000, () => randomScene(randomSize()));
  const photo = await photoFor(HARDEST);
  await memory("1,000 different photos", 1000, (count) => ({
    ...randomScene(HARDEST),
    photo: { ...photo, id: `${count}` },
  }));
}

/** One in four is of any size, and the rest are 3x3 or 4x4. */
function randomSize(): Size {
  const side = 3 + random(2);
  return random(4) === 0 ? { width: 2 + random(9), height: 2 + random(9) } : { width: side, height: side };
}

/** As in play: the last move is marked, and now and then a hint. */
function randomScene(size: Size): Scene {
  const goal = namedGoal("standard", size);
  const board = scramble(goal, random);
  const [hint, other] = legalMoves(board);
  const theme = PICTURE_THEMES[random(PICTURE_THEMES.length)];
  return { board, goal, theme, lastMoves: [opposite(other)], hint: random(10) === 0 ? hint : undefined };
}

/** Enlarged noise, which compresses about as badly as a busy photograph. */
async function photoFor(board: Size): Promise<Photo> {
  const noise = Uint8Array.from({ length: 96 * 96 * 3 }, () => random(256));
  const path = join(tmpdir(), `slidewise-bench-${process.pid}.jpg`);
  const { size } = await sharp(noise, { raw: { width: 96, height: 96, channels: 3 } })
    .resize(1280)
    .jpeg()
    .toFile(path);
  const copy = await preparePhoto({ source: path, bytes: size }, board, new Semaphore(Infinity)).finally(() =>
    rm(path),
  );
  if (!copy.ok) throw new Error(copy.problem.code);
  return { id: `bench ${board.width}`, load: async () => copy.value };
}

/** The yardstick: a 4x4 board as a first attempt would draw it, without even our lips and marks. */
function plainBoard({ board }: Scene): Buffer {
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#151824";
  pen.fillRect(0, 0, 480, 480);
  pen.font = font(52, "Bold");
  pen.textAlign = "center";
  for (const [cell, tile] of board.cells.entries()) {
    if (tile === BLANK) continue;
    const [x, y] = [16 + 114 * columnOf(board, cell), 16 + 114 * rowOf(board, cell)];
    pen.fillStyle = "#4f5be0";
    pen.beginPath();
    pen.roundRect(x, y, 106, 106, 16);
    pen.fill();
    pen.fillStyle = "#ffffff";
    pen.fillText(String(tile), x + 53, y + 71);
  }
  return canvas.toBuffer("image/png");
}

/** The first half fills the cache of sprites, as in a running bot. The second is timed: its boards have not been drawn. */
async function measure(
  scenes: readonly Scene[],
  draw: (scene: Scene) => Promise<Buffer> | Buffer,
): Promise<{ ms: number; kb: number }> {
  let largest = 0;
  const drawOne = async (scene: Scene): Promise<void> => {
    largest = Math.max(largest, (await draw(scene)).length);
  };
  const times: number[] = [];
  for (const scene of scenes) times.push(await milliseconds(() => drawOne(scene)));
  return { ms: median(times.slice(scenes.length / 2)), kb: largest / 1000 };
}

/** Gives the time of one plain board, which is the unit of the other targets. */
async function boards(): Promise<number> {
  const scenesOf = (side: number): Scene[] =>
    Array.from({ length: 400 }, () => randomScene({ width: side, height: side }));
  const ours = async (scene: Scene): Promise<Buffer> => (await drawBoard(scene)).bytes;
  const show = ({ ms, kb }: { ms: number; kb: number }): string => `${ms.toFixed(2)} ms, at most ${kb.toFixed(1)} KB`;
  const scenes = scenesOf(4);
  const [plain, cached] = [await measure(scenes, plainBoard), await measure(scenes, ours)];
  figure("480 px 4x4, drawn afresh as a full-colour PNG", show(plain));
  figure("480 px 4x4, from sprites", show(cached));
  target("  speed-up", `${(plain.ms / cached.ms).toFixed(1)} times`, "at least 4", plain.ms / cached.ms >= 4);
  target("  size", `${cached.kb.toFixed(1)} KB`, "at most 15 KB", cached.kb <= 15);
  for (const side of [3, 10]) figure(`${side}x${side}, from sprites`, show(await measure(scenesOf(side), ours)));
  const photo = await photoFor(scenes[0].board);
  figure("4x4 photo, from sprites", show(await measure(scenes, (scene) => ours({ ...scene, photo }))));
  return plain.ms;
}

async function replay(name: string, photo: Photo | undefined, plainMs: number): Promise<void> {
  const scene = { board: HARDEST, goal: namedGoal("standard", HARDEST), theme: "dark", photo } as const;
  const counter = (done: number, total: number): string => `Move ${done} of ${total}`;
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // The monitor sees a delay only between two of its own ticks.
  await sleep(10);
  const began = performance.now();
  const result = await drawReplay({ ...scene, moves: SOLUTION, maxBytes: 10 * 2 ** 20, counter });
  const ms = performance.now() - began;
  await sleep(10);
  delays.disable();
  if (!result.ok || !result.value.smooth) throw new Error("The replay lost its in-between frames");
  const [kb, held] = [result.value.bytes.length / 1000, delays.max / 1e6];
  target(name, `${ms.toFixed(0)} ms, ${(ms / plainMs).toFixed(0)} plain boards`, "at most 100", ms / plainMs <= 100);
  target("  size", `${kb.toFixed(0)} KB`, "under 1 MB", kb < 1000);
  target("  longest hold on the event loop", `${held.toFixed(0)} ms`, "at most 50 ms", held <= 50);
}

/** Resident memory, so that native leaks show too. The first fifth fills the caches. */
async function memory(name: string, total: number, sceneAt: (count: number) => Scene): Promise<void> {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  const readings: number[] = [];
  for (let count = 1; count <= total; count++) {
    await drawBoard(sceneAt(count));
    await nextTurn();
    if (count % (total / 5) !== 0) continue;
    collect();
    await sleep(100);
    readings.push(process.memoryUsage.rss() / 2 ** 20);
  }
  const growth = readings[readings.length - 1] / readings[0];
  target(`Memory over ${name}`, `${readings.map(Math.round).join(", ")} MB`, "within 10%", growth <= 1.1);
}
