import { ownAnswer } from "../src/app/help/answers.js";
import { answerReview, beginDrill, findSolvedGame } from "../src/app/help/review.js";
import { ask } from "../src/app/help/stakes.js";
import { CONVENTIONS } from "../src/puzzle/moves.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { reviewScreen } from "../src/view/screens/review.js";
import { newBoard } from "./board.js";
import { answering, type Command, type Context, type Handled, showing } from "./command.js";
import { CONVENTION, GOAL, MOVES, SIZE, SOLVED_BOARD } from "./options.js";
import { typedSolution } from "./typed-board.js";

export const review: Command = {
  definition: {
    name: "review",
    description: "Where your last finished game, or a typed solution, lost moves",
    options: [SOLVED_BOARD, MOVES, GOAL, SIZE, CONVENTION],
  },
  costly: ({ press }) => press === undefined || press.name === "review",
  run,
  buttons: { review: (context, { gameId }) => reviewGame(context, gameId), retry, mistake },
  once: ["retry"],
};

async function run(context: Context): Promise<Handled> {
  const isTyped = ["board", "moves", "goal", "size"].some((name) => context.input.options.text(name));
  return isTyped ? reviewTyped(context) : reviewGame(context);
}

async function reviewGame({ tx, viewer, input }: Context, gameId?: string): Promise<Handled> {
  const found = await findSolvedGame(tx, gameId);
  if (!found.ok) return found;
  const game = found.value;
  const question = await ask(tx, { board: game.start, goal: game.goal });
  if (!question.ok) return question;
  const convention = input.options.choice("convention", CONVENTIONS) ?? viewer.convention;
  return answering(
    "private",
    () => answerReview(question.value, { moves: game.state.path, convention }, game),
    (answer) => reviewScreen(viewer, answer),
  );
}

async function reviewTyped(context: Context): Promise<Handled> {
  const typed = typedSolution(context);
  if (!typed.ok) return typed;
  const { moves, convention, switched, solves, problem } = typed.value.playback;
  if (!solves) return fail(problem ?? { code: "not-a-solution" });
  const question = await ask(context.tx, typed.value.puzzle);
  if (!question.ok) return question;
  return answering(
    "private",
    () => answerReview(question.value, { moves, convention, switched, ...typed.value.provenance }),
    (answer) => reviewScreen(context.viewer, answer),
  );
}

async function retry(context: Context, { answerId, step = 0 }: Fields<"retry">): Promise<Handled> {
  const answer = await ownAnswer(context.tx, answerId, "review");
  return answer.ok ? newBoard(context, await beginDrill(context.tx, answer.value, step)) : answer;
}

async function mistake({ tx, viewer }: Context, { answerId, step }: Fields<"mistake">): Promise<Handled> {
  const answer = await ownAnswer(tx, answerId, "review");
  return answer.ok ? showing("in-place", () => reviewScreen(viewer, { ...answer.value, step })) : answer;
}
