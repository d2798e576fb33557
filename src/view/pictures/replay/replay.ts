import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import { fail, ok, type Result } from "../../../puzzle/result.js";
import { looksOf } from "../board/looks.js";
import { TileSet } from "../board/tile-set.js";
import type { Animation, Replay } from "../types.js";
import { type Format, gif, webp } from "./formats.js";
import { framesOf, replaySize, type Tempo } from "./frames.js";

/** However much a server allows. It bounds the memory of one replay. */
const MAX_BYTES = 25 * 2 ** 20;
/** The moves to draw before their size is trusted to foretell the whole. */
const SAMPLE_MOVES = 32;
/** The work between two turns of the event loop. */
const SLICE_MS = 4;
/** Browsers slow down any frame that is shorter. */
const SHORTEST_FRAME_MS = 20;

const MAX_WAITING = 32;

const atOnce = pLimit(2);

/** A GIF, or a WebP for a photo. It takes the smoothest tempo that fits in `maxBytes`. */
export async function drawReplay(
  replay: Replay,
): Promise<Result<Animation, { code: "replay-too-large" | "replay-busy" }>> {
  if (atOnce.pendingCount >= MAX_WAITING) return fail({ code: "replay-busy" });
  return atOnce(async () => {
    const tiles = await TileSet.of(replay);
    const size = replaySize(replay.board);
    const format = tiles.palette ? gif(size, tiles.palette.rgb) : webp(size);
    const share = sharingTheLoop();
    // Painting all the sprites of a large board in one go would hold the loop.
    for (const look of looksOf(replay, tiles.hasPhoto)) {
      tiles.sprite(look);
      await share();
    }
    for (const tempo of temposFor(replay.moves.length)) {
      const bytes = await record(replay, tiles, format, tempo);
      if (bytes) return ok({ bytes, extension: format.extension, smooth: tempo.steps > 1 });
    }
    return fail({ code: "replay-too-large" });
  });
}

/** Longer solutions play faster, to end within about a minute where that can be done. */
function temposFor(moves: number): Tempo[] {
  const moveMs = Math.min(300, 60_000 / moves);
  const tempo = (steps: number, stepMs: number): Tempo => ({
    steps,
    stepMs,
    restMs: Math.max(SHORTEST_FRAME_MS, Math.round(moveMs - steps * stepMs)),
  });
  return [
    ...(moves <= 150 ? [tempo(5, 30)] : []),
    ...(moves <= 1000 ? [tempo(3, SHORTEST_FRAME_MS)] : []),
    tempo(1, SHORTEST_FRAME_MS),
  ];
}

/** Gives up as soon as the file is too large, or is on course for twice the limit. */
async function record(replay: Replay, tiles: TileSet, format: Format, tempo: Tempo): Promise<Buffer | undefined> {
  const room = Math.min(replay.maxBytes, MAX_BYTES) - format.header(0).length - format.trailer.length;
  const share = sharingTheLoop();
  const encoded = new Map<string, Buffer>();
  const parts: Buffer[] = [];
  let [total, opening] = [0, 0];
  for (const frame of framesOf(replay, tiles, tempo)) {
    const { key, done } = frame;
    const bytes = encoded.get(key) ?? (await format.encode(frame));
    encoded.set(key, bytes);
    parts.push(bytes);
    total += bytes.length;
    if (done === 0) opening = total;
    const foretold = done < SAMPLE_MOVES ? 0 : ((total - opening) / done) * replay.moves.length;
    if (total > room || foretold > 2 * room) return undefined;
    await share();
  }
  return Buffer.concat([format.header(total), ...parts, format.trailer]);
}

/** Await the result often: it lets other work run whenever a slice of time is used up. */
function sharingTheLoop(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await nextTurn();
    since = performance.now();
  };
}
