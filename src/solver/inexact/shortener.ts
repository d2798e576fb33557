import { type Move, reversed } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { type Position, positionAfter } from "../position.js";
import type { Counters } from "../types.js";
import { Beam, solveByBeam } from "./beam.js";
import { construct, withoutBacktracking } from "./constructive.js";

const FIRST_WIDTH = 50;
/** A beam costs at most this share of the work before it, so that little is lost when time runs out in the middle. */
const STAKE = 1 / 12;
/** The lengths of stretches, as shares of the solution. Those past 1 mean all of it. */
const SHORTEST_STRETCH = 0.2;
const LONGEST_STRETCH = 1.3;
const MOST_BYTES = 32 * 2 ** 20;

/**
 * Always holds a solution, and shortens it by solving one stretch of it after another again, with ever wider beams.
 * It proves nothing. No choice depends on the clock, so with more time it only gets further through the same steps.
 */
export class Shortener {
  moves: readonly Move[];
  algorithm: "constructive" | "beam" = "constructive";
  readonly counters: Counters = { expanded: 0, generated: 0 };
  private readonly start: Position;
  private readonly memory: ArrayBuffer;
  private steps = 0;

  constructor(start: Position, bytes: number) {
    this.start = start;
    this.moves = construct(start);
    this.memory = new ArrayBuffer(Math.min(bytes, MOST_BYTES));
  }

  /** Runs one beam. The solution gets no longer. */
  step(budget: Budget): void {
    const { start, moves, memory, counters } = this;
    const [from, to] = stretchAt(this.steps, moves.length);
    // A beam chooses best near its goal, so every other one runs backwards.
    const backwards = this.steps++ % 2 === 1;
    const ends = [from, to].map((count) => positionAfter(start, moves.slice(0, count)));
    const stretch = backwards ? between(ends[1], ends[0]) : between(ends[0], ends[1]);
    // Another way of the same length is welcome too: it gives later stretches new ends.
    const toBeat = to - from + 1;
    const width = Math.min(
      FIRST_WIDTH + Math.floor((STAKE * counters.expanded) / moves.length),
      Beam.widestIn(memory.byteLength, start.grid, toBeat),
    );
    const found = solveByBeam(stretch, { width, toBeat, memory, counters }, budget);
    if (!found) return;
    this.moves = withoutBacktracking(moves.toSpliced(from, to - from, ...(backwards ? reversed(found) : found)));
    this.algorithm = "beam";
  }
}

/** Where a step's stretch begins and ends. The first is the whole solution. */
function stretchAt(step: number, total: number): [from: number, to: number] {
  // The fractional parts of an irrational number's multiples spread evenly, and never repeat.
  const [size, place] = [(step * Math.SQRT2) % 1, (step * Math.sqrt(3)) % 1];
  const share = LONGEST_STRETCH * (SHORTEST_STRETCH / LONGEST_STRETCH) ** size;
  const length = Math.min(total, Math.ceil(share * total));
  // A stretch that sticks out is pushed back in, or the first and last moves would seldom be in any.
  const from = Math.max(0, Math.min(total - length, Math.round(place * (total - length / 2) - length / 4)));
  return [from, from + length];
}

/** The puzzle of getting from one position to another. */
function between(start: Position, end: Position): Position {
  return { ...start, tiles: start.tiles.map((tile) => end.tiles.indexOf(tile)), home: end.blank };
}
