/// <reference types="node" preserve="true" />
import { searching } from "./library/calls.js";
import { checkSolution } from "./library/check.js";
import { type CompareReport, comparePuzzle, comparisonOf } from "./library/compare.js";
import { areOptions, puzzleOf, requireChoices, solutionIn } from "./library/input.js";
import type { BoardInput, CheckOptions, CompareOptions, MovesInput, SolveOptions } from "./library/options.js";
import { type CheckReport, invalid, type SolveReport } from "./library/reports.js";
import { ALGORITHM_CHOICES, conflictIn, MOST_THREADS, solvePuzzle } from "./library/solve.js";
import { METRICS } from "./puzzle/moves.js";
import { HEURISTICS } from "./solver/types.js";

export { type AuditReport, audit } from "./library/audit.js";
export type { CompareReport, SearchReport } from "./library/compare.js";
export { deal } from "./library/deal.js";
export type * from "./library/options.js";
export type * from "./library/reports.js";
export type { AlgorithmChoice } from "./library/solve.js";
export {
  type Directions,
  formatBoard,
  formatLink,
  formatMoves,
  formatShortMoves,
  readBoard,
  readMoves,
} from "./library/text.js";
export type { Board, Size } from "./puzzle/board.js";
export type { Technique } from "./puzzle/method/steps.js";
export type { Convention, Metric, Move } from "./puzzle/moves.js";
export type { Result } from "./puzzle/result.js";
export type { Progress } from "./solver/budget.js";
export type { GoalTest, SearchName, Ties } from "./solver/search/rules.js";
export type { Difficulty, HeuristicName } from "./solver/types.js";

/** What `slidewise solve --json` prints. A bad board is a report with a message; only a bad option throws. */
export async function solve(board: BoardInput, options: SolveOptions = {}): Promise<SolveReport> {
  requireChoices(options, { algorithm: ALGORITHM_CHOICES, heuristic: HEURISTICS, metric: METRICS });
  const conflict = conflictIn(options);
  if (conflict) throw new RangeError(conflict);
  const { threads = 1 } = options;
  if (!(Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS))
    throw new RangeError(`threads must be a whole number from 1 to ${MOST_THREADS}`);
  const puzzle = puzzleOf(board, options);
  return searching(options, async (solver, choices, job) => {
    if (!puzzle.ok) return invalid(puzzle.problem);
    const report = await solvePuzzle(solver, puzzle.value, choices, job);
    if (report.status === "solved") job.onProgress?.({ lowerBound: report.lowerBound, length: report.length });
    return report;
  });
}

/** What `slidewise check --json` prints. A replay link needs no moves, and moves with a `size` need no board. */
export function check(link: string, options?: CheckOptions): Promise<CheckReport>;
export function check(board: BoardInput | undefined, moves?: MovesInput, options?: CheckOptions): Promise<CheckReport>;
export async function check(
  board: BoardInput | undefined,
  second?: MovesInput | CheckOptions,
  third: CheckOptions = {},
): Promise<CheckReport> {
  const [moves, options] = areOptions(second) ? [undefined, second] : [second, third];
  requireChoices(options, { metric: METRICS });
  const solution = solutionIn(board, moves ?? options.moves, options);
  return searching(options, async (solver, choices, job) => {
    if (!solution.ok) return invalid(solution.problem);
    const report = await checkSolution(solver, solution.value, choices, job);
    if (report.status === "checked" && report.lowerBound !== null)
      job.onProgress?.({ lowerBound: report.lowerBound, length: report.bestLength ?? undefined });
    return report;
  });
}

/** The rows that `slidewise compare --json` prints, one for each search. A bad board gives one row, with a message. */
export async function compare(board: BoardInput, options: CompareOptions = {}): Promise<CompareReport[]> {
  requireChoices(options, { heuristic: HEURISTICS });
  const [puzzle, comparison] = [puzzleOf(board, options), comparisonOf(options)];
  return searching(options, async (solver, { seconds }, job) =>
    puzzle.ok ? comparePuzzle(solver, puzzle.value, { ...comparison, seconds }, job) : [invalid(puzzle.problem)],
  );
}
