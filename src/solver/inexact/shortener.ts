import { type Move, reversed } from "../../puzzle/moves.js";
import type { Budget, Piece } from "../budget.js";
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
/** So many stretches are chosen ahead, on any number of threads, and so many threads can work at once. */
const MOST_AHEAD = 8;
/** The first beams change the solution too much for that, so the number grows by one in so many steps. */
const STEPS_PER_AHEAD = 6;

export interface StretchPiece extends Piece {
  readonly kind: "stretch";
  readonly width: number;
  readonly toBeat: number;
  /** The memory that the beam may use. */
  readonly bytes: number;
  /** Whether the beam runs from the stretch's end to its beginning. */
  readonly backwards: boolean;
  /** The whole board at the stretch's beginning. */
  readonly origin: Uint8Array;
}

export interface Resolved extends Counters {
  /** From the origin. Missing if the beam found no way that is short enough. */
  readonly moves?: readonly Move[];
}

/**
 * Always holds a solution, and shortens it by solving one stretch of it after another again, with ever wider beams.
 * It proves nothing. No choice depends on the clock or the threads, so with more of either it only gets further
 * through the same steps.
 */
export class Shortener {
  moves: readonly Move[];
  algorithm: "constructive" | "beam" = "constructive";
  readonly counters: Counters = { expanded: 0, generated: 0 };
  private readonly start: Position;
  private readonly bytes: number;
  private readonly resolver = new Resolver();
  private readonly ahead: StretchPiece[] = [];
  private chosen = 0;

  constructor(start: Position, bytes: number) {
    this.start = start;
    this.moves = construct(start);
    this.bytes = Math.min(bytes, MOST_BYTES);
  }

  /** Takes in the result of one beam. The solution gets no longer. */
  step(budget: Budget): void {
    const { start, ahead, counters } = this;
    while (ahead.length < Math.min(MOST_AHEAD, 1 + Math.floor(this.chosen / STEPS_PER_AHEAD)))
      ahead.push(this.choose());
    const [{ origin }] = ahead;
    const result = budget.firstOf(ahead, (stretch) => this.resolver.resolve(stretch, budget));
    if (!result) return;
    ahead.shift();
    counters.expanded += result.expanded;
    counters.generated += result.generated;
    if (!result.moves) return;
    this.moves = withDetour(
      start,
      this.moves,
      { ...start, tiles: origin, blank: origin.indexOf(start.home) },
      result.moves,
    );
    this.algorithm = "beam";
  }

  private choose(): StretchPiece {
    const { moves, bytes } = this;
    const [from, to] = stretchAt(this.chosen, moves.length);
    // A beam chooses best near its goal, so every other one runs backwards.
    const backwards = this.chosen++ % 2 === 1;
    const ends = [from, to].map((count) => positionAfter(this.start, moves.slice(0, count)));
    const start = backwards ? between(ends[1], ends[0]) : between(ends[0], ends[1]);
    // Another way of the same length is welcome too: it gives later stretches new ends.
    const toBeat = to - from + 1;
    const width = Math.min(
      FIRST_WIDTH + Math.floor((STAKE * this.counters.expanded) / moves.length),
      Beam.widestIn(bytes, start.grid, toBeat),
    );
    return { kind: "stretch", start, width, toBeat, bytes, backwards, origin: ends[0].tiles };
  }
}

/** Solves one stretch after another in the same memory. */
export class Resolver {
  private memory: ArrayBuffer | undefined;

  /** Undefined if time ran out. */
  resolve({ start, width, toBeat, bytes, backwards }: StretchPiece, budget: Budget): Resolved | undefined {
    this.memory ??= new ArrayBuffer(bytes);
    const counters = { expanded: 0, generated: 0 };
    const moves = solveByBeam(start, { width, toBeat, memory: this.memory, counters }, budget);
    if (moves) return { ...counters, moves: backwards ? reversed(moves) : moves };
    return budget.isSpent() ? undefined : counters;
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

/**
 * The solution with that part of a detour which saves the most moves, or else the longest part which costs none.
 * The solution may have changed since the detour's ends were chosen, so any two boards that both pass through will do.
 */
function withDetour(start: Position, moves: readonly Move[], origin: Position, detour: readonly Move[]): Move[] {
  const places = new Map(boardsAlong(start, moves).map((board, place) => [board, place]));
  let leave = { place: Infinity, step: 0 };
  let best = { leave, place: 0, step: 0, saved: 0 };
  for (const [step, board] of boardsAlong(origin, detour).entries()) {
    const place = places.get(board);
    if (place === undefined) continue;
    const saved = place - leave.place - (step - leave.step);
    if (saved < 0) leave = { place, step };
    else if (saved >= best.saved) best = { leave, place, step, saved };
  }
  if (best.step === 0) return [...moves];
  const way = detour.slice(best.leave.step, best.step);
  return withoutBacktracking(moves.toSpliced(best.leave.place, best.place - best.leave.place, ...way));
}

/** Each as text, from the start on. */
function boardsAlong(start: Position, moves: readonly Move[]): string[] {
  let position = start;
  const after = moves.map((move) => {
    position = positionAfter(position, [move]);
    return position;
  });
  return [start, ...after].map(({ tiles }) => Reflect.apply(String.fromCharCode, undefined, tiles));
}
