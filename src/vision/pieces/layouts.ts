import { cellCount, MAX_SIDE, MIN_SIDE, type Size } from "../../puzzle/board.js";
import { distinct, lowest, range, sum } from "../numbers.js";
import { areaOf, type Box, sharedArea } from "../pixels.js";
import type { Tiling } from "./seams.js";
import { difference, type Sums, type Swatch } from "./swatches.js";

export interface Pair {
  readonly picture: Sums;
  readonly whole: Sums;
}

/** A guess at where the board lies in the picture, and at the part of the whole that it was cut from. */
export interface Layout {
  readonly cells: Size;
  readonly box: Box;
  readonly frame: Box;
  /** Above 1 where gaps shrink the pieces, rather than cover their edges. */
  readonly zoom: number;
}

export interface Fit {
  readonly layout: Layout;
  /** 0 if every tile is just like a piece and every piece like a tile, and near 1 if they are unrelated. */
  readonly misfit: number;
}

/** A tile's rim is left out, for its border and the gap. */
const MIDDLE = 0.78;
const ROUGH = 3;
const FINE = 5;
/** The board may show as little as this of the whole's width or height. */
const SMALLEST_FRAME = 0.3;

/** For each cell of the board, how far it differs from each piece of the whole. */
export function differences(pair: Pair, layout: Layout, detail: number): Float32Array[] {
  return compare(tilesOf(pair, layout, detail), piecesOf(pair, layout, detail));
}

/** The best of the usual ways to cut a board from a picture: all of it, or its middle or start in the board's shape. */
export function usualFit(pair: Pair, { box, cells }: Tiling, contents: readonly Box[]): Fit {
  const frames = contents.flatMap((content) => {
    const { width, height } = largestIn(content, box);
    const middle = { x: content.x + (content.width - width) / 2, y: content.y + (content.height - height) / 2 };
    return [content, { ...middle, width, height }, { ...content, width, height }];
  });
  const isLike = (a: Box, b: Box): boolean => sharedArea(a, b) > 0.97 * Math.max(areaOf(a), areaOf(b));
  return bestAmong(pair, { box, cells }, distinct(frames, isLike));
}

/** The best of all frames in the board's shape, at every scale and place. */
export function searchedFit(pair: Pair, { box, cells }: Tiling): Fit {
  const largest = largestIn(pair.whole, box);
  const frames: Box[] = [];
  for (let scale = 1; scale >= SMALLEST_FRAME; scale *= 0.9) {
    const [width, height] = [scale * largest.width, scale * largest.height];
    const stops = (room: number, length: number, count: number): number[] => {
      const steps = Math.max(1, Math.min(16, Math.ceil((2.5 * count * room) / length)));
      return range(steps + 1).map((step) => (step * room) / steps);
    };
    for (const x of stops(pair.whole.width - width, width, cells.width)) {
      for (const y of stops(pair.whole.height - height, height, cells.height)) frames.push({ x, y, width, height });
    }
  }
  return bestAmong(pair, { box, cells }, frames, 2);
}

/** Moves each side of the board and of the frame, in ever smaller steps, while tiles grow more like their pieces. */
export function refine(pair: Pair, start: Layout): Layout {
  let best = start;
  for (const step of [0.16, 0.08, 0.04, 0.02]) {
    const nearest = differences(pair, best, FINE).map((row) => row.indexOf(Math.min(...row)));
    const costOf = (layout: Layout): number => {
      const pieces = piecesOf(pair, layout, FINE);
      const apart = tilesOf(pair, layout, FINE).map((tile, cell) => difference(tile, pieces[nearest[cell]]));
      return sum(apart) - Math.max(...apart);
    };
    let cost = costOf(best);
    for (let round = 0, before = Infinity; round < 3 && cost < 0.97 * before; round++) {
      before = cost;
      for (const nudge of NUDGES) {
        for (const nudged of [nudge(best, step), nudge(best, -step)]) {
          const nudgedCost = costOf(nudged);
          if (nudgedCost < cost) [best, cost] = [nudged, nudgedCost];
        }
      }
    }
  }
  return best;
}

/** With a row or a column more, on each side in turn. */
export function widerThan(layout: Layout): Layout[] {
  const { cells, box, frame } = layout;
  return SIDES.map((side) => ({
    ...layout,
    box: pushed(box, cells, side, 1),
    frame: pushed(frame, cells, side, 1),
    cells: { ...cells, [side.length]: cells[side.length] + 1 },
  })).filter(isPlayable);
}

