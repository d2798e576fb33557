import { ok } from "../../puzzle/result.js";
import { dropPhoto } from "../../store/photos.js";
import type { Choices } from "../../store/players.js";
import { saveAllowsPhotos } from "../../store/servers.js";
import { findGame } from "../games/perform.js";
import { type GameModel, modelOf } from "../games/play.js";
import type { Done } from "../problems.js";
import { type Session, type Transaction, transact } from "../request.js";

// Who may ask for these is the front end's to say, since the permissions are its own.

export function allowPhotos({ db }: Transaction, serverId: string, allowed: boolean): Promise<void> {
  return saveAllowsPhotos(db, serverId, allowed);
}

/** A board as its own player has it. */
export interface OwnBoard {
  readonly model: GameModel;
  readonly choices: Choices;
}

/**
 * Deletes the game's photo, or its next move would post it again. That takes a transaction of the game's player, so call
 * this outside the asker's own. It gives nothing if the game is no longer stored.
 */
export function takePhotoOff(session: Session, gameId: string, playerId: string): Promise<Done<OwnBoard | undefined>> {
  return transact({ ...session, request: { ...session.request, playerId } }, async (tx) => {
    const game = await findGame(tx, gameId);
    if (!game.ok) return ok(undefined);
    const { photoId, ...plain } = game.value;
    if (photoId) await dropPhoto(tx.db, playerId, photoId);
    tx.announce("game", gameId);
    return ok({ model: await modelOf(tx, plain, { notices: ["photoRemoved"] }), choices: tx.player.choices });
  });
}
