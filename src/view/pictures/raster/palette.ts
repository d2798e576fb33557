import type { Colour, Theme } from "../themes.js";
import type { Raster } from "./raster.js";

/** A fixed set of at most 256 colours. Mapping to it once, as a sprite is made, spares every later picture the work. */
export class Palette {
  /** Three bytes a colour. The tray's is first. */
  readonly rgb: Uint8Array;
  /** Forgets everything when full, which costs only time. */
  readonly #nearest = new Map<number, number>();

  /** The theme's colours, and for each two that can touch, the shades that smooth the edge between them. */
  constructor(theme: Theme) {
    const ramps = [
      ramp(theme.tray, theme.text, 8),
      ramp(theme.tray, theme.accent, 6),
      ramp(theme.tray, theme.good, 3),
      ramp(theme.well, theme.quietText, 5),
      ramp(theme.tray, theme.rule, 2),
      ...[...theme.away, ...theme.home, theme.dimmed].flatMap(({ face, edge, ink }) => [
        ramp(face, ink, 6),
        ramp(face, theme.tray, 3),
        ramp(face, edge, 2),
        ramp(edge, theme.tray, 3),
      ]),
    ];
    this.rgb = Buffer.from([...new Set(ramps.flat())].join(""), "hex");
  }

  index({ width, height, data: rgba }: Raster): Raster {
    const data = new Uint8Array(width * height);
    let last = -1;
    let entry = 0;
    for (let pixel = 0; pixel < data.length; pixel++) {
      const colour = (rgba[4 * pixel] << 16) | (rgba[4 * pixel + 1] << 8) | rgba[4 * pixel + 2];
      if (colour !== last) entry = this.#nearest.get(colour) ?? this.#search(colour);
      last = colour;
      data[pixel] = entry;
    }
    return { width, height, depth: 1, data };
  }

  #search(colour: number): number {
    const { rgb } = this;
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < rgb.length; at += 3) {
      const red = rgb[at] - (colour >> 16);
      const green = rgb[at + 1] - ((colour >> 8) & 255);
      const blue = rgb[at + 2] - (colour & 255);
      const distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
      if (distance < least) [best, least] = [at / 3, distance];
    }
    if (this.#nearest.size >= REMEMBERED_COLOURS) this.#nearest.clear();
    this.#nearest.set(colour, best);
    return best;
  }
}

const REMEMBERED_COLOURS = 20_000;

/** Both ends and the shades between, as six hex digits each. */
function ramp(from: Colour, to: Colour, steps: number): string[] {
  return Array.from({ length: steps + 1 }, (_, step) => mix(from, to, step / steps).slice(1));
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const [start, end] = [from, to].map((colour) => Buffer.from(colour.slice(1), "hex"));
  return `#${Buffer.from(start.map((value, at) => Math.round(value + (end[at] - value) * share))).toString("hex")}`;
}
