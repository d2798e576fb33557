import { fail, ok } from "../puzzle/result.js";
import { dropPhoto } from "../store/photos.js";
import { type Choices, holdingPlayer } from "../store/players.js";
import { allowsPhotos, saveAllowsPhotos } from "../store/servers.js";
import { findGame } from "./perform.js";
import { type GameModel, modelOf } from "./play.js";
import type { Done } from "./problems.js";
import { inTurn, type Session, type Turn } from "./turn.js";

export async function mayShowPhotos({ db, actor: { guildId } }: Session): Promise<boolean> {
  return guildId === undefined || allowsPhotos(db, guildId);
}

/** Discord hides the command from most members, but admins can override that, and a user install ignores it. */
export async function allowPhotos({ db, actor: { guildId, may } }: Turn, allowed: boolean): Promise<Done<undefined>> {
  if (guildId === undefined || !may.manageServer) return fail({ code: "needs-manage-server" });
  await saveAllowsPhotos(db, guildId, allowed);
  return ok(undefined);
}

/** A board as its own player has it. */
export interface OwnBoard {
  readonly model: GameModel;
  readonly choices: Choices;
}

/**
 * Deletes the game's photo, or its next move would post it again. That happens in the turn of the game's player, so call
 * this outside the actor's own. It gives nothing if the game is no longer stored.
 */
export async function takePhotoOff(
  session: Session,
  gameId: string,
  playerId: string,
): Promise<Done<OwnBoard | undefined>> {
  const { actor } = session;
  if (actor.playerId !== playerId && !actor.may.manageMessages) return fail({ code: "not-your-photo" });
  return inTurn({ ...session, actor: { ...actor, playerId } }, async (turn) => {
    const game = await findGame(turn, gameId);
    if (!game.ok) return ok(undefined);
    const { photoId, ...plain } = game.value;
    if (photoId) await holdingPlayer(turn.db, playerId, (tx) => dropPhoto(tx, playerId, photoId));
    return ok({ model: await modelOf(turn, plain, { notices: ["photoRemoved"] }), choices: turn.player.choices });
  });
}
