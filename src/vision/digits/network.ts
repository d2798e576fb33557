import { FEATURE_COUNT } from "./features.js";

/**
 * What a mark can be. A Persian 1 and 9 look like the Latin ones, and an Arabic 5 like a Latin 0, so they have no
 * shapes of their own. A `pair` is two digits that touch.
 */
export const SHAPES = [..."0123456789۲۳۴۵۶۷۸", "pair", "letter", "other"];
export const DIGIT_SHAPES = SHAPES.indexOf("pair");

/** A perceptron with two hidden layers. */
export const LAYER_SIZES = [FEATURE_COUNT, 128, 64, SHAPES.length];

/** For each input a row of weights, one to an output, and then a row of biases. */
export type Layer = Float32Array;

/** A layer as it is shipped: signed bytes in base64, and what one unit of them is worth. */
export interface PackedLayer {
  readonly unit: number;
  readonly bytes: string;
}

export function unpack({ unit, bytes }: PackedLayer): Layer {
  return Float32Array.from(atob(bytes), (byte) => ((byte.charCodeAt(0) << 24) >> 24) * unit);
}

/** The features, then what each layer makes of them. The last holds the chance of each shape. */
export function activations(layers: readonly Layer[], features: Float32Array): Float32Array[] {
  const all = [features];
  for (const [depth, layer] of layers.entries()) {
    const outputs = weigh(layer, all[depth]);
    all.push(depth === layers.length - 1 ? softmax(outputs) : rectify(outputs));
  }
  return all;
}

function weigh(layer: Layer, inputs: Float32Array): Float32Array {
  const count = layer.length / (inputs.length + 1);
  const outputs = layer.slice(-count);
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input];
    if (value === 0) continue;
    for (let output = 0, at = input * count; output < count; output++) outputs[output] += value * layer[at++];
  }
  return outputs;
}

function rectify(values: Float32Array): Float32Array {
  for (let at = 0; at < values.length; at++) if (values[at] < 0) values[at] = 0;
  return values;
}

function softmax(scores: Float32Array): Float32Array {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((value) => value / total);
}
