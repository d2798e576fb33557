/*
 * Improves the weights of the beam's ranking and writes src/solver/inexact/weights.ts, in about half an hour. It goes
 * on from the weights that are there. If the number of features has changed, it starts from a guess by distance.
 *
 *   npx tsx scripts/train-ranking.ts && npm run format
 *
 * A beam solves random boards. At each depth, a few of its nodes turn out to be the ancestors of the solution,
 * or of the best nodes some way further on. The weights are nudged to rank those ahead of their rivals there, and the
 * next boards are solved with the new weights.
 */
import { writeFileSync } from "node:fs";
import { blankCell, type Size, swapCells } from "../src/puzzle/board.js";
import { namedGoal } from "../src/puzzle/goals.js";
import { MOVES } from "../src/puzzle/moves.js";
import { scramble } from "../src/puzzle/scramble.js";
import { Budget } from "../src/solver/budget.js";
import { Beam } from "../src/solver/inexact/beam.js";
import { construct } from "../src/solver/inexact/constructive.js";
import {
  CONFLICT,
  FEATURES,
  featuresOf,
  headingOf,
  lastSlideFeature,
  TILE_WAY,
  wayOf,
} from "../src/solver/inexact/features.js";
import { WEIGHTS } from "../src/solver/inexact/weights.js";
import { type Position, positionAfter, positionOf } from "../src/solver/position.js";
import { seededRandom } from "../test/support/random.js";

const ROUNDS = 250;
const BOARDS_PER_ROUND = 20;
/** The beam widens by one each round. One of 150 is five times as quick, but teaches less of what wide beams need. */
const FIRST_WIDTH = 2_500;
const WINNERS = 3;
const RIVALS = 4;
/** Neighbouring depths teach nearly the same, so one in this many is used. */
const STRIDE = 6;
/** A winner is traced back from the solution, or from a good node that is so many moves further on, on average. */
const FORESIGHT = 96;
const LESSONS_PER_STEP = 8;
const LEARNING_RATE = 0.03;
/** The weights that count are a running mean over about so many rounds. */
const SETTLING = 8;
/** A rank this much lower makes a node e times as likely to be a winner. */
const UNIT = 32;

interface Node {
  readonly slot: number;
  readonly position: Position;
}

/** The features of the winners, then of the rivals. */
type Lesson = readonly number[][];

/** Each run sees other boards than the one before it. */
const random = seededRandom(WEIGHTS.reduce((sum, weight) => sum + weight));
const memory = new ArrayBuffer(32e6);
const weights = WEIGHTS.length === FEATURES ? Float64Array.from(WEIGHTS, (weight) => weight / UNIT) : firstGuess();
const settled = weights.slice();
const slopes = new Float64Array(FEATURES);
const squaredSlopes = new Float64Array(FEATURES);

for (let round = 0; round < ROUNDS; round++) {
  const present = rounded();
  // In order of size, since the tables of the last size are kept.
  const boards = Array.from({ length: BOARDS_PER_ROUND }, randomPosition).sort((a, b) => a.grid.count - b.grid.count);
  const lessons = boards.flatMap((start) => play(start, FIRST_WIDTH + round, present));
  for (let left = lessons.length; left > 0; left--) {
    study(lessons.splice(random(left), 1)[0]());
    if (left % LESSONS_PER_STEP === 1) descend();
  }
  for (const [feature, weight] of weights.entries()) settled[feature] += (weight - settled[feature]) / SETTLING;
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
  return Array.from(settled, (weight) => Math.round(weight * UNIT) | 0);
}

/** Mostly squares, and mostly the smaller ones, which people play. The blank's home is anywhere in half of them, as it is for a stretch. */
function randomPosition(): Position {
  const standard = namedGoal("standard", randomSize());
  const goal = random(2) ? standard : swapCells(standard, blankCell(standard), random(standard.cells.length));
  return positionOf({ board: scramble(goal, random), goal });
}

function randomSize(): Size {
  const side = 6 + random(random(8) ? 2 : 5);
  const size = random(12) ? { width: side, height: side } : { width: 2 + random(9), height: 2 + random(9) };
  return size.width * size.height > 12 ? size : randomSize();
}

