import { ownAnswer } from "../src/app/help/answers.js";
import { isSealed } from "../src/app/help/stakes.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { checkScreen } from "../src/view/screens/check.js";
import { comparisonScreen } from "../src/view/screens/comparison.js";
import { replayScreen } from "../src/view/screens/replay.js";
import { reviewScreen } from "../src/view/screens/review.js";
import { solutionScreen } from "../src/view/screens/solution.js";
import { type Context, type Handled, showing } from "./command.js";
import { showStep } from "./explain.js";

/** The Share button of every private answer: posts it again, for the channel. */
export async function share(context: Context, { answerId, step = 0 }: Fields<"share">): Promise<Handled> {
  const { tx, viewer } = context;
  const found = await ownAnswer(tx, answerId, "solution", "check", "search", "comparison", "review", "replay");
  if (!found.ok) return found;
  const answer = found.value;
  if (await isSealed(tx, answer)) return fail({ code: "sealed" });
  switch (answer.kind) {
    case "solution":
      return showing("channel", () => solutionScreen(viewer, answer, true));
    case "check":
      return showing("channel", () => checkScreen(viewer, answer, true));
    case "review":
      return showing("channel", () => reviewScreen(viewer, { ...answer, step }, true));
    case "replay":
      return showing("channel", () => replayScreen(viewer, answer, true));
    case "comparison":
      return showing("channel", () => comparisonScreen(viewer, answer, true));
    case "search":
      return showStep(context, answer, step, "channel");
  }
}
