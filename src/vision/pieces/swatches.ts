import { cellCount, columnOf, rowOf, type Size } from "../../puzzle/board.js";
import { clamp, range, sum } from "../numbers.js";
import type { Box, Pixels } from "../pixels.js";

/** A cell at a few pixels a side: for each, its brightness and two differences of colour. */
export type Swatch = Float32Array;

/** Colour counts for less than brightness, since JPEG blurs it and apps tint the tiles that are home. */
const COLOUR_WEIGHT = 0.3;

/** A summed-area table, from which the mean colour of any box comes in constant time. */
export class Sums {
  readonly width: number;
  readonly height: number;
  private readonly totals: Uint32Array;

  constructor({ width, height, data }: Pixels) {
    this.width = width;
    this.height = height;
    const stride = 3 * (width + 1);
    const totals = new Uint32Array(stride * (height + 2) + 3);
    for (let y = 0; y < height; y++) {
      for (let at = 0, to = (y + 1) * stride + 3; at < 3 * width; at++, to++) {
        totals[to] = data[3 * y * width + at] + totals[to - 3] + totals[to - stride] - totals[to - stride - 3];
      }
    }
    this.totals = totals;
  }

  /** Cuts a box into cells, and gives a swatch of the middle `share` of each, at `detail` pixels a side. */
  swatches(box: Box, cells: Size, share: number, detail: number): Swatch[] {
    const [width, height] = [box.width / cells.width, box.height / cells.height];
    return range(cellCount(cells)).map((cell) => {
      const x = box.x + (columnOf(cells, cell) + (1 - share) / 2) * width;
      const y = box.y + (rowOf(cells, cell) + (1 - share) / 2) * height;
      return this.swatch({ x, y, width: share * width, height: share * height }, detail);
    });
  }

  private swatch(box: Box, detail: number): Swatch {
    const { totals } = this;
    const stride = 3 * (this.width + 1);
    const xs = cuts(box.x, box.width, detail, this.width);
    const ys = cuts(box.y, box.height, detail, this.height);
    const swatch = new Float32Array(3 * detail * detail);
    for (let row = 0, at = 0; row < detail; row++) {
      for (let column = 0; column < detail; column++) {
        const width = Math.max(1, xs[column + 1] - xs[column]);
        const height = Math.max(1, ys[row + 1] - ys[row]);
        const top = ys[row] * stride + 3 * xs[column];
        const bottom = top + height * stride;
        const red = boxTotal(totals, top, bottom, 3 * width) / (width * height);
        const green = boxTotal(totals, top + 1, bottom + 1, 3 * width) / (width * height);
        const blue = boxTotal(totals, top + 2, bottom + 2, 3 * width) / (width * height);
        swatch[at++] = 0.3 * red + 0.59 * green + 0.11 * blue;
        swatch[at++] = COLOUR_WEIGHT * (red - green);
        swatch[at++] = COLOUR_WEIGHT * (blue - green);
      }
    }
    return swatch;
  }
}

/** The mean difference of a pixel, out of about 255. */
export function difference(a: Swatch, b: Swatch): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += Math.abs(a[at] - b[at]);
  return (3 * total) / a.length;
}

/** How far its pixels are from its first, on average. A flat colour has none. */
export function roughness(swatch: Swatch): number {
  return difference(
    swatch,
    swatch.map((_, at) => swatch[at % 3]),
  );
}

/** How far the facing sides of neighbouring cells differ, added up. A picture in one piece has the least. */
export function breaksAmong(swatches: readonly Swatch[], cells: Size): number {
  const detail = Math.sqrt(swatches[0].length / 3);
  const rowIn = (swatch: Swatch, row: number): Swatch => swatch.subarray(3 * row * detail, 3 * (row + 1) * detail);
  const columnIn = (swatch: Swatch, column: number): Swatch =>
    swatch.filter((_, at) => Math.floor(at / 3) % detail === column);
  const breaks = swatches.flatMap((swatch, cell) => [
    columnOf(cells, cell) > 0 ? difference(columnIn(swatch, 0), columnIn(swatches[cell - 1], detail - 1)) : 0,
    rowOf(cells, cell) > 0 ? difference(rowIn(swatch, 0), rowIn(swatches[cell - cells.width], detail - 1)) : 0,
  ]);
  return sum(breaks);
}

function boxTotal(totals: Uint32Array, top: number, bottom: number, across: number): number {
  return totals[bottom + across] - totals[bottom] - totals[top + across] + totals[top];
}

/** Past the picture's edge, its last pixels go on. */
function cuts(start: number, length: number, parts: number, end: number): number[] {
  const places: number[] = [];
  for (let at = 0; at <= parts; at++) places.push(clamp(Math.round(start + (length * at) / parts), 0, end - 1));
  return places;
}
