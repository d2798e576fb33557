import { modeOf } from "../../modes/index.js";
import type { Game } from "../../modes/mode.js";
import { touchGame } from "../../store/game-writes.js";
import { type GameSummary, summariseGame } from "../../store/games.js";
import { trimPhotos } from "../../store/photos.js";
import { changePlayer, type Transaction } from "../request.js";

// Which of a player's games a command means if it names none.

type Named = Pick<Game, "id" | "origin">;

export async function makeCurrent(tx: Transaction, game?: Named, endedInterludeId?: string): Promise<void> {
  const { db, player, request } = tx;
  if (game?.id === player.currentGameId && endedInterludeId === player.endedInterludeId) return;
  // What was slow in coming does not take over from a game that the player has chosen since.
  if (!tx.isOvertaken) {
    const interruptedGameId = game && modeOf(game).isInterlude ? (await gameToGiveBack(tx))?.id : undefined;
    await changePlayer(tx, {
      currentGameId: game?.id,
      currentRequest: request.key,
      currentAt: request.at,
      interruptedGameId,
      endedInterludeId,
    });
    if (game) await touchGame(db, game.id, request.at);
  }
  await trimPhotos(db, player.id);
}

/** Call when a game ends. True if it was an interlude, and the game that it interrupted is current again. */
export async function giveBack(tx: Transaction, ended: Named): Promise<boolean> {
  const interrupted = modeOf(ended).isInterlude ? await gameToGiveBack(tx) : undefined;
  if (interrupted) await makeCurrent(tx, interrupted, ended.id);
  return interrupted !== undefined;
}

/** Just after an interlude, a command that names no game may be meant for it. So it spares the game that came back. */
export function isUnseen({ player }: Transaction, id?: string): boolean {
  return id === undefined && player.endedInterludeId !== undefined;
}

/** One interlude after another gives back what the first interrupted. */
async function gameToGiveBack({ db, player }: Transaction): Promise<Named | undefined> {
  const summarise = (id?: string): Promise<GameSummary | undefined> | undefined =>
    id === undefined ? undefined : summariseGame(db, id);
  const left = await summarise(player.currentGameId);
  const real = left && modeOf(left).isInterlude ? await summarise(player.interruptedGameId) : left;
  return real?.status === "playing" ? real : undefined;
}
