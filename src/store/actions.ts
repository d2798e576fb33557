import { formatMoves } from "../notation/write.js";
import { dayOf, streakOf } from "../puzzle/days.js";
import { batched } from "./batched.js";
import { solvedDays } from "./dailies.js";
import { type SavedGame, summaryOf } from "./games.js";
import { claimPlayer } from "./players.js";
import type { ActionRow, Database } from "./schema.js";

/** `stale`: the game changed since it was loaded. `repeat`: this request has acted already. */
export type Appended = "saved" | "stale" | "repeat";

/** Saves the last action of the game's log, with any change that it makes to other rows, or nothing. */
export function appendAction(db: Database, game: SavedGame): Promise<Appended> {
  const { at } = game.log[game.log.length - 1];
  const isPlaying = game.standing.status === "playing";
  // Nearly every move is this one statement. The game's own row has only to show its end, and the day of its last use.
  if (isPlaying && dayOf(at) === dayOf(game.log.at(-2)?.at ?? game.startedAt)) return insertLastAction(db, game);
  const finishesDaily = game.day !== undefined && game.standing.status === "solved";
  return db.transaction().execute(async (tx) => {
    // The player's row comes before the game's in every transaction, so that none can deadlock.
    if (finishesDaily) await claimPlayer(tx, game.playerId);
    const appended = await insertLastAction(tx, game);
    if (appended !== "saved") return appended;
    await tx
      .updateTable("games")
      .set({ ...summaryOf(game.standing), touched_at: at })
      .where("id", "=", game.id)
      .execute();
    if (finishesDaily) await recountStreak(tx, game.playerId);
    return appended;
  });
}

async function insertLastAction(db: Database, { id, log }: SavedGame): Promise<Appended> {
  const seq = log.length - 1;
  const { kind, moves, at, requestId } = log[seq];
  if (await insertAction(db, { game_id: id, seq, kind, moves: formatMoves(moves), at, request_id: requestId }))
    return "saved";
  return (await hasActed(db, requestId)) ? "repeat" : "stale";
}

const insertAction = batched(async (db, rows: readonly ActionRow[]): Promise<boolean[]> => {
  const inserted = await db
    .insertInto("actions")
    // In one order for all processes, so that two batches cannot wait for each other.
    .values(rows.toSorted((a, b) => (a.game_id < b.game_id ? -1 : 1)))
    .onConflict((conflict) => conflict.doNothing())
    .returning("request_id")
    .execute();
  return rows.map((row) => inserted.some(({ request_id }) => request_id === row.request_id));
});

async function hasActed(db: Database, requestId: string): Promise<boolean> {
  const row = await db.selectFrom("actions").select("seq").where("request_id", "=", requestId).executeTakeFirst();
  return row !== undefined;
}

/** From all the days, since a late finish can join two runs. */
async function recountStreak(db: Database, playerId: string): Promise<void> {
  const { length, lastDay, best } = streakOf(await solvedDays(db, playerId));
  await db
    .updateTable("players")
    .set({ streak: length, streak_day: lastDay, best_streak: best })
    .where("id", "=", playerId)
    .execute();
}
