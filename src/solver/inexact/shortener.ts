import type { Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import type { Position } from "../position.js";
import type { Counters } from "../types.js";
import { solveByBeam } from "./beam.js";
import { construct } from "./constructive.js";

const FIRST_WIDTH = 32;
const GROWTH = 4;
/** These two keep a beam's memory within about 200 MB, whatever the budget. */
const MOST_WIDTH = 400_000;
const MOST_LINKS = 32_000_000;

/** Always holds a solution, and looks for shorter ones with ever wider beams. It proves nothing. */
export class Shortener {
  moves: readonly Move[];
  algorithm: "constructive" | "beam" = "constructive";
  readonly counters: Counters = { expanded: 0, generated: 0 };
  private readonly start: Position;
  private widest = 0;
  private nodesPerMs = Infinity;

  constructor(start: Position) {
    this.start = start;
    this.moves = construct(start);
  }

  /** Returns early on reaching `lowerBound`, or when no wider beam fits. */
  run(budget: Budget, lowerBound: number): void {
    while (this.moves.length > lowerBound && !budget.isSpent()) {
      const width = this.nextWidth(budget);
      if (width <= this.widest) return;
      this.widest = width;
      this.tryBeam(width, budget);
      budget.report({ lowerBound, length: this.moves.length });
    }
  }

  private nextWidth(budget: Budget): number {
    const { length } = this.moves;
    const affordable = (this.nodesPerMs * budget.millisecondsLeft()) / length;
    const next = Math.max(FIRST_WIDTH, this.widest * GROWTH);
    // Near the end, one beam with all of the time does better than two.
    return Math.floor(Math.min(affordable < next * GROWTH * 2 ? affordable : next, MOST_WIDTH, MOST_LINKS / length));
  }

  private tryBeam(width: number, budget: Budget): void {
    const { start, counters } = this;
    const [began, expandedBefore] = [performance.now(), counters.expanded];
    const moves = solveByBeam(start, { width, budget, toBeat: this.moves.length }, counters);
    this.nodesPerMs = (counters.expanded - expandedBefore) / (performance.now() - began);
    if (moves.length >= this.moves.length) return;
    this.moves = moves;
    this.algorithm = "beam";
  }
}
