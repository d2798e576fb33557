import { type Board, manhattanDistance, type Puzzle, type Size, sameSize } from "../puzzle/board.js";
import { after, legalMoves, type Move } from "../puzzle/moves.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { type Entry, isOpen, MINUTE_MS, type Round } from "./round.js";

/** A legal move of the blank, and the proven distance to the goal after it. */
export interface Option {
  readonly move: Move;
  readonly distance: number;
}

export interface Quiz extends Round {
  readonly options: readonly Option[];
}

export interface Guess extends Entry {
  readonly move?: Move;
}

export type QuizProblem = { readonly code: "quiz-size" | "quiz-closed" | "not-an-option" };

export const QUIZ_MS = 2 * MINUTE_MS;
const SIDES = [3, 4, 2];
/** Up to 4x4 a distance is proven in moments. */
export const QUIZ_SIZES: readonly Size[] = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));

export function fitsQuiz(size: Size): boolean {
  return QUIZ_SIZES.some((each) => sameSize(each, size));
}

/** The moves that start a shortest path. */
export function rightMoves(options: readonly Option[]): Move[] {
  const nearest = Math.min(...options.map(({ distance }) => distance));
  return options.filter(({ distance }) => distance === nearest).map(({ move }) => move);
}

/** The moves that look best: each takes its tile a step toward its home. */
export function temptingMoves({ board, goal }: Puzzle): Move[] {
  const now = manhattanDistance(board, goal);
  return legalMoves(board).filter((move) => manhattanDistance(after(board, [move]), goal) < now);
}

export function isWorthAsking(options: readonly Option[]): boolean {
  return rightMoves(options).length < options.length;
}

/** Some move looks best, and every move that does is wrong. */
export function isTrap(puzzle: Puzzle, options: readonly Option[]): boolean {
  const [tempting, right] = [temptingMoves(puzzle), rightMoves(options)];
  return tempting.length > 0 && !tempting.some((move) => right.includes(move));
}

/** The quiz's board and those that its moves lead to. The distance from any of them gives an answer away. */
export function withNeighbours(board: Board): Board[] {
  return [board, ...legalMoves(board).map((move) => after(board, [move]))];
}

/** What an arrow comes to: the answer that counts, which is the player's first. */
export function judgeGuess(quiz: Quiz, guess: Guess, move: Move, at: number): Result<Move, QuizProblem> {
  if (guess.move) return ok(guess.move);
  if (!isOpen(quiz, at)) return fail({ code: "quiz-closed" });
  return quiz.options.some((option) => option.move === move) ? ok(move) : fail({ code: "not-an-option" });
}

export function mayReveal(quiz: Quiz, playerId: string, at: number): boolean {
  return playerId === quiz.openerId && isOpen(quiz, at);
}
