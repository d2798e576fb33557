import { describe, expect, it } from "vitest";
import { after, MOVES } from "../../src/puzzle/moves.js";
import { solveAnytime } from "../../src/solver/anytime.js";
import { Budget } from "../../src/solver/budget.js";
import { lowerBound } from "../../src/solver/heuristics.js";
import { Beam, solveByBeam } from "../../src/solver/inexact/beam.js";
import { construct } from "../../src/solver/inexact/constructive.js";
import { FEATURES, featuresOf, headingOf, lastSlideFeature } from "../../src/solver/inexact/features.js";
import { Ranking } from "../../src/solver/inexact/ranking.js";
import { Shortener } from "../../src/solver/inexact/shortener.js";
import { slideAt } from "../../src/solver/inexact/slides.js";
import { WEIGHTS } from "../../src/solver/inexact/weights.js";
import { positionAfter, positionOf } from "../../src/solver/position.js";
import { distancesTo, sampleOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { someOf } from "../support/requirements.js";
import { EVERY_SIZE, expectSolved, randomGoal, randomPuzzle, wander } from "./helpers.js";

const memory = new ArrayBuffer(2 ** 23);
const beamOptions = (width, toBeat) => ({ width, toBeat, memory, counters: { expanded: 0, generated: 0 } });

/** A budget that is cut once it has been looked at so many times. */
function looks(count) {
  let left = count;
  return Budget.of({ seconds: Infinity, allowedMs: () => (left-- > 0 ? Infinity : 0) });
}

function shorten(shortener, nodes) {
  while (shortener.counters.expanded < nodes) shortener.step(Budget.UNLIMITED);
  return shortener.moves;
}

describe("construction", () => {
  it.each([
    [2, 2],
    [2, 3],
    [3, 2],
  ])("solves every %ix%i board, wherever the goal's blank is", (width, height) => {
    for (let blank = 0; blank < width * height; blank++) {
      const goal = randomGoal(width, height, seededRandom(blank), blank);
      for (const { board } of sampleOf(distancesTo(goal), goal, Infinity)) {
        expect(after(board, construct(positionOf({ board, goal })))).toEqual(goal);
      }
    }
  });

  it("solves random boards of every size", () => {
    const random = seededRandom(3);
    for (const [width, height] of someOf(EVERY_SIZE)) {
      for (let round = 0; round < 2000 / (width * height); round++) {
        const { board, goal } = randomPuzzle(width, height, random);
        expect(after(board, construct(positionOf({ board, goal })))).toEqual(goal);
      }
    }
  });
});

describe("the ranking", () => {
  it("has a weight for each feature, and no feature beyond them", () => {
    const random = seededRandom(1);
    const used = EVERY_SIZE.flatMap(([width, height]) => featuresOf(positionOf(randomPuzzle(width, height, random))));
    expect(used.filter((feature) => !(feature >= 0 && feature < FEATURES))).toEqual([]);
    expect(WEIGHTS).toHaveLength(FEATURES);
  });

  it("changes with each slide just as the sum of the features does, for any weights", () => {
    const random = seededRandom(2);
    const weights = Array.from({ length: FEATURES }, () => random(201) - 100);
    const rankOf = (position) => featuresOf(position).reduce((sum, feature) => sum + weights[feature], 0);
    const bytes = new Uint8Array(memory);
    for (const [width, height] of someOf(EVERY_SIZE)) {
      const shuffled = randomPuzzle(width, height, random);
      for (const board of [shuffled.board, shuffled.goal]) {
        let position = positionOf({ board, goal: shuffled.goal });
        const ranking = new Ranking(position, bytes, weights);
        ranking.write(12, position.tiles);
        for (const move of wander(board, 20, random)) {
          const next = positionAfter(position, [move]);
          const [from, to, way] = [next.blank, position.blank, MOVES.indexOf(move)];
          const slide = slideAt(next.grid.count, next.tiles[to], from, way);
          const passing = weights[lastSlideFeature(headingOf(next.grid, next.tiles[to], to), way)];
          expect(ranking.change(12, from, to, way, slide)).toBe(rankOf(next) - rankOf(position) + passing);
          ranking.slide(12, from, to, slide);
          position = next;
        }
      }
    }
  });
});

describe("beam search", () => {
  it("is exact when it has room for every board, and finds nothing shorter", () => {
    const random = seededRandom(3);
    const goal = randomGoal(4, 2, random);
    for (const { board, distance } of sampleOf(distancesTo(goal), goal, 20, random)) {
      const solve = (toBeat) => solveByBeam(positionOf({ board, goal }), beamOptions(20_160, toBeat), Budget.UNLIMITED);
      const moves = solve(60);
      expect([after(board, moves), moves.length]).toEqual([goal, distance]);
      expect(solve(distance + 1)).toHaveLength(distance);
      expect(solve(distance)).toBeUndefined();
    }
  });

  it.each([
    [5, 5, 1.6],
    [2, 10, 1.9],
    [9, 4, 1.7],
    [10, 10, 1.8],
  ])("on %ix%i stays within %d times the bound", (width, height, most) => {
    const puzzle = randomPuzzle(width, height, seededRandom(4));
    const start = positionOf(puzzle);
    const moves = solveByBeam(start, beamOptions(500, construct(start).length), Budget.UNLIMITED);
    expect(after(puzzle.board, moves)).toEqual(puzzle.goal);
    expect(moves.length).toBeLessThan(lowerBound(puzzle) * most);
  });

  it("knows the way to each of its nodes, and ranks them by their features", () => {
    const start = positionOf(randomPuzzle(5, 4, seededRandom(11)));
    const rankOf = (position) => featuresOf(position).reduce((sum, feature) => sum + WEIGHTS[feature], 0);
    const beam = new Beam(start, beamOptions(50, 200));
    while (beam.depth < 20) beam.advance(Budget.UNLIMITED);
    expect(beam.size).toBe(50);
    for (let last = 0; last < beam.size; last++) {
      const moves = [];
      for (let depth = beam.depth, slot = last; depth > 0; depth--) {
        const [parent, move] = beam.parentOf(depth, slot);
        moves.unshift(MOVES[move]);
        slot = parent;
      }
      const end = positionAfter(start, moves);
      expect([beam.tilesOf(last), beam.rankOf(last)]).toEqual([end.tiles, rankOf(end) - rankOf(start)]);
    }
  });

  it("builds its way out when it is stuck", () => {
    const [random, options] = [seededRandom(5), beamOptions(4, 10_000)];
    const stuck = Array.from({ length: 6 }, () => randomPuzzle(10, 10, random)).filter((puzzle) => {
      const beam = new Beam(positionOf(puzzle), options);
      while (beam.advance(Budget.UNLIMITED)) if (beam.solved || beam.stuck) break;
      return beam.stuck;
    });
    expect(stuck).not.toEqual([]);
    for (const puzzle of stuck) {
      expect(after(puzzle.board, solveByBeam(positionOf(puzzle), options, Budget.UNLIMITED))).toEqual(puzzle.goal);
    }
  });

  it("fits in the memory that it says it needs", () => {
    for (const [width, height] of someOf(EVERY_SIZE)) {
      const start = positionOf(randomPuzzle(width, height, seededRandom(6)));
      for (const toBeat of [1, 3000]) {
        const widest = Beam.widestIn(memory.byteLength, start.grid, toBeat);
        expect(new Beam(start, beamOptions(widest, toBeat)).size).toBe(1);
      }
    }
  });
});

describe("shortening", () => {
  it("holds a solution that never gets longer, on every size and toward any goal", () => {
    const random = seededRandom(7);
    for (const [width, height] of EVERY_SIZE.filter((_, index) => index % 4 === 0)) {
      const puzzle = randomPuzzle(width, height, random);
      const shortener = new Shortener(positionOf(puzzle), 2 ** 20);
      for (let step = 0; step < 6; step++) {
        const before = shortener.moves.length;
        shortener.step(Budget.UNLIMITED);
        expect(after(puzzle.board, shortener.moves)).toEqual(puzzle.goal);
        expect(shortener.moves.length).toBeLessThanOrEqual(before);
      }
    }
  });

  it("gains from more work, yet a third of it is nearly as good", () => {
    const random = seededRandom(8);
    let gained = 0;
    // One board may be lucky early, and gain nothing.
    for (let board = 0; board < 4; board++) {
      const shortener = new Shortener(positionOf(randomPuzzle(7, 7, random)), Infinity);
      const [hurried, full] = [shorten(shortener, 200_000).length, shorten(shortener, 600_000).length];
      expect(hurried).toBeLessThanOrEqual(full * 1.15);
      gained += hurried - full;
    }
    expect(gained).toBeGreaterThan(0);
  });

  it("loses only the beam in hand when it is cut", () => {
    const start = positionOf(randomPuzzle(7, 7, seededRandom(9)));
    const shortener = new Shortener(start, Infinity);
    const best = shorten(shortener, 50_000);
    const { expanded } = shortener.counters;
    shortener.step(looks(10));
    expect(shortener.moves).toEqual(best);
    expect(shortener.counters.expanded - expanded).toBeLessThan(1000);
    expect(best.length).toBeLessThan(construct(start).length * 0.7);
  });

  it("goes on until the budget is spent, in little memory too, and reports what it holds", () => {
    const puzzle = randomPuzzle(6, 6, seededRandom(10));
    const lengths = [];
    const budget = Budget.of({
      seconds: Infinity,
      bytes: 2 ** 17,
      allowedMs: () => (lengths.length < 40 ? 1e9 : 0),
      onProgress: ({ length }) => length && lengths.push(length),
    });
    const outcome = solveAnytime(puzzle, "linear-conflict", budget);
    expectSolved(puzzle, outcome);
    expect(lengths).toHaveLength(40);
    expect(lengths.at(-1)).toBe(outcome.moves.length);
    expect(lengths.at(-1)).toBeLessThan(lengths[0]);
  });
});
