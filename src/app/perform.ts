import { gameOf, modeOf } from "../modes/index.js";
import type { Actor, Change, Game, GameRecord, Intent, NewestBoard } from "../modes/mode.js";
import { knownShortest } from "../modes/rules.js";
import type { Puzzle } from "../puzzle/board.js";
import { changesPosition } from "../puzzle/game.js";
import { fail, ok } from "../puzzle/result.js";
import { lowerBound } from "../solver/heuristics.js";
import { dailyGameId } from "../store/dailies.js";
import { insertGame, type Saved, saveGame, setCurrentGame } from "../store/game-writes.js";
import { loadGame } from "../store/games.js";
import { interruptedGameId } from "../store/lessons.js";
import { insertPhoto, trimPhotos } from "../store/photos.js";
import { claimPlayer, holdingPlayer, recountStreak } from "../store/players.js";
import { closeIfPlayedOut } from "../store/races.js";
import type { Database } from "../store/schema.js";
import { roomForGame } from "./caps.js";
import type { Done } from "./problems.js";
import type { Session, Turn } from "./turn.js";

/** The game with this id, or else the current one, if the actor may act on it. */
export async function findGame({ db, actor, player }: Turn, id?: string): Promise<Done<Game>> {
  const wanted = id ?? player.currentGameId;
  const game = wanted === undefined ? undefined : await loadGame(db, wanted);
  if (!game) return fail({ code: id === undefined ? "no-game" : "game-gone" });
  return modeOf(game).mayAct(game, actor) ? ok(game) : fail({ code: "not-yours" });
}

export async function findUnfinishedGame(turn: Turn, id?: string): Promise<Done<Game>> {
  const game = await findGame(turn, id);
  return game.ok && game.value.state.status !== "playing" ? fail({ code: "game-over" }) : game;
}

/**
 * The only way a game changes: load, judge, save. If another process got there first, it loads and judges again.
 * `posts` says that the request is answered with a new board of the game.
 */
export async function perform(turn: Turn, id: string | undefined, intent: Intent, posts = false): Promise<Done<Game>> {
  const { actor } = turn;
  for (;;) {
    const found = await findGame(turn, id);
    if (!found.ok) return found;
    const game = found.value;
    // One request may help with several games besides moving in one, and each action needs an id of its own.
    const requestId = intent.kind === "help" ? `${actor.requestId}/${game.id}` : actor.requestId;
    if (game.log.some((action) => action.requestId === requestId)) return found;
    const ruling = modeOf(game).judge(game, actor, intent);
    if (!ruling.ok) return ruling;
    const { action, plan = game.plan, shortest = game.shortest, current } = ruling.value;
    const log = action ? [...game.log, { ...action, at: turn.now(), requestId }] : game.log;
    const ruled = gameOf({ ...game, log, plan, shortest, newestBoard: newestBoard(game, ruling.value, actor, posts) });
    const next = ruled.state.status === "solved" ? { ...ruled, shortest: knownShortest(ruled) } : ruled;
    const saved = await save(turn, game, next);
    if (saved === "stale") continue;
    if (saved === "repeat") return findGame(turn, game.id);
    const givesBack = modeOf(game).isInterlude && action && next.state.status !== "playing";
    const earlierId = givesBack ? await interruptedGameId(turn.db, game.playerId) : undefined;
    if (current) await makeCurrent(turn, earlierId ?? (current === "this" ? game.id : null));
    return ok(next);
  }
}

export interface Opening
  extends Puzzle,
    Omit<GameRecord, "id" | "playerId" | "start" | "startedAt" | "log" | "sealedUntil" | "shortest">,
    Partial<Pick<GameRecord, "sealedUntil" | "shortest">> {
  /** A new photo, where `photoId` names a stored one. */
  readonly photo?: Buffer;
}

/** The only way a game begins. It becomes the current one, and the request is answered with its first board. */
export async function begin(turn: Turn, { board, photo, ...opening }: Opening): Promise<Done<Game>> {
  const { playerId, requestId } = turn.actor;
  const room = await roomForGame(turn, opening);
  if (!room.ok) return room;
  const game = gameOf({
    ...opening,
    id: requestId,
    playerId,
    start: board,
    sealedUntil: opening.sealedUntil ?? 0,
    photoId: photo ? requestId : opening.photoId,
    shortest: opening.shortest ?? { lower: lowerBound({ board, goal: opening.goal }) },
    startedAt: turn.now(),
    log: [],
    newestBoard: { messageKey: requestId, since: 0 },
  });
  void turn.solver.prepare(game.goal);
  return holdingPlayer(turn.db, playerId, async (db) => {
    await claimPlayer(db, playerId, requestId);
    if (!(await insertGame(db, game))) return ok(await twinOf(db, game));
    if (photo) await insertPhoto(db, playerId, requestId, photo, game.startedAt);
    await makeCurrent({ ...turn, db }, game.id);
    return ok(game);
  });
}

function newestBoard(game: Game, { action }: Change, actor: Actor, posts: boolean): NewestBoard | undefined {
  const since = game.state.version + (action && changesPosition(action) ? 1 : 0);
  if (posts) return { messageKey: actor.requestId, since };
  // A game from format 1 does not know its newest board, so the first one pressed is taken for it.
  if (!game.newestBoard) return actor.messageKey ? { messageKey: actor.messageKey, since } : undefined;
  const movedElsewhere = since > game.state.version && actor.messageKey !== game.newestBoard.messageKey;
  return movedElsewhere ? { ...game.newestBoard, since } : game.newestBoard;
}

async function save({ db }: Session, before: Game, after: Game): Promise<Saved> {
  if (before.state.status === after.state.status) {
    // Another process may have deleted the player since the load. Loading again will say so.
    return saveGame(db, before, after).catch(async (error) =>
      db.isTransaction || (await loadGame(db, after.id)) ? Promise.reject(error) : "stale",
    );
  }
  return holdingPlayer(db, after.playerId, async (tx) => {
    if (!(await loadGame(tx, after.id))) return "stale";
    const saved = await saveGame(tx, before, after);
    if (saved === "saved" && modeOf(after).keepsStreak) await recountStreak(tx, after.playerId);
    if (saved === "saved" && after.raceId) await closeIfPlayedOut(tx, after.raceId);
    return saved;
  });
}

async function makeCurrent({ db, actor, player, isLate, now }: Turn, gameId: string | null): Promise<void> {
  if (gameId === player.currentGameId) return;
  // What was slow in coming does not take over from a game that the player has chosen since.
  const isOvertaken = isLate && BigInt(player.currentRequest) > BigInt(actor.requestId);
  await holdingPlayer(db, player.id, async (tx) => {
    if (!isOvertaken) await setCurrentGame(tx, actor, gameId, now());
    await trimPhotos(tx, player.id);
  });
}

/** The stored game that stood in this one's way. */
async function twinOf(db: Database, { id, playerId, day, start }: Game): Promise<Game> {
  const twin = await loadGame(db, (day !== undefined && (await dailyGameId(db, playerId, day, start))) || id);
  if (!twin) throw new Error(`Game ${id} was neither stored nor found`);
  return twin;
}
