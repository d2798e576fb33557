import { answerCheck } from "../src/app/help/questions.js";
import { ask } from "../src/app/help/stakes.js";
import { checkScreen } from "../src/view/screens/check.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { CONVENTION, GOAL, MOVES, SIZE, SOLVED_BOARD } from "./options.js";
import { typedSolution } from "./typed-board.js";

export const check: Command = {
  definition: {
    name: "check",
    description: "Is a solution legal, does it reach the goal, and is it shortest?",
    options: [SOLVED_BOARD, MOVES, GOAL, SIZE, CONVENTION],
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
    () => answerCheck(question.value, typed.value.playback, typed.value.provenance),
    (answer) => checkScreen(context.viewer, answer),
  );
}
