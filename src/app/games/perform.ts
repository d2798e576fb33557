import { gameAfter, gameOf, judge, modeOf } from "../../modes/index.js";
import type { Game, Intent } from "../../modes/mode.js";
import { DAY_MS } from "../../puzzle/days.js";
import { firstState, type Help } from "../../puzzle/game.js";
import { fail, ok } from "../../puzzle/result.js";
import { lowerBound } from "../../solver/heuristics.js";
import { appendActions, appendHelp, insertGame, updateGame } from "../../store/game-writes.js";
import { type Loaded, loadGameFor, summariseGame } from "../../store/games.js";
import { countGames } from "../../store/history.js";
import { insertPhoto } from "../../store/photos.js";
import type { Done } from "../problems.js";
import { claimPlayer, type Transaction } from "../request.js";
import { giveBack, isUnseen, makeCurrent } from "./current.js";
import type { Admission, Opening } from "./effects.js";
import { effectsOf } from "./modes.js";

// The only ways in which a game is written: `perform`, `begin` and `logHelp`.

/** The first bounds how fast one player can fill the disk, and the second the work of each question that they ask. */
export const MOST_GAMES = { aDay: 1_000, unfinished: 200 };

/** The player's game with this id, or else their current one. */
export async function findGame(tx: Transaction, id?: string): Promise<Done<Game>> {
  const found = await load(tx, id);
  return found.ok ? ok(found.value.game) : found;
}

async function load({ db, player, request }: Transaction, id?: string): Promise<Done<Loaded>> {
  const wanted = id ?? player.currentGameId;
  const loaded = wanted === undefined ? undefined : await loadGameFor(db, wanted, request.key);
  if (!loaded) return fail({ code: id === undefined ? "no-game" : "game-gone" });
  return loaded.game.playerId === player.id ? ok(loaded) : fail({ code: "not-yours" });
}

export async function findUnfinishedGame(tx: Transaction, id?: string): Promise<Done<Game>> {
  const game = await findGame(tx, id);
  return game.ok && game.value.state.status !== "playing" ? fail({ code: "game-over" }) : game;
}

/** For a command that would help with the game. */
export async function findGameInView(tx: Transaction, id?: string): Promise<Done<Game>> {
  const game = await findUnfinishedGame(tx, id);
  return game.ok && isUnseen(tx, id) ? fail({ code: "given-back" }) : game;
}

/** Load, judge, save. A request that has acted already gets the game as it stands. */
export async function perform(tx: Transaction, id: string | undefined, intent: Intent): Promise<Done<Game>> {
  const { db, request } = tx;
  const found = await load(tx, id);
  if (!found.ok) return found;
  const { game, hasActed } = found.value;
  if (intent.kind !== "show" && isUnseen(tx, id)) return fail({ code: "given-back" });
  const outcome = judge(game, intent, request.at);
  if (!outcome.ok) return hasActed ? ok(game) : outcome;
  const { actions, current } = outcome.value;
  const acts = actions.length > 0;
  if (acts && hasActed) return ok(game);
  if (acts) await appendActions(db, game, actions, request);
  const ends = acts && outcome.value.game.state.status !== "playing";
  const next = ends ? await end(tx, outcome.value.game) : outcome.value.game;
  if (await updateGame(db, game, next, acts ? request.at : undefined)) tx.announce("game", game.id);
  const gaveBack = ends && (await giveBack(tx, game));
  if (current && !gaveBack) await makeCurrent(tx, current === "this" ? next : undefined);
  return ok(next);
}

async function end(tx: Transaction, game: Game): Promise<Game> {
  const ended = (await effectsOf(game).onEnd?.(tx, game)) ?? game;
  if (ended.state.helped && !game.state.helped) {
    const stamp = { key: `${tx.request.key}/${game.id}`, at: tx.request.at };
    await appendActions(tx.db, game, [{ kind: "solution", moves: [] }], stamp);
  }
  return ended;
}

/** It becomes the current game. */
export async function begin(tx: Transaction, { board, photo, helped, ...opening }: Opening): Promise<Done<Game>> {
  const { db, request } = tx;
  if (await summariseGame(db, request.key)) return findGame(tx, request.key);
  const room = await roomForGame(tx, opening);
  if (!room.ok) return room;
  const game = gameOf({
    ...opening,
    id: request.key,
    playerId: request.playerId,
    start: board,
    sealedUntil: opening.sealedUntil ?? 0,
    photoId: photo ? request.key : opening.photoId,
    shortest: opening.shortest ?? { lower: lowerBound({ board, goal: opening.goal }) },
    startedAt: request.at,
    state: firstState(board),
  });
  tx.afterCommit(() => void tx.solver.prepare(game.goal));
  await claimPlayer(tx);
  await insertGame(db, game);
  if (photo) await insertPhoto(db, game.playerId, game.id, photo, game.startedAt);
  if (helped) await logHelp(tx, [game.id], "solution");
  await effectsOf(game).onBegin?.(tx, game);
  await makeCurrent(tx, game);
  return ok(helped ? gameAfter(game, { kind: "solution", moves: [] }, request.at) : game);
}

export function admit(tx: Transaction, admission: Admission): Promise<Done<Game>> {
  return "reopens" in admission ? perform(tx, admission.reopens, { kind: "reopen" }) : begin(tx, admission);
}

export async function logHelp(tx: Transaction, gameIds: readonly string[], help: Help): Promise<void> {
  for (const id of await appendHelp(tx.db, gameIds, help, tx.request)) tx.announce("game", id);
}

/** At a cap the new game is refused: no old one is ended to make room. */
export async function roomForGame({ db, request }: Transaction, game: Pick<Game, "origin">): Promise<Done<undefined>> {
  if (!modeOf(game).isCapped) return ok(undefined);
  const { begun, unfinished } = await countGames(db, request.playerId, request.at - DAY_MS);
  if (begun >= MOST_GAMES.aDay) return fail({ code: "too-many-games", limit: MOST_GAMES.aDay });
  if (unfinished >= MOST_GAMES.unfinished) return fail({ code: "too-many-unfinished", limit: MOST_GAMES.unfinished });
  return ok(undefined);
}
