import { type Board, type Puzzle, type Size, sameSize } from "../../puzzle/board.js";
import { type GoalName, namedGoal } from "../../puzzle/goals.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { goalBeside, readBoardAs } from "./board.js";
import { MAX_BOARD_TEXT } from "./limits.js";
import type { InputProblem } from "./problems.js";
import { readSize } from "./size.js";
import { plainText, shownToken } from "./text.js";

export interface TypedPuzzle {
  readonly board: string;
  readonly goal?: string;
  readonly size?: string;
}

const DEFAULT_SIZE: Size = { width: 3, height: 3 };

/** By their letters alone, so `Blank First` and `blank_first` are the same name. */
const GOAL_ALIASES: ReadonlyMap<string, GoalName> = new Map([
  ["standard", "standard"],
  ["default", "standard"],
  ["blanklast", "standard"],
  ["استاندارد", "standard"],
  ["blankfirst", "blank-first"],
  ["zerofirst", "blank-first"],
  ["spiral", "spiral"],
  ["snail", "spiral"],
  ["مارپیچ", "spiral"],
]);

/** Board, goal and size together; the goal is a name or any board and may settle the size. Does not judge solvability. */
export function readPuzzle(typed: TypedPuzzle): Result<Puzzle, InputProblem> {
  const size = optionalSize(typed.size);
  if (!size.ok) return size;
  const board = readBoardAs("board", typed.board, size.value);
  const goalText = given(typed.goal) ?? goalBeside(typed.board) ?? "standard";
  const name = goalName(goalText);
  if (name) return board.ok ? ok({ board: board.value, goal: namedGoal(name, board.value) }) : board;

  const goal = readTypedGoal(goalText, size.value);
  if (board.ok && goal.ok && sameSize(board.value, goal.value)) return ok({ board: board.value, goal: goal.value });
  // A plain list of cells has no shape of its own, and takes the other's.
  const fittedGoal = board.ok && !size.value ? readTypedGoal(goalText, board.value) : undefined;
  if (board.ok && fittedGoal?.ok) return ok({ board: board.value, goal: fittedGoal.value });
  const fittedBoard = goal.ok && !size.value ? readBoardAs("board", typed.board, goal.value) : undefined;
  if (goal.ok && fittedBoard?.ok) return ok({ board: fittedBoard.value, goal: goal.value });

  if (!board.ok) return fittedBoard?.ok === false && board.problem.code === "ambiguous-size" ? fittedBoard : board;
  if (!goal.ok) return fittedGoal?.ok === false && goal.problem.code === "ambiguous-size" ? fittedGoal : goal;
  return fail({ code: "goal-size", board: sizeOf(board.value), goal: sizeOf(goal.value) });
}

/** For a deal with no board: the goal at the given size, else the typed goal's own size, else 3x3. */
export function readGoal(typed: Omit<TypedPuzzle, "board">): Result<Board, InputProblem> {
  const size = optionalSize(typed.size);
  if (!size.ok) return size;
  const text = given(typed.goal) ?? "standard";
  const name = goalName(text);
  return name ? ok(namedGoal(name, size.value ?? DEFAULT_SIZE)) : readTypedGoal(text, size.value);
}

function readTypedGoal(text: string, size?: Size): Result<Board, InputProblem> {
  const goal = readBoardAs("goal", text, size);
  return !goal.ok && goal.problem.code === "no-board" ? fail({ code: "unknown-goal", token: shownToken(text) }) : goal;
}

function goalName(text: string): GoalName | undefined {
  if (text.length > MAX_BOARD_TEXT) return undefined;
  const letters = plainText(text).replace(/[^\p{L}\d]/gu, "");
  return GOAL_ALIASES.get(letters.toLowerCase());
}

function optionalSize(text?: string): Result<Size | undefined, InputProblem> {
  const size = given(text);
  return size === undefined ? ok(undefined) : readSize(size);
}

/** An option left empty is an option not given. */
function given(text?: string): string | undefined {
  return text?.trim() ? text : undefined;
}

function sizeOf({ width, height }: Size): Size {
  return { width, height };
}
