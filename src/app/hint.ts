import type { Game } from "../modes/mode.js";
import type { Plan } from "../puzzle/plan.js";
import { ok } from "../puzzle/result.js";
import { perform } from "./perform.js";
import { planFor } from "./plans.js";
import type { Done } from "./problems.js";
import { ask, type Question, reveal } from "./reveal.js";
import type { Turn } from "./turn.js";

export interface HintModel {
  /** As it stood when the hint was asked for. */
  readonly game: Game;
  readonly plan: Plan;
}

/** The game becomes the current one, so that the command which the hint gives fits the board that it is for. */
export async function askForHint(turn: Turn, game: Game): Promise<Done<Question>> {
  const question = await ask(turn, { board: game.standing.board, goal: game.goal });
  if (question.ok) await perform(turn, game.id, { kind: "show" });
  return question;
}

export async function answerHint(question: Question, game: Game): Promise<Done<HintModel>> {
  const plan = await planFor(question.session, game);
  if (!plan.ok) return plan;
  const keep = async (turn: Turn): Promise<Done<HintModel>> => {
    await perform(turn, game.id, { kind: "learn", plan: plan.value });
    return ok({ game, plan: plan.value });
  };
  return reveal(question, keep, "hint");
}
