import { cellCount, type Puzzle } from "../../puzzle/board.js";
import { lengthIn } from "../../puzzle/metric.js";
import type { Move } from "../../puzzle/moves.js";
import { Budget } from "../budget.js";
import { construct, peel, withoutBacktracking } from "../inexact/constructive.js";
import { isSolved, type Position, positionAfter, positionOf } from "../position.js";
import type { Counters, Solved } from "../types.js";
import { Beam, type BeamGuide } from "./beam.js";
import { crossingBound } from "./bound.js";
import { TwoWaySearch } from "./two-way.js";

/** Up to here the exact search takes a fraction of a second and under 20 MB, so no budget cuts it short. */
const ALWAYS_EXACT_CELLS = 10;
/** Up to here it usually succeeds, and so gets most of the time and memory. */
const USUALLY_EXACT_CELLS = 12;
const MOST_BYTES = 200 * 2 ** 20;

/** A beam never narrows further, so it reaches the goal within milliseconds even when time is up. */
const LEAST_WIDTH = 24;
const GROWTH = 6;
/** A beam paces itself for at least this many more moves. */
const LAST_STRETCH = 4;

/** The fewest multi-tile moves that the budget can find, for a solvable board that is not solved. */
export function solveMulti(puzzle: Puzzle, budget: Budget): Omit<Solved, "ms"> {
  const start = positionOf(puzzle);
  const counters = { expanded: 0, generated: 0 };
  const answer = (algorithm: Solved["algorithm"], moves: readonly Move[], lowerBound: number): Omit<Solved, "ms"> => {
    budget.report({ lowerBound, length: lengthIn("multi", moves) });
    return { status: "solved", metric: "multi", algorithm, moves, lowerBound, ...counters };
  };
  const cells = cellCount(puzzle.board);
  const share = cells <= USUALLY_EXACT_CELLS ? { time: 0.9, memory: 0.9 } : { time: 0.4, memory: 0.6 };
  const bytes = Math.min(MOST_BYTES, budget.bytes);

  const exact = exactSearch(start, budget.share(share.time), bytes * share.memory, counters);
  const [shortest] = exact.solutionsFrom(start);
  if (shortest) return answer("bidirectional", shortest, exact.lowerBound);

  const lowerBound = Math.max(exact.lowerBound, crossingBound(start));
  let best = answer("constructive", construct(start), lowerBound);
  for (const moves of widerBeams(start, exact, budget, bytes * (1 - share.memory), counters)) {
    if (lengthIn("multi", moves) < lengthIn("multi", best.moves)) best = answer("beam", moves, lowerBound);
    if (lengthIn("multi", moves) === lowerBound) break;
  }
  return { ...best, ...counters };
}

/** Gives the shortest solutions, and in the end says whether the budget was enough to find them all. */
export function* shortestInMulti(start: Position, budget: Budget): Generator<Move[], boolean> {
  const exact = exactSearch(start, budget, Math.min(MOST_BYTES, budget.bytes), { expanded: 0, generated: 0 });
  yield* exact.solutionsFrom(start);
  return exact.knowsEverySolution;
}

function exactSearch(start: Position, budget: Budget, bytes: number, counters: Counters): TwoWaySearch {
  const isUnlimited = start.grid.count <= ALWAYS_EXACT_CELLS;
  const search = new TwoWaySearch(start, isUnlimited ? Infinity : bytes, counters);
  search.run(isUnlimited ? Budget.UNLIMITED : budget);
  return search;
}

/** A solution from each of ever wider beams, until the time is up or no wider one fits. */
function* widerBeams(
  start: Position,
  exact: TwoWaySearch,
  budget: Budget,
  bytes: number,
  counters: Counters,
): Generator<Move[]> {
  // Solutions come out at up to about four times the crossing bound.
  let depth = 4 * crossingBound(start);
  const beam = new Beam(start.grid, depth, bytes, counters);
  const [began, expandedBefore] = [performance.now(), counters.expanded];
  const affordable = (moves: number): number =>
    Math.floor(
      (((counters.expanded - expandedBefore) / (performance.now() - began)) * budget.millisecondsLeft()) / moves,
    );

  for (let width = LEAST_WIDTH, widest = 0; width > widest; ) {
    widest = width;
    const expandedAtFirst = counters.expanded;
    const widthAt = (done: number): number =>
      Math.max(LEAST_WIDTH, Math.min(widest, affordable(Math.max(LAST_STRETCH, depth - done))));
    const moves = solveByBeam(beam, start, { widthAt, isLate: () => budget.isSpent() }, exact);
    yield moves;
    // In whole layers: the first are narrow, and the last moves are looked up.
    depth = Math.min(depth, (counters.expanded - expandedAtFirst) / widest);
    // Near the end, one beam with all of the time does better than two.
    const most = affordable(depth);
    width = Math.min(beam.mostWidth, most < widest * GROWTH * 3 ? most : widest * GROWTH);
  }
}

/** A beam that is stuck has one line finished by construction, and starts afresh on the smaller board. */
function solveByBeam(beam: Beam, start: Position, guide: BeamGuide, exact?: TwoWaySearch): Move[] {
  if (start.grid.count === 4) return construct(start);
  const opening = beam.search(start, { ...guide, isNearGoal: exact?.isNearGoal.bind(exact) });
  const reached = positionAfter(start, opening);
  if (isSolved(reached.tiles)) return opening;
  const [known] = exact?.solutionsFrom(reached) ?? [];
  if (known) return withoutBacktracking([...opening, ...known]);
  const { moves, rest } = peel(reached);
  return withoutBacktracking([...opening, ...moves, ...solveByBeam(beam, rest, guide)]);
}
