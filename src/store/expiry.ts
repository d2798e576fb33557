import { sql } from "kysely";
import { DAY_MS, dayOf } from "../puzzle/days.js";
import { yieldThread } from "../runtime/yield.js";
import { dropPhoto } from "./photos.js";
import type { Database, Writer } from "./schema.js";

export const KEEP_DAYS = { unsolvedGames: 90, answers: 7, pieces: 1, dailyEntries: 30, names: 30, rounds: 30 } as const;

/** Small enough that a move never waits long behind one statement. */
const BATCH = 200;
const ROUNDS_BATCH = 10;

/** Deletes what has outlived its use. Any number of processes may run it at once. */
export async function expire(db: Database, now: number): Promise<void> {
  const idleSince = now - KEEP_DAYS.unsolvedGames * DAY_MS;
  const abandoned = db
    .selectFrom("games")
    .select("id")
    // As a literal, or the planner cannot use the partial index.
    .where("status", "!=", sql.lit("solved"))
    .where("started_at", "<", idleSince)
    .where("touched_at", "<", idleSince)
    // One game may have thousands of actions.
    .limit(1);
  await inBatches(db, (tx) => tx.deleteFrom("games").where("id", "in", abandoned));

  const answeredBefore = now - KEEP_DAYS.answers * DAY_MS;
  const oldAnswers = db.selectFrom("answers").select("id").where("created_at", "<", answeredBefore).limit(BATCH);
  await inBatches(db, (tx) => tx.deleteFrom("answers").where("id", "in", oldAnswers));
  const oldTold = db.selectFrom("told").select("id").where("at", "<", answeredBefore).limit(BATCH);
  await inBatches(db, (tx) => tx.deleteFrom("told").where("id", "in", oldTold));

  // Counted from the opening, so that a round never outlives its players' names.
  const openedBefore = now - KEEP_DAYS.rounds * DAY_MS;
  const oldRounds = db.selectFrom("rounds").select("id").where("opened_at", "<", openedBefore).limit(ROUNDS_BATCH);
  await inBatches(db, (tx) => tx.deleteFrom("rounds").where("id", "in", oldRounds));

  const oldSessions = db.selectFrom("web_sessions").select("link_hash").where("expires_at", "<=", now).limit(BATCH);
  await inBatches(db, (tx) => tx.deleteFrom("web_sessions").where("link_hash", "in", oldSessions));

  const oldestDay = dayOf(now) - KEEP_DAYS.dailyEntries;
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom("daily_entries").where("day", "<", oldestDay).execute();
    await tx.deleteFrom("daily_peeks").where("day", "<", oldestDay).execute();
    await tx
      .deleteFrom("member_names")
      .where("day", "<", dayOf(now) - KEEP_DAYS.names)
      .execute();
  });
  const oldPieces = db.selectFrom("photos").select("id").where("kept_until", "<=", now).limit(BATCH);
  await inBatches(db, (tx) => tx.deleteFrom("photos").where("id", "in", oldPieces));
  await expirePhotos(db, idleSince);
}

type Deletion = (tx: Writer) => { executeTakeFirstOrThrow(): Promise<{ numDeletedRows: bigint }> };

/** Repeats a small deletion until it finds nothing, and lets players in between. */
export async function inBatches(db: Database, deletion: Deletion): Promise<void> {
  while ((await db.transaction().execute((tx) => deletion(tx).executeTakeFirstOrThrow())).numDeletedRows > 0) {
    await yieldThread();
  }
}

async function expirePhotos(db: Database, idleSince: number): Promise<void> {
  const idle = await db
    .selectFrom("photos")
    .select(["id", "player_id"])
    .where("created_at", "<", idleSince)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("games")
            .select("games.id")
            .whereRef("games.player_id", "=", "photos.player_id")
            .whereRef("games.photo_id", "=", "photos.id")
            .where("games.touched_at", ">=", idleSince),
        ),
      ),
    )
    .execute();
  for (const { id, player_id } of idle) await db.transaction().execute((tx) => dropPhoto(tx, player_id, id));
}
