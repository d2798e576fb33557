import { deflateSync } from "node:zlib";
import { ChunkType, ColorType, encode_IHDR, writeChunks } from "png-tools";
import type { Size } from "../../../puzzle/board.js";
import { blit, type Piece } from "./raster.js";

/** Serves every picture. New pixels for each move would set off a full garbage collection several times a second. */
let scratch = new Uint8Array(0);

/**
 * Indexed pieces on a ground of the palette's first colour. sharp and canvas take several times as long over pixels
 * that are already indexed, and this runs on every move.
 */
export function encodeIndexedPng({ width, height }: Size, pieces: readonly Piece[], palette: Uint8Array): Buffer {
  // Each row starts with a zero, for "no filter".
  const length = (width + 1) * height;
  if (scratch.length < length) scratch = new Uint8Array(length);
  const rows = { width: width + 1, height, depth: 1, data: scratch.subarray(0, length).fill(0) } as const;
  for (const { pixels, x, y } of pieces) blit(pixels, rows, { x: x + 1, y });
  const png = writeChunks([
    { type: ChunkType.IHDR, data: encode_IHDR({ width, height, colorType: ColorType.INDEXED }) },
    { type: ChunkType.PLTE, data: palette },
    { type: ChunkType.IDAT, data: deflateSync(rows.data, { level: 2 }) },
    { type: ChunkType.IEND },
  ]);
  return Buffer.from(png.buffer);
}
