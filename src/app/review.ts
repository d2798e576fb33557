import type { Game } from "../modes/mode.js";
import { fail, ok } from "../puzzle/result.js";
import { mistakeAt } from "../puzzle/review.js";
import { lastSolvedGameId } from "../store/games.js";
import { type Answer, keepAnswer } from "./answers.js";
import { beginCopy } from "./games.js";
import { findGame, perform } from "./perform.js";
import type { GameModel } from "./play.js";
import type { Done } from "./problems.js";
import { type Question, reveal } from "./reveal.js";
import { racingOf } from "./standings.js";
import type { Turn } from "./turn.js";

/** The solved game with this id, or else the one solved last. That of a race is kept back until the close. */
export async function findSolvedGame(turn: Turn, id?: string): Promise<Done<Game>> {
  const wanted = id ?? (await lastSolvedGameId(turn.db, turn.player.id));
  const game = wanted === undefined ? undefined : await findGame(turn, wanted);
  if (!game || (game.ok && game.value.state.status !== "solved")) return fail({ code: "nothing-to-review" });
  return game.ok && (await racingOf(turn, game.value))?.isOpen ? fail({ code: "race-still-open" }) : game;
}

/** `source` is the finished game that the moves come from, if they were not typed. */
export async function answerReview(
  question: Question,
  played: Pick<Answer<"review">, "moves" | "convention" | "switched">,
  source?: Game,
): Promise<Done<Answer<"review">>> {
  const { board, goal, session } = question;
  const request = { board, goal, moves: played.moves, seconds: session.solveSeconds };
  const analysis = await session.solver.analyse(request, session.job);
  if (!analysis.ok) return analysis;
  return reveal(question, async (turn, about) => {
    if (source) await perform(turn, source.id, { kind: "learn", shortest: analysis.value.distances[0] });
    const ofSource = source && {
      sealedUntil: Math.max(about.sealedUntil, source.sealedUntil),
      photoId: source.photoId,
      restarted: source.state.restarted,
    };
    return ok(await keepAnswer(turn, "review", { ...about, ...played, ...ofSource, analysis: analysis.value }));
  });
}

/** From the position before one of a review's mistakes, counted from 0. */
export async function beginDrill(turn: Turn, review: Answer<"review">, step: number): Promise<Done<GameModel>> {
  const { goal, sealedUntil, analysis } = review;
  const mistake = mistakeAt(review.board, review.moves, analysis, step);
  if (!mistake) return fail({ code: "answer-gone" });
  const shortest = analysis.distances[mistake.at - 1];
  return beginCopy(turn, { board: mistake.board, goal, origin: "retry", private: true, sealedUntil, shortest });
}
