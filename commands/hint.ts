import { findGame, findGameInView } from "../src/app/games/perform.js";
import { type GameModel, play, viewGame } from "../src/app/games/play.js";
import { answerHint, answerStep, askForHint, usualLevel } from "../src/app/help/hint.js";
import type { Done } from "../src/app/problems.js";
import type { Game, Intent } from "../src/modes/mode.js";
import { stepIn } from "../src/puzzle/method/coach.js";
import type { Move } from "../src/puzzle/moves.js";
import { HINT_LEVELS, type HintLevel } from "../src/puzzle/plan.js";
import { ok, type Result } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import type { Problem } from "../src/view/problems.js";
import { distanceScreen, hintScreen, stepScreen } from "../src/view/screens/hint.js";
import { boardOf, isAsShown, playAsShown, playPressed } from "./board.js";
import { type Audience, answering, type Command, type Context, type Handled, type Pending } from "./command.js";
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
  const game = await findGameInView(context.tx, gameId);
  return game.ok ? hintFor(context, game.value, level ?? usualLevel(game.value), audience) : game;
}

async function hintFor(
  { tx, viewer }: Context,
  game: Game,
  level: HintLevel,
  audience: Audience,
  wasOutdated = false,
): Promise<Result<Pending, Problem>> {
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

/** A step can be too long for a button's id, but the game has it stored. */
async function playStep(context: Context, fields: Fields<"playStep">): Promise<Handled> {
  const found = await findGame(context.tx, fields.gameId);
  if (!found.ok) return found;
  const game = found.value;
  return playHinted(context, fields, stepIn(game, game.state.board, game.givenStep)?.moves ?? [], "method");
}

/** ▶️ plays only what its message shows. */
async function playHinted(
  context: Context,
  { gameId, version }: Fields<"playStep">,
  moves: readonly Move[],
  level: HintLevel,
): Promise<Handled> {
  return afterPress(context, await play(context.tx, gameId, { kind: "move", moves, version }), gameId, level);
}

/** An arrow, a tile or ↩️, under a board or under a hint. */
export async function slidePressed(
  context: Context,
  intent: Intent,
  { gameId, hint }: Fields<"undo">,
): Promise<Handled> {
  if (!hint) return playPressed(context, intent, gameId);
  return afterPress(context, await playAsShown(context, intent, gameId), gameId, hint);
}

/** Under an outdated hint nothing has moved, and the message is only brought up to date. */
async function afterPress(
  context: Context,
  played: Done<GameModel>,
  gameId: string,
  level: HintLevel,
): Promise<Handled> {
  if (played.ok) return nextHint(context, played.value, level);
  const model = await viewGame(context.tx, gameId);
  if (!model.ok) return model;
  const { code } = played.problem;
  if (code === "moved-on" || code === "game-over") return nextHint(context, model.value, level, true);
  if (isAsShown(context, model.value)) return played;
  // It came in a burst, and must not leave the message at an earlier press.
  return nextHint(context, model.value, level, false, played.problem);
}

/** Turns the pressed message into the next hint, or into the finish. If there can be no hint, it shows the board. */
export async function nextHint(
  context: Context,
  model: GameModel,
  level: HintLevel,
  wasOutdated = false,
  refusal?: Problem,
): Promise<Handled> {
  const board = boardOf(context, model);
  // A reply whose content is the board itself would make this private message the game's newest.
  const plain = (aside?: Problem): Handled => ok({ audience: "in-place", content: { ...board }, board, aside });
  if (model.game.state.status !== "playing") return plain();
  const game = await findGame(context.tx, model.game.id);
  const hinted = game.ok ? await hintFor(context, game.value, level, "in-place", wasOutdated) : game;
  if (!hinted.ok) return plain(hinted.problem);
  const pending = hinted.value;
  const finish = async (): Promise<Handled> => {
    const found = await pending.finish();
    return found.ok ? ok({ ...found.value, aside: refusal }) : plain(found.problem);
  };
  return ok({ audience: "in-place", board, finish });
}
