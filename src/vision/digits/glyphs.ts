import { distinct, lowest, ratio, sum } from "../numbers.js";
import { areaOf, type Box, sharedArea } from "../pixels.js";
import { featuresOf } from "./features.js";
import { LOWEST_DIGIT, type Mark } from "./marks.js";
import { activations, DIGIT_SHAPES, SHAPES, unpack } from "./network.js";
import { WEIGHTS } from "./weights.js";

/** A mark that may be a character. */
export interface Glyph extends Mark {
  /** Of each of `SHAPES`. */
  readonly chances: Float32Array;
  readonly digitChance: number;
}

const LAYERS = WEIGHTS.map(unpack);
const PAIR = SHAPES.indexOf("pair");
const LETTER = SHAPES.indexOf("letter");
/** A faint chance is kept, since the rest of a board may leave no other choice. */
const LEAST_CHANCE = 0.04;
/** Where two digits that touch may part, as a share of their width. */
const CUTS = [0.28, 0.35, 0.42, 0.5, 0.58, 0.66];

/** One for each place, where the marks at several thresholds give many. */
export function findGlyphs(marks: readonly Mark[]): Glyph[] {
  const whole = marks.filter(({ height }) => height >= LOWEST_DIGIT).flatMap(classify);
  const all = [
    ...whole,
    ...whole.filter(({ chances, steadiness }) => chances[PAIR] > (steadiness > 1 ? 0.25 : 0.6)).flatMap(split),
  ];
  const likely = all.filter((glyph) => glyph.digitChance > LEAST_CHANCE || isLetter(glyph));
  const isRival = (a: Glyph, b: Glyph): boolean =>
    sharedArea(a, b) > 0.5 * Math.min(areaOf(a), areaOf(b)) && ratio(a.height, b.height) < 1.7;
  const strongestFirst = likely.sort((a, b) => strengthOf(b) - strengthOf(a));
  return distinct(strongestFirst, isRival).map((glyph) => pooled(glyph, all));
}

export function isLetter({ chances }: Glyph): boolean {
  return chances[LETTER] > 0.7;
}

/** An upright stroke, which may be a 1, a letter or part of a text table. */
export function isBar({ width, height }: Glyph): boolean {
  return height > 3.5 * width;
}

/** The space between two glyphs that stand side by side in one line, in their height. Otherwise, infinite. */
export function gapBetween(left: Glyph, right: Glyph): number {
  const height = Math.max(left.height, right.height);
  const gap = (right.x - left.x - left.width) / height;
  if (gap < -0.25 || gap > 2 || right.x <= left.x) return Infinity;
  const tops = Math.abs(left.y - right.y) / height;
  const bottoms = Math.abs(left.y + left.height - right.y - right.height) / height;
  const unlike = ratio(left.height, right.height);
  // Old-style digits differ in height, but share a top or a bottom. The bars of a text table overshoot both.
  const isLevel = unlike < 1.18 ? tops < 0.35 : unlike < 1.5 && Math.min(tops, bottoms) < 0.07;
  return isLevel ? gap : Infinity;
}

function classify(mark: Mark): Glyph[] {
  const features = featuresOf(mark);
  return features ? [withChances(mark, activations(LAYERS, features)[LAYERS.length])] : [];
}

function withChances({ x, y, width, height, plane, isLight, steadiness }: Mark, chances: Float32Array): Glyph {
  const digitChance = chances.subarray(0, DIGIT_SHAPES).reduce((a, b) => a + b);
  return { x, y, width, height, plane, isLight, steadiness, chances, digitChance };
}

function split(pair: Glyph): Glyph[] {
  const ways = CUTS.map((share) => [
    ...classify({ ...pair, width: share * pair.width }),
    ...classify({ ...pair, x: pair.x + share * pair.width, width: (1 - share) * pair.width }),
  ]).filter((halves) => halves.length === 2);
  const best = lowest(ways, ([left, right]) => -likeliestDigit(left) * likeliestDigit(right)) ?? [];
  return best.map((half) => ({ ...half, steadiness: half.steadiness * pair.chances[PAIR] }));
}

function likeliestDigit({ chances }: Glyph): number {
  return Math.max(...chances.subarray(0, DIGIT_SHAPES));
}

function strengthOf({ digitChance, chances, steadiness }: Glyph): number {
  return (digitChance + chances[LETTER]) * Math.sqrt(steadiness);
}

/** Marks with much the same box are opinions on one character, and the steadier count for more. */
function pooled(glyph: Glyph, all: readonly Glyph[]): Glyph {
  const isAlike = (other: Box): boolean => sharedArea(glyph, other) > 0.7 * Math.max(areaOf(glyph), areaOf(other));
  const opinions = all.filter((other) => other.isLight === glyph.isLight && isAlike(other));
  const weight = sum(opinions.map(({ steadiness }) => steadiness));
  const chances = glyph.chances.map(
    (_, shape) => sum(opinions.map(({ chances, steadiness }) => chances[shape] * steadiness)) / weight,
  );
  return withChances({ ...glyph, steadiness: weight }, chances);
}
