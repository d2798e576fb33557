import { checkPuzzle, readSolution } from "./library/check.js";
import { type CheckReport, type InvalidReport, invalid, type SolveReport } from "./library/reports.js";
import { solvePuzzle } from "./library/solve.js";
import { followMoves } from "./notation/playback.js";
import { type InputProblem, readPuzzle } from "./notation/read/index.js";
import { formatSize } from "./notation/write.js";
import type { Board, Puzzle, Size } from "./puzzle/board.js";
import { CONVENTIONS, type Convention, type Move } from "./puzzle/moves.js";
import { fail, ok, type Result } from "./puzzle/result.js";
import { Solver } from "./solver/solver.js";
import { ALGORITHMS, type AlgorithmChoice, HEURISTICS, type HeuristicName } from "./solver/types.js";

export type * from "./library/reports.js";
export { formatBoard, formatMoves, formatShortMoves } from "./notation/write.js";
export type { AlgorithmChoice, Board, Convention, HeuristicName, Move, Result, Size };

/** Text in any form that the bot reads, a board, its rows, or its cells. */
export type BoardInput = string | Board | ArrayLike<number> | readonly ArrayLike<number>[];

export interface CheckOptions {
  /** `standard` (the default), `blank-first`, `spiral`, or any board. */
  readonly goal?: BoardInput;
  /** Needed only for a plain list of cells that is not a square. */
  readonly size?: string | Size;
  readonly convention?: Convention;
  /** The search budget; 5 by default. */
  readonly seconds?: number;
  /** Where pattern tables are kept: by default `CACHE_DIR` from the environment, else the system's cache folder. */
  readonly cacheDir?: string;
}

export interface SolveOptions extends CheckOptions {
  readonly algorithm?: AlgorithmChoice;
  readonly heuristic?: HeuristicName;
}

const DEFAULT_SECONDS = 5;

/** One for each cache folder, so that calls share tables and threads. Idle threads let the process exit. */
const solvers = new Map<string | undefined, Solver>();

/** What `slidewise solve --json` prints. A bad board is a report with a message; only a bad option throws. */
export async function solve(board: BoardInput, options: SolveOptions = {}): Promise<SolveReport> {
  const choices = validated(options);
  const puzzle = puzzleOf(board, options);
  return puzzle.ok ? solvePuzzle(solverFor(options), puzzle.value, choices) : invalid(puzzle.problem);
}

/** What `slidewise check --json` prints. */
export async function check(
  board: BoardInput,
  moves: string | readonly (string | number)[],
  options: CheckOptions = {},
): Promise<CheckReport> {
  const choices = validated(options);
  const puzzle = puzzleOf(board, options);
  if (!puzzle.ok) return invalid(puzzle.problem);
  return checkPuzzle(solverFor(options), puzzle.value, typeof moves === "string" ? moves : moves.join(" "), choices);
}

export function readBoard(board: BoardInput, size?: string | Size): Result<Board, InvalidReport> {
  const puzzle = puzzleOf(board, { size, goal: "standard" });
  return puzzle.ok ? ok(puzzle.value.board) : fail(invalid(puzzle.problem));
}

/** Plays typed moves on `board`, which tile numbers need. Gives the blank's moves and the board that they end at. */
export function readMoves(
  text: string,
  board: Board,
  convention: Convention = "blank",
): Result<{ moves: Move[]; end: Board }, InvalidReport> {
  validated({ convention });
  const typed = readSolution(text);
  const path = typed.ok ? followMoves(board, typed.value, convention) : typed;
  return path.ok ? path : fail(invalid(path.problem));
}

function puzzleOf(board: BoardInput, { goal, size }: CheckOptions): Result<Puzzle, InputProblem> {
  return readPuzzle({
    board: textOf(board),
    goal: goal && textOf(goal),
    size: typeof size === "object" ? formatSize(size) : size?.toString(),
  });
}

/** The reader takes JSON, so a board that a program made passes the same checks as a typed one. */
function textOf(board: BoardInput): string {
  const asList = (_: string, value: unknown): unknown => (ArrayBuffer.isView(value) ? Object.values(value) : value);
  return typeof board === "string" ? board : (JSON.stringify(board, asList) ?? "");
}

function validated(options: SolveOptions): SolveOptions & { seconds: number } {
  const { seconds = DEFAULT_SECONDS } = options;
  if (!(Number.isFinite(seconds) && seconds > 0)) throw new RangeError("seconds must be a number above 0");
  const allowed = { convention: CONVENTIONS, algorithm: ALGORITHMS, heuristic: HEURISTICS };
  for (const [name, values] of Object.entries<readonly string[]>(allowed)) {
    const value = options[name as keyof typeof allowed];
    if (value !== undefined && !values.includes(value))
      throw new RangeError(`${name} must be one of ${values.join(", ")}`);
  }
  return { ...options, seconds };
}

function solverFor({ cacheDir = process.env.CACHE_DIR || undefined }: CheckOptions): Solver {
  const solver = solvers.get(cacheDir) ?? new Solver({ cacheDir, maxQueue: Number.POSITIVE_INFINITY });
  solvers.set(cacheDir, solver);
  return solver;
}
