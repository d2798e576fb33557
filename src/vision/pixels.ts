import type { Size } from "../puzzle/board.js";
import { clamp } from "./numbers.js";

/** Three bytes a pixel, red first, row by row from the top left. */
export interface Pixels extends Size {
  readonly data: Uint8Array;
}

/** One byte a pixel. */
export interface Plane extends Size {
  readonly values: Uint8Array;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point, Size {}

/** Brightness first. Red and blue tell apart what is equally bright, such as white digits on a yellow tile. */
export function planesOf({ width, height, data }: Pixels): Plane[] {
  const [brightness, red, blue] = [0, 1, 2].map(() => new Uint8Array(width * height));
  for (let at = 0; at < brightness.length; at++) {
    red[at] = data[3 * at];
    blue[at] = data[3 * at + 2];
    brightness[at] = (77 * red[at] + 150 * data[3 * at + 1] + 29 * blue[at]) >> 8;
  }
  return [brightness, red, blue].map((values) => ({ width, height, values }));
}

/** Interpolated. A pixel's own value lies at its centre, and the border's values go on outside the plane. */
export function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  const across = clamp(x - 0.5, 0, width - 1.001);
  const down = clamp(y - 0.5, 0, height - 1.001);
  const column = Math.floor(across);
  const row = Math.floor(down);
  const at = row * width + column;
  const upper = values[at] + (values[at + 1] - values[at]) * (across - column);
  const lower = values[at + width] + (values[at + width + 1] - values[at + width]) * (across - column);
  return upper + (lower - upper) * (down - row);
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

/** The smallest box that holds them all. */
export function boxAround(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
