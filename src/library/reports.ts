import type { InputProblem } from "../notation/read/index.js";
import type { GoalName } from "../puzzle/goals.js";
import type { Technique } from "../puzzle/method/steps.js";
import type { Convention, Move } from "../puzzle/moves.js";
import type { Pause } from "../puzzle/pace.js";
import type { Effort } from "../solver/types.js";
import { explain } from "./words.js";

/* What the library returns and `--json` prints. Boards and moves are text, as we write them. */

interface About {
  readonly board: string;
  readonly goal: string;
}

export interface StepReport {
  /** Those that it brings home. They never move again. */
  readonly tiles: readonly number[];
  readonly technique: Technique;
  readonly moves: string;
}

export interface SolvedReport extends About, Omit<Effort, "algorithm"> {
  readonly status: "solved";
  readonly algorithm: Effort["algorithm"] | "method";
  readonly moves: string;
  readonly convention: Convention;
  /** Only if it is `multi`. It counts `length` and `lowerBound`, while `moves` keeps one letter a cell. */
  readonly metric?: "multi";
  readonly length: number;
  /** True only with proof. */
  readonly optimal: boolean;
  /** Proven: no solution is shorter. */
  readonly lowerBound: number;
  /** With `all`: the number of shortest solutions, or null if the budget ran out first. */
  readonly count?: number | null;
  /** With `all`: the first 1,000 of them, or those that were found in time. */
  readonly solutions?: readonly string[];
  /** With `taps`: the tile to tap for each move of the metric. */
  readonly taps?: readonly number[];
  /** With `boards`: the start, and the position after each move of the metric. */
  readonly boards?: readonly string[];
  /** With `link`: the replay on Slidysim. Null for a goal but the standard one, or for no moves. */
  readonly link?: string | null;
  /** With the algorithm `method`. Their moves, joined, are `moves`. */
  readonly steps?: readonly StepReport[];
}

export interface UnsolvableReport extends About {
  readonly status: "unsolvable";
  readonly message: string;
}

/** A forced algorithm ran out of time or memory, or the search's thread died. */
export interface StoppedReport extends About, Partial<Effort> {
  readonly status: "stopped";
  readonly message: string;
  readonly optimal: false;
  readonly lowerBound: number;
}

export interface InvalidReport extends Partial<About> {
  readonly status: "invalid";
  /** Names the kind of mistake, such as `repeated-tile`. */
  readonly code: string;
  readonly message: string;
  /** For a picture that was not read with confidence: the likeliest board, if there is one. */
  readonly guess?: string;
}

export type SolveReport = SolvedReport | UnsolvableReport | StoppedReport | InvalidReport;

/** From the times in a replay link. The clock starts with the first move, and moves are single slides. */
export interface PaceReport {
  readonly ms: number;
  /** Null if no time passed. */
  readonly movesPerSecond: number | null;
  readonly pauses: readonly Pause[];
  /** If the moves solve the board: from one finished row or column to the next, in the order that they were finished. */
  readonly stages?: readonly StagePace[];
}

export interface StagePace extends Omit<PaceReport, "stages"> {
  /** Such as `row 1`, `column 2` or `final turn`. */
  readonly stage: string;
  /** Single slides. */
  readonly length: number;
}

export interface CheckedReport extends About {
  readonly status: "checked";
  readonly legal: boolean;
  readonly solves: boolean;
  /** Only if it is `multi`. It counts the lengths, the bound and `firstDetour`. */
  readonly metric?: "multi";
  readonly length: number;
  /** Null unless proven. */
  readonly optimalLength: number | null;
  /** The first illegal move, counted from 1. */
  readonly firstBadMove: number | null;
  /** The one that the moves were judged by. */
  readonly convention: Convention;
  /** No convention was given, and the moves solve the board, or go further, as moves of the tile. */
  readonly switched: boolean;
  readonly lowerBound: number | null;
  /** The length of the shortest solution found. */
  readonly bestLength: number | null;
  /** The first move that is proven to leave an optimal path, counted from 1, and one that would not have. */
  readonly firstDetour: number | null;
  readonly betterMove: Move | null;
  /** Only in multi-tile moves: the better move in full, one letter a cell. */
  readonly betterSlide?: string | null;
  /** The first illegal move or else the first detour, counted as typed and as in `message`: `U2` is one. */
  readonly typedMove: number | null;
  /** Only for a link with times. */
  readonly pace?: PaceReport;
  /** The board after the last legal move. */
  readonly end: string;
  /** A named goal that the moves reach instead of the one asked for. */
  readonly otherGoal: GoalName | null;
  /** All of this in sentences. */
  readonly message: string;
}

export type CheckReport = CheckedReport | InvalidReport;

export function invalid(problem: InputProblem): InvalidReport {
  return { status: "invalid", code: problem.code, message: explain(problem) };
}
