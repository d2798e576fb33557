import { once } from "node:events";
import { Worker } from "node:worker_threads";
import sharp from "sharp";
import { expect, it } from "vitest";
import { built } from "../support/build.js";
import { seededRandom } from "../support/random.js";
import { fullRun } from "../support/requirements.js";
import { appScreen, dealt, pixelsOf } from "../support/screenshots.js";

it.runIf(fullRun)("reads a board amid grain in a small heap", async () => {
  const [board, random, side] = [dealt(3, 3, 1), seededRandom(1), 1200];
  const grain = Uint8Array.from({ length: side * side * 3 }, () => random(256));
  const photo = sharp(grain, { raw: { width: side, height: side, channels: 3 } });
  const input = await appScreen(board).toBuffer();
  const picture = await pixelsOf(await photo.composite([{ input }]).png({ compressionLevel: 0 }).toBuffer());
  const options = { workerData: { picture }, resourceLimits: { maxOldGenerationSizeMb: 56 } };
  const [read] = await once(new Worker(built("src/uploads/reading-thread.ts"), options), "message");
  expect(read).toEqual({ ok: true, value: { board } });
});
