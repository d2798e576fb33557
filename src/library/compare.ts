import { requireSolvable } from "../notation/read/index.js";
import { formatBoard, formatLetters, formatMoves, formatSize } from "../notation/write.js";
import { cellCount, type Puzzle } from "../puzzle/board.js";
import type { Convention } from "../puzzle/moves.js";
import { MOST_MEGABYTES } from "../solver/search/best-first.js";
import { branchingFactor, type SearchRun, withBestBound } from "../solver/search/compare.js";
import type { SearchCounters } from "../solver/search/ending.js";
import {
  GOAL_TESTS,
  type GoalTest,
  readOrder,
  SEARCHES,
  type SearchName,
  TIES,
  type Ties,
  usesHeuristic,
  type Variant,
  variantOf,
} from "../solver/search/rules.js";
import { ASTAR_MAX_CELLS, hasPatterns } from "../solver/sizes.js";
import type { Job, Solver } from "../solver/solver.js";
import type { HeuristicName } from "../solver/types.js";
import type { InvalidReport } from "./reports.js";
import { SEARCH_DIED } from "./solve.js";
import { counted, explain } from "./words.js";

/** A course's variant of the searches. */
export interface VariantChoices {
  /** The order of successors, such as `"LRUD"`, in the chosen convention. By default the blank's U, D, L, R. */
  readonly order?: string;
  /** Who goes first among equal priorities: the `deep` node (the default), the `first` in, or the `last` in. */
  readonly ties?: Ties;
  /** Whether a node is tested for the goal when it is about to be expanded (the default), or when it is generated. */
  readonly goalTest?: GoalTest;
  readonly convention?: Convention;
}

export interface CompareChoices extends VariantChoices {
  /** A list, or names with commas; all seven by default. */
  readonly searches?: readonly SearchName[] | string;
  /** For `greedy`, `astar` and `idastar`; `manhattan` by default. */
  readonly heuristic?: HeuristicName;
}

/** One search of one board. */
export interface SearchReport extends Readonly<SearchCounters> {
  readonly board: string;
  readonly goal: string;
  readonly search: SearchName;
  readonly heuristic: HeuristicName;
  readonly status: "solved" | "stopped" | "unsolvable";
  readonly moves: string | null;
  readonly length: number | null;
  /** True only with proof. */
  readonly optimal: boolean;
  /** The effective branching factor, of the nodes generated. It needs a solution of a move or more. */
  readonly branching: number | null;
  readonly ms: number;
  /** Proven, by any of the searches: no solution is shorter. */
  readonly lowerBound: number | null;
  readonly convention: Convention;
  readonly order: string;
  readonly ties: Ties;
  readonly goalTest: GoalTest;
  /** Why there is no solution. */
  readonly message?: string;
}

/** A board that cannot be read or compared has one row, whatever the searches. */
export type CompareReport = SearchReport | InvalidReport;

export interface Comparison {
  readonly searches: readonly SearchName[];
  readonly heuristic: HeuristicName;
  readonly variant: Variant;
  readonly convention: Convention;
  /** For each search. */
  readonly seconds: number;
}

/** Fills in the defaults. A choice that does not exist raises a `RangeError`. */
export function comparisonOf(choices: CompareChoices): Omit<Comparison, "seconds"> {
  const { searches = SEARCHES, heuristic = "manhattan", convention = "blank" } = choices;
  return { searches: searchesFrom(searches), heuristic, variant: variantFrom(choices), convention };
}

export function variantFrom({ order, ties, goalTest, convention = "blank" }: VariantChoices): Variant {
  const moves = order === undefined ? undefined : readOrder(String(order), convention);
  if (order !== undefined && !moves) throw new RangeError("order must hold each of U, D, L and R once, such as LRUD");
  if (ties !== undefined && !TIES.includes(ties)) throw new RangeError(`ties must be one of ${TIES.join(", ")}`);
  if (goalTest !== undefined && !GOAL_TESTS.includes(goalTest)) {
    throw new RangeError(`goalTest must be one of ${GOAL_TESTS.join(", ")}`);
  }
  return variantOf({ order: moves, ties, goalTest });
}

