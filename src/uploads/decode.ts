import sharp, { type Sharp } from "sharp";
import type { Size } from "../puzzle/board.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { Semaphore } from "../runtime/semaphore.js";
import { affordablePixels, decodingBytes } from "./cost.js";
import { formatOf } from "./formats.js";
import { LIMITS, type UploadProblem } from "./limits.js";

export interface PictureFile {
  /** Its path, or its content. */
  readonly source: string | Uint8Array;
  readonly bytes: number;
}

export interface Decoding<Value> {
  /** The shorter side that a picture of this size will be shrunk to. */
  side(size: Size): number;
  /** Gets the picture upright, opaque and in sRGB. */
  use(image: Sharp, size: Size): Promise<Value>;
}

// No upload is decoded twice, so the cache of libvips would only hold memory.
sharp.cache(false);
// Each further thread would hold rows of its own.
sharp.concurrency(1);

/** Half of Node's four background threads, which also encode every board. */
const decoders = new Semaphore(2);

/**
 * Checks a stranger's picture against the limits, and decodes it on borrowed memory. An animation gives its first
 * frame. Mere warnings pass, because many phones write slightly irregular JPEG.
 */
export async function decode<Value>(
  { source, bytes }: PictureFile,
  memory: Semaphore,
  { side, use }: Decoding<Value>,
): Promise<Result<Value, UploadProblem>> {
  if (bytes > LIMITS.bytes) return fail({ code: "upload-too-large", maxBytes: LIMITS.bytes });
  const format = await formatOf(source);
  if (!format.ok) return format;
  const inTurn = <Done>(cost: number, work: () => Promise<Done>): Promise<Done> =>
    decoders.lend(1, () => memory.lend(cost, work));
  try {
    // Nearly all of a file can be header.
    const header = await inTurn(bytes, () => sharp(source, { limitInputPixels: false }).metadata());
    const maxPixels = Math.min(
      format.value === "jpeg" && !header.isProgressive ? LIMITS.jpegPixels : LIMITS.otherPixels,
      affordablePixels(header, bytes, side(header), LIMITS.decodingBytes),
    );
    if (header.width * header.height > maxPixels) {
      return fail({ code: "upload-too-many-pixels", maxPixels: maxPixels - (maxPixels % 100_000) });
    }
    const image = sharp(source, { limitInputPixels: maxPixels, failOn: "error", autoOrient: true })
      .timeout({ seconds: LIMITS.decodeSeconds })
      .flatten({ background: "#ffffff" })
      .toColourspace("srgb");
    return ok(await inTurn(decodingBytes(header, bytes, side(header)), () => use(image, header.autoOrient)));
  } catch (error) {
    const timedOut = error instanceof Error && error.message.includes("timeout");
    return fail(timedOut ? { code: "upload-too-slow", seconds: LIMITS.decodeSeconds } : { code: "upload-damaged" });
  }
}
