import { sql } from "kysely";
import { type Streak, streakOf } from "../puzzle/days.js";
import { solvedDays } from "./dailies.js";
import { eachGame } from "./history.js";
import { isPostgres } from "./migrate.js";
import { forgetOpponent } from "./rounds.js";
import type { Database } from "./schema.js";

/** Only the settings that the player has chosen. The view knows their meanings and defaults. */
export type Choices = Readonly<Record<string, string>>;

export interface Player {
  readonly id: string;
  /** Undefined for a stranger, who has no row. */
  readonly firstRequest?: string;
  readonly choices: Choices;
  readonly currentGameId?: string;
  readonly currentRequest: string;
  readonly streak: Streak;
  readonly metCoach: boolean;
}

/** A stranger gets the defaults, and no row: we store nothing until there is something to keep. */
export async function loadPlayer(db: Database, id: string): Promise<Player> {
  const row = await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
  return {
    id,
    firstRequest: row?.first_request,
    choices: JSON.parse(row?.preferences ?? "{}"),
    currentGameId: row?.current_game_id ?? undefined,
    currentRequest: row?.current_request ?? "0",
    streak: { length: row?.streak ?? 0, lastDay: row?.streak_day ?? 0, best: row?.best_streak ?? 0 },
    metCoach: row?.met_coach === 1,
  };
}

/** Makes the player's row if need be, and gives the request that made it. */
export async function claimPlayer(db: Database, id: string, requestId: string): Promise<string> {
  const blank = {
    preferences: "{}",
    current_request: "0",
    streak: 0,
    streak_day: 0,
    best_streak: 0,
    met_coach: 0,
  } as const;
  const row = await db
    .insertInto("players")
    .values({ id, first_request: requestId, ...blank })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ id }))
    .returning("first_request")
    .executeTakeFirstOrThrow();
  return row.first_request;
}

/**
 * A transaction that locks the player's row first, if there is one. Other processes then wait, a deletion included,
 * and since every such transaction begins alike, none can deadlock.
 */
export function holdingPlayer<Value>(db: Database, id: string, work: (tx: Database) => Promise<Value>): Promise<Value> {
  if (db.isTransaction) return work(db);
  return db.transaction().execute(async (tx) => {
    if (isPostgres(tx)) await tx.selectFrom("players").select("id").where("id", "=", id).forNoKeyUpdate().execute();
    return work(tx);
  });
}

export function saveChoices(db: Database, id: string, requestId: string, changes: Choices): Promise<Choices> {
  return holdingPlayer(db, id, async (tx) => {
    await claimPlayer(tx, id, requestId);
    const choices = { ...(await loadPlayer(tx, id)).choices, ...changes };
    await tx
      .updateTable("players")
      .set({ preferences: JSON.stringify(choices) })
      .where("id", "=", id)
      .execute();
    return choices;
  });
}

/** From all the days, since a late finish can join two runs. */
export async function recountStreak(db: Database, id: string): Promise<void> {
  const { length, lastDay, best } = streakOf(await solvedDays(db, id));
  await db
    .updateTable("players")
    .set({ streak: length, streak_day: lastDay, best_streak: best })
    .where("id", "=", id)
    .execute();
}

export async function deletePlayer(db: Database, id: string): Promise<void> {
  // The player's row would take the games with it, but in one statement that every other player would wait for.
  for await (const game of eachGame(db, id)) await db.deleteFrom("games").where("id", "=", game.id).execute();
  await forgetOpponent(db, id);
  await db.deleteFrom("players").where("id", "=", id).execute();
  // Old copies of the deleted pages would otherwise stay in SQLite's log.
  if (!isPostgres(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
