import { gameAfter } from "../../modes/index.js";
import type { Game } from "../../modes/mode.js";
import { followedIn, LEAST_RUN, type Nearness, readingsOf, type Told } from "../../puzzle/following.js";
import { loadTold, saveTold } from "../../store/told.js";
import { claimPlayer, type Transaction } from "../request.js";

// Help is judged by what was played as well as by what was asked: see `puzzle/following.ts`.

/** Call for every answer that gives moves. */
export async function noteTold(tx: Transaction, told: Told, nearness: Nearness): Promise<void> {
  if (told.moves.length < LEAST_RUN) return;
  await claimPlayer(tx);
  await saveTold(tx.db, tx.request, told, nearness);
}

/** For a ranked game at its end. It is helped if it follows an answer that its player has had `since` it went live. */
export async function withFollowingMarked({ db, request }: Transaction, game: Game, since: number): Promise<Game> {
  const { start: board, goal, shortest, state } = game;
  if (state.status !== "solved" || state.helped) return game;
  const followed = followedIn({ board, goal, shortest: shortest.lower }, state.path);
  for (const told of await loadTold(db, game.playerId, board, since)) {
    const moves = followed(readingsOf(told, goal), told.nearness === "beside");
    if (moves === 0) continue;
    return { ...gameAfter(game, { kind: "solution", moves: [] }, request.at), followed: { board: told.board, moves } };
  }
  return game;
}
