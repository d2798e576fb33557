import type { Playback } from "../notation/playback.js";
import { type Puzzle, sameBoard } from "../puzzle/board.js";
import type { Convention, Move } from "../puzzle/moves.js";
import { ok, type Result } from "../puzzle/result.js";
import { check } from "../solver/check.js";
import type { PoolProblem } from "../solver/types.js";
import { type SavedGame, savePlan } from "../store/games.js";
import { claimPlayer } from "../store/players.js";
import { type About, type Answer, keepAnswer } from "./answers.js";
import { currentGame, stillPlaying } from "./games.js";
import { markDailies, markHelped, startsOrStandsAt } from "./help.js";
import { learnShortest, planFor, search } from "./plans.js";
import type { Session } from "./session.js";

/** A board that the player asks about, with their game in progress if it starts or stands there. */
export interface Question extends Puzzle {
  readonly game?: SavedGame;
}

export async function ask(session: Session, puzzle: Puzzle): Promise<Question> {
  // Now, in the player's turn: made after the search, the row could undo a deletion that came meanwhile.
  await claimPlayer(session.db, session.player.id);
  const current = stillPlaying(await currentGame(session));
  return { ...puzzle, game: current.ok && startsOrStandsAt(current.value, puzzle.board) ? current.value : undefined };
}

/** Call once the answer is at hand, and before it is shown. */
export async function reveal(session: Session, { board, goal, game }: Question): Promise<About> {
  if (game) await markHelped(session, game, "solution");
  const sealedUntil = Math.max(await markDailies(session, { board, goal }), game?.sealedUntil ?? 0);
  const photoId = game && sameBoard(game.goal, goal) ? game.photoId : undefined;
  return { board, goal, sealedUntil, live: game !== undefined, photoId };
}

export async function answerSolve(
  session: Session,
  question: Question,
  style: Pick<Answer<"solution">, "convention" | "typed" | "animate">,
): Promise<Result<Answer<"solution">, PoolProblem>> {
  const { board, goal, game } = question;
  const isPosition = game && sameBoard(game.standing.board, board) && sameBoard(game.goal, goal);
  const plan = await (isPosition ? planFor(session, game) : search(session, question));
  if (!plan.ok) return plan;
  const about = await reveal(session, question);
  if (isPosition) await savePlan(session.db, game.id, plan.value);
  const { moves, lowerBound } = plan.value;
  return ok(await keepAnswer(session, "solution", { ...about, ...style, moves, lowerBound }));
}

export async function answerCheck(
  session: Session,
  question: Question,
  playback: Playback,
): Promise<Result<Answer<"check">, PoolProblem>> {
  const verdict = await check(session.solver, question, playback, session.solveSeconds, session.job);
  if (!verdict.ok) return verdict;
  return ok(await keepAnswer(session, "check", { ...(await reveal(session, question)), verdict: verdict.value }));
}

/** `source` is the finished game that the moves come from, if they were not typed. */
export async function answerReview(
  session: Session,
  question: Question,
  played: { moves: readonly Move[]; convention: Convention; switched?: boolean },
  source?: SavedGame,
): Promise<Result<Answer<"review">, PoolProblem>> {
  const request = { board: question.board, goal: question.goal, moves: played.moves, seconds: session.solveSeconds };
  const analysis = await session.solver.analyse(request, session.job);
  if (!analysis.ok) return analysis;
  const about = await reveal(session, question);
  const review = { ...about, ...played, analysis: analysis.value };
  if (!source) return ok(await keepAnswer(session, "review", review));
  await learnShortest(session, source, analysis.value.distances[0]);
  return ok(
    await keepAnswer(session, "review", {
      ...review,
      sealedUntil: Math.max(about.sealedUntil, source.sealedUntil),
      photoId: source.photoId,
      restarted: source.standing.allMoves > played.moves.length,
    }),
  );
}
