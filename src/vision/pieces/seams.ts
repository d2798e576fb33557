import { MAX_SIDE, MIN_SIDE, type Size } from "../../puzzle/board.js";
import { distinct, mean, range, ratio } from "../numbers.js";
import type { Box, Pixels } from "../pixels.js";

/** A box cut into equal cells, along which the picture has straight edges. */
export interface Tiling {
  readonly box: Box;
  readonly cells: Size;
  /** The share of its lines that can be seen, from 0 to 1. */
  readonly strength: number;
}

/** Evenly spaced lines along one axis, with `count` cells between them. */
interface Comb {
  readonly start: number;
  readonly pitch: number;
  readonly count: number;
}

/** Seams are sought at about this many pixels a side. */
const WORKING_SIDE = 560;
const SMALLEST_CELL = 12;
/** An edge is averaged over this many pixels along it, which the edges within a photo seldom survive. */
const SMOOTHING = 7;
const PEAKS = 32;
const COMBS_A_COUNT = 8;
const MOST_OBLONG = 1.85;

/** The likeliest few for each size of board, the strongest first. */
export function findTilings(pixels: Pixels): Tiling[] {
  const scale = Math.max(1, Math.round(Math.sqrt(pixels.width * pixels.height) / WORKING_SIDE));
  const small = shrunk(pixels, scale);
  const [upright, level] = [new Seams(small, true), new Seams(small, false)];
  const [acrosses, downs] = [upright.combs(), level.combs()];
  const tile = (across: Comb, down: Comb): Tiling => ({
    box: {
      x: scale * across.start,
      y: scale * down.start,
      width: scale * across.pitch * across.count,
      height: scale * down.pitch * down.count,
    },
    cells: { width: across.count, height: down.count },
    strength: Math.sqrt(upright.strength(across, down) * level.strength(down, across)),
  });
  const bestOf = (someAcross: Comb[], someDown: Comb[]): Tiling[] =>
    someAcross
      .flatMap((across) =>
        someDown.filter(({ pitch }) => ratio(pitch, across.pitch) < MOST_OBLONG).map((down) => tile(across, down)),
      )
      .sort(byStrength)
      .filter(({ cells }, rank) => rank < (cells.width === cells.height ? 10 : 2));
  return acrosses.flatMap((across) => downs.flatMap((down) => bestOf(across, down))).sort(byStrength);
}

function byStrength(a: Tiling, b: Tiling): number {
  return b.strength - a.strength;
}

/** The straight edges that run one way. A line is a column if they are upright, and otherwise a row. */
class Seams {
  private readonly lines: number;
  private readonly length: number;
  /** For each line, how many of its pixels up to each one lie on an edge. */
  private readonly counts: Uint16Array[];

  constructor(pixels: Pixels, isUpright: boolean) {
    [this.lines, this.length] = isUpright ? [pixels.width, pixels.height] : [pixels.height, pixels.width];
    const [lineStep, step] = isUpright ? [3, 3 * pixels.width] : [3 * pixels.width, 3];
    const flat = new Float32Array(this.length);
    const jumps = range(this.lines).map((line) =>
      line === 0 ? flat : jumpsAlong(pixels.data, line * lineStep, lineStep, step, this.length),
    );
    this.counts = range(this.lines + 1).map((line) => {
      const counts = new Uint16Array(this.length + 1);
      const [before, own, after] = [line - 2, line, line + 2].map((other) => jumps[other] ?? flat);
      // A board may reach the picture's border, so that is half an edge.
      const isBorder = line === 0 || line === this.lines;
      for (let at = 0; at < this.length; at++) {
        const isEdge = isBorder ? at % 2 === 0 : own[at] > 1.7 * Math.min(before[at], after[at]) + 6;
        counts[at + 1] = counts[at] + Number(isEdge);
      }
      return counts;
    });
  }

