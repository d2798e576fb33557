import { replayLink } from "../notation/link.js";
import { requireSolvable } from "../notation/read/index.js";
import { formatBoard, formatMoves, formatSize, restoreMoves } from "../notation/write.js";
import { manhattanDistance, type Puzzle } from "../puzzle/board.js";
import { type Convention, type Metric, translate } from "../puzzle/moves.js";
import { tapsOf } from "../puzzle/taps.js";
import { yieldThread } from "../runtime/yield.js";
import { crossingBound } from "../solver/multi/multi.js";
import { positionOf } from "../solver/position.js";
import { MOST_MEGABYTES } from "../solver/search/best-first.js";
import type { Variant } from "../solver/search/rules.js";
import { ASTAR_MAX_CELLS } from "../solver/sizes.js";
import type { Job, Solver } from "../solver/solver.js";
import {
  ALGORITHMS,
  type Effort,
  type HeuristicName,
  isOptimal,
  lengthOf,
  type Solved,
  type Stopped,
} from "../solver/types.js";
import { solveByMethod } from "./method.js";
import type { SolvedReport, SolveReport } from "./reports.js";
import { counted, explain } from "./words.js";

/** The solver's searches, and `method`, which solves in named steps as a person would. */
export const ALGORITHM_CHOICES = [...ALGORITHMS, "method"] as const;
export type AlgorithmChoice = (typeof ALGORITHM_CHOICES)[number];

export interface SearchChoices {
  readonly convention?: Convention;
  readonly algorithm?: AlgorithmChoice;
  readonly heuristic?: HeuristicName;
  readonly metric?: Metric;
  readonly all?: boolean;
  readonly taps?: boolean;
  readonly boards?: boolean;
  readonly link?: boolean;
  /** The rules of A*, where that is the search. */
  readonly variant?: Variant;
  readonly seconds: number;
  readonly threads?: number;
}

export const MOST_THREADS = 64;

export const ALGORITHM_NAMES = {
  astar: "A*",
  idastar: "IDA*",
  bidirectional: "Two-way search",
  beam: "Beam search",
  constructive: "Row by row",
  method: "The method",
};
export const SEARCH_DIED = "The search ended early because its thread died, perhaps for lack of memory. Try again.";

/** Says what is wrong with choices that do not go together. */
export function conflictIn({ metric, algorithm = "auto", heuristic, all }: Partial<SearchChoices>): string | undefined {
  if (algorithm === "method" && (heuristic !== undefined || all))
    return "the method does not search, so it takes no heuristic and cannot count all solutions";
  if (metric !== "multi" || (algorithm === "auto" && heuristic === undefined)) return undefined;
  return "multi-tile moves have a search of their own, so leave out the algorithm and the heuristic";
}

export async function solvePuzzle(
  solver: Solver,
  puzzle: Puzzle,
  choices: SearchChoices,
  job?: Job,
): Promise<SolveReport> {
  const report = await findSolution(solver, puzzle, choices, job);
  if (report.status !== "solved" || !(choices.taps || choices.boards || choices.link)) return report;
  const moves = restoreMoves(report.moves).map((move) => translate(move, report.convention));
  const taps = tapsOf(puzzle.board, moves, report.metric);
  return {
    ...report,
    ...(choices.taps && { taps: taps.map(({ tile }) => tile) }),
    ...(choices.boards && { boards: [puzzle, ...taps].map(({ board }) => formatBoard(board)) }),
    ...(choices.link && { link: replayLink(puzzle, moves) ?? null }),
  };
}

