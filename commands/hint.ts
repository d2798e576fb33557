import { findGame, findUnfinishedGame, perform } from "../src/app/games/perform.js";
import { modelOf } from "../src/app/games/play.js";
import { answerHint, answerStep, askForHint, usualLevel } from "../src/app/help/hint.js";
import type { Game } from "../src/modes/mode.js";
import { stepIn } from "../src/puzzle/method/coach.js";
import type { Move } from "../src/puzzle/moves.js";
import { HINT_LEVELS, type HintLevel } from "../src/puzzle/plan.js";
import { ok } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { distanceScreen, hintScreen, stepScreen } from "../src/view/screens/hint.js";
import { boardOf } from "./board.js";
import { type Audience, answering, type Command, type Context, type Handled, withReply } from "./command.js";
import { choiceOption } from "./options.js";

export const hint: Command = {
  definition: {
    name: "hint",
    description: "The next optimal move, or the next step as a person would solve it, shown only to you",
    options: [
      choiceOption("level", "The optimal move, only how far there is to go, or a step of the method", HINT_LEVELS),
    ],
  },
  run: (context) => advise(context, "private", undefined, context.input.options.choice("level", HINT_LEVELS)),
  buttons: {
    hint: (context, { gameId, level }) => advise(context, "private", gameId, level),
    level: (context, { gameId, level }) => advise(context, "in-place", gameId, level),
    play: (context, fields) => playHinted(context, fields, [fields.move], "move"),
    playStep,
  },
};

async function advise(context: Context, audience: Audience, gameId?: string, level?: HintLevel): Promise<Handled> {
  const game = await findUnfinishedGame(context.tx, gameId);
  return game.ok ? hintFor(context, game.value, level ?? usualLevel(game.value), audience) : game;
}

async function hintFor(
  { tx, viewer }: Context,
  game: Game,
  level: HintLevel,
  audience: Audience,
  wasOutdated = false,
): Promise<Handled> {
  const question = await askForHint(tx, game);
  if (!question.ok) return question;
  if (level === "method") {
    return answering(
      audience,
      () => answerStep(question.value, game),
      (model) => stepScreen(viewer, model, wasOutdated),
    );
  }
  return answering(
    audience,
    () => answerHint(question.value, game),
    (model) => (level === "distance" ? distanceScreen(viewer, model) : hintScreen(viewer, model, wasOutdated)),
  );
}

/** A step can be too long for a button's id, but the position always gives the same one again. */
async function playStep(context: Context, fields: Fields<"playStep">): Promise<Handled> {
  const game = await findGame(context.tx, fields.gameId);
  if (!game.ok) return game;
  return playHinted(context, fields, stepIn(game.value, game.value.state.board)?.moves ?? [], "method");
}

/** ▶️ turns its message into the next hint, or into the finish. Under an outdated hint it moves nothing. */
async function playHinted(
  context: Context,
  { gameId, version }: Fields<"playStep">,
  moves: readonly Move[],
  level: HintLevel,
): Promise<Handled> {
  const { tx } = context;
  const played = await perform(tx, gameId, { kind: "move", moves, version });
  const game = played.ok ? played : await findGame(tx, gameId);
  if (!game.ok) return game;
  if (!played.ok && played.problem.code !== "moved-on" && played.problem.code !== "game-over") return played;
  const model = await modelOf(tx, game.value);
  const board = boardOf(context, model);
  if (game.value.state.status !== "playing")
    return ok({ audience: "in-place", content: boardOf(context, model), board });
  return withReply(await hintFor(context, game.value, level, "in-place", !played.ok), { board });
}
