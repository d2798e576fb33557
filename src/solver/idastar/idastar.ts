import type { Move } from "../../puzzle/moves.js";
import type { Budget, Piece } from "../budget.js";
import { createHeuristic } from "../heuristics.js";
import { type Position, positionAfter, roundUpToParity } from "../position.js";
import { type Tables, tablesAtHand } from "../tables/tables.js";
import type { Counters, HeuristicName } from "../types.js";
import { type BoundedSearch, type Branch, forks, WHOLE_TREE } from "./branch.js";
import { PatternSearch } from "./pattern-search.js";
import { PlainSearch } from "./plain-search.js";

/*
 * A large round is cut into branches, so that several threads can search it. The cuts follow from the sizes of the
 * branches in the round before, and results are taken in order, so the solution and the counters are the same on any
 * number of threads. Work is counted in expanded nodes.
 */

/** A branch that took more work than this is cut for the next round (with tables, a cut spoils the order of nodes), */
const LEAST_CUT = { withTables: 250_000, without: 20_000 };
/** unless the round would have far more branches than this. */
const BRANCHES = 1000;
/** A branch that grows to this many times that work is given up, and cut at once into so many parts or more. */
const OVERGROWN = { times: 100, parts: 8 };

/** What is already proven of a board, and need not be searched again. */
export interface Known {
  readonly lowerBound: number;
  /** No solution that is short enough to be of use begins with this move. */
  readonly useless?: Move;
}

export interface BranchPiece extends Piece, Branch {
  readonly kind: "branch";
  readonly heuristic: HeuristicName;
  readonly bound: number;
  readonly mostWork: number;
}

export interface Explored extends Counters {
  readonly found: Move[] | "exhausted" | "overgrown";
}

interface Sized extends Branch {
  readonly work: number;
}

/** IDA* on a solvable board. It can stop, and go on later from the same place. */
export class IdaStar {
  /** The bound of the round in hand. Every shorter length has been ruled out. */
  lowerBound: number;
  private readonly start: Position;
  private readonly heuristic: HeuristicName;
  private readonly explorer: Explorer;
  private readonly total: Counters = { expanded: 0, generated: 0 };
  /** Unlike the counters, it includes branches that were given up. */
  private work = 0;
  /** The branches of the round in hand. */
  private waiting: BranchPiece[] = [];
  private done: Sized[];
  /** The result of the first that waits, if that took more work than was allowed. */
  private early: Explored | undefined;

  constructor(start: Position, heuristic: HeuristicName, tables?: Tables, known: Known = { lowerBound: 0 }) {
    this.start = start;
    this.heuristic = heuristic;
    this.explorer = new Explorer(start, heuristic, tables);
    this.lowerBound = roundUpToParity(start, Math.max(this.explorer.estimate, known.lowerBound));
    const barred = known.useless && positionAfter(start, [known.useless]).blank;
    const branches = barred === undefined ? [WHOLE_TREE] : forks(start, WHOLE_TREE, barred);
    this.done = branches.map((branch) => ({ ...branch, work: 0 }));
  }

  get counters(): Counters {
    const { expanded, generated } = this.explorer.paused ?? { expanded: 0, generated: 0 };
    return { expanded: this.total.expanded + expanded, generated: this.total.generated + generated };
  }

  /**
   * Gives a shortest solution. It gives none at the deadline, once it proves that none is shorter than `toBeat`, or
   * if it would take more than `mostWork`, with that of earlier calls.
   */
  run(budget: Budget, toBeat = Infinity, mostWork = Infinity): Move[] | undefined {
    while (this.lowerBound < toBeat) {
      if (this.waiting.length === 0) this.beginRound();
      const [branch] = this.waiting;
      const left = mostWork - this.work;
      const explore = (piece: BranchPiece): Explored | undefined =>
        this.explorer.explore(piece, budget, piece === branch ? left : Infinity);
      this.early ??= budget.firstOf(this.waiting, explore);
      if (!this.early || this.early.expanded > left) break;
      const solution = this.record(branch, this.early, budget);
      this.early = undefined;
      if (solution || budget.isSpent()) return solution;
    }
    return undefined;
  }

  private beginRound(): void {
    const { start, heuristic, done, lowerBound: bound } = this;
    const least = LEAST_CUT[heuristic === "patterns" ? "withTables" : "without"];
    const cutAbove = Math.max(least, done.reduce((sum, { work }) => sum + work, 0) / BRANCHES);
    const branches = done.flatMap((branch) => this.cut(branch, cutAbove));
    // The largest are the likeliest to hold a solution. Without tables, the order stays the textbook's.
    if (heuristic === "patterns") branches.sort((a, b) => b.work - a.work);
    const mostWork = OVERGROWN.times * cutAbove;
    this.waiting = branches.map(({ path, shared }) => ({
      kind: "branch",
      start,
      heuristic,
      bound,
      mostWork,
      path,
      shared,
    }));
    this.done = [];
  }

  /** Into parts of at most `most` work, if forks share it evenly. */
  private cut(branch: Sized, most: number): Sized[] {
    if (branch.work <= most) return [branch];
    return forks(this.start, branch).flatMap((fork, _, all) =>
      this.cut({ ...fork, work: branch.work / all.length }, most),
    );
  }

  private record(branch: BranchPiece, { found, expanded, generated }: Explored, budget: Budget): Move[] | undefined {
    const { path, shared } = branch;
    this.waiting.shift();
    this.work += expanded;
    if (found === "overgrown") {
      const parts = this.cut({ path, shared, work: OVERGROWN.parts }, 1);
      this.waiting.unshift(...parts.map(({ path, shared }) => ({ ...branch, path, shared })));
      return undefined;
    }
    this.total.expanded += expanded;
    this.total.generated += generated;
    if (found !== "exhausted") return found;
    this.done.push({ path, shared, work: expanded });
    if (this.waiting.length === 0) {
      this.lowerBound += 2;
      budget.report({ lowerBound: this.lowerBound });
    }
    return undefined;
  }
}

/** Searches branches of one board, one at a time. */
export class Explorer {
  private readonly search: BoundedSearch;
  private readonly counters: Counters = { expanded: 0, generated: 0 };
  private inHand: BranchPiece | undefined;

  constructor(start: Position, heuristic: HeuristicName, tables?: Tables) {
    this.search =
      heuristic === "patterns"
        ? new PatternSearch(start, tablesAtHand(start, tables), this.counters)
        : new PlainSearch(start, createHeuristic(heuristic, start), this.counters);
  }

  get estimate(): number {
    return this.search.estimate;
  }

  /** The counters of a branch that is begun and not finished. */
  get paused(): Counters | undefined {
    return this.inHand && this.counters;
  }

  /** Undefined if it paused, at the deadline or past `pauseAt` work. The next call goes on, if it is for the same branch. */
  explore(branch: BranchPiece, budget: Budget, pauseAt = Infinity): Explored | undefined {
    const { search, counters } = this;
    if (branch !== this.inHand) {
      counters.expanded = counters.generated = 0;
      search.begin(branch.bound, branch);
      this.inHand = branch;
    }
    while (counters.expanded <= pauseAt) {
      const found = search.advance();
      if (found !== "unfinished" || counters.expanded > branch.mostWork) {
        this.inHand = undefined;
        return { ...counters, found: found === "unfinished" ? "overgrown" : found };
      }
      if (budget.isSpent()) break;
    }
    return undefined;
  }
}