async function findSolution(solver: Solver, puzzle: Puzzle, choices: SearchChoices, job?: Job): Promise<SolveReport> {
  const { convention = "blank", algorithm, heuristic, metric, variant, seconds, threads } = choices;
  const about = { board: formatBoard(puzzle.board), goal: formatBoard(puzzle.goal) };
  const solvable = requireSolvable(puzzle);
  if (!solvable.ok) return { ...about, status: "unsolvable", message: explain(solvable.problem) };
  if (algorithm === "method") return { ...about, ...(await solveByMethod(puzzle, convention, job?.signal)) };

  const answer = await solver.solve({ algorithm, heuristic, metric, variant, seconds, ...puzzle }, { ...job, threads });
  if (!answer.ok) {
    const lowerBound =
      metric === "multi" ? crossingBound(positionOf(puzzle)) : manhattanDistance(puzzle.board, puzzle.goal);
    return { ...about, status: "stopped", message: SEARCH_DIED, optimal: false, lowerBound };
  }
  const outcome = answer.value;
  switch (outcome.status) {
    case "solved": {
      const report = solvedReport(about, outcome, choices);
      return choices.all ? { ...report, ...(await everyShortest(solver, puzzle, outcome, choices, job)) } : report;
    }
    case "stopped": {
      const message = whyStopped(outcome, seconds);
      return {
        ...about,
        status: "stopped",
        message,
        optimal: false,
        lowerBound: outcome.lowerBound,
        ...effortOf(outcome),
      };
    }
    case "unsupported":
      return { ...about, status: "invalid", code: "unsupported", message: whyUnsupported(outcome.what, puzzle) };
    case "unsolvable":
      throw new Error("The solver and the reader disagree on parity");
  }
}

/** It spreads nothing: in V8 a few spreads take as long as the search of an easy board. */
function solvedReport(
  { board, goal }: Pick<SolvedReport, "board" | "goal">,
  solved: Solved,
  { convention = "blank", metric }: SearchChoices,
): SolvedReport {
  const head = { board, goal, status: "solved", moves: formatMoves(solved.moves, convention), convention } as const;
  const proof = { length: lengthOf(solved), optimal: isOptimal(solved), lowerBound: solved.lowerBound };
  return Object.assign(head, metric === "multi" ? { metric } : {}, proof, effortOf(solved));
}

/** Counting gets the time that solving left, and needs a proven length. */
async function everyShortest(
  solver: Solver,
  puzzle: Puzzle,
  solved: Solved,
  { metric, convention, seconds }: SearchChoices,
  job?: Job,
): Promise<Pick<SolvedReport, "count" | "solutions">> {
  if (!isOptimal(solved)) return { count: null, solutions: [] };
  const request = { ...puzzle, metric, length: solved.lowerBound, seconds: seconds - solved.ms / 1000 };
  await yieldThread();
  const tally = await solver.count(request, job);
  const found = tally.ok && tally.value.solutions.length > 0 ? tally.value.solutions : [solved.moves];
  return {
    count: tally.ok ? tally.value.count : null,
    solutions: found.map((moves) => formatMoves(moves, convention)),
  };
}

function effortOf({ algorithm, expanded, generated, ms }: Effort): Effort {
  return { algorithm, expanded, generated, ms: Math.round(ms * 1000) / 1000 };
}

function whyStopped({ algorithm, limit, lowerBound }: Stopped, seconds: number): string {
  const [reached, remedy] =
    limit === "time"
      ? [`its time budget of ${counted(seconds, "second")}`, "Allow more seconds"]
      : [`its memory cap of ${MOST_MEGABYTES} MB`, "Choose a stronger heuristic"];
  const bound = `No solution is shorter than ${counted(lowerBound, "move")}.`;
  return `${ALGORITHM_NAMES[algorithm]} stopped at ${reached}. ${bound} ${remedy}, or the algorithm "auto".`;
}

function whyUnsupported(what: "astar" | "patterns", { board }: Puzzle): string {
  return what === "astar"
    ? `A* takes up to ${ASTAR_MAX_CELLS} cells, and this board is ${formatSize(board)}. Choose the algorithm "auto" or "idastar".`
    : `Pattern tables exist for 4x4 and up to 12 cells, and this board is ${formatSize(board)}. Choose the heuristic "linear-conflict".`;
}
