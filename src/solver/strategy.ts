import { cellCount, isSolvable, type Size, sameBoard } from "../puzzle/board.js";
import { solveAnytime } from "./anytime.js";
import { Budget } from "./budget.js";
import { createHeuristic, lowerBound } from "./heuristics.js";
import { IdaStar } from "./idastar/idastar.js";
import { solveMulti } from "./multi/multi.js";
import { positionOf } from "./position.js";
import { aStar } from "./search/search.js";
import { ASTAR_MAX_CELLS, hasPatterns, isSmall, strongestHeuristic } from "./sizes.js";
import { type Tables, tablesAtHand } from "./tables/tables.js";
import type { Finding, HeuristicName, Outcome, Solved, SolveRequest, Stopped, Unsupported } from "./types.js";

/**
 * Picks the algorithm and runs it on this thread.
 * If it needs pattern tables and is given none, it first builds its own, which takes seconds on 4x4.
 */
export function solve(request: SolveRequest, tables?: Tables, budget?: Budget): Outcome {
  return answerWithoutSearch(request) ?? search(request, tables, budget);
}

export function answerWithoutSearch(request: SolveRequest): Outcome | undefined {
  if (!isSolvable(request.board, request.goal)) return { status: "unsolvable" };
  const refusal = unsupported(request);
  if (refusal || !sameBoard(request.board, request.goal)) return refusal;
  const solved = { status: "solved", moves: [], lowerBound: 0, expanded: 0, generated: 0, ms: 0 } as const;
  if (request.metric === "multi") return { ...solved, metric: "multi", algorithm: "bidirectional" };
  return { ...solved, algorithm: usesAStar(request) ? "astar" : "idastar" };
}

export function unsupported({ board, algorithm, heuristic }: SolveRequest): Unsupported | undefined {
  if (algorithm === "astar" && cellCount(board) > ASTAR_MAX_CELLS) return { status: "unsupported", what: "astar" };
  if (heuristic === "patterns" && !hasPatterns(board)) return { status: "unsupported", what: "patterns" };
  return undefined;
}

export function needsTables(request: SolveRequest): boolean {
  return request.metric !== "multi" && heuristicOf(request) === "patterns";
}

function heuristicOf({ board, algorithm, heuristic }: SolveRequest): HeuristicName {
  return heuristic ?? (algorithm === "astar" ? "manhattan" : defaultHeuristic(board));
}

/** For a request that is solvable and supported. */
export function search(request: SolveRequest, given?: Tables, budget?: Budget): Solved | Stopped {
  const tables = needsTables(request) ? tablesAtHand(positionOf(request), given) : undefined;
  const began = performance.now();
  const found = run(request, isAlwaysExact(request) ? Budget.UNLIMITED : (budget ?? Budget.of(request)), tables);
  const ms = performance.now() - began;
  if (found.status === "solved") return { ms, ...found };
  // A weak heuristic may have proved less than plain counting does.
  return { ...found, lowerBound: Math.max(found.lowerBound, lowerBound(request)), ms };
}

/** Such a search takes milliseconds, so it needs no worker. A weak heuristic, or building tables, takes longer. */
export function isQuick(request: SolveRequest): boolean {
  return isAlwaysExact(request) && ["manhattan", "linear-conflict"].includes(heuristicOf(request));
}

/** No budget cuts such a search short. */
function isAlwaysExact(request: SolveRequest): boolean {
  return isSmall(request.board) && !isForced(request);
}

function isForced({ algorithm = "auto" }: SolveRequest): boolean {
  return algorithm !== "auto";
}

function usesAStar(request: SolveRequest): boolean {
  return isForced(request) ? request.algorithm === "astar" : isSmall(request.board);
}

function defaultHeuristic(size: Size): HeuristicName {
  return isSmall(size) ? "manhattan" : strongestHeuristic(size);
}

function run(request: SolveRequest, budget: Budget, tables?: Tables): Finding {
  if (request.metric === "multi") return solveMulti(request, budget);
  const start = positionOf(request);
  const heuristic = heuristicOf(request);
  const { variant } = request;
  if (usesAStar(request)) return aStar(start, createHeuristic(heuristic, start, tables), { budget, variant });
  if (!isForced(request)) return solveAnytime(request, heuristic, budget, tables);
  const idaStar = new IdaStar(start, heuristic, tables);
  const moves = idaStar.run(budget);
  const effort = { algorithm: "idastar", lowerBound: idaStar.lowerBound, ...idaStar.counters } as const;
  return moves ? { status: "solved", moves, ...effort } : { status: "stopped", limit: "time", ...effort };
}
