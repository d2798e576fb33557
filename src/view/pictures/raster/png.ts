import { constants, deflateRawSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { ChunkType, ColorType, encode_IHDR, writeChunks } from "png-tools";
import type { Size } from "../../../puzzle/board.js";
import { blit, type Piece, type Raster } from "./raster.js";

/*
 * This runs on every move, and nearly all of its time is compression. A move changes only one or two rows of tiles, so
 * each row is a band that is compressed by itself and kept. Deflate allows that: blocks that were flushed to a whole
 * byte can be laid end to end, between zlib's header and its checksum (RFC 1950 and 1951).
 */

const ZLIB_HEADER = Uint8Array.of(0x78, 0x01);
/** An empty block that is marked as the last. */
const LAST_BLOCK = Uint8Array.of(0x03, 0x00);
const ADLER_MODULUS = 65_521;
/** A smaller window and tables than zlib's default compress a band as well, and are quicker to set up. */
const DEFLATE = { level: 3, windowBits: 14, memLevel: 6, finishFlush: constants.Z_SYNC_FLUSH };

/** A band takes 2 to 3 KB, so this holds the boards of about 800 games: as many as one process can keep moving. */
const bands = new LRUCache<string, Uint8Array>({ maxSize: 8 * 2 ** 20, sizeCalculation: ({ length }) => length });

/** Serves every band. New pixels for each move would set off a full garbage collection several times a second. */
let scratch = new Uint8Array(0);

/**
 * Indexed pieces on a ground of the palette's first colour. They stand in rows, from the top down, and do not overlap.
 * sharp and canvas take several times as long over pixels that are already indexed.
 */
export function encodeIndexedPng(size: Size, pieces: readonly Piece[], palette: Uint8Array): Buffer {
  const { width, height } = size;
  const tops = [...new Set(pieces.map(({ y }) => y))];
  const blocks = tops.map((y, row) => {
    const own = pieces.filter((piece) => piece.y === y);
    return band(width, row === 0 ? 0 : y, tops[row + 1] ?? height, own);
  });
  const png = writeChunks([
    { type: ChunkType.IHDR, data: encode_IHDR({ width, height, colorType: ColorType.INDEXED }) },
    { type: ChunkType.PLTE, data: palette },
    { type: ChunkType.IDAT, data: Buffer.concat([ZLIB_HEADER, ...blocks, LAST_BLOCK, adler32(size, pieces)]) },
    { type: ChunkType.IEND },
  ]);
  return Buffer.from(png.buffer);
}

/** The lines from `top` to `bottom`, compressed. Each starts with a zero, for "no filter". */
function band(width: number, top: number, bottom: number, pieces: readonly Piece[]): Uint8Array {
  const height = bottom - top;
  const key = [width, height, ...pieces.map(({ pixels, x, y }) => `${summaryOf(pixels).id} ${x} ${y - top}`)].join();
  const known = bands.get(key);
  if (known) return known;
  const length = (width + 1) * height;
  if (scratch.length < length) scratch = new Uint8Array(length);
  const lines = { width: width + 1, height, depth: 1, data: scratch.subarray(0, length).fill(0) } as const;
  for (const { pixels, x, y } of pieces) blit(pixels, lines, { x: x + 1, y: y - top });
  // It is copied, since zlib gives a view of a much larger buffer.
  const block = new Uint8Array(deflateRawSync(lines.data, DEFLATE));
  bands.set(key, block);
  return block;
}

/**
 * zlib's checksum of all the lines: 1 plus the sum of their bytes, and their length plus the sum of each byte times its
 * distance from the end. The ground is zeros, so only the pieces count.
 */
function adler32({ width, height }: Size, pieces: readonly Piece[]): Buffer {
  const line = width + 1;
  let [plain, weighted] = [1, line * height];
  for (const { pixels, x, y } of pieces) {
    const { sum, timesRow, timesColumn } = summaryOf(pixels);
    const cornerToEnd = (height - y) * line - (x + 1);
    plain += sum;
    weighted += sum * cornerToEnd - timesRow * line - timesColumn;
  }
  const checksum = Buffer.alloc(4);
  checksum.writeUInt16BE(weighted % ADLER_MODULUS, 0);
  checksum.writeUInt16BE(plain % ADLER_MODULUS, 2);
  return checksum;
}

/** A sprite's name in a band's key, and the sums of its bytes: as they are, times their row, and times their column. */
interface Summary {
  readonly id: number;
  sum: number;
  timesRow: number;
  timesColumn: number;
}

const summaries = new WeakMap<Raster, Summary>();
let lastId = 0;

function summaryOf(sprite: Raster): Summary {
  const known = summaries.get(sprite);
  if (known) return known;
  const summary = { id: ++lastId, sum: 0, timesRow: 0, timesColumn: 0 };
  for (let row = 0; row < sprite.height; row++) {
    for (let column = 0; column < sprite.width; column++) {
      const byte = sprite.data[row * sprite.width + column];
      summary.sum += byte;
      summary.timesRow += byte * row;
      summary.timesColumn += byte * column;
    }
  }
  summaries.set(sprite, summary);
  return summary;
}
