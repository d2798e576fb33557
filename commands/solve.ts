import { ApplicationCommandType } from "discord.js";
import { type Answer, aboutOf, keepAnswer, ownAnswer } from "../src/app/help/answers.js";
import { findSolvedGame } from "../src/app/help/review.js";
import { ask } from "../src/app/help/stakes.js";
import { METRICS } from "../src/puzzle/moves.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { replayScreen } from "../src/view/screens/replay.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { follow } from "./follow.js";
import { BOARD, CONVENTION, choiceOption, flagOption, GOAL, SIZE, uploadOption } from "./options.js";
import { confirm, correct, openCorrection, solvePicture } from "./screenshot.js";
import { share } from "./share.js";
import { solving, wishesOf } from "./solving.js";
import { askedPuzzle } from "./typed-board.js";

export const solve: Command = {
  definition: {
    name: "solve",
    description: "The whole path from your position, any board, or a screenshot of one",
    options: [
      BOARD,
      uploadOption("picture", "A screenshot or photo of the board, in place of typing it"),
      uploadOption("whole", "For picture tiles: the finished image"),
      GOAL,
      SIZE,
      CONVENTION,
      flagOption("animate", "Add an animation of the moves"),
      choiceOption("metric", "multi counts a slide of several tiles as one move, as speed solvers do", METRICS),
    ],
  },
  costly: ({ press }) => press?.name !== "follow" && press?.name !== "correct",
  run,
  buttons: {
    share,
    watch: watchAnswer,
    replay: watchGame,
    follow,
    solveRead: confirm,
    correct: openCorrection,
    corrected: correct,
  },
  once: ["share"],
};

export const solveMessage: Command = {
  definition: { type: ApplicationCommandType.Message, name: "Solve this board" },
  costly: () => true,
  run,
};

async function run(context: Context): Promise<Handled> {
  const { options } = context.input;
  const picture = options.upload("picture");
  if (picture) return solvePicture(context, picture);
  if (options.upload("whole")) return fail({ code: "picture-missing" });
  if (context.input.command === solveMessage.definition.name && options.text("board") === undefined) {
    return fail({ code: "picture-or-text" });
  }
  const puzzle = await askedPuzzle(context);
  if (!puzzle.ok) return puzzle;
  const question = await ask(context.tx, puzzle.value);
  if (!question.ok) return question;
  return solving(context, question.value, { ...wishesOf(context), typed: options.text("board") !== undefined });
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
