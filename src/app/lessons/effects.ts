import type { Game } from "../../modes/mode.js";
import type { Progress } from "../../puzzle/method/course.js";
import { isWandering } from "../../puzzle/method/stages.js";
import { hasSolved, loadProgress } from "../../store/lessons.js";
import type { Effects } from "../games/effects.js";
import { changePlayer, type Transaction } from "../request.js";

export interface LessonPart {
  /** Of a drill: the game that comes back after it, and at a lesson's end how far the player has got. */
  readonly interruptedId?: string;
  readonly progress?: Progress;
  /** True once in a player's life, after a move in an early game that wanders. */
  readonly offersCoach?: boolean;
}

/** A player who has solved this many games has a way of their own. */
const EARLY_GAMES = 3;

export const lessonEffects: Effects<LessonPart> = {
  part: async (tx, game) =>
    game.state.status === "playing"
      ? {}
      : { progress: await loadProgress(tx.db, tx.player.id), ...givenBack(tx, game) },
};

/** For a drill from a review. */
export const retryEffects: Effects<LessonPart> = { part: async (tx, game) => givenBack(tx, game) };

function givenBack({ player }: Transaction, { id }: Game): LessonPart {
  return player.endedInterludeId === id ? { interruptedId: player.currentGameId } : {};
}

/** For free play: a contest is never interrupted. */
export const coachEffects: Effects<LessonPart> = {
  async partAfterMove(tx, { goal, state: { board, path, status, helped } }) {
    if (tx.player.metCoach || helped || status !== "playing" || !isWandering({ board, goal }, path)) return {};
    if (await hasSolved(tx.db, tx.player.id, EARLY_GAMES)) return {};
    await changePlayer(tx, { metCoach: true });
    return { offersCoach: true };
  },
};
