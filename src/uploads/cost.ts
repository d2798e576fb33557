import type { Metadata } from "sharp";
import type { Size } from "../puzzle/board.js";

// The figures here come from measuring libvips, and err on the high side.

const BASE_BYTES = 8 * 2 ** 20;
/** A picture that is read from top to bottom still has this many rows in memory. */
const ROWS_HELD = 1_800;

export type Header = Pick<
  Metadata,
  "format" | "width" | "height" | "channels" | "depth" | "isProgressive" | "chromaSubsampling"
>;

/** The most memory that it takes to decode a picture and shrink it until it just covers a square of `side`. */
export function decodingBytes(header: Header, fileBytes: number, side: number): number {
  const { format, width, height } = header;
  const shrink = Math.max(1, Math.min(width, height) / side);
  // A JPEG decoder can skip detail, by a half, a quarter or an eighth.
  const skipped = format === "jpeg" ? Math.min(8, 2 ** Math.floor(Math.log2(shrink))) : 1;
  const rows = (width * Math.min(height, ROWS_HELD) * bytesAPixel(header)) / skipped;
  const shrunk = (2 * 3 * width * height) / shrink ** 2;
  const file = format === "gif" || format === "webp" ? fileBytes : 0;
  return BASE_BYTES + file + rows + shrunk + width * height * heldWhole(header);
}

/** About how many pixels a picture of this kind and shape may have, to be decoded within `bytes`. */
export function affordablePixels(header: Header, fileBytes: number, side: number, bytes: number): number {
  for (let scale = 1; scale > 0.01; scale *= 0.95) {
    const size: Size = { width: header.width * scale, height: header.height * scale };
    if (decodingBytes({ ...header, ...size }, fileBytes * scale ** 2, side) <= bytes)
      return Math.floor(size.width * size.height);
  }
  return 0;
}

function bytesAPixel({ channels, depth }: Header): number {
  return Math.max(3, channels) * (depth === "uchar" ? 1 : 2);
}

/** Bytes for each pixel, in the kinds that have no finished row until the whole file is read. */
function heldWhole(header: Header): number {
  const { format, isProgressive, channels, chromaSubsampling } = header;
  if (format === "gif" || format === "webp") return 4;
  if (!isProgressive) return 0;
  if (format === "png") return bytesAPixel(header);
  // Two bytes a sample. Any other way of thinning out the colour is counted as none.
  return 2 * (chromaSubsampling === "4:2:0" ? 1.5 : channels);
}
