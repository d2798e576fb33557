import { modeOf } from "../../modes/index.js";
import type { Game } from "../../modes/mode.js";
import { replayLink } from "../../notation/link.js";
import { nameOfGoal } from "../../puzzle/goals.js";
import type { Session } from "../request.js";
import { effectsOf } from "./modes.js";
import { ownTimesOf } from "./pace.js";

/** A solved game's replay link, unless it would spoil a board that others compete on. Call it outside a transaction. */
export async function linkOf(session: Session, game: Game): Promise<string | undefined> {
  const { start: board, goal, state, sealedUntil } = game;
  if (state.status !== "solved" || modeOf(game).isInterlude || nameOfGoal(goal) !== "standard") return undefined;
  if (sealedUntil > session.request.at || (await effectsOf(game).withhold?.(session, game))) return undefined;
  return replayLink({ board, goal }, state.path, await ownTimesOf(session, game));
}
