import type { Game } from "../../modes/mode.js";
import type { Plan } from "../../puzzle/plan.js";
import type { Bounds } from "../../puzzle/review.js";
import { yieldThread } from "../../runtime/yield.js";
import { loadUnappraised } from "../../store/games.js";
import type { Done } from "../problems.js";
import { type App, type Session, sessionOf, transact } from "../request.js";
import { perform } from "./perform.js";
import { search, searchUnasked } from "./plans.js";

// Finding how short a solved game could have been.

/** So brief that the pool never keeps a player behind it. */
const UPKEEP_SECONDS = 0.25;

/** The searches under way, by game, so that a press just after the finish shares the finish's. */
const underWay = new Map<string, Promise<Bounds>>();

export function appraise(session: Session, game: Game, known: Bounds): Promise<Bounds> {
  const begin = async (): Promise<Bounds> => {
    const found = await searchUnasked(session, { board: game.start, goal: game.goal });
    if (!found.ok) return known;
    await record(session, game, found.value);
    return {
      lower: Math.max(known.lower, found.value.lowerBound),
      upper: Math.min(known.upper, found.value.moves.length),
    };
  };
  const appraisal = underWay.get(game.id) ?? begin().finally(() => underWay.delete(game.id));
  underWay.set(game.id, appraisal);
  return appraisal;
}

/** For the games whose search was refused, cut off by a restart, or lost by an earlier release. */
export async function appraiseStored(app: App, signal: AbortSignal): Promise<void> {
  for (let game = await loadUnappraised(app.db); game && !signal.aborted; game = await loadUnappraised(app.db)) {
    const request = { key: `${game.id} appraisal`, at: app.now(), playerId: game.playerId, name: "" };
    const session = sessionOf(app, request, { owner: "upkeep", signal });
    const found = await search(session, { board: game.start, goal: game.goal }, UPKEEP_SECONDS);
    // The pool is busy with players, so the rest can wait for the next round.
    if (!found.ok) return;
    await record(session, game, found.value);
    await yieldThread();
  }
}

function record(session: Session, { id }: Game, { lowerBound, moves }: Plan): Promise<Done<Game>> {
  const shortest = { lower: lowerBound, upper: moves.length };
  return transact(session, (tx) => perform(tx, id, { kind: "record-search", shortest }));
}
