import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import type { Heuristic } from "../heuristics.js";
import { isSolved, type Position, roundUpToParity } from "../position.js";
import { type Ending, newCounters } from "./ending.js";
import { movesByCell, swap, undoing } from "./node.js";
import type { Variant } from "./rules.js";

const EXPANSIONS_BETWEEN_CLOCK_CHECKS = 4096;
const NO_MOVE = -1;

/**
 * Iterative deepening and IDA*, as a course teaches them: depth-first rounds within a bound that rises. They keep only
 * the path in hand, and skip only the move that undoes the last. (Solving uses the faster IDA* in ../idastar.)
 */
export class DeepeningSearch {
  private readonly search: "iddfs" | "idastar";
  private readonly start: Position;
  private readonly heuristic: Heuristic;
  private readonly testsEarly: boolean;
  private readonly budget: Budget;
  private readonly movesFrom: readonly number[][];
  /** One board serves every node: a move is made on the way down, and taken back on the way up. */
  private readonly tiles: Uint8Array;
  private readonly counters = newCounters();
  /** The solution, last move first. */
  private readonly path: Move[] = [];
  private bound = 0;
  private nextBound = 0;

  /** For `iddfs` the heuristic is "none". */
  constructor(search: "iddfs" | "idastar", start: Position, heuristic: Heuristic, variant: Variant, budget: Budget) {
    this.search = search;
    this.start = start;
    this.heuristic = heuristic;
    this.testsEarly = variant.goalTest === "generate";
    this.budget = budget;
    this.movesFrom = movesByCell(start, variant.order);
    this.tiles = start.tiles.slice();
  }

  run(): Ending {
    const h = this.heuristic.estimate(this.tiles);
    for (this.bound = h; ; this.bound = this.nextBound) {
      const lowerBound = roundUpToParity(this.start, this.bound);
      this.budget.report({ lowerBound });
      // IDA* goes on to the lowest f that this round turns away, and no f on these boards comes near 1,000.
      this.nextBound = this.search === "iddfs" ? this.bound + 1 : 1000;
      const result = this.visit(this.start.blank, 0, h, NO_MOVE);
      const counters = { ...this.counters, maxFrontier: this.counters.maxDepth + 1 };
      const moves = this.path.toReversed();
      if (result === "found") return { status: "solved", moves, lowerBound: moves.length, ...counters };
      if (result === "stopped") return { status: "stopped", limit: "time", lowerBound, ...counters };
    }
  }

  private visit(blank: number, g: number, h: number, wayBack: number): "found" | "stopped" | "exhausted" {
    const { tiles, counters } = this;
    if (g > counters.maxDepth) counters.maxDepth = g;
    if (this.isGoal(h)) return "found";
    if (this.search === "iddfs" && g === this.bound) return "exhausted";
    if ((counters.expanded + 1) % EXPANSIONS_BETWEEN_CLOCK_CHECKS === 0 && this.budget.isSpent()) return "stopped";

    counters.expanded++;
    for (const move of this.movesFrom[blank]) {
      if (move === wayBack) continue;
      counters.generated++;
      const cell = this.start.grid.neighbours[blank * 4 + move];
      swap(tiles, blank, cell);
      const childH = this.heuristic.afterSlide(h, tiles, cell, blank);
      const f = g + 1 + childH;
      if (f <= this.bound || (this.testsEarly && this.isGoal(childH))) {
        const result = this.visit(cell, g + 1, childH, undoing(move));
        if (result === "found") this.path.push(MOVES[move]);
        if (result !== "exhausted") return result;
      } else {
        this.nextBound = Math.min(this.nextBound, f);
      }
      swap(tiles, blank, cell);
    }
    return "exhausted";
  }

  private isGoal(h: number): boolean {
    return h === 0 && isSolved(this.tiles);
  }
}
