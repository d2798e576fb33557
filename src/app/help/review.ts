import type { Game } from "../../modes/mode.js";
import { fail, ok } from "../../puzzle/result.js";
import { mistakeAt } from "../../puzzle/review.js";
import { lastSolvedGameId } from "../../store/games.js";
import { beginCopy } from "../games/begin.js";
import { effectsOf } from "../games/modes.js";
import { findGame, perform } from "../games/perform.js";
import type { GameModel } from "../games/play.js";
import { ownTimesOf } from "../games/replay.js";
import type { Done } from "../problems.js";
import type { Transaction } from "../request.js";
import { type Answer, keepAnswer, type Provenance } from "./answers.js";
import { type Question, reveal, tell } from "./stakes.js";

/** The solved game with this id, or else the one solved last. Its mode may keep it back. */
export async function findSolvedGame(tx: Transaction, id?: string): Promise<Done<Game>> {
  const wanted = id ?? (await lastSolvedGameId(tx.db, tx.player.id));
  const game = wanted === undefined ? undefined : await findGame(tx, wanted);
  if (!game || (game.ok && game.value.state.status !== "solved")) return fail({ code: "nothing-to-review" });
  const withheld = game.ok && (await effectsOf(game.value).withhold?.(tx, game.value));
  return withheld ? fail(withheld) : game;
}

/** `source` is the finished game that the moves come from, if they were not typed. */
export async function answerReview(
  question: Question,
  played: Pick<Answer<"review">, "moves" | "convention" | "switched"> & Provenance,
  source?: Game,
): Promise<Done<Answer<"review">>> {
  const { board, goal, session } = question;
  const request = { board, goal, moves: played.moves, seconds: session.solveSeconds };
  const analysis = await session.solver.analyse(request, session.job);
  if (!analysis.ok) return analysis;
  const times = source && (await ownTimesOf(session, source));
  return reveal(question, async (tx, about) => {
    if (source) await perform(tx, source.id, { kind: "record-search", shortest: analysis.value.distances[0] });
    await tell(tx, question, analysis.value.best);
    const ofSource = source && {
      sealedUntil: Math.max(about.sealedUntil, source.sealedUntil),
      photoId: source.photoId,
      lesson: source.lesson,
      restarted: source.state.restarted,
      times,
    };
    return ok(await keepAnswer(tx, "review", { ...about, ...played, ...ofSource, analysis: analysis.value }));
  });
}

/** From the position before one of a review's mistakes, counted from 0. */
export async function beginDrill(tx: Transaction, review: Answer<"review">, step: number): Promise<Done<GameModel>> {
  const { goal, sealedUntil, analysis } = review;
  const mistake = mistakeAt(review.board, review.moves, analysis, step);
  if (!mistake) return fail({ code: "answer-gone" });
  const shortest = analysis.distances[mistake.at - 1];
  const model = await beginCopy(tx, {
    board: mistake.board,
    goal,
    origin: "retry",
    private: true,
    sealedUntil,
    shortest,
  });
  return model.ok ? ok({ ...model.value, replacedId: undefined, interruptedId: tx.player.interruptedGameId }) : model;
}
