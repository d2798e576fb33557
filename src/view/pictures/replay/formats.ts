import { GifWriter } from "omggif";
import pLimit from "p-limit";
import type { Size } from "../../../puzzle/board.js";
import { yieldThread } from "../../../runtime/yield.js";
import { encoderOf } from "../raster/full-colour.js";
import type { Frame } from "./frames.js";

/** An animation format in which each frame replaces one rectangle of the last. */
export interface Format {
  readonly extension: "gif" | "webp";
  /** What goes before all the frames. Its length is fixed. */
  header(frameBytes: number): Buffer;
  encode(frame: Frame): Promise<Buffer>;
  readonly trailer: Buffer;
}

const KEEP_LAST_FRAME = 1;

/** For plain tiles. sharp would quantise every whole frame afresh, while ours are small and already indexed. */
export function gif({ width, height }: Size, palette: Uint8Array): Format {
  const rgb = Buffer.concat([palette], 3 * 256);
  const colours = Array.from({ length: 256 }, (_, entry) => rgb.readUIntBE(3 * entry, 3));
  const output: number[] = [];
  const writer = new GifWriter(output, width, height, { palette: colours, loop: 0 });
  const header = Buffer.from(output);
  return {
    extension: "gif",
    header: () => header,
    encode: async ({ rect, ms, draw }) => {
      const { data } = await draw();
      await yieldThread();
      output.length = 0;
      writer.setOutputBufferPosition(0);
      const timing = { delay: Math.round(ms / 10), disposal: KEEP_LAST_FRAME };
      // The package's types ask for an array, while it takes any list of bytes.
      writer.addFrame(rect.x, rect.y, rect.width, rect.height, data as unknown as number[], timing);
      return Buffer.from(output);
    },
    trailer: Buffer.from(";"),
  };
}

/** All replays together take one thread of the pool, which leaves the rest for boards and uploads. */
const oneAtATime = pLimit(1);

const IS_ANIMATED = 1 << 1;
const DO_NOT_BLEND = 1 << 1;

/**
 * For photos, which 256 colours would spoil. sharp can animate only whole frames, all in memory at once,
 * so it compresses each rectangle as a still picture, and these chunks place them.
 */
export function webp({ width, height }: Size): Format {
  const canvas = chunk("VP8X", [...littleEndian(4, IS_ANIMATED), ...littleEndian(3, width - 1, height - 1)]);
  // No background colour, and no end to the looping.
  const animation = chunk("ANIM", [0, 0, 0, 0, 0, 0]);
  return {
    extension: "webp",
    header: (frameBytes) => chunk("RIFF", [...Buffer.from("WEBP"), ...canvas, ...animation], frameBytes),
    encode: async ({ rect, ms, inMotion, draw }) => {
      const raster = await draw();
      // Nobody sees the detail of a tile in flight, and such frames are most of the file.
      const options = { quality: inMotion ? 12 : 72, effort: 0 };
      const still = await oneAtATime(() => encoderOf(raster).webp(options).toBuffer());
      const pixels = still.subarray(still.indexOf("VP8 "));
      const placing = littleEndian(3, rect.x / 2, rect.y / 2, rect.width - 1, rect.height - 1, ms);
      return Buffer.concat([chunk("ANMF", [...placing, DO_NOT_BLEND], pixels.length), pixels]);
    },
    trailer: Buffer.alloc(0),
  };
}

/** The start of a RIFF chunk, whose content goes on for `more` bytes. */
function chunk(name: string, content: number[], more = 0): Buffer {
  return Buffer.from([...Buffer.from(name), ...littleEndian(4, content.length + more), ...content]);
}

/** Whole numbers, least significant byte first, each `width` bytes long. */
function littleEndian(width: number, ...values: number[]): number[] {
  return values.flatMap((value) => Array.from({ length: width }, (_, byte) => (value >>> (8 * byte)) & 255));
}
