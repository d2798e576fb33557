import { modeOf } from "../../modes/index.js";
import type { Game } from "../../modes/mode.js";
import { restOfStep, stepToFollow } from "../../puzzle/method/coach.js";
import { movesOf } from "../../puzzle/method/parts.js";
import { methodSteps, type Step } from "../../puzzle/method/steps.js";
import type { Move } from "../../puzzle/moves.js";
import type { HintLevel } from "../../puzzle/plan.js";
import { fail, ok } from "../../puzzle/result.js";
import type { Bounds } from "../../puzzle/review.js";
import { perform } from "../games/perform.js";
import { planFor } from "../games/plans.js";
import type { Done } from "../problems.js";
import type { Transaction } from "../request.js";
import { ask, nearnessOf, type Question, reveal, tell } from "./stakes.js";

export interface HintModel {
  /** As it stood when the hint was asked for. */
  readonly game: Game;
  /** The first of the plan, which stays here. */
  readonly move: Move;
  readonly distance: Bounds;
}

export interface StepModel extends Pick<HintModel, "game"> {
  readonly step: Step;
}

export function usualLevel(game: Game): HintLevel {
  return modeOf(game).hintLevel(game);
}

export function askForHint(tx: Transaction, game: Game): Promise<Done<Question>> {
  // One warning that the game is near a ranked board is enough.
  return ask(tx, { board: game.state.board, goal: game.goal }, !game.state.helped);
}

export async function answerHint(question: Question, game: Game): Promise<Done<HintModel>> {
  const plan = await planFor(question.session, game);
  if (!plan.ok) return plan;
  const { moves, lowerBound } = plan.value;
  return revealHint(
    question,
    game,
    { move: moves[0], distance: { lower: lowerBound, upper: moves.length } },
    { plan: plan.value },
  );
}

/** The method needs no search, but its step is help like any other. */
export async function answerStep(question: Question, game: Game): Promise<Done<StepModel>> {
  const givenStep = stepToFollow(game, game.state.board, game.givenStep);
  const step = givenStep && restOfStep(givenStep, game.state.board);
  return step ? revealHint(question, game, { step }, { givenStep }) : fail({ code: "game-over" });
}

/** The game becomes the current one, so that the command which the hint gives fits the board that it is for. */
function revealHint<Hint>(
  question: Question,
  game: Game,
  hint: Hint,
  found: Pick<Game, "plan" | "givenStep">,
): Promise<Done<Hint & { game: Game }>> {
  const keep = async (tx: Transaction): Promise<Done<Hint & { game: Game }>> => {
    await perform(tx, game.id, { kind: "record-search", ...found });
    // A hint shows little of its way, and a game has many. So only those that could matter are kept.
    if (nearnessOf(question) !== "far") await tell(tx, question, found.plan?.moves ?? movesOf(methodSteps(question)));
    await perform(tx, game.id, { kind: "show" });
    return ok({ ...hint, game: { ...game, plan: undefined } });
  };
  return reveal(question, keep, "hint");
}
