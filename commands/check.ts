import { answerCheck } from "../src/app/help/questions.js";
import { ask } from "../src/app/help/stakes.js";
import { checkScreen } from "../src/view/screens/check.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { BOARD, CONVENTION, GOAL, MOVES, required, SIZE } from "./options.js";
import { typedSolution } from "./typed-board.js";

export const check: Command = {
  definition: {
    name: "check",
    description: "Is a solution legal, does it reach the goal, and is it shortest?",
    options: [required(BOARD), required(MOVES), GOAL, SIZE, CONVENTION],
  },
  costly: () => true,
  run,
};

async function run(context: Context): Promise<Handled> {
  const typed = typedSolution(context);
  if (!typed.ok) return typed;
  const question = await ask(context.tx, typed.value.puzzle);
  if (!question.ok) return question;
  return answering(
    "private",
    () => answerCheck(question.value, typed.value.playback),
    (answer) => checkScreen(context.viewer, answer),
  );
}
