import { type GameModel, noteSight, play, refine, viewGame } from "../src/app/games/play.js";
import type { Done } from "../src/app/problems.js";
import type { Intent } from "../src/modes/mode.js";
import { ok } from "../src/puzzle/result.js";
import type { Screen } from "../src/view/screen.js";
import { offerScreen } from "../src/view/screens/course.js";
import { busyScreen, canDoWithoutPicture, gameScreen } from "../src/view/screens/game.js";
import type { Audience, BoardReply, Context, Draw, Handled } from "./command.js";

export function boardOf({ tx: { session }, viewer }: Context, model: GameModel, screen = gameScreen): BoardReply {
  const gameId = model.game.id;
  let refined: Promise<Draw> | undefined;
  const later = (): Promise<Draw> => {
    refined ??= refine(session, model).then((better) => () => screen(viewer, better));
    return refined;
  };
  return {
    gameId,
    draw: () => screen(viewer, model),
    drawLightly:
      screen === gameScreen && canDoWithoutPicture(viewer, model) ? () => busyScreen(viewer, model) : undefined,
    later: model.needsSearch ? later : undefined,
    onShown: model.awaitsSight ? (at) => noteSight(session, gameId, at) : undefined,
  };
}

/** The bot's own DM is private already, and there an ordinary message outlives a restart of the player's client. */
export function boardAudience({ sender }: Context, audience: Audience): Audience {
  return sender.inOwnDm ? "channel" : audience;
}

/** The game in a new message. */
export function newBoard(context: Context, model: Done<GameModel>, screen = gameScreen): Handled {
  if (!model.ok) return model;
  const board = boardOf(context, model.value, screen);
  return ok({
    audience: boardAudience(context, model.value.audience),
    content: board,
    board,
    postscript: offerIn(context, model.value),
  });
}

/** The game in the message whose button was pressed. */
export function redraw(context: Context, model: Done<GameModel>): Handled {
  if (!model.ok) return model;
  const board = boardOf(context, model.value);
  return ok({ audience: "in-place", content: board, board, postscript: offerIn(context, model.value) });
}

function offerIn({ viewer }: Context, { offersCoach, game }: GameModel): Screen | undefined {
  return offersCoach ? offerScreen(viewer, game) : undefined;
}

/** On the game with this id, or else the current one. The answer is a new board. */
export async function playTyped(context: Context, intent: Intent, gameId?: string): Promise<Handled> {
  return newBoard(context, await play(context.tx, gameId, intent));
}

/** Plays on the position that the pressed message shows, or that earlier presses on it have led to. */
export async function playAsShown(context: Context, intent: Intent, gameId: string): Promise<Done<GameModel>> {
  const { tx, input, sender, bursts } = context;
  if (input.shown === undefined) return play(tx, gameId, intent);
  const message = `${sender.messageKey} ${gameId}`;
  const version = bursts.versionMeant(message, input.shown);
  const played = await play(tx, gameId, { ...intent, version });
  if (played.ok) tx.afterCommit(() => bursts.note(message, version, played.value.game.state.version));
  return played;
}

/** A button that slides. It redraws its own message. */
export async function playPressed(context: Context, intent: Intent, gameId: string): Promise<Handled> {
  const played = await playAsShown(context, intent, gameId);
  if (played.ok) return redraw(context, played);
  const model = await viewGame(context.tx, gameId);
  if (!model.ok) return model;
  if (isAsShown(context, model.value)) return played;
  // On an outdated message the refusal would make no sense without the board and its arrows as they now stand.
  const board = boardOf(context, model.value);
  const aside = played.problem.code === "moved-on" ? ({ code: "outdated" } as const) : played.problem;
  return ok({ audience: "in-place", content: board, board, aside });
}

export function isAsShown({ input }: Context, { game: { state } }: GameModel): boolean {
  return state.status === "playing" && state.version === input.shown;
}
