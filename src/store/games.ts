import { formatBoard, formatMoves, formatSize, restoreBoard, restoreMoves } from "../notation/write.js";
import type { Day } from "../puzzle/days.js";
import { type Game, type Standing, standingOf } from "../puzzle/game.js";
import type { Plan } from "../puzzle/plan.js";
import { batched } from "./batched.js";
import { dailyGameId } from "./dailies.js";
import { LogEnds, logColumn, logOf } from "./logs.js";
import { type Database, flag, type GameRow } from "./schema.js";

/** What is known of the shortest solution's length. `upper` is unknown until some solution is. */
export interface Shortest {
  readonly lower: number;
  readonly upper?: number;
}

export interface SavedGame extends Game {
  readonly id: string;
  readonly playerId: string;
  readonly difficulty?: string;
  readonly private: boolean;
  /** Set for a daily only. */
  readonly day?: Day;
  /** Until this time, its solutions would spoil a day's board. */
  readonly sealedUntil: number;
  readonly photoId?: string;
  readonly shortest: Shortest;
  readonly plan?: Plan;
  readonly standing: Standing;
}

export function withStanding(game: Omit<SavedGame, "standing">): SavedGame {
  return { ...game, standing: standingOf(game) };
}

/** The oldest first. */
export async function loadAllGames(db: Database, playerId: string): Promise<(SavedGame & { touchedAt: number })[]> {
  const games = db.selectFrom("games").selectAll().select(logColumn());
  const rows = await games.where("player_id", "=", playerId).orderBy("started_at").execute();
  return rows.map((row) => ({ ...gameOf(row, logOf(row.log)), touchedAt: row.touched_at }));
}

export const loadGame = batched(loadGames);

async function loadGames(db: Database, ids: readonly string[]): Promise<(SavedGame | undefined)[]> {
  const logs = new LogEnds(db, ids);
  const rows = await db.selectFrom("games").selectAll().select(logs.column()).where("id", "in", ids).execute();
  const games = new Map<string, SavedGame | undefined>();
  for (const row of rows) {
    const log = logs.whole(row.id, row.log);
    games.set(row.id, log ? gameOf(row, log) : (await loadGames(db, [row.id]))[0]);
  }
  return ids.map((id) => games.get(id));
}

function gameOf(row: GameRow, log: Game["log"]): SavedGame {
  return withStanding({
    id: row.id,
    playerId: row.player_id,
    origin: row.origin,
    start: restoreBoard(row.start),
    goal: restoreBoard(row.goal),
    difficulty: row.difficulty ?? undefined,
    private: row.private === 1,
    day: row.day ?? undefined,
    sealedUntil: row.sealed_until,
    photoId: row.photo_id ?? undefined,
    startedAt: row.started_at,
    shortest: { lower: row.lower_bound, upper: row.upper_bound ?? undefined },
    plan: planOf(row),
    log,
  });
}

function planOf({ plan_board, plan_moves, plan_bound }: GameRow): Plan | undefined {
  if (plan_board === null || plan_moves === null || plan_bound === null) return undefined;
  return { board: restoreBoard(plan_board), moves: restoreMoves(plan_moves), lowerBound: plan_bound };
}

export function summaryOf(standing: Standing): Pick<GameRow, "status" | "moves" | "helped" | "finished_at"> {
  const { status, moveCount, helped, finishedAt } = standing;
  return { status, moves: moveCount, helped: flag(helped), finished_at: finishedAt ?? null };
}

/** False if the game has a twin: its request has made a game already, or the player has this daily. */
export async function insertGame(db: Database, game: SavedGame): Promise<boolean> {
  const inserted = await db
    .insertInto("games")
    .values({
      id: game.id,
      player_id: game.playerId,
      origin: game.origin,
      size: formatSize(game.start),
      start: formatBoard(game.start),
      goal: formatBoard(game.goal),
      difficulty: game.difficulty,
      private: flag(game.private),
      day: game.day,
      sealed_until: game.sealedUntil,
      photo_id: game.photoId,
      started_at: game.startedAt,
      touched_at: game.startedAt,
      lower_bound: game.shortest.lower,
      upper_bound: game.shortest.upper,
      ...summaryOf(game.standing),
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Boolean(inserted.numInsertedOrUpdatedRows);
}

/** The stored game that kept `insertGame` from storing this one. */
export async function loadTwin(db: Database, { id, playerId, day, start }: SavedGame): Promise<SavedGame> {
  const twin = await loadGame(db, (day !== undefined && (await dailyGameId(db, playerId, day, start))) || id);
  if (!twin) throw new Error(`Game ${id} was neither stored nor found`);
  return twin;
}

export async function setCurrentGame(
  db: Database,
  playerId: string,
  gameId: string | null,
  now: number,
): Promise<void> {
  await db.updateTable("players").set({ current_game_id: gameId }).where("id", "=", playerId).execute();
  if (gameId) await db.updateTable("games").set({ touched_at: now }).where("id", "=", gameId).execute();
}

export async function savePlan(db: Database, gameId: string, plan: Plan): Promise<void> {
  await db
    .updateTable("games")
    .set({ plan_board: formatBoard(plan.board), plan_moves: formatMoves(plan.moves), plan_bound: plan.lowerBound })
    .where("id", "=", gameId)
    .execute();
}

export async function saveShortest(db: Database, gameId: string, { lower, upper }: Shortest): Promise<void> {
  await db.updateTable("games").set({ lower_bound: lower, upper_bound: upper }).where("id", "=", gameId).execute();
}

/** The player's games in one state, the most recently finished or played first. */
export async function latestGameIds(
  db: Database,
  playerId: string,
  status: "playing" | "solved",
  limit: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("status", "=", status)
    .orderBy(status === "solved" ? "finished_at" : "touched_at", "desc")
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

export async function hasPlayed(db: Database, playerId: string): Promise<boolean> {
  const game = await db.selectFrom("games").select("id").where("player_id", "=", playerId).limit(1).executeTakeFirst();
  return game !== undefined;
}