  /** For each number of cells, the combs that fit best. Either outer line may be unseen. */
  combs(): Comb[][] {
    const seen = this.counts.map((counts) => counts[this.length]);
    const peaks = range(this.lines + 1)
      .filter((line) => seen[line] > (seen[line - 1] ?? 0) && seen[line] >= (seen[line + 1] ?? 0))
      .sort((a, b) => seen[b] - seen[a])
      .slice(0, PEAKS);
    const pairs = peaks.flatMap((first) => peaks.filter((last) => last > first).map((last) => [first, last]));
    return range(MAX_SIDE - 1, MIN_SIDE).map((count) => {
      const ranked = pairs
        .flatMap(([first, last]) => combsThrough(first, last, count))
        .filter(({ start, pitch }) => pitch >= SMALLEST_CELL && start > -2 && start + count * pitch < this.lines + 2)
        .map((comb) => ({ comb, strength: this.strength(comb, { start: 0, pitch: this.length, count: 1 }) }))
        .sort((a, b) => b.strength - a.strength);
      const isLike = (a: Comb, b: Comb): boolean =>
        Math.abs(a.start - b.start) + Math.abs(a.start - b.start + count * (a.pitch - b.pitch)) < 0.15 * a.pitch;
      return distinct(
        ranked.map(({ comb }) => comb),
        isLike,
        COMBS_A_COUNT,
      );
    });
  }

  /** How much of a comb's lines can be seen within another's span. One strong line cannot make up for a missing one. */
  strength({ start, pitch, count }: Comb, span: Comb): number {
    const from = Math.max(0, Math.round(span.start));
    const to = Math.min(this.length, Math.round(span.start + span.pitch * span.count));
    const slack = Math.max(1.5, 0.04 * pitch);
    const roots = range(count + 1).map((tooth) => {
      const middle = start + tooth * pitch;
      let most = 0;
      for (let line = Math.max(0, Math.ceil(middle - slack)); line <= Math.min(this.lines, middle + slack); line++) {
        most = Math.max(most, this.counts[line][to] - this.counts[line][from]);
      }
      return Math.sqrt(most / (to - from));
    });
    return mean(roots) ** 2;
  }
}

function combsThrough(first: number, last: number, count: number): Comb[] {
  const combs: Comb[] = [];
  for (const before of [0, 1]) {
    for (const after of [0, 1]) {
      const pitch = (last - first) / (count - before - after);
      if (pitch < Infinity) combs.push({ start: first - before * pitch, pitch, count });
    }
  }
  return combs;
}

/** How far each pixel of a line differs from the line before, smoothed along it. */
function jumpsAlong(data: Uint8Array, first: number, lineStep: number, step: number, length: number): Float32Array {
  const totals = new Float32Array(length + 1);
  for (let at = 0, pixel = first; at < length; at++, pixel += step) {
    let jump = 0;
    for (let byte = pixel; byte < pixel + 3; byte++) jump += Math.abs(data[byte] - data[byte - lineStep]);
    totals[at + 1] = totals[at] + jump;
  }
  const jumps = new Float32Array(length);
  const reach = SMOOTHING >> 1;
  for (let at = 0; at < length; at++) {
    jumps[at] = (totals[Math.min(length, at + reach + 1)] - totals[Math.max(0, at - reach)]) / SMOOTHING;
  }
  return jumps;
}

/** Each pixel is the mean of a square of `scale` a side. */
function shrunk(pixels: Pixels, scale: number): Pixels {
  const [width, height] = [Math.floor(pixels.width / scale), Math.floor(pixels.height / scale)];
  const totals = new Uint16Array(3 * width * height);
  for (let y = 0; y < height * scale; y++) {
    for (let x = 0; x < width * scale; x++) {
      const to = 3 * (Math.floor(y / scale) * width + Math.floor(x / scale));
      for (let colour = 0; colour < 3; colour++)
        totals[to + colour] += pixels.data[3 * (y * pixels.width + x) + colour];
    }
  }
  return { width, height, data: new Uint8Array(totals.map((total) => total / scale ** 2)) };
}
