import { answerHint, askForHint } from "../src/app/hint.js";
import { findGame, findUnfinishedGame, perform } from "../src/app/perform.js";
import { modelOf } from "../src/app/play.js";
import { ok } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { distanceScreen, hintScreen } from "../src/view/screens/hint.js";
import { boardOf } from "./board.js";
import { answering, type Command, type Context, type Handled, withReply } from "./command.js";
import { choiceOption } from "./options.js";

const LEVELS = ["move", "distance"] as const;

export const hint: Command = {
  definition: {
    name: "hint",
    description: "The next optimal move, shown only to you",
    options: [choiceOption("level", "The move itself, or only how far there is to go", LEVELS)],
  },
  run: (context) => advise(context),
  buttons: { hint: (context, { gameId }) => advise(context, gameId), play: playHinted },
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

/** ▶️ turns its message into the next hint, or into the finish. Under an outdated hint it moves nothing. */
async function playHinted(context: Context, { gameId, version, move }: Fields<"play">): Promise<Handled> {
  const { turn, viewer } = context;
  const played = await perform(turn, gameId, { kind: "offered", moves: [move], version });
  const game = played.ok ? played : await findGame(turn, gameId);
  if (!game.ok) return game;
  if (!played.ok && played.problem.code !== "moved-on" && played.problem.code !== "game-over") return played;
  const model = await modelOf(turn, game.value);
  const board = boardOf(context, model);
  if (game.value.standing.status !== "playing")
    return ok({ audience: "in-place", content: boardOf(context, model), board });
  const question = await askForHint(turn, game.value);
  if (!question.ok) return question;
  const next = answering(
    "in-place",
    () => answerHint(question.value, game.value),
    (hint) => hintScreen(viewer, hint, !played.ok),
  );
  return withReply(next, { board });
}
