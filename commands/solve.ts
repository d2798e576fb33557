import { type Answer, aboutOf, keepAnswer, ownAnswer } from "../src/app/help/answers.js";
import { answerSolve, answerSolveMulti } from "../src/app/help/questions.js";
import { findSolvedGame } from "../src/app/help/review.js";
import { ask } from "../src/app/help/stakes.js";
import { METRICS } from "../src/puzzle/metric.js";
import { CONVENTIONS } from "../src/puzzle/moves.js";
import type { Fields } from "../src/view/buttons.js";
import { replayScreen } from "../src/view/screens/replay.js";
import { solutionScreen } from "../src/view/screens/solution.js";
import { answering, type Command, type Context, type Handled, showing } from "./command.js";
import { BOARD, CONVENTION, choiceOption, flagOption, GOAL, SIZE } from "./options.js";
import { share } from "./share.js";
import { askedPuzzle } from "./typed-board.js";

export const solve: Command = {
  definition: {
    name: "solve",
    description: "The whole path from your position, or from any board",
    options: [
      BOARD,
      GOAL,
      SIZE,
      CONVENTION,
      flagOption("animate", "Add an animation of the moves"),
      choiceOption("metric", "multi counts a slide of several tiles as one move, as speed solvers do", METRICS),
    ],
  },
  costly: () => true,
  run,
  buttons: { share, watch: watchAnswer, replay: watchGame },
  once: ["share"],
};

async function run(context: Context): Promise<Handled> {
  const { input, tx, viewer } = context;
  const puzzle = await askedPuzzle(context);
  if (!puzzle.ok) return puzzle;
  const question = await ask(tx, puzzle.value);
  if (!question.ok) return question;
  const style = {
    convention: input.options.choice("convention", CONVENTIONS) ?? viewer.convention,
    typed: input.options.text("board") !== undefined,
    animate: input.options.flag("animate"),
  };
  const answerIn = input.options.choice("metric", METRICS) === "multi" ? answerSolveMulti : answerSolve;
  return answering(
    "private",
    () => answerIn(question.value, style),
    (answer) => solutionScreen(viewer, answer),
  );
}

async function watchAnswer(context: Context, { answerId }: Fields<"watch">): Promise<Handled> {
  const answer = await ownAnswer(context.tx, answerId, "solution", "review");
  if (!answer.ok) return answer;
  const metric = answer.value.kind === "solution" ? answer.value.metric : undefined;
  return watch(context, { ...aboutOf(answer.value), moves: answer.value.moves, metric });
}

async function watchGame(context: Context, { gameId }: Fields<"replay">): Promise<Handled> {
  const game = await findSolvedGame(context.tx, gameId);
  if (!game.ok) return game;
  const { start: board, goal, sealedUntil, photoId, state } = game.value;
  return watch(context, { board, goal, sealedUntil, photoId, live: false, moves: state.path });
}

async function watch({ tx, viewer }: Context, replay: Omit<Answer<"replay">, "id" | "kind">): Promise<Handled> {
  const answer = await keepAnswer(tx, "replay", replay);
  return showing("private", () => replayScreen(viewer, answer));
}
