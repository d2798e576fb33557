import { findGameInView } from "../src/app/games/perform.js";
import { type Conventions, type Playback, playBack } from "../src/notation/playback.js";
import { readMoves, readPuzzle, requireSolvable } from "../src/notation/read/index.js";
import { formatBoard } from "../src/notation/write.js";
import type { Puzzle } from "../src/puzzle/board.js";
import { CONVENTIONS } from "../src/puzzle/moves.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import type { Problem } from "../src/view/problems.js";
import type { Context } from "./command.js";

/** `board` with the request's `goal` and `size`, if it can be read and solved. */
export function typedPuzzle(context: Context, board: string, goal?: string): Result<Puzzle, Problem> {
  const puzzle = readTyped(context, board, goal);
  return puzzle.ok ? requireSolvable(puzzle.value) : puzzle;
}

/** The typed board, or else the position of the game in progress. */
export async function askedPuzzle(context: Context): Promise<Result<Puzzle, Problem>> {
  const { options } = context.input;
  const board = options.text("board");
  if (board !== undefined) return typedPuzzle(context, board);
  const game = await findGameInView(context.tx);
  if (!game.ok) return game.problem.code === "back-from-drill" ? game : fail({ code: "needs-board" });
  return typedPuzzle(
    context,
    formatBoard(game.value.state.board),
    options.text("goal") ?? formatBoard(game.value.goal),
  );
}

/** The typed `board` and `moves`, played back. */
export function typedSolution(context: Context): Result<{ puzzle: Puzzle; playback: Playback }, Problem> {
  const { options } = context.input;
  const puzzle = readTyped(context, options.text("board") ?? "");
  if (!puzzle.ok) return puzzle;
  const moves = readMoves(options.text("moves") ?? "");
  if (!moves.ok) return moves;
  const playback = playBack(puzzle.value, moves.value, conventionsOf(context));
  const solvable = requireSolvable(puzzle.value, playback.otherGoal?.name);
  return solvable.ok ? ok({ puzzle: puzzle.value, playback }) : solvable;
}

function readTyped(context: Context, board: string, goal?: string): Result<Puzzle, Problem> {
  const { options } = context.input;
  const conventions = conventionsOf(context);
  return readPuzzle({ board, goal: goal ?? options.text("goal"), size: options.text("size"), conventions });
}

function conventionsOf({ input, viewer }: Context): Conventions {
  return { given: input.options.choice("convention", CONVENTIONS), preferred: viewer.convention };
}
