import type { Board, Size } from "../puzzle/board.js";
import type { Convention, Metric } from "../puzzle/moves.js";
import type { Progress } from "../solver/budget.js";
import type { Difficulty, HeuristicName } from "../solver/types.js";
import type { CompareChoices } from "./compare.js";
import type { AlgorithmChoice } from "./solve.js";

/* What the library's functions take. Options are the command line's flags in camel case. */

/** Text in any form that the bot reads, a board, its rows, or its cells. */
export type BoardInput = string | Board | ArrayLike<number> | readonly ArrayLike<number>[];

/** Text in any form that the bot reads, or a list of directions, of tiles or of boards. */
export type MovesInput = string | readonly (number | BoardInput)[];

export interface PuzzleOptions {
  /** `standard` (the default), `blank-first`, `spiral`, or any board. */
  readonly goal?: BoardInput;
  /** Such as `3x2`. A board needs it only if it is a scramble, or a plain list of cells that is not a square. */
  readonly size?: string | number | Size;
  readonly convention?: Convention;
  /** The board is two boards with no labels: a start and its goal. */
  readonly pairs?: boolean;
}

export interface SearchOptions extends PuzzleOptions {
  /** The search budget; 5 by default. */
  readonly seconds?: number;
  /** Where pattern tables are kept: by default `CACHE_DIR` from the environment, else the system's cache folder. */
  readonly cacheDir?: string;
  /** Stops the search and frees its thread. The call rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called when the proven bound rises or a shorter solution is found. If it throws, the call stops and rejects. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface CheckOptions extends SearchOptions {
  /** `multi` counts a slide of several tiles as one move. */
  readonly metric?: Metric;
  /** In place of the argument. */
  readonly moves?: MovesInput;
}

export interface SolveOptions extends Omit<CheckOptions, "moves"> {
  readonly algorithm?: AlgorithmChoice;
  readonly heuristic?: HeuristicName;
  /** Counts the shortest solutions, and lists the first 1,000. */
  readonly all?: boolean;
  /** Lists the tiles to tap. */
  readonly taps?: boolean;
  /** Lists every position from the start to the goal. */
  readonly boards?: boolean;
  /** Adds a Slidysim replay link. */
  readonly link?: boolean;
  /** The most threads that share a long search; 1 by default. */
  readonly threads?: number;
}

/** Each search has the whole of `seconds`. */
export interface CompareOptions extends SearchOptions, CompareChoices {}

export type AuditOptions = Pick<PuzzleOptions, "goal" | "size">;

export interface DealOptions extends Pick<SearchOptions, "goal" | "size" | "cacheDir"> {
  /** With neither this nor a depth, all solvable boards but the goal are equally likely. */
  readonly difficulty?: Difficulty;
  /** The exact length of a shortest solution. */
  readonly depth?: number;
  /** The same seed and options give the same board. */
  readonly seed?: string | number;
}
