import sharp, { type Region } from "sharp";
import type { Size } from "../puzzle/board.js";
import type { Result } from "../puzzle/result.js";
import type { Semaphore } from "../runtime/semaphore.js";
import { decode, type PictureFile } from "./decode.js";
import type { UploadProblem } from "./limits.js";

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

/** A small, upright WebP in the board's shape. It is made from bare pixels, so no metadata can carry over. */
export function preparePhoto(
  file: PictureFile,
  board: Size,
  memory: Semaphore,
): Promise<Result<Buffer, UploadProblem>> {
  const size = storedSize(board);
  return decode(file, memory, {
    side: () => STORED_SIDE,
    use: async (image) => {
      // Cropping comes second: done at once, it would leave the end of the file unread, and damage there unseen.
      const { data, info } = await image
        .resize(size.width, size.height, { fit: "outside", withoutEnlargement: true })
        .raw()
        .toBuffer({ resolveWithObject: true });
      return storedCopy({ ...info, data }, middleOf(info, size.width / size.height), board);
    },
  });
}

/** A part of an RGB picture, stretched to the board's shape and compressed. */
export async function storedCopy(
  { width, height, data }: Size & { readonly data: Uint8Array },
  part: Region,
  board: Size,
): Promise<Buffer> {
  const size = storedSize(board);
  const image = sharp(data, { raw: { width, height, channels: 3 } }).extract(part);
  return compress(await image.resize(size.width, size.height, { fit: "fill" }).raw().toBuffer(), size);
}

function storedSize({ width, height }: Size): Size {
  const cell = Math.floor(STORED_SIDE / Math.max(width, height));
  return { width: width * cell, height: height * cell };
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
