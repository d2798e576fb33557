import { requireSolvable } from "../notation/read/index.js";
import { formatBoard, formatMoves, formatSize } from "../notation/write.js";
import { manhattanDistance, type Puzzle } from "../puzzle/board.js";
import type { Convention } from "../puzzle/moves.js";
import { ASTAR_MAX_MEGABYTES } from "../solver/astar/astar.js";
import { ASTAR_MAX_CELLS } from "../solver/sizes.js";
import type { Solver } from "../solver/solver.js";
import { type AlgorithmChoice, type Effort, type HeuristicName, isOptimal, type Stopped } from "../solver/types.js";
import type { SolveReport } from "./reports.js";
import { counted, explain } from "./words.js";

export interface SearchChoices {
  readonly convention?: Convention;
  readonly algorithm?: AlgorithmChoice;
  readonly heuristic?: HeuristicName;
  readonly seconds: number;
}

export const ALGORITHM_NAMES = { astar: "A*", idastar: "IDA*", beam: "Beam search", constructive: "Row by row" };
export const SEARCH_DIED = "The search ended early because its thread died, perhaps for lack of memory. Try again.";

export async function solvePuzzle(solver: Solver, puzzle: Puzzle, choices: SearchChoices): Promise<SolveReport> {
  const { convention = "blank", algorithm, heuristic, seconds } = choices;
  const about = { board: formatBoard(puzzle.board), goal: formatBoard(puzzle.goal) };
  const solvable = requireSolvable(puzzle);
  if (!solvable.ok) return { ...about, status: "unsolvable", message: explain(solvable.problem) };

  const answer = await solver.solve({ ...puzzle, algorithm, heuristic, seconds });
  if (!answer.ok) {
    const lowerBound = manhattanDistance(puzzle.board, puzzle.goal);
    return { ...about, status: "stopped", message: SEARCH_DIED, optimal: false, lowerBound };
  }
  const outcome = answer.value;
  switch (outcome.status) {
    case "solved": {
      const { moves, lowerBound } = outcome;
      const solution = { moves: formatMoves(moves, convention), convention, length: moves.length };
      return { ...about, status: "solved", ...solution, optimal: isOptimal(outcome), lowerBound, ...effortOf(outcome) };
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

function effortOf({ algorithm, expanded, generated, ms }: Effort): Effort {
  return { algorithm, expanded, generated, ms: Number(ms.toFixed(3)) };
}

function whyStopped({ algorithm, limit, lowerBound }: Stopped, seconds: number): string {
  const [reached, remedy] =
    limit === "time"
      ? [`its time budget of ${counted(seconds, "second")}`, "Allow more seconds"]
      : [`its memory cap of ${ASTAR_MAX_MEGABYTES} MB`, "Choose a stronger heuristic"];
  const bound = `No solution is shorter than ${counted(lowerBound, "move")}.`;
  return `${ALGORITHM_NAMES[algorithm]} stopped at ${reached}. ${bound} ${remedy}, or the algorithm "auto".`;
}

function whyUnsupported(what: "astar" | "patterns", { board }: Puzzle): string {
  return what === "astar"
    ? `A* takes up to ${ASTAR_MAX_CELLS} cells, and this board is ${formatSize(board)}. Choose the algorithm "auto" or "idastar".`
    : `Pattern tables exist for 4x4 and up to 12 cells, and this board is ${formatSize(board)}. Choose the heuristic "linear-conflict".`;
}
