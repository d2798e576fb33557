/*
 * Learns the weights of the beam's ranking and writes src/solver/inexact/weights.ts. It is seeded, so it gives the
 * same weights every time, in about five minutes. Run it after any change to the features:
 *
 *   npx tsx scripts/train-ranking.ts && npm run format
 *
 * A narrow beam solves random boards. At each depth, one of its nodes turns out to lie on the solution. The weights
 * are nudged to rank that node ahead of its rivals there, and the next board is solved with the new weights.
 */
import { writeFileSync } from "node:fs";
import { blankCell, type Size, swapCells } from "../src/puzzle/board.js";
import { namedGoal } from "../src/puzzle/goals.js";
import { scramble } from "../src/puzzle/scramble.js";
import { Budget } from "../src/solver/budget.js";
import { Beam } from "../src/solver/inexact/beam.js";
import { construct } from "../src/solver/inexact/constructive.js";
import { CONFLICT, FEATURES, featuresOf, TILE_WAY, wayOf } from "../src/solver/inexact/features.js";
import { Ranking } from "../src/solver/inexact/ranking.js";
import { type Position, positionAfter, positionOf } from "../src/solver/position.js";
import { seededRandom } from "../test/support/random.js";

const BOARDS = 6000;
const FIRST_WIDTH = 100;
const LAST_WIDTH = 400;
const RIVALS = 6;
/** Neighbouring depths teach nearly the same, so one in this many is used. */
const STRIDE = 4;
const LEARNING_RATE = 0.1;
/** A rank this much lower makes a node e times as likely to lie on the solution. */
const UNIT = 32;

interface Lesson {
  readonly winner: Position;
  readonly rivals: readonly Position[];
}

const random = seededRandom(1);
const memory = new ArrayBuffer(8e6);
const weights = firstGuess();
const squaredSlopes = new Float64Array(FEATURES);

for (let board = 0; board < BOARDS; board++) {
  const progress = board / BOARDS;
  const width = Math.round(FIRST_WIDTH + (LAST_WIDTH - FIRST_WIDTH) * progress);
  learn(play(randomPosition(), width), LEARNING_RATE * Math.min(1, 2 * (1 - progress)));
}
writeFileSync(
  new URL("../src/solver/inexact/weights.ts", import.meta.url),
  `/** By feature. Written by scripts/train-ranking.ts. */
export const WEIGHTS: readonly number[] = [${rounded().join(", ")}];
`,
);

/** Enough to solve boards at all: d² + 2d for a tile at distance d, and 12 for a conflict. */
function firstGuess(): Float64Array {
  const guess = new Float64Array(FEATURES);
  for (let across = 0; across < 10; across++) {
    for (let down = 0; down < 10; down++) guess[TILE_WAY + wayOf(across, down)] = (across + down) * (across + down + 2);
  }
  guess[CONFLICT] = 12;
  return guess.map((weight) => weight / 10);
}

function rounded(): number[] {
  return Array.from(weights, (weight) => Math.round(weight * UNIT) | 0);
}

/** Mostly squares, and mostly the smaller ones, which people play. The blank's home is anywhere in half of them, as it is for a stretch. */
function randomPosition(): Position {
  const standard = namedGoal("standard", randomSize());
  const goal = random(2) ? standard : swapCells(standard, blankCell(standard), random(standard.cells.length));
  return positionOf({ board: scramble(goal, random), goal });
}

function randomSize(): Size {
  const side = 5 + random(random(3) ? 3 : 6);
  const size = random(4) ? { width: side, height: side } : { width: 2 + random(9), height: 2 + random(9) };
  return size.width * size.height > 12 ? size : randomSize();
}

/** A beam that gets stuck still teaches the way to where it came nearest. */
function play(start: Position, width: number): Lesson[] {
  const options = { width, toBeat: 2 * construct(start).length, memory, counters: { expanded: 0, generated: 0 } };
  const beam = new Beam(start, options, new Ranking(start, rounded()));
  const samples: { depth: number; rivals: Position[] }[] = [];
  while (!beam.solved && !beam.stuck && beam.advance(Budget.UNLIMITED)) {
    const { depth, size } = beam;
    if (size < width || random(STRIDE) > 0) continue;
    const rivals = Array.from({ length: RIVALS }, () => beam.tilesOf(random(size)));
    samples.push({ depth, rivals: rivals.map((tiles) => ({ ...start, tiles, blank: tiles.indexOf(start.home) })) });
  }
  const moves = beam.movesToNearest();
  return samples
    .filter(({ depth }) => depth < moves.length)
    .map(({ depth, rivals }) => ({ winner: positionAfter(start, moves.slice(0, depth)), rivals }));
}

/** One step of gradient descent on the softmax loss, scaled for each weight by its recent slopes (RMSProp). */
function learn(lessons: readonly Lesson[], rate: number): void {
  const slopes = new Float64Array(FEATURES);
  for (const { winner, rivals } of lessons) {
    const nodes = [winner, ...rivals].map(featuresOf);
    const ranks = nodes.map((features) => features.reduce((sum, feature) => sum + weights[feature], 0));
    const odds = ranks.map((rank) => Math.exp(ranks[0] - rank));
    const total = odds.reduce((sum, each) => sum + each);
    for (const [node, features] of nodes.entries()) {
      const error = (node === 0 ? 1 : 0) - odds[node] / total;
      for (const feature of features) slopes[feature] += error;
    }
  }
  for (let feature = 0; feature < FEATURES; feature++) {
    const slope = slopes[feature];
    if (Math.abs(slope) < 1e-3) continue;
    squaredSlopes[feature] = 0.999 * squaredSlopes[feature] + slope ** 2;
    weights[feature] -= (rate * slope) / Math.sqrt(squaredSlopes[feature] + 1);
  }
}
