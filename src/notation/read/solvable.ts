import { BLANK, isSolvable, manhattanDistance, type Puzzle, swapCells } from "../../puzzle/board.js";
import { GOAL_NAMES, type GoalName, namedGoal } from "../../puzzle/goals.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import type { InputProblem } from "./problems.js";

/** Refuses by parity, with the ways out: a swap that mends the board, and the named goals that it does reach. */
export function requireSolvable(puzzle: Puzzle, movesReach?: GoalName): Result<Puzzle, InputProblem> {
  const { board, goal } = puzzle;
  if (isSolvable(board, goal)) return ok(puzzle);
  const reachable = GOAL_NAMES.filter((name) => isSolvable(board, namedGoal(name, board)));
  return fail({ code: "unsolvable", board, goal, swap: likeliestSwap(puzzle), reachable, movesReach });
}

/** Any two tiles would do. The pair that leaves the board nearest its goal is the likeliest slip of the hand. */
function likeliestSwap({ board, goal }: Puzzle): [number, number] {
  const cells = [...board.cells.keys()].filter((cell) => board.cells[cell] !== BLANK);
  const swaps = cells.flatMap((a, index) =>
    cells.slice(index + 1).map((b) => ({ a, b, distance: manhattanDistance(swapCells(board, a, b), goal) })),
  );
  const { a, b } = swaps.reduce((best, swap) => (swap.distance < best.distance ? swap : best));
  return [Math.min(board.cells[a], board.cells[b]), Math.max(board.cells[a], board.cells[b])];
}
