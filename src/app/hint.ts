import type { Game } from "../modes/mode.js";
import { stepIn } from "../puzzle/method/course.js";
import type { Step } from "../puzzle/method/steps.js";
import type { HintLevel, Plan } from "../puzzle/plan.js";
import { fail, ok } from "../puzzle/result.js";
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

export interface StepModel extends Pick<HintModel, "game"> {
  readonly step: Step;
}

/** A drill's hints use what its lesson teaches, and the first lesson has taught only moves. */
export function usualLevel({ lesson }: Game): HintLevel {
  return lesson === undefined || lesson === "moves" ? "move" : "method";
}

/** The game becomes the current one, so that the command which the hint gives fits the board that it is for. */
export async function askForHint(turn: Turn, game: Game): Promise<Done<Question>> {
  const question = await ask(turn, { board: game.state.board, goal: game.goal });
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

/** The method needs no search, but its step is help like any other. */
export function answerStep(question: Question, game: Game): Promise<Done<StepModel>> {
  const step = stepIn(game, game.state.board);
  return reveal(question, async () => (step ? ok({ game, step }) : fail({ code: "game-over" })), "hint");
}
