import type { Game } from "../../modes/mode.js";
import { timesAlong } from "../../puzzle/pace.js";
import { loadLog } from "../../store/games.js";
import type { App } from "../request.js";

/** When each move of the game's path was made. It reads the whole log, so call it outside a transaction. */
export async function timesOf({ db }: App, { id, startedAt }: Game): Promise<number[]> {
  return timesAlong(await loadLog(db, id), startedAt);
}

/** The same, if the player's own device timed any of them. The chat's times alone say more of Discord than of the player. */
export async function ownTimesOf({ db }: App, { id, startedAt }: Game): Promise<number[] | undefined> {
  const log = await loadLog(db, id);
  const attempt = log.slice(log.findLastIndex(({ kind }) => kind === "restart") + 1);
  return attempt.some(({ times }) => times) ? timesAlong(log, startedAt) : undefined;
}
