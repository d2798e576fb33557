import { clamp } from "../numbers.js";
import { centreOf, valueAt } from "../pixels.js";
import type { Mark } from "./marks.js";

// A mark is scaled to a small patch of ink from 0 to 1. Its features are the patch at half size, the strength of
// its edges in each direction and zone, and its shape. After any change here, train the network again.

const COLUMNS = 16;
const ROWS = 20;
const ZONE = 4;
const DIRECTIONS = 8;
const INK_FEATURES = (COLUMNS / 2) * (ROWS / 2);
const EDGE_FEATURES = (COLUMNS / ZONE) * (ROWS / ZONE) * DIRECTIONS;
export const FEATURE_COUNT = INK_FEATURES + EDGE_FEATURES + 2;

/** The patch shows a little around the mark, so that part of a digit does not pass for a whole one. */
const SURROUND = 1.25;
/** A narrow mark, such as a 1, is not stretched to fill the patch. */
const NARROWEST = 0.55;
/** Out of 255. Anything fainter is noise. */
const LEAST_CONTRAST = 18;

const patch = new Float32Array(COLUMNS * ROWS);
const histogram = new Uint16Array(256);

/** Each from 0 to about 1, or undefined if the mark is too faint. */
export function featuresOf(mark: Mark): Float32Array | undefined {
  samplePatch(mark);
  if (!stretchContrast()) return undefined;
  const features = new Float32Array(FEATURE_COUNT);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      features[(row >> 1) * (COLUMNS / 2) + (column >> 1)] += patch[row * COLUMNS + column] / 4;
      if (row > 0 && column > 0) addEdge(features, row, column);
    }
  }
  for (let at = INK_FEATURES; at < INK_FEATURES + EDGE_FEATURES; at++) {
    features[at] = features[at] < 0.1 ? 0 : Math.sqrt(features[at] / 5);
  }
  features[FEATURE_COUNT - 2] = mark.width / mark.height / 2;
  features[FEATURE_COUNT - 1] = Math.min(1, 8 / mark.height);
  return features;
}

function samplePatch(mark: Mark): void {
  const centre = centreOf(mark);
  const across = (Math.max(mark.width, NARROWEST * mark.height) * SURROUND) / COLUMNS;
  const down = (mark.height * SURROUND) / ROWS;
  // One sample a patch pixel would miss the thin strokes of a large digit.
  const samples = clamp(Math.round(Math.max(across, down) / 1.5), 1, 3);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      let total = 0;
      for (let i = 0.5; i < samples; i++) {
        const y = centre.y + (row - ROWS / 2 + i / samples) * down;
        for (let j = 0.5; j < samples; j++) {
          total += valueAt(mark.plane, centre.x + (column - COLUMNS / 2 + j / samples) * across, y);
        }
      }
      const value = total / (samples * samples);
      patch[row * COLUMNS + column] = mark.isLight ? value : 255 - value;
    }
  }
}

function stretchContrast(): boolean {
  histogram.fill(0);
  for (let at = 0; at < patch.length; at++) histogram[Math.round(patch[at])]++;
  const ground = percentile(0.2);
  const contrast = percentile(0.97) - ground;
  if (contrast < LEAST_CONTRAST) return false;
  for (let at = 0; at < patch.length; at++) patch[at] = clamp((patch[at] - ground) / contrast, 0, 1);
  return true;
}

function percentile(share: number): number {
  let value = 0;
  for (let below = histogram[0]; below < share * patch.length; ) below += histogram[++value];
  return value;
}

/** The edge at a pixel's top left corner, shared between the two nearest directions. */
function addEdge(features: Float32Array, row: number, column: number): void {
  const at = row * COLUMNS + column;
  const rising = patch[at - COLUMNS] - patch[at - 1];
  const falling = patch[at] - patch[at - COLUMNS - 1];
  const strength = Math.sqrt((rising * rising + falling * falling) / 2);
  if (strength < 0.05) return;
  const direction = (Math.atan2(rising, falling) / (2 * Math.PI) + 1) * DIRECTIONS;
  const whole = Math.floor(direction);
  const zone = INK_FEATURES + (Math.floor(row / ZONE) * (COLUMNS / ZONE) + Math.floor(column / ZONE)) * DIRECTIONS;
  features[zone + (whole % DIRECTIONS)] += strength * (1 - direction + whole);
  features[zone + ((whole + 1) % DIRECTIONS)] += strength * (direction - whole);
}
