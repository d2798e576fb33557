import { followMoves, type Path } from "../notation/playback.js";
import {
  type InputProblem,
  readMovesOn,
  readPuzzle,
  readSolution,
  type Solution,
  type TypedPuzzle,
} from "../notation/read/index.js";
import { formatSize } from "../notation/write.js";
import type { Board, Puzzle } from "../puzzle/board.js";
import type { Convention } from "../puzzle/moves.js";
import type { Result } from "../puzzle/result.js";
import type { BoardInput, CheckOptions, MovesInput, PuzzleOptions } from "./options.js";
import { explain } from "./words.js";

/* What a program passes in becomes text for the reader, so it meets the same checks as what a player types. */

export function puzzleOf(board: BoardInput, options: PuzzleOptions): Result<Puzzle, InputProblem> {
  return readPuzzle({ board: boardText(board), ...readerOptions(options) });
}

export function solutionIn(
  board: BoardInput | undefined,
  moves: MovesInput | undefined,
  options: PuzzleOptions,
): Result<Solution, InputProblem> {
  const text = moves === undefined ? undefined : movesText(moves);
  return readSolution({ board: board && boardText(board), moves: text, ...readerOptions(options) });
}

function readerOptions(options: PuzzleOptions): Omit<TypedPuzzle, "board"> {
  return { ...goalAndSize(options), pairs: options.pairs, conventions: { given: options.convention } };
}

export function areOptions(argument?: MovesInput | CheckOptions): argument is CheckOptions {
  return typeof argument === "object" && argument !== null && !(Symbol.iterator in argument);
}

export function goalAndSize({ goal, size }: PuzzleOptions): Pick<TypedPuzzle, "goal" | "size"> {
  return {
    goal: goal && boardText(goal),
    size: size && typeof size === "object" ? formatSize(size) : size?.toString(),
  };
}

export function pathOf(moves: MovesInput, board: Board, convention: Convention = "blank"): Result<Path, InputProblem> {
  const typed = readMovesOn(board, movesText(moves));
  return typed.ok ? followMoves(board, typed.value, convention) : typed;
}

function movesText(moves: MovesInput): string {
  if (typeof moves === "string") return moves;
  if (!Array.isArray(moves)) throw new TypeError("moves must be text or an array");
  // In a list of boards, an empty line parts each from the next.
  return moves.map((move) => (typeof move === "object" ? `${boardText(move)}\n\n` : move)).join(" ");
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
