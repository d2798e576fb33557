import type { Size } from "../../../puzzle/board.js";

/** Pixels row by row. One byte a pixel is an index into a palette, three are RGB and four RGBA. */
export interface Raster extends Size {
  readonly depth: 1 | 3 | 4;
  readonly data: Uint8Array;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** Part of a picture, and its place there. */
export interface Piece extends Point {
  readonly pixels: Raster;
}

/** A raster of one colour, given as the bytes of one pixel. */
export function flatRaster({ width, height }: Size, pixel: Raster): Raster {
  return { width, height, depth: pixel.depth, data: Buffer.alloc(width * height * pixel.depth, pixel.data) };
}

/** Copies all of `source` into `target`, which must have the same depth and room for it. */
export function blit(source: Raster, target: Raster, { x, y }: Point): void {
  const length = source.width * source.depth;
  for (let row = 0; row < source.height; row++) {
    const pixels = source.data.subarray(row * length, (row + 1) * length);
    target.data.set(pixels, ((y + row) * target.width + x) * target.depth);
  }
}

export function crop(source: Raster, { x, y, width, height }: Rect): Raster {
  const { depth } = source;
  const data = new Uint8Array(width * height * depth);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * source.width + x) * depth;
    data.set(source.data.subarray(start, start + width * depth), row * width * depth);
  }
  return { width, height, depth, data };
}

export function withoutAlpha({ width, height, data: rgba }: Raster): Raster {
  const data = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    data[to] = rgba[from];
    data[to + 1] = rgba[from + 1];
    data[to + 2] = rgba[from + 2];
  }
  return { width, height, depth: 3, data };
}
