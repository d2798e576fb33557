import { lengthIn, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { construct, peel, withoutBacktracking } from "../inexact/constructive.js";
import { isSolved, type Position, positionAfter } from "../position.js";
import type { Counters } from "../types.js";
import { Beam, type BeamGuide } from "./beam.js";
import type { TwoWaySearch } from "./two-way.js";

/** A beam never narrows further, so it still reaches the goal soon after time is up. */
const LEAST_WIDTH = 24;
const GROWTH = 5;
/** A beam paces itself for at least this many more moves. */
const LAST_STRETCH = 3;

/** Looks for solutions of ever fewer multi-tile moves with ever wider beams. It proves nothing. */
export class Shortener {
  /** Empty until the first run. */
  moves: readonly Move[] = [];
  length = Infinity;
  private readonly start: Position;
  private readonly nearGoal: TwoWaySearch;
  private readonly counters: Counters;
  private readonly bytes: number;
  /** Made by the first run, so that a proof which needs no beam does not pay for one. */
  private made?: Beam;
  private widest = 0;
  /** What the last beam took: the work of so many full layers, at this speed. */
  private layers = 0;
  private nodesPerMs = 0;

  constructor(start: Position, nearGoal: TwoWaySearch, bytes: number, counters: Counters) {
    this.start = start;
    this.nearGoal = nearGoal;
    this.counters = counters;
    this.bytes = bytes;
  }

  private get beam(): Beam {
    this.made ??= new Beam(this.start.grid, this.bytes, this.counters);
    return this.made;
  }

  /** Returns early on reaching `lowerBound`, or when no wider beam fits in the time or the memory. */
  run(budget: Budget, lowerBound: number): void {
    for (let width = this.nextWidth(budget); width > this.widest; width = this.nextWidth(budget)) {
      if (this.length <= lowerBound) return;
      this.tryBeam(width, budget);
      budget.report({ lowerBound, length: this.length });
    }
  }

  private nextWidth(budget: Budget): number {
    if (this.widest === 0) return LEAST_WIDTH;
    const most = Math.min(this.affordable(budget, this.layers), this.beam.mostWidth(this.layers));
    // Near the end, one beam with all of the time does better than two.
    return most < this.widest * GROWTH * 2 ? most : this.widest * GROWTH;
  }

  private affordable(budget: Budget, layers: number): number {
    return Math.floor((this.nodesPerMs * budget.millisecondsLeft()) / Math.max(LAST_STRETCH, layers));
  }

  private tryBeam(width: number, budget: Budget): void {
    const { counters } = this;
    const [began, expandedBefore] = [performance.now(), counters.expanded];
    const layersDone = (): number => (counters.expanded - expandedBefore) / width;
    const guide = {
      width: () => Math.max(LEAST_WIDTH, Math.min(width, this.affordable(budget, this.layers - layersDone()))),
      isLate: () => budget.isSpent(),
    };
    const moves = this.finish(this.start, { ...guide, nearGoal: this.nearGoal });
    this.widest = width;
    this.layers = layersDone();
    this.nodesPerMs = (counters.expanded - expandedBefore) / (performance.now() - began);
    if (lengthIn("multi", moves) >= this.length) return;
    this.moves = moves;
    this.length = lengthIn("multi", moves);
  }

  /** A beam that is stuck has one line finished by construction, and starts afresh on the smaller board. */
  private finish(start: Position, guide: BeamGuide): Move[] {
    if (start.grid.count === 4) return construct(start);
    const opening = this.beam.search(start, guide);
    const reached = positionAfter(start, opening);
    if (isSolved(reached.tiles)) return opening;
    const [known] = guide.nearGoal?.solutionsFrom(reached) ?? [];
    if (known) return withoutBacktracking([...opening, ...known]);
    const { moves, rest } = peel(reached);
    return withoutBacktracking([...opening, ...moves, ...this.finish(rest, { ...guide, nearGoal: undefined })]);
  }
}
