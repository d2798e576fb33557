import { type Puzzle, sameBoard } from "../puzzle/board.js";
import { samePuzzle } from "../puzzle/symmetry.js";
import { modeOf } from "./index.js";
import type { Game, Mode } from "./mode.js";

/**
 * Whether an answer about `asked` helps with `played`: it is the same puzzle in disguise, or begins at the same board.
 * Where a rank is at stake, so does one that ends at that board, since a path can be played backwards.
 */
export function spoils(asked: Puzzle, played: Puzzle, cost: Mode["costOfHelp"]): boolean {
  const ends = cost === "rank" ? [asked.board, asked.goal] : [asked.board];
  return ends.some((end) => sameBoard(end, played.board)) || samePuzzle(asked, played);
}

/** By its start or by its position. */
export function spoilsGame(asked: Puzzle, game: Game): boolean {
  const { start, goal, state } = game;
  return [start, state.board].some((board) => spoils(asked, { board, goal }, modeOf(game).costOfHelp));
}
