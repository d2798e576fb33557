// The reader's own first stages cut the examples out of the sheets, so it is trained on just what it will meet.
import { featuresOf } from "../../src/vision/digits/features.js";
import { findMarks, LOWEST_DIGIT, type Mark } from "../../src/vision/digits/marks.js";
import { SHAPES } from "../../src/vision/digits/network.js";
import { lowest } from "../../src/vision/numbers.js";
import { areaOf, type Box, boxAround, planesOf, sharedArea } from "../../src/vision/pixels.js";
import { between, type Character, chance, type Sheet } from "./sheets.js";

export interface Example {
  readonly features: Float32Array;
  readonly shape: number;
}

/** Characters that are drawn like another. */
const SAME_AS: Readonly<Record<string, string>> = Object.fromEntries(
  [..."۱۹١٢٣٤٥٦٧٨٩"].map((character, at) => [character, "191۲۳۴0۶۷۸9"[at]]),
);

/** A mark that overlaps a character by a share between these two teaches nothing. */
const MATCH = 0.7;
const MISS = 0.5;
/** Most marks are nothing, and a share of them is enough. */
const OTHERS_KEPT = 0.13;

export function examplesIn({ pixels, words }: Sheet): Example[] {
  const pairs = words.filter((word) => word.length === 2 && word.every(({ text }) => /\p{N}/u.test(text)));
  const truths = [
    ...words.flat().map((character) => ({ box: character, shape: shapeOf(character), parts: [] })),
    ...pairs.map((parts) => ({ box: boxAround(parts), shape: "pair", parts })),
  ];
  const marks = findMarks(planesOf(pixels)).filter(({ height }) => height >= LOWEST_DIGIT);
  return marks.flatMap((mark) => {
    const best = lowest(truths, ({ box }) => -overlap(box, mark));
    if (!best || overlap(best.box, mark) < MISS) return chance(OTHERS_KEPT) ? example(mark, "other") : [];
    if (overlap(best.box, mark) < MATCH) return [];
    return [...example(mark, best.shape), ...(best.shape === "pair" ? halves(mark, best.parts) : [])];
  });
}

function shapeOf({ text }: Character): string {
  if (/\p{N}/u.test(text)) return SAME_AS[text] ?? text;
  return /\p{L}/u.test(text) ? "letter" : "other";
}

/** A pair, cut about where the reader will cut it. */
function halves(mark: Mark, [first, second]: readonly Character[]): Example[] {
  const cut = (first.x + first.width + second.x) / 2 + mark.height * between(-0.05, 0.05);
  return [
    ...example({ ...mark, width: cut - mark.x }, shapeOf(first)),
    ...example({ ...mark, x: cut, width: mark.x + mark.width - cut }, shapeOf(second)),
  ];
}

function example(mark: Mark, shape: string): Example[] {
  const features = featuresOf(mark);
  return features ? [{ features, shape: SHAPES.indexOf(shape) }] : [];
}

/** With a pixel added all round, so that a thin stroke is not missed by a hair. */
function overlap(a: Box, b: Box): number {
  if (sharedArea(a, b) === 0) return 0;
  const [first, second] = [a, b].map((box) => ({ ...box, width: box.width + 2, height: box.height + 2 }));
  const shared = sharedArea(first, second);
  return shared / (areaOf(first) + areaOf(second) - shared);
}
