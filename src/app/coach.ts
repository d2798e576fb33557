import { free } from "../modes/free.js";
import { modeOf } from "../modes/index.js";
import type { Game } from "../modes/mode.js";
import { isWandering } from "../puzzle/method/stages.js";
import { hasSolved, interruptedGameId, loadProgress, meetCoach } from "../store/lessons.js";
import type { GameModel } from "./play.js";
import type { Turn } from "./turn.js";

// What the coach adds to a board's model.

/** A player who has solved this many games has a way of their own. */
const EARLY_GAMES = 3;

/** True once in a player's life, after a move in an early game that wanders. A contest is never interrupted. */
export async function offersCoach({ db, player, actor }: Turn, game: Game): Promise<boolean> {
  const { board, path, status } = game.state;
  const hasMoved = game.log.at(-1)?.requestId === actor.requestId;
  if (player.metCoach || !hasMoved || status !== "playing" || modeOf(game) !== free) return false;
  if (!isWandering({ board, goal: game.goal }, path) || (await hasSolved(db, player.id, EARLY_GAMES))) return false;
  return meetCoach(db, player.id);
}

export async function afterDrill({ db, player }: Turn): Promise<Pick<GameModel, "progress" | "interruptedId">> {
  return { progress: await loadProgress(db, player.id), interruptedId: await interruptedGameId(db, player.id) };
}
