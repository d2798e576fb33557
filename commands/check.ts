import { answerCheck, ask } from "../src/session/questions.js";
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
  const { session, viewer } = context;
  const typed = typedSolution(context);
  if (!typed.ok) return typed;
  const question = await ask(session, typed.value.puzzle);
  return answering(
    "private",
    () => answerCheck(session, question, typed.value.playback),
    (answer) => checkScreen(viewer, answer),
  );
}
