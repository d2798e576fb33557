import { deflateSync } from "node:zlib";
import encodeChunks from "png-chunks-encode";
import { blit, type Raster } from "./raster.js";

const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

/** sharp and canvas take several times as long over pixels that are already indexed, and this runs on every move. */
export function encodeIndexedPng(raster: Raster, palette: Uint8Array): Buffer {
  const { width, height } = raster;
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  // Each row starts with a zero, for "no filter".
  const rows = { ...raster, width: width + 1, data: new Uint8Array((width + 1) * height) };
  blit(raster, rows, { x: 1, y: 0 });
  const chunks = { IHDR: header, PLTE: palette, IDAT: deflateSync(rows.data, { level: 3 }), IEND: Buffer.alloc(0) };
  return Buffer.from(encodeChunks(Object.entries(chunks).map(([name, data]) => ({ name, data }))).buffer);
}
