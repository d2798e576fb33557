import { sql } from "kysely";
import type { Streak } from "../puzzle/days.js";
import { isPostgres } from "./migrate.js";
import { rowReader } from "./row-reader.js";
import { type Database, flag, type PlayerRow, type Writer } from "./schema.js";
import { photosOf } from "./servers.js";

/** Only the settings that the player has chosen. The view knows their meanings and defaults. */
export type Choices = Readonly<Record<string, string>>;

export interface Player {
  readonly id: string;
  /** Undefined for a stranger, who has no row. */
  readonly firstRequest?: string;
  readonly choices: Choices;
  readonly currentGameId?: string;
  /** The request that last chose the current game, and its time. */
  readonly currentRequest: string;
  readonly currentAt: number;
  /** The game that becomes current again when an interlude ends. */
  readonly interruptedGameId?: string;
  /** The interlude that gave the current game back, until that game is shown again. */
  readonly endedInterludeId?: string;
  readonly streak: Streak;
  readonly metCoach: boolean;
}

/** A stranger gets the defaults, and no row: we store nothing until there is something to keep. */
export async function loadPlayer(db: Database, id: string): Promise<Player> {
  return readPlayer(id, await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst());
}

/** All that a request reads before it begins, which one statement gives. */
export interface Asker {
  readonly player: Player;
  /** True if the server that they ask in allows no photos. */
  readonly photosBarred: boolean;
}

const readAndLock = rowReader((db, id: string, serverId: string) => {
  const photos = photosOf(db, serverId);
  const player = db.selectFrom("players").selectAll().select(photos.as("photos")).where("id", "=", id);
  // SQLite has one writer at a time.
  return isPostgres(db) ? player.forNoKeyUpdate() : player;
});

/** As `loadPlayer`, and the player's requests in other processes wait until the transaction ends. */
export async function lockPlayer(db: Writer, id: string, serverId = ""): Promise<Asker> {
  let row = await readAndLock(db, id, serverId);
  if (!row && isPostgres(db)) {
    // A stranger has no row to lock, but may have one by the time that this lock is granted.
    await sql`select pg_advisory_xact_lock(hashtextextended(${id}, 0))`.execute(db);
    row = await readAndLock(db, id, serverId);
  }
  const server = row ?? (await photosOf(db, serverId).executeTakeFirst());
  return { player: readPlayer(id, row), photosBarred: server?.photos === 0 };
}

export async function insertPlayer(db: Writer, id: string, firstRequest: string): Promise<void> {
  const blank = { preferences: "{}", current_request: "0", current_at: 0, streak: 0, streak_day: 0, best_streak: 0 };
  await db
    .insertInto("players")
    .values({ id, first_request: firstRequest, met_coach: 0, ...blank })
    .execute();
}

export async function savePlayer(db: Writer, player: Player): Promise<void> {
  const row = {
    preferences: JSON.stringify(player.choices),
    current_game_id: player.currentGameId ?? null,
    current_request: player.currentRequest,
    current_at: player.currentAt,
    interrupted_game_id: player.interruptedGameId ?? null,
    ended_drill_id: player.endedInterludeId ?? null,
    streak: player.streak.length,
    streak_day: player.streak.lastDay,
    best_streak: player.streak.best,
    met_coach: flag(player.metCoach),
  };
  await db.updateTable("players").set(row).where("id", "=", player.id).execute();
}

function readPlayer(id: string, row?: PlayerRow): Player {
  return {
    id,
    firstRequest: row?.first_request,
    choices: JSON.parse(row?.preferences ?? "{}"),
    currentGameId: row?.current_game_id ?? undefined,
    currentRequest: row?.current_request ?? "0",
    currentAt: row?.current_at ?? 0,
    interruptedGameId: row?.interrupted_game_id ?? undefined,
    endedInterludeId: row?.ended_drill_id ?? undefined,
    streak: { length: row?.streak ?? 0, lastDay: row?.streak_day ?? 0, best: row?.best_streak ?? 0 },
    metCoach: row?.met_coach === 1,
  };
}