/** A beam that gets stuck still teaches the way to where it came nearest. Features are listed only when they are needed. */
function play(start: Position, width: number, present: readonly number[]): (() => Lesson)[] {
  const counters = { expanded: 0, generated: 0 };
  const beam = new Beam(start, { width, toBeat: 2 * construct(start).length, memory, counters, weights: present });
  const nodeIn = (slot: number): Node => {
    const tiles = beam.tilesOf(slot);
    return { slot, position: { ...start, tiles, blank: tiles.indexOf(start.home) } };
  };
  const samples = new Map<number, { good: Node; rivals: Node[] }>();
  while (!beam.stuck && beam.advance(Budget.UNLIMITED) && !beam.solved) {
    if (beam.size < width || beam.depth % STRIDE > 0) continue;
    const rivals = Array.from({ length: RIVALS }, () => nodeIn(random(width)));
    samples.set(beam.depth, { good: nodeIn(drawByRank(beam)), rivals });
  }

  const way = beam.wayToNearest();
  if (way.length === 0) return [];
  const last = { slot: way[way.length - 1][0], position: positionAfter(start, beam.movesToNearest().slice(0, -1)) };
  let winners: Node[] = Array(WINNERS).fill(last);
  const lessons: (() => Lesson)[] = [];
  for (let depth = way.length - 1; depth > 0; depth--) {
    const sample = samples.get(depth);
    if (sample) {
      const nodes = [...winners, ...sample.rivals];
      const moves = nodes.map(({ slot }) => beam.parentOf(depth, slot)[1]);
      lessons.push(() => nodes.map(({ position }, index) => featuresAfter(position, moves[index])));
      if (random(FORESIGHT) < STRIDE * WINNERS) winners[random(WINNERS)] = sample.good;
    }
    winners = winners.map(({ slot, position }) => {
      const [parent, move] = beam.parentOf(depth, slot);
      return { slot: parent, position: positionAfter(position, [MOVES[move ^ 1]]) };
    });
  }
  return lessons;
}

/** A slot of a full beam, by its odds of being a winner. */
function drawByRank(beam: Beam): number {
  let total = 0;
  const sums = Array.from({ length: beam.size }, (_, slot) => {
    total += Math.exp((beam.rankOf(0) - beam.rankOf(slot)) / UNIT);
    return total;
  });
  const drawn = (total * random(2 ** 20)) / 2 ** 20;
  return sums.findIndex((sum) => sum > drawn);
}

function featuresAfter(position: Position, move: number): number[] {
  const { grid, tiles, blank } = position;
  const cell = grid.neighbours[blank * 4 + (move ^ 1)];
  const features = featuresOf(position);
  features.push(lastSlideFeature(headingOf(grid, tiles[cell], cell), move));
  return features;
}

function rankOf(features: readonly number[]): number {
  let rank = 0;
  for (let at = 0; at < features.length; at++) rank += weights[features[at]];
  return rank;
}

/** Adds the slopes of the softmax loss of each winner against the rivals. */
function study(lesson: Lesson): void {
  const ranks = lesson.map(rankOf);
  const best = Math.min(...ranks);
  const odds = ranks.map((rank) => Math.exp(best - rank) + 1e-12);
  const against = odds.slice(WINNERS).reduce((sum, each) => sum + each);
  const perOdds = odds.slice(0, WINNERS).reduce((sum, each) => sum + 1 / (against + each), 0);
  for (const [node, features] of lesson.entries()) {
    const error = node < WINNERS ? against / (against + odds[node]) : -odds[node] * perOdds;
    for (let at = 0; at < features.length; at++) slopes[features[at]] += error;
  }
}

/** One step of gradient descent, scaled for each weight by all its slopes so far (AdaGrad). */
function descend(): void {
  for (let feature = 0; feature < FEATURES; feature++) {
    const slope = slopes[feature];
    if (slope === 0) continue;
    squaredSlopes[feature] += slope ** 2;
    weights[feature] -= (LEARNING_RATE * slope) / Math.sqrt(squaredSlopes[feature] + 10);
  }
  slopes.fill(0);
}
