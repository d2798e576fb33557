import { lowest, range, ratio } from "../numbers.js";
import { boxAround, centreOf, type Point } from "../pixels.js";
import { type Glyph, gapBetween, isLetter } from "./glyphs.js";
import { DIGIT_SHAPES } from "./network.js";

/** One or two clear digits that may be a tile's number. Its point is their middle. */
export interface Label extends Point {
  readonly height: number;
  /** A first reading, good enough to tell which labels may make a board. */
  readonly number: number;
}

/** The digit that each shape stands for. */
const DIGITS = [...range(10), ...range(7, 2)];
/** In the glyphs' height. A digit this near a letter is part of a word. */
const LETTER_GAP = 0.3;

/** A photo is full of faint blotches that look like digits. */
const LEAST_STEADINESS = 2.5;
/** Bounds the time that a page of numbers takes. The largest board has 189, and a text table as many bars again. */
const MOST_DIGITS = 600;

/** The glyphs that are likely digits, and no part of a word. Of too many, only the tallest. */
export function clearDigits(glyphs: readonly Glyph[]): Glyph[] {
  const letters = glyphs.filter(isLetter);
  const isInWord = (glyph: Glyph): boolean =>
    letters.some((letter) => Math.min(gapBetween(letter, glyph), gapBetween(glyph, letter)) < LETTER_GAP);
  const digits = glyphs.filter(
    (glyph) => glyph.digitChance > 0.5 && glyph.steadiness >= LEAST_STEADINESS && !isInWord(glyph),
  );
  // All of one size go together, or a page of boards could be thinned out to one.
  const crowded = digits.map(({ height }) => height).sort((a, b) => b - a)[MOST_DIGITS] ?? 0;
  return digits.filter(({ height }) => height > 1.25 * crowded);
}

/** Pairs the digits that stand closest, up to `widestGap` apart. The rest stand alone. */
export function labelsOf(digits: readonly Glyph[], widestGap: number): Label[] {
  const pairs = digits
    .flatMap((left) => digits.filter((right) => gapBetween(left, right) <= widestGap).map((right) => [left, right]))
    .sort((a, b) => gapBetween(a[0], a[1]) - gapBetween(b[0], b[1]));
  const alone = new Set(digits);
  const labels: Label[] = [];
  for (const pair of pairs) {
    if (!pair.every((glyph) => alone.has(glyph))) continue;
    for (const glyph of pair) alone.delete(glyph);
    labels.push(labelOf(pair));
  }
  return [...labels, ...[...alone].map((glyph) => labelOf([glyph]))];
}

export function likeliestValue({ chances }: Glyph): number {
  return DIGITS[lowest(range(DIGIT_SHAPES), (shape) => -chances[shape]) ?? 0];
}

function labelOf(glyphs: readonly Glyph[]): Label {
  const { x, y } = centreOf(boxAround(glyphs));
  const height = Math.max(...glyphs.map((glyph) => glyph.height));
  return { x, y, height, number: Number(glyphs.map(likeliestValue).join("")) };
}

/** Whether letters of its own size stand beside it, as beside a score or a clock. */
export function isInText(label: Label, letters: readonly Glyph[]): boolean {
  return letters.some((letter) => {
    const { x, y } = centreOf(letter);
    const isBeside = Math.abs(y - label.y) < label.height / 2 && Math.abs(x - label.x) < 3.5 * label.height;
    return isBeside && ratio(letter.height, label.height) < 1.6;
  });
}
