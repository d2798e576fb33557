import type { Game } from "../modes/mode.js";
import type { Playback } from "../notation/playback.js";
import { sameBoard } from "../puzzle/board.js";
import { ok } from "../puzzle/result.js";
import { check } from "../solver/check.js";
import { type Answer, keepAnswer } from "./answers.js";
import { perform } from "./perform.js";
import { planFor, search } from "./plans.js";
import type { Done } from "./problems.js";
import { type Question, reveal } from "./reveal.js";

export async function answerSolve(
  question: Question,
  style: Pick<Answer<"solution">, "convention" | "typed" | "animate">,
): Promise<Done<Answer<"solution">>> {
  const game = gameStandingAt(question);
  const plan = await (game ? planFor(question.session, game) : search(question.session, question));
  if (!plan.ok) return plan;
  const { moves, lowerBound } = plan.value;
  return reveal(question, async (turn, about) => {
    if (game) await perform(turn, game.id, { kind: "learn", plan: plan.value });
    return ok(await keepAnswer(turn, "solution", { ...about, ...style, moves, lowerBound }));
  });
}

export async function answerCheck(question: Question, playback: Playback): Promise<Done<Answer<"check">>> {
  const { solver, solveSeconds, job } = question.session;
  const checked = await check(solver, question, playback, solveSeconds, job);
  if (!checked.ok) return checked;
  return reveal(question, async (turn, about) =>
    ok(await keepAnswer(turn, "check", { ...about, verdict: checked.value })),
  );
}

function gameStandingAt({ game, board, goal }: Question): Game | undefined {
  return game && sameBoard(game.standing.board, board) && sameBoard(game.goal, goal) ? game : undefined;
}
