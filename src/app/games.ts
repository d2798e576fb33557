import { modeOf } from "../modes/index.js";
import type { Game } from "../modes/mode.js";
import { type Board, sameBoard } from "../puzzle/board.js";
import { fail, ok } from "../puzzle/result.js";
import { deal } from "../solver/deal.js";
import { DIFFICULTIES, type Difficulty } from "../solver/types.js";
import { hasPlayed, unfinishedGameIds } from "../store/games.js";
import { begin, findGame, findUnfinishedGame, type Opening } from "./perform.js";
import { type GameModel, modelOf, play } from "./play.js";
import type { Done } from "./problems.js";
import { markHelp, stakesIn } from "./reveal.js";
import type { Turn } from "./turn.js";

export type Setup = Pick<Opening, "private" | "photo" | "photoId">;

/** Runs `open`, which makes some game the current one, and adds the way back to the one that was. */
export async function switchGame(turn: Turn, open: () => Promise<Done<Game>>): Promise<Done<GameModel>> {
  const left = await findUnfinishedGame(turn);
  const game = await open();
  if (!game.ok) return game;
  const replacedId = left.ok && left.value.id !== game.value.id ? left.value.id : undefined;
  return ok(await modelOf(turn, game.value, { replacedId }));
}

export function beginGame(turn: Turn, opening: Opening): Promise<Done<GameModel>> {
  return switchGame(turn, async () => ok(await begin(turn, opening)));
}

export async function dealGame(turn: Turn, goal: Board, setup: Setup, asked?: Difficulty): Promise<Done<GameModel>> {
  const difficulty = asked ?? ((await hasPlayed(turn.db, turn.player.id)) ? undefined : "easy");
  const { board, lowerBound, solution } = deal(goal, difficulty, turn.random);
  const shortest = { lower: lowerBound, upper: solution?.length };
  return beginGame(turn, { ...setup, board, goal, origin: "dealt", difficulty, shortest });
}

/**
 * For a board that the player chose. If it is a copy of another, it could be practised on, solved with hints, or played
 * for the channel to see. So it counts as help with the original, and is private while that is sealed.
 */
export async function beginCopy(turn: Turn, opening: Opening): Promise<Done<GameModel>> {
  if (sameBoard(opening.board, opening.goal)) return fail({ code: "already-solved" });
  const marked = await markHelp(turn, await stakesIn(turn, opening), "solution");
  const sealedUntil = Math.max(marked.sealedUntil, opening.sealedUntil ?? 0);
  return beginGame(turn, { ...opening, sealedUntil, private: opening.private || sealedUntil > turn.now() });
}

export async function anotherGame(turn: Turn, id: string): Promise<Done<GameModel>> {
  const game = await findGame(turn, id);
  if (!game.ok) return game;
  const like = modeOf(game.value).setsNextGame ? game.value : undefined;
  const setup = { private: like?.private || !turn.actor.guildId, photoId: like?.photoId };
  const difficulty = DIFFICULTIES.find((name) => name === like?.difficulty);
  return dealGame(turn, game.value.goal, setup, difficulty);
}

export async function restartGame(turn: Turn, id?: string): Promise<Done<GameModel>> {
  const found = await findGame(turn, id);
  if (!found.ok) return found;
  const { start: board, goal, difficulty, sealedUntil, shortest, photoId, standing } = found.value;
  if (standing.status !== "solved") return play(turn, id, { kind: "restart" }, true);
  const again = { board, goal, difficulty, sealedUntil, shortest, photoId, private: found.value.private };
  return beginGame(turn, { ...again, origin: modeOf(found.value).restartsAs });
}

/** The unfinished game played last before the current one; failing that, the current one. */
export async function resumeGame(turn: Turn): Promise<Done<GameModel>> {
  const ids = await unfinishedGameIds(turn.db, turn.player.id);
  const id = ids.find((other) => other !== turn.player.currentGameId) ?? ids.at(0);
  return id ? play(turn, id, { kind: "show" }, true) : fail({ code: "nothing-to-resume" });
}