/** With each cell cut into several. */
export function finerThan(layout: Layout): Layout[] {
  const { width, height } = layout.cells;
  return [2, 3, 4, 5]
    .map((parts) => ({ ...layout, cells: { width: parts * width, height: parts * height } }))
    .filter(isPlayable);
}

/** With several cells joined into each, the coarsest first. */
export function coarserThan(layout: Layout): Layout[] {
  const divisorsOf = (count: number): number[] => range(count, 1).filter((divisor) => count % divisor === 0);
  return divisorsOf(layout.cells.width)
    .flatMap((width) => divisorsOf(layout.cells.height).map((height) => ({ ...layout, cells: { width, height } })))
    .filter((other) => isPlayable(other) && cellCount(other.cells) < cellCount(layout.cells))
    .sort((a, b) => cellCount(a.cells) - cellCount(b.cells));
}

function isPlayable({ cells }: Layout): boolean {
  return [cells.width, cells.height].every((side) => side >= MIN_SIDE && side <= MAX_SIDE);
}

const SIDES = [
  { start: "x", length: "width", isFirst: true },
  { start: "x", length: "width", isFirst: false },
  { start: "y", length: "height", isFirst: true },
  { start: "y", length: "height", isFirst: false },
] as const;

const NUDGES: readonly ((layout: Layout, step: number) => Layout)[] = [
  ...(["frame", "box"] as const).flatMap((which) =>
    SIDES.map((side) => (layout: Layout, step: number) => ({
      ...layout,
      [which]: pushed(layout[which], layout.cells, side, which === "box" ? step / 2 : step),
    })),
  ),
  // Where both are out by as much, a step of either alone would make the fit worse.
  ...SIDES.map((side) => (layout: Layout, step: number) => ({
    ...layout,
    box: pushed(layout.box, layout.cells, side, step),
    frame: pushed(layout.frame, layout.cells, side, step),
  })),
  (layout, step) => ({ ...layout, zoom: Math.min(1.2, Math.max(0.95, layout.zoom + step / 2)) }),
];

/** With one side moved out by so many cells. */
function pushed(box: Box, cells: Size, { start, length, isFirst }: (typeof SIDES)[number], by: number): Box {
  const way = (by * box[length]) / cells[length];
  return { ...box, [start]: box[start] - (isFirst ? way : 0), [length]: box[length] + way };
}

function largestIn(room: Size, shape: Size): Size {
  const scale = Math.min(room.width / shape.width, room.height / shape.height);
  return { width: scale * shape.width, height: scale * shape.height };
}

function bestAmong(pair: Pair, board: Pick<Layout, "box" | "cells">, frames: readonly Box[], detail = ROUGH): Fit {
  const tiles = tilesOf(pair, board, detail);
  const fits = frames.map((frame) => {
    const layout = { box: board.box, cells: board.cells, frame, zoom: 1 };
    return { layout, misfit: misfitOf(compare(tiles, piecesOf(pair, layout, detail))) };
  });
  return lowest(fits, ({ misfit }) => misfit) ?? fits[0];
}

function tilesOf({ picture }: Pair, { box, cells }: Pick<Layout, "box" | "cells">, detail: number): Swatch[] {
  return picture.swatches(box, cells, MIDDLE, detail);
}

function piecesOf({ whole }: Pair, { frame, cells, zoom }: Layout, detail: number): Swatch[] {
  return whole.swatches(frame, cells, MIDDLE * zoom, detail);
}

function compare(tiles: readonly Swatch[], pieces: readonly Swatch[]): Float32Array[] {
  return tiles.map((tile) => {
    const row = new Float32Array(pieces.length);
    for (let piece = 0; piece < row.length; piece++) row[piece] = difference(tile, pieces[piece]);
    return row;
  });
}

/** How far tiles and pieces are from their nearest, against how far they are from any. The worst are the blank's. */
function misfitOf(table: readonly Float32Array[]): number {
  const count = table.length;
  const ofTiles = new Float32Array(count).fill(Infinity);
  const ofPieces = new Float32Array(count).fill(Infinity);
  let total = 0;
  for (let tile = 0; tile < count; tile++) {
    for (let piece = 0; piece < count; piece++) {
      const value = table[tile][piece];
      total += value;
      if (value < ofTiles[tile]) ofTiles[tile] = value;
      if (value < ofPieces[piece]) ofPieces[piece] = value;
    }
  }
  // The 1s keep two flat pictures from fitting.
  return ((butWorst(ofTiles) + butWorst(ofPieces)) / (2 * count - 2) + 1) / (total / count ** 2 + 1);
}

function butWorst(values: Float32Array): number {
  let [total, worst] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    total += values[at];
    worst = Math.max(worst, values[at]);
  }
  return total - worst;
}
