import { findUnfinishedGame } from "../src/app/perform.js";
import { type Playback, playBack } from "../src/notation/playback.js";
import { readMoves, readPuzzle, requireSolvable } from "../src/notation/read/index.js";
import { formatBoard } from "../src/notation/write.js";
import type { Puzzle } from "../src/puzzle/board.js";
import { CONVENTIONS } from "../src/puzzle/moves.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import type { Problem } from "../src/view/problems.js";
import type { Context } from "./command.js";
import type { Options } from "./options.js";

/** `board` with the request's `goal` and `size`, if it can be read and solved. */
export function typedPuzzle(options: Options, board: string, goal = options.text("goal")): Result<Puzzle, Problem> {
  const puzzle = readPuzzle({ board, goal, size: options.text("size") });
  return puzzle.ok ? requireSolvable(puzzle.value) : puzzle;
}

/** The typed board, or else the position of the game in progress. */
export async function askedPuzzle({ request: { options }, turn }: Context): Promise<Result<Puzzle, Problem>> {
  const board = options.text("board");
  if (board !== undefined) return typedPuzzle(options, board);
  const game = await findUnfinishedGame(turn);
  if (!game.ok) return fail({ code: "needs-board" });
  return typedPuzzle(
    options,
    formatBoard(game.value.standing.board),
    options.text("goal") ?? formatBoard(game.value.goal),
  );
}

/** The typed `board` and `moves`, played back. */
export function typedSolution({
  request: { options },
  viewer,
}: Context): Result<{ puzzle: Puzzle; playback: Playback }, Problem> {
  const puzzle = typedPuzzle(options, options.text("board") ?? "");
  if (!puzzle.ok) return puzzle;
  const moves = readMoves(options.text("moves") ?? "");
  if (!moves.ok) return moves;
  const conventions = { given: options.choice("convention", CONVENTIONS), preferred: viewer.convention };
  return ok({ puzzle: puzzle.value, playback: playBack(puzzle.value, moves.value, conventions) });
}
