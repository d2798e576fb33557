/*
 * Trains the network that tells digits apart, and writes src/vision/digits/weights.ts. It is seeded, draws all its
 * own examples, and takes about five minutes. Run it after any change to the marks or their features:
 *
 *   npm install --prefix scripts/train-digits --no-package-lock
 *   npx tsx scripts/train-digits/main.ts && npm run format
 */
import { writeFileSync } from "node:fs";
import { activations, LAYER_SIZES, type Layer, type PackedLayer } from "../../src/vision/digits/network.js";
import { type Example, examplesIn } from "./examples.js";
import { below, between, drawSheet } from "./sheets.js";

const SHEETS = 1400;
const TEST_SHEETS = 40;
const EPOCHS = 7;
const LEARNING_RATE = 0.012;
/** The share of features that each step hides, so that no reading hangs on a few of them. */
const DROPOUT = 0.08;

async function examplesFrom(sheets: number): Promise<Example[]> {
  const examples: Example[] = [];
  for (let sheet = 0; sheet < sheets; sheet++) examples.push(...examplesIn(await drawSheet()));
  return examples;
}

function randomLayer(inputs: number, outputs: number): Layer {
  const reach = Math.sqrt(6 / inputs);
  return Float32Array.from({ length: (inputs + 1) * outputs }, (_, at) =>
    at < inputs * outputs ? between(-reach, reach) : 0,
  );
}

/** One step of gradient descent on the cross-entropy. */
function learn(layers: readonly Layer[], { features, shape }: Example, rate: number): void {
  const shown = features.slice();
  for (let hidden = 0; hidden < DROPOUT * shown.length; hidden++) shown[below(shown.length)] = 0;
  const values = activations(layers, shown);
  let errors = values[layers.length];
  // An example that is already known would hardly move the weights.
  if (errors[shape] > 0.995) return;
  errors[shape] -= 1;
  for (let depth = layers.length - 1; depth >= 0; depth--) errors = descend(layers[depth], values[depth], errors, rate);
}

/** Moves one layer's weights against the errors of its outputs, and gives the errors of its inputs. */
function descend(layer: Layer, inputs: Float32Array, errors: Float32Array, rate: number): Float32Array {
  const passed = new Float32Array(inputs.length + 1);
  const live = Int32Array.from(errors.keys()).filter((output) => errors[output] !== 0);
  for (let input = 0; input <= inputs.length; input++) {
    const step = rate * (input < inputs.length ? inputs[input] : 1);
    if (step === 0) continue;
    let error = 0;
    for (let each = 0, row = input * errors.length; each < live.length; each++) {
      const output = live[each];
      error += layer[row + output] * errors[output];
      layer[row + output] -= step * errors[output];
    }
    passed[input] = error;
  }
  return passed.subarray(0, inputs.length);
}

function accuracy(layers: readonly Layer[], examples: readonly Example[]): string {
  const right = examples.filter(({ features, shape }) => activations(layers, features)[layers.length][shape] > 0.5);
  return `${((100 * right.length) / examples.length).toFixed(2)}%`;
}

function pack(layer: Layer): PackedLayer {
  const unit = Number((layer.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 126).toPrecision(4));
  const bytes = Int8Array.from(layer, (weight) => Math.round(weight / unit));
  return { unit, bytes: Buffer.from(bytes.buffer).toString("base64") };
}

const unseen = await examplesFrom(TEST_SHEETS);
const examples = await examplesFrom(SHEETS);
console.log(`${examples.length} examples`);
const layers = LAYER_SIZES.slice(1).map((outputs, depth) => randomLayer(LAYER_SIZES[depth], outputs));
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (let step = 0; step < examples.length; step++) {
    const done = (epoch + step / examples.length) / EPOCHS;
    learn(layers, examples[below(examples.length)], LEARNING_RATE * (1 - done));
  }
  console.log(`Epoch ${epoch + 1}: ${accuracy(layers, unseen)} of unseen marks are right`);
}
writeFileSync(
  new URL("../../src/vision/digits/weights.ts", import.meta.url),
  `import type { PackedLayer } from "./network.js";

/** Written by scripts/train-digits. */
export const WEIGHTS: readonly PackedLayer[] = ${JSON.stringify(layers.map(pack))};
`,
);
