import { findGameInView } from "../src/app/games/perform.js";
import type { Provenance } from "../src/app/help/answers.js";
import { type Conventions, type Playback, playBack } from "../src/notation/playback.js";
import { hasLink, readPuzzle, readSolution, requireSolvable, type TypedPuzzle } from "../src/notation/read/index.js";
import { formatBoard } from "../src/notation/write.js";
import type { Puzzle } from "../src/puzzle/board.js";
import { CONVENTIONS } from "../src/puzzle/moves.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import type { Problem } from "../src/view/problems.js";
import type { Context } from "./command.js";

/** `board` with the request's `goal` and `size`, if it can be read and solved. */
export function typedPuzzle(context: Context, board: string, goal?: string): Result<Puzzle, Problem> {
  const puzzle = readPuzzle({ ...readerOptions(context), board, ...(goal && { goal }) });
  return puzzle.ok ? requireSolvable(puzzle.value) : puzzle;
}

/** The typed board, or else the position of the game in progress. */
export async function askedPuzzle(context: Context): Promise<Result<Puzzle, Problem>> {
  const { options } = context.input;
  const board = options.text("board");
  if (board !== undefined) return typedPuzzle(context, board);
  const game = await findGameInView(context.tx);
  if (!game.ok) return game.problem.code === "given-back" ? game : fail({ code: "needs-board" });
  return typedPuzzle(
    context,
    formatBoard(game.value.state.board),
    options.text("goal") ?? formatBoard(game.value.goal),
  );
}

type Played = { puzzle: Puzzle; playback: Playback; provenance: Provenance };

/** A `board` and its `moves`, a replay link, or `moves` and a `size`, played back. */
export function typedSolution(context: Context): Result<Played, Problem> {
  const [board, moves] = ["board", "moves"].map((name) => context.input.options.text(name));
  if (moves === undefined && !hasLink(board ?? "")) return fail({ code: "needs-board-and-moves" });
  const solution = readSolution({ ...readerOptions(context), board, moves });
  if (!solution.ok) return solution;
  const { puzzle, moves: typed, ...provenance } = solution.value;
  const playback = playBack(puzzle, typed, conventionsOf(context));
  const solvable = requireSolvable(puzzle, playback.otherGoal?.name);
  return solvable.ok ? ok({ puzzle, playback, provenance }) : solvable;
}

function readerOptions(context: Context): Omit<TypedPuzzle, "board"> {
  const { options } = context.input;
  return { goal: options.text("goal"), size: options.text("size"), conventions: conventionsOf(context) };
}

function conventionsOf({ input, viewer }: Context): Conventions {
  return { given: input.options.choice("convention", CONVENTIONS), preferred: viewer.convention };
}
