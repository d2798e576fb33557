import { isExact } from "../../puzzle/review.js";
import { analyse } from "../analyse.js";
import { count } from "../count.js";
import { compareHeuristics, compareSearches } from "../search/compare.js";
import { recordSearch } from "../search/trace.js";
import { solve } from "../strategy.js";
import { isOptimal } from "../types.js";

/** What a worker can search for. Each is pure, and takes `(request, tables, budget)`. */
export const TASKS = { solve, count, analyse, recordSearch, compareSearches, compareHeuristics };

export type TaskName = keyof typeof TASKS;
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type AnswerOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

/** Whether a larger budget could not have made the answer any better. */
export const IS_FINAL: { readonly [Name in TaskName]: (answer: AnswerOf<Name>) => boolean } = {
  solve: (outcome) => (outcome.status === "solved" ? isOptimal(outcome) : outcome.status !== "stopped"),
  count: (counted) => counted.count !== null,
  analyse: ({ distances }) => distances.every(isExact),
  recordSearch: ({ run }) => run.limit === undefined,
  compareSearches: (runs) => runs.every(({ limit }) => limit === undefined),
  compareHeuristics: (scores) => scores.every(({ finished }) => finished),
};
