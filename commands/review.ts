import { CONVENTIONS } from "../src/puzzle/moves.js";
import { fail } from "../src/puzzle/result.js";
import { ownAnswer } from "../src/session/answers.js";
import { beginRetry } from "../src/session/begin.js";
import { type Found, lastSolvedGame, ownGame } from "../src/session/games.js";
import { answerReview, ask } from "../src/session/questions.js";
import { reviewScreen } from "../src/view/screens/review.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { newBoard } from "./game-reply.js";
import { BOARD, CONVENTION, GOAL, MOVES, SIZE } from "./options.js";
import { typedSolution } from "./typed-board.js";

export const review: Command = {
  definition: {
    name: "review",
    description: "Where your last finished game, or a typed solution, lost moves",
    options: [BOARD, MOVES, GOAL, SIZE, CONVENTION],
  },
  costly: ({ name }) => name === "review",
  run,
  buttons: {
    review: async (context) => reviewGame(context, await ownGame(context.session, context.request.args[0])),
    retry,
  },
};

async function run(context: Context): Promise<Handled> {
  const [board, moves, goal] = ["board", "moves", "goal"].map((name) => context.request.options.text(name));
  if (board && moves) return reviewTyped(context);
  if (board || moves || goal) return fail({ code: "needs-board-and-moves" });
  return reviewGame(context, await lastSolvedGame(context.session));
}

async function reviewGame({ session, viewer, request }: Context, found: Found): Promise<Handled> {
  if (!found.ok) return found;
  const game = found.value;
  if (game.standing.status !== "solved") return fail({ code: "nothing-to-review" });
  const question = await ask(session, { board: game.start, goal: game.goal });
  const convention = request.options.choice("convention", CONVENTIONS) ?? viewer.convention;
  return answering(
    "private",
    () => answerReview(session, question, { moves: game.standing.path, convention }, game),
    (answer) => reviewScreen(viewer, answer),
  );
}

async function reviewTyped(context: Context): Promise<Handled> {
  const { session, viewer } = context;
  const typed = typedSolution(context);
  if (!typed.ok) return typed;
  const { moves, convention, switched, solves, problem } = typed.value.playback;
  if (!solves) return fail(problem ?? { code: "not-a-solution" });
  const question = await ask(session, typed.value.puzzle);
  return answering(
    "private",
    () => answerReview(session, question, { moves, convention, switched }),
    (answer) => reviewScreen(viewer, answer),
  );
}

async function retry(context: Context): Promise<Handled> {
  const answer = await ownAnswer(context.session, context.request.args[0], "review");
  const begun = answer.ok ? await beginRetry(context.session, answer.value) : answer;
  return begun.ok ? newBoard(context, begun.value) : begun;
}
