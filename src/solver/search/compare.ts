import type { Puzzle, Size } from "../../puzzle/board.js";
import { Budget } from "../budget.js";
import { createHeuristic, lowerBound } from "../heuristics.js";
import { positionOf } from "../position.js";
import { heuristicsFor, isSmall } from "../sizes.js";
import type { Tables } from "../tables/tables.js";
import type { HeuristicName } from "../types.js";
import type { Watcher } from "./best-first.js";
import type { Limit, SearchCounters } from "./ending.js";
import { type SearchName, usesHeuristic, type Variant } from "./rules.js";
import { runSearch } from "./search.js";

/** One search of a solvable board of up to 16 cells. */
export interface SearchRequest extends Puzzle {
  readonly search: SearchName;
  /** A search that uses none ignores it. */
  readonly heuristic: HeuristicName;
  readonly variant: Variant;
  readonly seconds: number;
}

/** The searches share the budget. */
export interface Comparing extends Omit<SearchRequest, "search"> {
  readonly searches: readonly SearchName[];
}

/** One search's line in a comparison. The bot stores these, so add to the fields and rename none. */
export interface SearchRun extends Readonly<SearchCounters> {
  readonly search: SearchName;
  readonly heuristic: HeuristicName;
  /** The blank's, as letters: a depth-first path can be a million long. A search that stopped has none. */
  readonly moves?: string;
  readonly length?: number;
  /** What stopped it. */
  readonly limit?: Limit;
  /** Proven: no solution is shorter. The run is optimal exactly when this is its length. */
  readonly lowerBound: number;
  readonly ms: number;
}

/** Nodes that a search expands with one heuristic; a floor if it did not finish. */
export interface HeuristicScore {
  readonly heuristic: HeuristicName;
  readonly expanded: number;
  readonly finished: boolean;
}

/** Those that end soonest run first, and leave the time that they do not need to the others. */
const QUICKEST_FIRST: readonly SearchName[] = ["greedy", "astar", "idastar", "dfs", "bfs", "ucs", "iddfs"];

/** The runs come in the order asked for. */
export function compareSearches(request: Comparing, tables?: Tables, budget = Budget.of(request)): SearchRun[] {
  const searches = QUICKEST_FIRST.filter((search) => request.searches.includes(search));
  const runs = searches.map((search, done) =>
    timedSearch({ ...request, search }, tables, budget.share(1 / (searches.length - done))),
  );
  return withBestBound(
    request.searches.map((search) => runs[searches.indexOf(search)]),
    runs.some((run) => run.length === run.lowerBound) ? 0 : quickBound(request),
  );
}

/** What one search has proven of a board holds for all. */
export function withBestBound(runs: readonly SearchRun[], known = 0): SearchRun[] {
  const lowerBound = Math.max(known, ...runs.map((run) => run.lowerBound));
  return runs.map((run) => ({ ...run, lowerBound }));
}

/** A solution is `longer` if a shorter one is known to exist, and `unproven` if it may or may not be a shortest. */
export type Verdict = "optimal" | "longer" | "unproven" | "stopped";

/** For the runs of one comparison. */
export function verdictsOf(
  size: Size,
  runs: readonly { readonly length?: number | null; readonly lowerBound: number | null }[],
): Verdict[] {
  const shortestFound = Math.min(...runs.map(({ length }) => length ?? Infinity));
  return runs.map(({ length, lowerBound }) => {
    if (typeof length !== "number") return "stopped";
    if (length === lowerBound) return "optimal";
    // A small board's bound is its true distance.
    return isSmall(size) || length > shortestFound ? "longer" : "unproven";
  });
}

/** Whether this is a depth-first search that spent most of its work off its path, with the goal tested late. */
export function keptGoalWaiting(
  { search, length, expanded }: Pick<SearchRun, "search" | "expanded"> & { readonly length?: number | null },
  { goalTest }: Pick<Variant, "goalTest">,
): boolean {
  return search === "dfs" && goalTest === "expand" && typeof length === "number" && expanded > 2 * length;
}

/** The search with each heuristic that the board's size has, weakest first. They share the budget. */
export function compareHeuristics(
  request: SearchRequest,
  tables?: Tables,
  budget = Budget.of(request),
): HeuristicScore[] {
  const strongestFirst = heuristicsFor(request.board).reverse();
  const scores = strongestFirst.map((heuristic, done) => {
    const share = budget.share(1 / (strongestFirst.length - done));
    const { expanded, limit } = timedSearch({ ...request, heuristic }, tables, share);
    return { heuristic, expanded, finished: limit === undefined };
  });
  return scores.reverse();
}

export function timedSearch(
  request: SearchRequest,
  tables: Tables | undefined,
  budget: Budget,
  watcher?: Watcher,
): SearchRun {
  const { search, variant } = request;
  const start = positionOf(request);
  const heuristic = usesHeuristic(search) ? request.heuristic : "none";
  const estimate = createHeuristic(heuristic, start, tables);
  const began = performance.now();
  const ending = runSearch(search, start, estimate, { budget, variant, watcher });
  const ms = performance.now() - began;
  const moves = ending.status === "solved" ? ending.moves.join("") : undefined;
  const { status, ...found } = ending;
  return { ...found, search, heuristic, moves, length: moves?.length, ms };
}

/** To judge a search that proves little by itself: the true distance of a small board, else an estimate. */
export function quickBound(puzzle: Puzzle): number {
  if (!isSmall(puzzle.board)) return lowerBound(puzzle);
  const start = positionOf(puzzle);
  return runSearch("astar", start, createHeuristic("manhattan", start), { budget: Budget.UNLIMITED }).lowerBound;
}

/**
 * The b of an even tree that is as deep as the solution and holds as many nodes: generated = b + b² + … + b^length.
 * It is found by halving, to four decimals.
 */
export function branchingFactor({ generated, length }: Pick<SearchRun, "generated" | "length">): number | undefined {
  if (!length) return undefined;
  let [low, high] = [1, generated];
  while (high - low > 1e-9) {
    const b = (low + high) / 2;
    if ((b * (b ** length - 1)) / (b - 1) < generated) low = b;
    else high = b;
  }
  return Number(low.toFixed(4));
}
