import { modeOf } from "../../modes/index.js";
import type { Game } from "../../modes/mode.js";
import { replayLink } from "../../notation/link.js";
import { nameOfGoal } from "../../puzzle/goals.js";
import { timesAlong } from "../../puzzle/pace.js";
import { loadLog } from "../../store/games.js";
import type { App, Session } from "../request.js";
import { effectsOf } from "./modes.js";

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

/** A solved game's replay link, unless it would spoil a board that others compete on. Call it outside a transaction. */
export async function linkOf(session: Session, game: Game): Promise<string | undefined> {
  const { start: board, goal, state, sealedUntil } = game;
  if (state.status !== "solved" || modeOf(game).isInterlude || nameOfGoal(goal) !== "standard") return undefined;
  if (sealedUntil > session.request.at || (await effectsOf(game).withhold?.(session, game))) return undefined;
  return replayLink({ board, goal }, state.path, await ownTimesOf(session, game));
}
