import { type Answer, ownAnswer } from "../src/app/answers.js";
import { answerExplain, MAX_EXPLAINED_CELLS, traceOf } from "../src/app/explain.js";
import { ask } from "../src/app/reveal.js";
import { cellCount } from "../src/puzzle/board.js";
import { fail } from "../src/puzzle/result.js";
import { HEURISTICS } from "../src/solver/types.js";
import type { Fields } from "../src/view/buttons.js";
import { searchScreen } from "../src/view/screens/search.js";
import { type Audience, answering, type Command, type Context, type Handled } from "./command.js";
import { BOARD, choiceOption, GOAL, SIZE } from "./options.js";
import { askedPuzzle } from "./typed-board.js";

export const explain: Command = {
  definition: {
    name: "explain",
    description: "Watch A* search your position, or any board of up to 16 cells",
    options: [
      BOARD,
      GOAL,
      SIZE,
      choiceOption("heuristic", "The estimate that guides it; manhattan unless you say", HEURISTICS),
    ],
  },
  costly: ({ press }) => press === undefined,
  run,
  buttons: { step },
};

async function run(context: Context): Promise<Handled> {
  const { request, turn, viewer } = context;
  const puzzle = await askedPuzzle(context);
  if (!puzzle.ok) return puzzle;
  if (cellCount(puzzle.value.board) > MAX_EXPLAINED_CELLS) return fail({ code: "too-big-to-explain" });
  const question = await ask(turn, puzzle.value);
  if (!question.ok) return question;
  return answering(
    "private",
    () => answerExplain(question.value, request.options.choice("heuristic", HEURISTICS) ?? "manhattan"),
    (state) => searchScreen(viewer, state),
  );
}

async function step(context: Context, { answerId, step }: Fields<"step">): Promise<Handled> {
  const answer = await ownAnswer(context.turn, answerId, "search");
  return answer.ok ? showStep(context, answer.value, step, "in-place") : answer;
}

export function showStep(
  { turn, viewer }: Context,
  answer: Answer<"search">,
  step: number,
  audience: Audience,
): Handled {
  return answering(
    audience,
    () => traceOf(turn.session, answer),
    (trace) => searchScreen(viewer, { answer, trace, step }, audience === "channel"),
  );
}
