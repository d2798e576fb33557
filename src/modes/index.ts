import { stateOf } from "../puzzle/game.js";
import { daily } from "./daily.js";
import { drill } from "./drill.js";
import { free } from "./free.js";
import { lesson } from "./lesson.js";
import type { Game, GameRecord, Mode } from "./mode.js";
import { race } from "./race.js";

/** The only list of modes, by a game's origin. Origins are stored and exported, so none is ever renamed. */
const MODES = {
  dealt: free,
  typed: free,
  repeat: free,
  daily,
  retry: drill,
  lesson,
  race,
  "race-again": race,
};

export type Origin = keyof typeof MODES;

export function modeOf({ origin }: { readonly origin: Origin }): Mode {
  return MODES[origin];
}

/** For queries, which cannot ask a mode. */
export const ORIGINS_IN_STATS = (Object.keys(MODES) as Origin[]).filter((origin) => MODES[origin].countsInStats);

export function gameOf(record: GameRecord): Game {
  const mode = modeOf(record);
  const state = stateOf(record.start, record.log, (board) => mode.isFinish(record, board));
  return { ...record, state, moveCount: mode.movesCounted(state) };
}

/** So few moves are soon played again. */
const CHEAP_RESTART = 9;

/** What a restart would cost: moves that stay on the score, or work that no undo brings back. */
export function costOfRestart(game: Game): "score" | "work" | undefined {
  if (modeOf(game).movesCounted({ ...game.state, path: [] }) > 0) return "score";
  return game.state.path.length > CHEAP_RESTART ? "work" : undefined;
}
