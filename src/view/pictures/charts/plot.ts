import type { Pen } from "../raster/canvas.js";
import { LEGEND_LINE, PAGE_MARGIN, PAGE_WIDTH } from "../raster/page.js";
import type { Point, Rect } from "../raster/raster.js";
import { path } from "../raster/shapes.js";
import { write } from "../raster/text.js";
import type { Theme } from "../themes.js";

export const HEADING_Y = 40;
export const HEADING_SIZE = 28;
export const LEGEND_Y = 84;
export const AXIS_TEXT_SIZE = 20;

/** Values placed in a rectangle, with zero at the bottom left. Numbers run left to right in every language. */
export class Plot {
  readonly area: Rect;
  readonly #largest: Point;

  /** It starts under the legend, and leaves `labelWidth` for the numbers on its left. */
  constructor(largest: Point, legendEnd: number, bottom: number, labelWidth: number, pageWidth = PAGE_WIDTH) {
    const [x, y] = [PAGE_MARGIN + labelWidth, legendEnd + LEGEND_LINE + 8];
    this.area = { x, y, width: pageWidth - PAGE_MARGIN - 10 - x, height: bottom - y };
    this.#largest = largest;
  }

  at(x: number, y: number): Point {
    const { area } = this;
    return { x: area.x + (area.width * x) / this.#largest.x, y: area.y + area.height * (1 - y / this.#largest.y) };
  }

  paintGrid(pen: Pen, levels: readonly number[], label: (level: number) => string, theme: Theme): void {
    const { x, width } = this.area;
    for (const level of levels) {
      const y = Math.round(this.at(0, level).y);
      const ends = [x, x + width].map((end) => ({ x: end, y }));
      path(pen, ends, { colour: level === 0 ? theme.quietText : theme.rule, width: 2 });
      write(pen, label(level), { x: x - 14, y }, { size: AXIS_TEXT_SIZE, colour: theme.quietText, align: "right" });
    }
  }

  /** The height of the labels under the horizontal axis. */
  get labelY(): number {
    return this.area.y + this.area.height + 26;
  }
}

/** The smallest of 1, 2, 5, 10, 20 and so on that covers `largest` in at most `most` steps. */
export function roundStep(largest: number, most: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((candidate) => candidate * most >= largest);
    if (step) return step;
  }
}

export function multiplesUpTo(largest: number, step: number): number[] {
  return Array.from({ length: Math.floor(largest / step) + 1 }, (_, index) => index * step);
}

/** Indexes below `count`, the first and last among them, thinned evenly so that drawing takes bounded time. */
export function thinned(count: number, most: number): number[] {
  if (count <= most) return Array.from({ length: count }, (_, index) => index);
  return Array.from({ length: most }, (_, index) => Math.round((index * (count - 1)) / (most - 1)));
}
