import { answerCompare } from "../src/app/help/explain.js";
import { comparisonScreen } from "../src/view/screens/comparison.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { BOARD, GOAL, SIZE } from "./options.js";
import { askAboutSearch, HEURISTIC, SEARCHED_SIZES, VARIANTS } from "./search-options.js";

export const compare: Command = {
  definition: {
    name: "compare",
    description: "Seven searches side by side, on your position or any board of up to 16 cells",
    options: [BOARD, GOAL, SIZE, HEURISTIC, ...VARIANTS],
  },
  sizes: SEARCHED_SIZES,
  costly: () => true,
  run,
};

async function run(context: Context): Promise<Handled> {
  const asked = await askAboutSearch(context);
  if (!asked.ok) return asked;
  return answering(
    "private",
    () => answerCompare(asked.value.question, asked.value.choices),
    (answer) => comparisonScreen(context.viewer, answer),
  );
}
