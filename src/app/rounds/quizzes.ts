import {
  fitsQuiz,
  isTrap,
  isWorthAsking,
  judgeGuess,
  mayReveal,
  type Option,
  QUIZ_MS,
  type Quiz,
  rightMoves,
  temptingMoves,
} from "../../modes/quiz.js";
import { isOpen, roundPuzzle } from "../../modes/round.js";
import type { Board, Puzzle, Size } from "../../puzzle/board.js";
import { namedGoal } from "../../puzzle/goals.js";
import { after, legalMoves, type Move } from "../../puzzle/moves.js";
import { fail, ok } from "../../puzzle/result.js";
import { deal } from "../../solver/deal.js";
import { isOptimal } from "../../solver/types.js";
import { loadNames } from "../../store/names.js";
import { endRound, type GuessRow, loadEntry, loadGuesses, loadRound, noteGuess } from "../../store/rounds.js";
import { rememberName } from "../players/account.js";
import type { Done } from "../problems.js";
import type { App, Session, Transaction } from "../request.js";
import { type Dealing, findRound, holdRound, openRound, type Venue } from "./rounds.js";

/** A move, with all that may be said of it once the player has answered or the quiz has closed. */
export interface Judged extends Option {
  readonly isRight: boolean;
  readonly looksBest: boolean;
}

/** All that a quiz's card shows. */
export interface QuizModel {
  readonly quiz: Quiz;
  readonly isOpen: boolean;
  readonly openerName?: string;
  readonly options: readonly Judged[];
  /** The earliest first. */
  readonly guesses: readonly GuessRow[];
}

export interface GuessModel {
  readonly quiz: Quiz;
  readonly options: readonly Judged[];
  readonly move: Move;
  readonly isVoid: boolean;
  /** They had answered already, and `move` is that answer. */
  readonly isRepeat: boolean;
}

/** A 2x2 has no trap, so the hunt for one must end. */
const MOST_DEALS_FOR_A_TRAP = 60;
/** A proof does not hang on SOLVE_SECONDS, which a host may have set very low. It takes milliseconds. */
const PROOF_SECONDS = 2;

export async function openQuiz(tx: Transaction, venue: Venue, size: Size): Promise<Done<Dealing<Quiz>>> {
  if (!fitsQuiz(size)) return fail({ code: "quiz-size" });
  return openRound(tx, "quiz", venue, QUIZ_MS, (session) => choosePosition(session, size));
}

/** Half are traps. With more, picking the move that looks worst would be a way to win. */
export async function choosePosition(session: Session, size: Size): Promise<Done<{ board: Board; options: Option[] }>> {
  const goal = namedGoal("standard", size);
  const wantsTrap = session.random(2) === 0;
  for (let deals = 1; ; deals++) {
    const { board } = deal(goal, "medium", session.random);
    const options = await proveOptions(session, { board, goal });
    if (!options.ok) return options;
    if (!options.value || !isWorthAsking(options.value)) continue;
    if (isTrap({ board, goal }, options.value) === wantsTrap || deals >= MOST_DEALS_FOR_A_TRAP) {
      return ok({ board, options: options.value });
    }
  }
}

/** Undefined if some distance could not be proven in time. */
async function proveOptions({ solver, job }: Session, { board, goal }: Puzzle): Promise<Done<Option[] | undefined>> {
  const options: Option[] = [];
  for (const move of legalMoves(board)) {
    const request = { board: after(board, [move]), goal, seconds: PROOF_SECONDS };
    const outcome = await solver.solve(request, { owner: `${job.owner} quiz` });
    if (!outcome.ok) return outcome;
    if (outcome.value.status !== "solved" || !isOptimal(outcome.value)) return ok(undefined);
    options.push({ move, distance: outcome.value.lowerBound });
  }
  return ok(options);
}

export async function answerQuiz(tx: Transaction, id: string, pressed: Move): Promise<Done<GuessModel>> {
  const { db, request } = tx;
  const found = await findRound(tx, "quiz", id);
  if (!found.ok) return found;
  const [quiz, guess] = [found.value, await loadEntry(db, id, request.playerId)];
  const move = judgeGuess(quiz, guess, pressed, request.at);
  if (!move.ok) return move;
  await rememberName(tx);
  await noteGuess(db, id, request.playerId, move.value, request.at);
  tx.announce("round", id);
  const isRepeat = guess.move !== undefined;
  return ok({ quiz, options: judged(quiz), move: move.value, isVoid: guess.helped, isRepeat });
}

/** False if it is not the player's to close, or is closed already. */
export async function revealQuiz(tx: Transaction, id: string): Promise<boolean> {
  const quiz = await holdRound(tx, "quiz", id);
  if (!quiz.ok || !mayReveal(quiz.value, tx.player.id, tx.request.at)) return false;
  await endRound(tx.db, id, "played-out");
  tx.announce("round", id);
  return true;
}

/** Undefined once the quiz has expired. */
export async function quizModel({ db }: App, id: string, now: number): Promise<QuizModel | undefined> {
  const quiz = await loadRound(db, "quiz", id);
  if (!quiz) return undefined;
  const openerName = quiz.openerId && (await loadNames(db, quiz.serverId, [quiz.openerId])).get(quiz.openerId);
  return { quiz, isOpen: isOpen(quiz, now), openerName, options: judged(quiz), guesses: await loadGuesses(db, quiz) };
}

function judged(quiz: Quiz): Judged[] {
  const [right, tempting] = [rightMoves(quiz.options), temptingMoves(roundPuzzle(quiz))];
  return quiz.options.map((option) => ({
    ...option,
    isRight: right.includes(option.move),
    looksBest: tempting.includes(option.move),
  }));
}
