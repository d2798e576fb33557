import type { Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { createHeuristic } from "../heuristics.js";
import { OFF_BOARD, type Position, positionAfter, roundUpToParity } from "../position.js";
import { type Tables, tablesAtHand } from "../tables/tables.js";
import type { Counters, HeuristicName } from "../types.js";
import type { BoundedSearch } from "./bounded-search.js";
import { PatternSearch } from "./pattern-search.js";
import { PlainSearch } from "./plain-search.js";

/** What is already proven of a board, and need not be searched again. */
export interface Known {
  readonly lowerBound: number;
  /** No solution that is short enough to be of use begins with this move. */
  readonly useless?: Move;
}

/** IDA* on a solvable board. It can stop at a deadline and go on later from the same place. */
export class IdaStar {
  /** The bound of the round in hand. Every shorter length has been ruled out. */
  lowerBound: number;
  readonly counters: Counters = { expanded: 0, generated: 0 };
  private readonly search: BoundedSearch;
  private readonly barred: number;
  private midRound = false;

  constructor(start: Position, heuristic: HeuristicName, tables?: Tables, known: Known = { lowerBound: 0 }) {
    this.search =
      heuristic === "patterns"
        ? new PatternSearch(start, tablesAtHand(start, tables), this.counters)
        : new PlainSearch(start, createHeuristic(heuristic, start), this.counters);
    this.lowerBound = roundUpToParity(start, Math.max(this.search.estimate, known.lowerBound));
    this.barred = known.useless ? positionAfter(start, [known.useless]).blank : OFF_BOARD;
  }

  /** Gives a shortest solution. It gives none at the deadline, or once it proves that none is shorter than `toBeat`. */
  run(budget: Budget, toBeat = Infinity): Move[] | undefined {
    while (this.lowerBound < toBeat) {
      if (!this.midRound) this.search.begin(this.lowerBound, this.barred);
      const result = this.search.advance();
      this.midRound = result === "unfinished";
      if (typeof result !== "string") return result;
      if (result === "exhausted") {
        this.lowerBound += 2;
        budget.report({ lowerBound: this.lowerBound });
      }
      if (budget.isSpent()) break;
    }
    return undefined;
  }
}
