import { answerQuiz, openQuiz, type QuizModel, quizModel, revealQuiz } from "../src/app/rounds/quizzes.js";
import { findRound } from "../src/app/rounds/rounds.js";
import { QUIZ_SIZES } from "../src/modes/quiz.js";
import { readSize } from "../src/notation/read/index.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { guessScreen, quizCard, tallyScreen } from "../src/view/screens/quiz.js";
import { besideCard, type CardKind, cardOf, onlyCard, postCard, venueOf } from "./card.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { suggestedOption } from "./options.js";

const CARD: CardKind<QuizModel> = { read: quizModel, roundOf: ({ quiz }) => quiz, screen: quizCard };

export const quiz: Command = {
  definition: {
    name: "quiz",
    description: "Ask the channel which move starts a shortest path",
    options: [suggestedOption("size", "Width by height, up to 4x4; 3x3 unless you say")],
  },
  sizes: QUIZ_SIZES,
  usuallyPublic: true,
  costly: ({ press }) => press === undefined || press.name === "next-quiz",
  run,
  buttons: { guess, tally, "next-quiz": next },
  once: ["next-quiz"],
};

async function run(context: Context): Promise<Handled> {
  const size = readSize(context.input.options.text("size") ?? "3");
  return size.ok ? postCard(context, CARD, await openQuiz(context.tx, venueOf(context), size.value)) : size;
}

async function guess(context: Context, { quizId, move }: Fields<"guess">): Promise<Handled> {
  const model = await answerQuiz(context.tx, quizId, move);
  const reply = model.ok ? showing("private", () => guessScreen(context.viewer, model.value)) : model;
  return besideCard(context, cardOf(context, CARD, quizId), reply);
}

/** The opener's press reveals the answers. Anyone else is told how it stands. */
async function tally(context: Context, { quizId }: Fields<"tally">): Promise<Handled> {
  const card = cardOf(context, CARD, quizId);
  if (await revealQuiz(context.tx, quizId)) return onlyCard(card);
  const model = await quizModel(context.tx, quizId, context.tx.request.at);
  if (!model) return fail({ code: "round-gone" });
  return besideCard(
    context,
    card,
    showing("private", () => tallyScreen(context.viewer, model)),
  );
}

async function next(context: Context, { quizId }: Fields<"next-quiz">): Promise<Handled> {
  const found = await findRound(context.tx, "quiz", quizId);
  if (!found.ok) return found;
  const opening = await openQuiz(context.tx, { ...venueOf(context), follows: quizId }, found.value.board);
  return opening.ok ? postCard(context, CARD, opening) : besideCard(context, cardOf(context, CARD, quizId), opening);
}
