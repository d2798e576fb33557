import { fail, ok, type Result } from "../../../puzzle/result.js";
import { FairQueue } from "../../../runtime/fair-queue.js";
import { yieldThread } from "../../../runtime/yield.js";
import { TileSet } from "../board/tile-set.js";
import type { Animation, Replay } from "../types.js";
import { type Format, gif, webp } from "./formats.js";
import { framesOf, replaySize, type Tempo } from "./frames.js";

/** However much a server allows. It bounds the memory of one replay. */
const MAX_BYTES = 10 * 2 ** 20;
/** The moves to draw before their size is trusted to foretell the whole. */
const SAMPLE_MOVES = 32;
/** Browsers slow down any frame that is shorter. */
const SHORTEST_FRAME_MS = 20;

/** Replays wait only for others of about their own length. With two places in a line, no one owner can block it. */
const [short, medium, long] = [32, 16, 8].map((inAll) => new FairQueue({ atOnce: 2, inAll, perOwner: inAll / 4 }));

function lineFor(moves: number): FairQueue {
  return moves <= 40 ? short : moves <= 200 ? medium : long;
}

type Drawn = Result<Animation, { code: "replay-too-large" | "replay-busy" }>;

/** A GIF, or a WebP for a photo. It takes the smoothest tempo that fits in `maxBytes`. */
export async function drawReplay(replay: Replay): Promise<Drawn> {
  return lineFor(replay.moves.length).join(replay.owner, () => animate(replay)) ?? fail({ code: "replay-busy" });
}

async function animate(replay: Replay): Promise<Drawn> {
  const tiles = await TileSet.of(replay);
  const size = replaySize(replay.board);
  const format = tiles.palette ? gif(size, tiles.palette.rgb) : webp(size);
  for (const tempo of temposFor(replay)) {
    const bytes = await record(replay, tiles, format, tempo);
    if (bytes) return ok({ bytes, extension: format.extension, smooth: tempo.steps > 1 });
  }
  return fail({ code: "replay-too-large" });
}

/** Longer solutions play faster, to end within about a minute where that can be done. A lesson plays slowly. */
function temposFor({ moves: { length: moves }, guide }: Replay): Tempo[] {
  const moveMs = Math.min(guide ? 600 : 300, 60_000 / moves);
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
  const encoded = new Map<string, Buffer>();
  const parts: Buffer[] = [];
  let [total, opening] = [0, 0];
  for (const frame of framesOf(replay, tiles, tempo)) {
    await yieldThread();
    const { key, done } = frame;
    const bytes = encoded.get(key) ?? (await format.encode(frame));
    encoded.set(key, bytes);
    parts.push(bytes);
    total += bytes.length;
    if (done === 0) opening = total;
    const foretold = done < SAMPLE_MOVES ? 0 : ((total - opening) / done) * replay.moves.length;
    if (total > room || foretold > 2 * room) return undefined;
  }
  return Buffer.concat([format.header(total), ...parts, format.trailer]);
}
