import { answerSolve, answerSolveMulti, type Style } from "../src/app/help/questions.js";
import type { Question } from "../src/app/help/stakes.js";
import { CONVENTIONS, METRICS, type Metric } from "../src/puzzle/moves.js";
import { solutionScreen } from "../src/view/screens/solution.js";
import { type Audience, answering, type Context, type Handled } from "./command.js";

type Wishes = Pick<Style, "convention" | "animate"> & { readonly metric?: Metric };

/** The options of `/solve` that hold wherever its board comes from. */
export function wishesOf({ input: { options }, viewer }: Context): Wishes {
  return {
    convention: options.choice("convention", CONVENTIONS) ?? viewer.convention,
    animate: options.flag("animate"),
    metric: options.choice("metric", METRICS),
  };
}

export function solving(
  { viewer }: Context,
  question: Question,
  { metric, ...style }: Style & Wishes,
  audience: Audience = "private",
): Handled {
  const answerIn = metric === "multi" ? answerSolveMulti : answerSolve;
  return answering(
    audience,
    () => answerIn(question, style),
    (answer) => solutionScreen(viewer, answer),
  );
}
