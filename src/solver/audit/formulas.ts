import {
  BLANK,
  type Board,
  cellDistance,
  columnOf,
  placesOf,
  rowOf,
  type Size,
  sameBoard,
} from "../../puzzle/board.js";
import { GOAL_NAMES, namedGoal } from "../../puzzle/goals.js";
import { lowerBound } from "../heuristics.js";

/* The heuristics that a course teaches, and the ways in which they are commonly miswritten. */

export type Mistake = "counts-blank" | "wrong-goal" | "conflict-pairs" | "flat-index";

export interface Formula {
  /** What was meant. */
  readonly heuristic: "misplaced" | "manhattan" | "linear-conflict";
  readonly mistakes: readonly Mistake[];
  /** The board that it measures to. */
  readonly goal: Board;
  estimate(board: Board): number;
}

/** What a tile in `cell` adds to a sum, if it belongs in `home`. */
type Cost = (size: Size, cell: number, home: number) => number;

interface Recipe {
  readonly heuristic: Formula["heuristic"];
  readonly mistake?: Mistake;
  readonly cost: Cost;
  readonly extra?: (board: Board, goal: Board) => number;
}

const RECIPES: readonly Recipe[] = [
  { heuristic: "manhattan", cost: cellDistance },
  { heuristic: "misplaced", cost: (_, cell, home) => Number(cell !== home) },
  { heuristic: "linear-conflict", cost: () => 0, extra: (board, goal) => lowerBound({ board, goal }) },
  // Two moves for each pair; or four, from a double loop that meets each pair in both orders.
  ...[2, 4].map(
    (moves): Recipe => ({
      heuristic: "linear-conflict",
      mistake: "conflict-pairs",
      cost: cellDistance,
      extra: (board, goal) => moves * conflictingPairs(board, goal),
    }),
  ),
  {
    heuristic: "manhattan",
    mistake: "flat-index",
    cost: (size, cell, home) => cellDistance(size, Math.abs(cell - home), 0),
  },
];

/** Those with the fewest mistakes come first. `zero` is a board to which the heuristic gives 0. */
export function formulasFor(goal: Board, zero?: Board): Formula[] {
  const others = [...GOAL_NAMES.map((name) => namedGoal(name, goal)), zero ?? goal];
  const goals = [goal, ...others.filter((other) => !sameBoard(other, goal))];
  return goals
    .flatMap((aim) =>
      RECIPES.flatMap((recipe) =>
        [undefined, ...blankCostsOf(recipe)].map((blankCost) => formulaOf(recipe, aim, aim !== goal, blankCost)),
      ),
    )
    .sort((a, b) => a.mistakes.length - b.mistakes.length);
}

/** The blank is counted like a tile, or its home is worked out as that of any tile, `tile - 1`, which is cell -1. */
function blankCostsOf({ heuristic, cost }: Recipe): Cost[] {
  if (heuristic === "misplaced") return [cost, () => 1];
  return [
    heuristic === "manhattan" ? cost : cellDistance,
    // Python's division rounds down, and C's toward zero.
    (size, cell) => rowOf(size, cell) + 1 + (size.width - 1 - columnOf(size, cell)),
    (size, cell) => rowOf(size, cell) + columnOf(size, cell) + 1,
  ];
}

function formulaOf(
  { heuristic, mistake, cost, extra }: Recipe,
  goal: Board,
  isWrong: boolean,
  blankCost?: Cost,
): Formula {
  const homes = placesOf(goal);
  const costOf = (tile: number, cell: number): number =>
    (tile === BLANK ? blankCost : cost)?.(goal, cell, homes[tile]) ?? 0;
  return {
    heuristic,
    goal,
    mistakes: [isWrong && ("wrong-goal" as const), blankCost && ("counts-blank" as const), mistake].flatMap(
      (each) => each || [],
    ),
    estimate: (board) => board.cells.reduce((sum, tile, cell) => sum + costOf(tile, cell), extra?.(board, goal) ?? 0),
  };
}

/** Two tiles conflict if both are in their home row, or both in their home column, and in the wrong order. */
function conflictingPairs(board: Board, goal: Board): number {
  const homes = placesOf(goal);
  const { cells } = board;
  let pairs = 0;
  for (const lineOf of [rowOf, columnOf]) {
    const inLine = [...cells.keys()].filter(
      (cell) => cells[cell] !== BLANK && lineOf(board, cell) === lineOf(board, homes[cells[cell]]),
    );
    for (const a of inLine) {
      pairs += inLine.filter(
        (b) => a < b && lineOf(board, a) === lineOf(board, b) && homes[cells[a]] > homes[cells[b]],
      ).length;
    }
  }
  return pairs;
}
