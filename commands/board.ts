import { findGame } from "../src/app/perform.js";
import { type GameModel, modelOf, play } from "../src/app/play.js";
import type { Done } from "../src/app/problems.js";
import { startClock } from "../src/app/standings.js";
import type { Intent } from "../src/modes/mode.js";
import { ok } from "../src/puzzle/result.js";
import type { Screen } from "../src/view/screen.js";
import { offerScreen } from "../src/view/screens/course.js";
import { gameScreen } from "../src/view/screens/game.js";
import type { Audience, BoardReply, Context, Handled } from "./command.js";

export function boardOf({ turn, viewer }: Context, model: GameModel, screen = gameScreen): BoardReply {
  const later = model.later?.then((better) => () => screen(viewer, better));
  // Delivery reports a failure when it awaits this, which may be after it happens.
  later?.catch(() => {});
  const { id, raceId, origin, state } = model.game;
  const isFirstSight = raceId !== undefined && origin === "race" && state.version === 0;
  return {
    gameId: id,
    draw: () => screen(viewer, model),
    later,
    cardId: state.status === "playing" ? undefined : raceId,
    onShown: isFirstSight ? (at) => startClock(turn.session, raceId, at) : undefined,
  };
}

/** The bot's own DM is private already, and there an ordinary message outlives a restart of the player's client. */
export function boardAudience({ turn }: Context, audience: Audience): Audience {
  return turn.actor.inOwnDm ? "channel" : audience;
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
  return newBoard(context, await play(context.turn, gameId, intent, true));
}

/** A button that slides. It redraws its own message, unless it `posts` a new board. */
export async function playPressed(context: Context, intent: Intent, gameId: string, posts: boolean): Promise<Handled> {
  const { turn, request } = context;
  const played = await play(turn, gameId, intent, posts);
  if (played.ok) return (posts ? newBoard : redraw)(context, played);
  const game = await findGame(turn, gameId);
  if (!game.ok) return game;
  const { status, version } = game.value.state;
  if (status === "playing" && version === request.shown && played.problem.code !== "outdated") return played;
  // On an outdated message the refusal would make no sense without the board and its arrows as they now stand.
  const model = await modelOf(turn, game.value);
  const board = boardOf(context, model);
  const content = posts ? boardOf(context, model, (viewer, shown) => gameScreen(viewer, shown, true)) : board;
  return ok({ audience: "in-place", content, board, aside: played.problem });
}
