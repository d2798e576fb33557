import { answerHint, askForHint } from "../src/app/hint.js";
import { findUnfinishedGame } from "../src/app/perform.js";
import { distanceScreen, hintScreen } from "../src/view/screens/hint.js";
import { playTyped } from "./board.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { choiceOption } from "./options.js";

const LEVELS = ["move", "distance"] as const;

export const hint: Command = {
  definition: {
    name: "hint",
    description: "The next optimal move, shown only to you",
    options: [choiceOption("level", "The move itself, or only how far there is to go", LEVELS)],
  },
  run: (context) => advise(context),
  buttons: {
    hint: (context, { gameId }) => advise(context, gameId),
    play: (context, { gameId, version, move }) =>
      playTyped(context, { kind: "offered", moves: [move], version }, gameId),
  },
};

async function advise({ turn, viewer, request }: Context, gameId?: string): Promise<Handled> {
  const game = await findUnfinishedGame(turn, gameId);
  if (!game.ok) return game;
  const question = await askForHint(turn, game.value);
  if (!question.ok) return question;
  const onlyDistance = request.options.choice("level", LEVELS) === "distance";
  return answering(
    "private",
    () => answerHint(question.value, game.value),
    (model) => (onlyDistance ? distanceScreen(viewer, model.plan) : hintScreen(viewer, model)),
  );
}
