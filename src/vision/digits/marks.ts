import { lowest, ratio } from "../numbers.js";
import type { Box, Plane } from "../pixels.js";
import { visitRegions } from "./regions.js";

/** A patch of ink that may be a digit. */
export interface Mark extends Box {
  /** The plane in which it stands out most. */
  readonly plane: Plane;
  readonly isLight: boolean;
  /** At how many thresholds it has about this box. Print is steady, and the blotches of a photo are not. */
  readonly steadiness: number;
}

/** In pixels. Anything lower can only be a Persian zero, which is a dot. */
export const LOWEST_DIGIT = 6;
const LOWEST_DOT = 3;
/** Two wide digits that touch. */
const WIDEST_SHAPE = 2.6;
/** Above this height, print is cut out alike by two thresholds at least. */
const SMALL_PRINT = 14;
/** Bounds the time that a noisy picture takes. */
const MOST_MARKS = 3500;
/**
 * Bounds its memory. A busy photo has 30,000 clusters, and grain half a million, nearly all of them low. So the low
 * ones stop first, and large digits are still found.
 */
const MOST_CLUSTERS = { low: 32_000, tall: 50_000 };
const TALL = 24;
/** JPEG keeps brightness sharper than colour. */
const BRIGHTNESS_BONUS = 1.6;

/** Regions with nearly the same box. */
interface Cluster extends Box {
  readonly isLight: boolean;
  /** For each plane: how many regions, and the sums of their x, y, width and height. */
  readonly sums: number[][];
}

/** The steadiest first. */
export function findMarks(planes: readonly Plane[]): Mark[] {
  const buckets = new Map<number, Cluster[]>();
  let clusters = 0;
  for (const [index, plane] of planes.entries()) {
    visitRegions(plane, (x, y, width, height, isLight) => {
      if (!mayBePrint(width, height) || height > 0.6 * plane.height) return;
      const box = { x, y, width, height };
      const key = bucketOf(box, isLight);
      const bucket = buckets.get(key) ?? [];
      let cluster = bucket.findLast((other) => isSameBox(other, box));
      if (!cluster) {
        if (clusters >= MOST_CLUSTERS[height < TALL ? "low" : "tall"]) return;
        clusters++;
        cluster = { x, y, width, height, isLight, sums: [] };
        if (bucket.push(cluster) === 1) buckets.set(key, bucket);
      }
      cluster.sums[index] ??= [0, 0, 0, 0, 0];
      const sums = cluster.sums[index];
      sums[0]++;
      sums[1] += x;
      sums[2] += y;
      sums[3] += width;
      sums[4] += height;
    });
  }
  return [...buckets.values()]
    .flatMap((bucket) => bucket.map((cluster) => markOf(cluster, planes)).filter(isSteady))
    .sort((a, b) => b.steadiness - a.steadiness)
    .slice(0, MOST_MARKS);
}

function mayBePrint(width: number, height: number): boolean {
  if (height < LOWEST_DIGIT) return height >= LOWEST_DOT && ratio(width, height) < 1.5;
  return width < WIDEST_SHAPE * height && width > height / 16;
}

/** Like boxes nearly always share a bucket. Small ones are many, so theirs are finer. */
function bucketOf({ x, y, width, height }: Box, isLight: boolean): number {
  const side = height < TALL ? 12 : 48;
  const place = Math.floor((y + height / 2) / side) * 1024 + Math.floor((x + width / 2) / side);
  return 4 * place + (side === 12 ? 0 : 2) + Number(isLight);
}

function isSameBox(a: Box, b: Box): boolean {
  const slack = Math.max(1, 0.08 * a.height);
  return (
    Math.abs(a.x - b.x) <= slack &&
    Math.abs(a.y - b.y) <= slack &&
    Math.abs(a.x + a.width - b.x - b.width) <= slack &&
    Math.abs(a.y + a.height - b.y - b.height) <= slack
  );
}

function markOf({ isLight, sums }: Cluster, planes: readonly Plane[]): Mark {
  const best = lowest(planes.keys(), (at) => -(sums[at]?.[0] ?? 0) * (at === 0 ? BRIGHTNESS_BONUS : 1)) ?? 0;
  const [count, x, y, width, height] = sums[best];
  const plane = planes[best];
  return {
    x: x / count,
    y: y / count,
    width: width / count,
    height: height / count,
    plane,
    isLight,
    steadiness: count,
  };
}

function isSteady({ height, steadiness }: Mark): boolean {
  return steadiness >= 2 || (height >= LOWEST_DIGIT && height <= SMALL_PRINT);
}