function searchesFrom(list: readonly string[] | string): SearchName[] {
  const names =
    String(list)
      .toLowerCase()
      .replaceAll("*", "star")
      .match(/[^\s,]+/g) ?? [];
  const searches = names.flatMap((name) => SEARCHES.filter((search) => search === name));
  if (names.length > 0 && searches.length === names.length) return [...new Set(searches)];
  throw new RangeError(`searches must be one or more of ${SEARCHES.join(", ")}`);
}

/** One search after another, so that each has the whole budget and an honest time. */
export async function comparePuzzle(
  solver: Solver,
  puzzle: Puzzle,
  comparison: Comparison,
  job?: Job,
): Promise<CompareReport[]> {
  const { searches, heuristic, variant, seconds } = comparison;
  const rowOf = (run: SearchRun): SearchReport => reportOf(puzzle, comparison, run);
  const solvable = requireSolvable(puzzle);
  if (!solvable.ok) {
    const refusal = { status: "unsolvable", lowerBound: null, message: explain(solvable.problem) } as const;
    return searches.map((search) => ({ ...rowOf(unfinished(search, heuristic)), ...refusal }));
  }
  const refusal = whyUnsupported(puzzle, comparison);
  if (refusal) return [{ ...about(puzzle), status: "invalid", code: "unsupported", message: refusal }];

  const runs: SearchRun[] = [];
  for (const search of searches) {
    const answer = await solver.compareSearches({ ...puzzle, searches: [search], heuristic, variant, seconds }, job);
    const run = answer.ok ? answer.value[0] : unfinished(search, heuristic);
    runs.push(run);
    job?.onProgress?.({ lowerBound: run.lowerBound, length: run.length });
  }
  return withBestBound(runs).map(rowOf);
}

function unfinished(search: SearchName, heuristic: HeuristicName): SearchRun {
  const counters = { expanded: 0, generated: 0, maxFrontier: 0, maxDepth: 0 };
  return { search, heuristic: usesHeuristic(search) ? heuristic : "none", ...counters, lowerBound: 0, ms: 0 };
}

function about({ board, goal }: Puzzle): { board: string; goal: string } {
  return { board: formatBoard(board), goal: formatBoard(goal) };
}

function reportOf(puzzle: Puzzle, { variant, convention, seconds }: Comparison, run: SearchRun): SearchReport {
  const { search, heuristic, moves, length, expanded, generated, maxFrontier, maxDepth, lowerBound } = run;
  return {
    ...about(puzzle),
    search,
    heuristic,
    status: moves === undefined ? "stopped" : "solved",
    moves: moves === undefined ? null : formatLetters(moves, convention),
    length: length ?? null,
    optimal: length === lowerBound,
    expanded,
    generated,
    maxFrontier,
    maxDepth,
    branching: branchingFactor(run) ?? null,
    ms: Number(run.ms.toFixed(3)),
    lowerBound,
    convention,
    order: formatMoves(variant.order, convention),
    ties: variant.ties,
    goalTest: variant.goalTest,
    ...(moves === undefined && { message: whyStopped(run, seconds) }),
  };
}

function whyStopped({ limit }: SearchRun, seconds: number): string {
  if (limit === "time") return `Stopped at the time budget of ${counted(seconds, "second")}.`;
  return limit === "memory" ? `Stopped at the memory cap of ${MOST_MEGABYTES} MB.` : SEARCH_DIED;
}

function whyUnsupported({ board }: Puzzle, { searches, heuristic }: Comparison): string | undefined {
  const size = `this board is ${formatSize(board)}`;
  if (cellCount(board) > ASTAR_MAX_CELLS) {
    return `A comparison takes up to ${ASTAR_MAX_CELLS} cells, and ${size}. Choose a smaller board, or solve this one.`;
  }
  if (heuristic !== "patterns" || hasPatterns(board) || !searches.some(usesHeuristic)) return undefined;
  return `Pattern tables exist for 4x4 and up to 12 cells, and ${size}. Choose the heuristic "linear-conflict".`;
}
