import type { Game } from "../../modes/mode.js";
import { timesAlong } from "../../puzzle/pace.js";
import { loadLog } from "../../store/games.js";
import type { App } from "../request.js";

/** When each move of the game's path was made. It reads the whole log, so call it outside a transaction. */
export async function timesOf({ db }: App, { id, startedAt }: Game): Promise<number[]> {
  return timesAlong(await loadLog(db, id), startedAt);
}
