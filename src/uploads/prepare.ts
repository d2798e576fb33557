import sharp, { type Region } from "sharp";
import type { Size } from "../puzzle/board.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { Semaphore } from "../runtime/semaphore.js";
import { affordablePixels, decodingBytes } from "./cost.js";
import { formatOf } from "./formats.js";
import { LIMITS, type UploadProblem } from "./limits.js";

/** The longer side of the stored copy, which is as large as any board is drawn. */
const STORED_SIDE = 640;
const STORED_BYTES = 80_000;
/** Tried in turn until the copy is small enough. Nearly every photo stops at the first. */
const ATTEMPTS = [
  { quality: 80, scale: 1 },
  { quality: 60, scale: 1 },
  { quality: 60, scale: 0.75 },
  { quality: 60, scale: 0.5 },
];

// No upload is decoded twice, so the cache of libvips would only hold memory.
sharp.cache(false);
// Each further thread would hold rows of its own.
sharp.concurrency(1);

/** Half of Node's four background threads, which also encode every board. */
const decoders = new Semaphore(2);

/** A small, upright WebP in the board's shape. It is made from bare pixels, so no metadata can carry over. */
export async function preparePhoto(
  { path, bytes }: { readonly path: string; readonly bytes: number },
  board: Size,
  memory: Semaphore,
): Promise<Result<Buffer, UploadProblem>> {
  const format = await formatOf(path);
  if (!format.ok) return format;
  const inTurn = <Value>(cost: number, work: () => Promise<Value>): Promise<Value> =>
    decoders.lend(1, () => memory.lend(cost, work));
  try {
    // Nearly all of a file can be header.
    const header = await inTurn(bytes, () => sharp(path, { limitInputPixels: false }).metadata());
    const maxPixels = Math.min(
      format.value === "jpeg" && !header.isProgressive ? LIMITS.jpegPixels : LIMITS.otherPixels,
      affordablePixels(header, bytes, STORED_SIDE, LIMITS.decodingBytes),
    );
    if (header.width * header.height > maxPixels) {
      return fail({ code: "upload-too-many-pixels", maxPixels: maxPixels - (maxPixels % 100_000) });
    }
    const size = storedSize(board);
    const cost = decodingBytes(header, bytes, STORED_SIDE);
    return ok(await inTurn(cost, async () => compress(await decode(path, size, maxPixels), size)));
  } catch (error) {
    const timedOut = error instanceof Error && error.message.includes("timeout");
    return fail(timedOut ? { code: "upload-too-slow", seconds: LIMITS.decodeSeconds } : { code: "upload-damaged" });
  }
}

function storedSize({ width, height }: Size): Size {
  const cell = Math.floor(STORED_SIDE / Math.max(width, height));
  return { width: width * cell, height: height * cell };
}

/** An animation gives its first frame. Mere warnings pass, because many phones write slightly irregular JPEG. */
async function decode(path: string, { width, height }: Size, maxPixels: number): Promise<Buffer> {
  // Cropping comes second: done at once, it would leave the end of the file unread, and damage there unseen.
  const { data, info } = await sharp(path, { limitInputPixels: maxPixels, failOn: "error", autoOrient: true })
    .timeout({ seconds: LIMITS.decodeSeconds })
    .resize(width, height, { fit: "outside", withoutEnlargement: true })
    .flatten({ background: "#ffffff" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  return sharp(data, { raw: { width: info.width, height: info.height, channels: 3 } })
    .extract(middleOf(info, width / height))
    .resize(width, height, { fit: "fill" })
    .raw()
    .toBuffer();
}

/** The largest centred part that has the given ratio of width to height. */
function middleOf(whole: Size, ratio: number): Region {
  const width = Math.min(whole.width, Math.ceil(whole.height * ratio));
  const height = Math.min(whole.height, Math.ceil(whole.width / ratio));
  return { left: (whole.width - width) >> 1, top: (whole.height - height) >> 1, width, height };
}

async function compress(pixels: Buffer, size: Size, [{ quality, scale }, ...rest] = ATTEMPTS): Promise<Buffer> {
  const copy = await sharp(pixels, { raw: { ...size, channels: 3 } })
    .resize(Math.round(size.width * scale))
    .webp({ quality })
    .toBuffer();
  return copy.length <= STORED_BYTES || rest.length === 0 ? copy : compress(pixels, size, rest);
}
