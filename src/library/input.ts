import { followMoves, type Path } from "../notation/playback.js";
import { type InputProblem, readPuzzle, type TypedPuzzle } from "../notation/read/index.js";
import { formatSize } from "../notation/write.js";
import type { Board, Puzzle } from "../puzzle/board.js";
import type { Convention } from "../puzzle/moves.js";
import type { Result } from "../puzzle/result.js";
import { readSolution } from "./check.js";
import type { BoardInput, MovesInput, PuzzleOptions } from "./options.js";
import { explain } from "./words.js";

/* What a program passes in becomes text for the reader, so it meets the same checks as what a player types. */

export function puzzleOf(board: BoardInput, options: PuzzleOptions): Result<Puzzle, InputProblem> {
  const { pairs, convention: given } = options;
  return readPuzzle({ board: boardText(board), ...goalAndSize(options), pairs, conventions: { given } });
}

export function goalAndSize({ goal, size }: PuzzleOptions): Pick<TypedPuzzle, "goal" | "size"> {
  return {
    goal: goal && boardText(goal),
    size: size && typeof size === "object" ? formatSize(size) : size?.toString(),
  };
}

export function pathOf(moves: MovesInput, board: Board, convention: Convention = "blank"): Result<Path, InputProblem> {
  const typed = readSolution(movesText(moves));
  return typed.ok ? followMoves(board, typed.value, convention) : typed;
}

export function movesText(moves: MovesInput): string {
  if (typeof moves === "string") return moves;
  if (!Array.isArray(moves)) throw new TypeError("moves must be text or an array");
  return moves.join(" ");
}

/** For a function whose result has no room for a problem. */
export function orThrow<Value>(read: Result<Value, InputProblem>): Value {
  if (read.ok) return read.value;
  throw Object.assign(new RangeError(explain(read.problem)), { code: read.problem.code });
}

/** Throws if an option is given, and is none of its allowed values. */
export function requireChoices<Options extends object>(
  options: Options,
  allowed: { readonly [Name in keyof Options]?: readonly Options[Name][] },
): void {
  for (const name in allowed) {
    const values = allowed[name] ?? [];
    if (options[name] !== undefined && !values.includes(options[name]))
      throw new RangeError(`${name} must be one of ${values.join(", ")}`);
  }
}

function boardText(board: BoardInput): string {
  const asList = (_: string, value: unknown): unknown => (ArrayBuffer.isView(value) ? Object.values(value) : value);
  return typeof board === "string" ? board : (JSON.stringify(board, asList) ?? "");
}
