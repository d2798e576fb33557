import type { Insertable } from "kysely";
import type { Actor, Game } from "../modes/mode.js";
import { finishTimeOf } from "../modes/race.js";
import { formatBoard, formatMoves, formatSize } from "../notation/write.js";
import { dayOf } from "../puzzle/days.js";
import type { LoggedAction } from "../puzzle/game.js";
import { isPostgres } from "./migrate.js";
import { type Database, flag, type GameRow } from "./schema.js";

/** False if the game has a twin: its request has made a game already, or the player has this daily. */
export async function insertGame(db: Database, game: Game): Promise<boolean> {
  const inserted = await db
    .insertInto("games")
    .values(rowOf(game))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Boolean(inserted.numInsertedOrUpdatedRows);
}

/** `stale`: another process has changed the game since it was loaded. `repeat`: this request has acted already. */
export type Saved = "saved" | "stale" | "repeat";

/** Saves the action that `after` adds to the log, if any, and the columns in which it differs. */
export function saveGame(db: Database, before: Game, after: Game): Promise<Saved> {
  const action = after.log.at(before.log.length);
  const old: Record<string, unknown> = rowOf(before);
  const changed = Object.fromEntries(Object.entries(rowOf(after)).filter(([column, value]) => value !== old[column]));
  // Expiry needs only the day of a game's last use, so most presses leave its row alone.
  if (action && dayOf(action.at) !== dayOf(before.log.at(-1)?.at ?? before.startedAt)) changed.touched_at = action.at;
  const changesRow = Object.keys(changed).length > 0;
  const write = async (tx: Database): Promise<Saved> => {
    if (action && !(await insertAction(tx, before, action))) {
      return (await hasActed(tx, action.requestId)) ? "repeat" : "stale";
    }
    if (changesRow) await tx.updateTable("games").set(changed).where("id", "=", after.id).execute();
    return "saved";
  };
  // Another process could take SQLite's lock between two statements, and a saved move would be reported as failed.
  const mayBeSplit = action && changesRow && !db.isTransaction && !isPostgres(db);
  return mayBeSplit ? db.transaction().execute(write) : write(db);
}

export async function setCurrentGame(db: Database, actor: Actor, gameId: string | null, now: number): Promise<void> {
  await db
    .updateTable("players")
    .set({ current_game_id: gameId, current_request: actor.requestId })
    .where("id", "=", actor.playerId)
    .execute();
  if (gameId) await db.updateTable("games").set({ touched_at: now }).where("id", "=", gameId).execute();
}

/** False if its place in the log is taken, or its request has acted already. */
async function insertAction(db: Database, game: Game, { kind, moves, at, requestId }: LoggedAction): Promise<boolean> {
  const inserted = await db
    .insertInto("actions")
    .values({ game_id: game.id, seq: game.log.length, kind, moves: formatMoves(moves), at, request_id: requestId })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Boolean(inserted.numInsertedOrUpdatedRows);
}

async function hasActed(db: Database, requestId: string): Promise<boolean> {
  const row = await db.selectFrom("actions").select("seq").where("request_id", "=", requestId).executeTakeFirst();
  return row !== undefined;
}

function rowOf(game: Game): Insertable<GameRow> {
  const { state, plan } = game;
  const isOver = state.status !== "playing";
  return {
    id: game.id,
    player_id: game.playerId,
    origin: game.origin,
    size: formatSize(game.start),
    start: formatBoard(game.start),
    goal: formatBoard(game.goal),
    difficulty: game.difficulty,
    private: flag(game.private),
    day: game.day,
    lesson: game.lesson,
    race_id: game.raceId,
    race_finished_at: finishTimeOf(game),
    sealed_until: game.sealedUntil,
    photo_id: game.photoId,
    lost_photo: flag(game.lostPhoto ?? false),
    started_at: game.startedAt,
    touched_at: (isOver && game.log.at(-1)?.at) || game.startedAt,
    status: state.status,
    moves: isOver ? game.moveCount : 0,
    helped: flag(state.helped),
    finished_at: state.finishedAt,
    lower_bound: game.shortest.lower,
    upper_bound: game.shortest.upper,
    plan_board: plan && formatBoard(plan.board),
    plan_moves: plan && formatMoves(plan.moves),
    plan_bound: plan?.lowerBound,
    board_message: game.newestBoard?.messageKey,
    board_since: game.newestBoard?.since ?? 0,
  };
}
