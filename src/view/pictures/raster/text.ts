import type { Colour } from "../themes.js";
import { font, type Pen } from "./canvas.js";
import { runsOf } from "./direction.js";
import { type Weight, withinFont } from "./font.js";
import type { Point } from "./raster.js";
import { type Stroke, useStroke } from "./shapes.js";

export interface Lettering {
  readonly size: number;
  readonly colour: Colour;
  readonly weight?: Weight;
  readonly align?: "left" | "center" | "right";
  /** Wider text is set smaller until it fits. */
  readonly maxWidth?: number;
  /** An outline that parts the letters from whatever lies under them. */
  readonly halo?: Stroke;
}

/** The height of Vazirmatn's digits and capitals, as a share of the font size. */
const CAP_HEIGHT = 0.71;
const ALIGNMENT = { left: 0, center: 0.5, right: 1 } as const;

export function textWidth(pen: Pen, text: string, size: number, weight: Weight = "Medium"): number {
  pen.font = font(size, weight);
  return runsOf(withinFont(text)).reduce((width, run) => width + pen.measureText(run).width, 0);
}

/** Writes one line, with the middle of its digits at the height of `at`. */
export function write(pen: Pen, text: string, at: Point, lettering: Lettering): void {
  const { colour, weight, halo, align = "center", maxWidth = Number.POSITIVE_INFINITY } = lettering;
  let { size } = lettering;
  let width = textWidth(pen, text, size, weight);
  if (width > maxWidth) {
    size = Math.max(1, Math.floor((size * maxWidth) / width));
    width = textWidth(pen, text, size, weight);
  }
  pen.fillStyle = colour;
  pen.textAlign = "left";
  let x = Math.round(at.x - width * ALIGNMENT[align]);
  const y = Math.round(at.y + (size * CAP_HEIGHT) / 2);
  if (halo) useStroke(pen, halo);
  for (const run of runsOf(withinFont(text))) {
    if (halo) pen.strokeText(run, x, y);
    pen.fillText(run, x, y);
    x += pen.measureText(run).width;
  }
}
