import type { Colour } from "../themes.js";
import type { Pen } from "./canvas.js";
import type { Point, Rect } from "./raster.js";

export interface Stroke {
  readonly colour: Colour;
  readonly width: number;
  readonly dash?: readonly number[];
}

/** A colour fills a shape; a stroke outlines it. */
type Finish = Colour | Stroke;

export function inset({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function box(pen: Pen, { x, y, width, height }: Rect, radius: number, how: Finish): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  finish(pen, how);
}

export function disc(pen: Pen, { x, y }: Point, radius: number, how: Finish): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  finish(pen, how);
}

/** An open line if stroked, a polygon if filled. */
export function path(pen: Pen, points: readonly Point[], how: Finish): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  finish(pen, how);
}

/** Points given as multiples of `unit` from `origin`. */
export function around(origin: Point, unit: number, ...offsets: (readonly [number, number])[]): Point[] {
  return offsets.map(([x, y]) => ({ x: origin.x + x * unit, y: origin.y + y * unit }));
}

export function cross(pen: Pen, centre: Point, reach: number, stroke: Stroke): void {
  path(pen, around(centre, reach, [-1, -1], [1, 1]), stroke);
  path(pen, around(centre, reach, [-1, 1], [1, -1]), stroke);
}

/** Draws with the origin at `centre` and the x axis turned clockwise by quarter turns. */
export function turned(pen: Pen, centre: Point, quarters: number, draw: () => void): void {
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.rotate((quarters * Math.PI) / 2);
  draw();
  pen.restore();
}

export function useStroke(pen: Pen, { colour, width, dash = [] }: Stroke): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash([...dash]);
}

function finish(pen: Pen, how: Finish): void {
  if (typeof how === "string") {
    pen.fillStyle = how;
    pen.fill();
  } else {
    useStroke(pen, how);
    pen.stroke();
  }
}

/** A short piece of a line, for a legend. */
export function sampleLine(pen: Pen, centre: Point, stroke: Stroke): void {
  path(pen, around(centre, 12, [-1, 0], [1, 0]), stroke);
}
