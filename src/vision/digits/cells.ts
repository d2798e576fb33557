import { BLANK } from "../../puzzle/board.js";
import { range, ratio, sum } from "../numbers.js";
import { centreOf } from "../pixels.js";
import { type Glyph, gapBetween } from "./glyphs.js";
import { type Grid, placesIn } from "./grids.js";
import { HEIGHT_RATIO, lengthOf, offsetFrom, type Place } from "./lattice.js";
import type { Mark } from "./marks.js";
import { SHAPES } from "./network.js";

// A cost is the negative logarithm of a chance, so costs add up: 0 is certain, and 3 is one in twenty.

/** For each digit, the shapes that write it. A Persian zero is a dot, which is found by its place alone. */
const SCRIPTS = {
  latin: [..."0123456789"],
  persian: ["", "1", "۲", "۳", "۴", "۵0", "۶", "۷", "۸", "9"],
};
export type Script = keyof typeof SCRIPTS;

export interface Ink {
  readonly marks: readonly Mark[];
  readonly glyphs: readonly Glyph[];
}

/** The cost of a number of which nothing can be seen. */
export const UNSEEN = 9;
/** The most that it costs to leave a glyph out of a reading. */
const IGNORING = 6;
/** The cost of joining digits that are further apart than others on this board. */
const STRETCHING = 2.5;
const NUMBERS = 100;

/** For each cell, the cost of each number below 100, and of the blank. */
export function cellCosts(grid: Grid, { marks, glyphs }: Ink, script: Script): Float32Array[] {
  return placesIn(grid).map((place) => {
    const near = glyphsAt(grid, place, glyphs);
    const widestGap = Math.max(0.6, grid.widestGap);
    const costs = new Float32Array(NUMBERS).fill(UNSEEN);
    const offer = (number: number, cost: number, used: readonly Glyph[]): void => {
      const isBeside = (other: Glyph): boolean =>
        used.some((glyph) => Math.min(gapBetween(glyph, other), gapBetween(other, glyph)) <= widestGap);
      const ignored = near.filter((other) => !used.includes(other) && isBeside(other));
      costs[number] = Math.min(costs[number], cost + sum(ignored.map(costOfIgnoring)));
    };
    costs[BLANK] = Math.min(UNSEEN, sum(near.map(costOfIgnoring)));
    for (const first of near) {
      const hasZero = script === "persian" && marks.some((mark) => isPersianZero(mark, first));
      for (const [digit, cost] of digitCosts(first, script).entries()) {
        offer(digit, cost + (hasZero ? IGNORING : 0), [first]);
        if (hasZero) offer(10 * digit, cost, [first]);
      }
      for (const second of near.filter((other) => gapBetween(first, other) < Infinity)) {
        const stretch = gapBetween(first, second) > widestGap ? STRETCHING : 0;
        const [tens, ones] = [digitCosts(first, script), digitCosts(second, script)];
        for (const number of range(NUMBERS)) {
          const cost = tens[Math.floor(number / 10)] + ones[number % 10] + stretch;
          if (cost < costs[number]) offer(number, cost, [first, second]);
        }
      }
    }
    return costs;
  });
}

/** The glyphs that lie where this cell's number should, and are of its size. */
export function glyphsAt({ lattice, digitHeight }: Grid, place: Place, glyphs: readonly Glyph[]): Glyph[] {
  const label = lattice.at(place)?.label;
  const spot = { ...lattice.spotOf(place), ...label };
  const reach = Math.min(0.45, (0.45 * digitHeight) / lengthOf(spot.down) + (label ? 0.02 : 0.1));
  const breadth = Math.min(0.42, (1.6 * Math.max(digitHeight, label?.height ?? 0)) / lengthOf(spot.across));
  return glyphs.filter((glyph) => {
    if (ratio(glyph.height, label?.height ?? digitHeight) > HEIGHT_RATIO) return false;
    const { x, y } = offsetFrom(spot, centreOf(glyph));
    return Math.abs(x) < breadth && Math.abs(y) < reach;
  });
}

function digitCosts({ chances }: Glyph, script: Script): number[] {
  return SCRIPTS[script].map((shapes) => -Math.log(sum([...shapes].map((shape) => chances[SHAPES.indexOf(shape)]))));
}

function costOfIgnoring({ digitChance }: Glyph): number {
  return Math.min(IGNORING, -Math.log(Math.max(0, 1 - digitChance)));
}

function isPersianZero(mark: Mark, digit: Glyph): boolean {
  const gap = (mark.x - digit.x - digit.width) / digit.height;
  if (gap < -0.05 || gap > 0.9 || mark.isLight !== digit.isLight) return false;
  const size = mark.height / digit.height;
  const drop = Math.abs(centreOf(mark).y - centreOf(digit).y) / digit.height;
  const isDot = size > 0.13 && size < 0.66 && ratio(mark.width, mark.height) < 1.6;
  return isDot && drop < 0.35 && mark.steadiness >= 0.3 * digit.steadiness;
}
