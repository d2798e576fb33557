import fc from "fast-check";
import { sampled } from "../../support/requirements.js";
import { FORMS } from "./forms.js";

export const seeded = (numRuns) => ({ seed: 15, numRuns: sampled(numRuns) });

const side = fc.integer({ min: 2, max: 10 });

export const anyBoard = fc.tuple(side, side).chain(([width, height]) => {
  const tiles = [...Array(width * height).keys()];
  return fc.shuffledSubarray(tiles, { minLength: tiles.length }).map((cells) => ({ width, height, cells }));
});

const piece = fc.constantFrom(...'0123456789 \n\t,;/|[]()-_.#x:="`UDLR→\u202e\u0000', "goal", "board", "10", "None");

/** Noise, near misses, and real forms with a piece cut out or put in. */
export const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: piece, maxLength: 60, size: "max" }),
  fc
    .tuple(fc.constantFrom(...Object.values(FORMS)), fc.nat(80), fc.nat(3), fc.string({ unit: piece, maxLength: 3 }))
    .map(([form, at, cut, added]) => form.slice(0, at) + added + form.slice(at + cut)),
);
