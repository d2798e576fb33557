import type { Puzzle } from "../puzzle/board.js";
import { lengthIn, type Metric, type Move } from "../puzzle/moves.js";
import type { Variant } from "./search/rules.js";

export const HEURISTICS = ["none", "misplaced", "manhattan", "linear-conflict", "patterns"] as const;
export type HeuristicName = (typeof HEURISTICS)[number];

export const ALGORITHMS = ["auto", "astar", "idastar"] as const;
export type AlgorithmChoice = (typeof ALGORITHMS)[number];

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface SolveRequest extends Puzzle {
  readonly algorithm?: AlgorithmChoice;
  readonly heuristic?: HeuristicName;
  /** The rules of A*, where that is the search. */
  readonly variant?: Variant;
  /** `multi` has a search of its own, which takes no algorithm or heuristic. */
  readonly metric?: Metric;
  /** The search budget. Loading tables does not count against it. */
  readonly seconds: number;
}

export interface Effort {
  /** The method behind the answer. */
  readonly algorithm: "astar" | "idastar" | "bidirectional" | "beam" | "constructive";
  /** Leaves out the goal. */
  readonly expanded: number;
  /** Leaves out the start. */
  readonly generated: number;
  /** Search time, without loading tables. */
  readonly ms: number;
}

/** Moves that reach the goal. They are optimal exactly when their length is `lowerBound`. */
export interface Solution {
  /** One for each cell that the blank moves, in either metric. */
  readonly moves: readonly Move[];
  /** How the length and the bound are counted; `single` if left out. */
  readonly metric?: Metric;
  /** Proven: no solution is shorter. */
  readonly lowerBound: number;
}

export function lengthOf({ moves, metric = "single" }: Solution): number {
  return lengthIn(metric, moves);
}

export function isOptimal(solution: Solution): boolean {
  return lengthOf(solution) === solution.lowerBound;
}

export interface Solved extends Solution, Effort {
  readonly status: "solved";
}

/** Only a forced algorithm stops; `auto` always gives some solution. */
export interface Stopped extends Effort {
  readonly status: "stopped";
  readonly limit: "time" | "memory";
  readonly lowerBound: number;
}

/** The forced algorithm or heuristic does not take a board of this size. */
export interface Unsupported {
  readonly status: "unsupported";
  readonly what: "astar" | "patterns";
}

export type Outcome = Solved | Stopped | Unsupported | { readonly status: "unsolvable" };

/** Why the pool gave no answer. */
export type PoolProblem = { readonly code: "solver-busy" | "solver-full" | "solver-died" };

/** What a search found, before it is timed. */
export type Finding = Omit<Solved, "ms"> | Omit<Stopped, "ms">;

/** Searches add to these as they go. */
export interface Counters {
  expanded: number;
  generated: number;
}

export interface CountRequest extends Puzzle {
  readonly metric?: Metric;
  /** The proven length of a shortest solution. */
  readonly length: number;
  readonly seconds: number;
}

/** The shortest solutions of a board. */
export interface Count {
  /** Null if the budget ran out first. `solutions` then holds those that were found by then. */
  readonly count: number | null;
  /** The first thousand, in the order U, D, L, R. */
  readonly solutions: readonly (readonly Move[])[];
}

export interface AnalyseRequest extends Puzzle {
  /** Legal, and ending at the goal. */
  readonly moves: readonly Move[];
  readonly seconds: number;
}
