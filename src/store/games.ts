import { sql } from "kysely";
import { gameOf, ORIGINS_IN_STATS } from "../modes/index.js";
import type { Game } from "../modes/mode.js";
import { formatSize, restoreBoard, restoreMoves } from "../notation/write.js";
import type { Board, Size } from "../puzzle/board.js";
import type { GameState, LoggedAction, Status } from "../puzzle/game.js";
import { WHOLE_BOARDS } from "../puzzle/method/course.js";
import type { Plan } from "../puzzle/plan.js";
import { yieldThread } from "../runtime/yield.js";
import { rowReader } from "./row-reader.js";
import type { Database, GameRow } from "./schema.js";

/** So many actions take a millisecond or two to read. */
const LOG_PAGE = 1_000;

export async function loadGame(db: Database, id: string): Promise<Game | undefined> {
  const row = await db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
  return row && readGame(row);
}

export interface Loaded {
  readonly game: Game;
  /** True if the request has written to any game's log already. */
  readonly hasActed: boolean;
}

const readGameAndAct = rowReader((db, id: string, key: string) => {
  const acted = db.selectFrom("actions").select("seq").where("request_id", "=", key);
  return db.selectFrom("games").selectAll().select(acted.as("acted")).where("id", "=", id);
});

/** As `loadGame`, for the request with this key. */
export async function loadGameFor(db: Database, id: string, key: string): Promise<Loaded | undefined> {
  const row = await readGameAndAct(db, id, key);
  return row && { game: readGame(row), hasActed: row.acted !== null };
}

/** No rule needs it. It may be long, so read it outside a transaction, where other players can come between its pages. */
export async function loadLog(db: Database, gameId: string): Promise<LoggedAction[]> {
  const log: LoggedAction[] = [];
  for (let from = 0; ; await yieldThread()) {
    const actions = db.selectFrom("actions").selectAll().where("game_id", "=", gameId).where("seq", ">=", from);
    const rows = await actions.orderBy("seq").limit(LOG_PAGE).execute();
    for (const { kind, moves, at, request_id: key, times, seq } of rows) {
      log.push({ kind, moves: restoreMoves(moves), at, key, times: times ? JSON.parse(times) : undefined });
      from = seq + 1;
    }
    if (rows.length < LOG_PAGE) return log;
  }
}

/** Enough of a game to tell whether an answer spoils it, at a cost that does not grow with its moves. */
export interface GameSummary extends Pick<Game, "id" | "origin" | "start" | "goal" | "sealedUntil" | "raceId" | "day"> {
  readonly position: Board;
  readonly status: Status;
  readonly helped: boolean;
  /** No solution from the start is shorter. */
  readonly shortest: number;
}

const SUMMARY = [
  "id",
  "origin",
  "start",
  "goal",
  "sealed_until",
  "race_id",
  "day",
  "position",
  "status",
  "helped",
  "lower_bound",
] as const;

export async function summariseGame(db: Database, id: string): Promise<GameSummary | undefined> {
  return (await db.selectFrom("games").select(SUMMARY).where("id", "=", id).execute()).map(readSummary).at(0);
}

/** Those of this size, either way round. */
export async function summariseUnfinished(db: Database, playerId: string, size: Size): Promise<GameSummary[]> {
  const sizes = [size, { width: size.height, height: size.width }].map(formatSize);
  const games = db
    .selectFrom("games")
    .select([...SUMMARY, "size"])
    .where("player_id", "=", playerId);
  // In SQL, the sizes might lead the planner to an index that holds all the finished games too.
  return (await games.where("status", "=", "playing").execute())
    .filter((row) => sizes.includes(row.size))
    .map(readSummary);
}

function readSummary(row: Pick<GameRow, (typeof SUMMARY)[number]>): GameSummary {
  return {
    id: row.id,
    origin: row.origin,
    start: restoreBoard(row.start),
    goal: restoreBoard(row.goal),
    sealedUntil: row.sealed_until,
    raceId: row.race_id ?? undefined,
    day: row.day ?? undefined,
    position: restoreBoard(row.position),
    status: row.status,
    helped: row.helped === 1,
    shortest: row.lower_bound,
  };
}

/** Anyone's solved game whose shortest solution no search has looked for. */
export async function loadUnappraised(db: Database): Promise<Game | undefined> {
  // As literals, or the planner cannot use the partial index.
  const games = db.selectFrom("games").where("appraised", "=", sql.lit(0)).where("status", "=", sql.lit("solved"));
  const row = await games.selectAll().orderBy("finished_at").limit(1).executeTakeFirst();
  return row && readGame(row);
}

/** The player's unfinished games, the one played last first. */
export async function unfinishedGameIds(db: Database, playerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("status", "=", "playing")
    .orderBy("touched_at", "desc")
    .orderBy("id", "desc")
    .execute();
  return rows.map(({ id }) => id);
}

export async function lastSolvedGameId(db: Database, playerId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("status", "=", "solved")
    .where((is) => is("origin", "in", ORIGINS_IN_STATS).or("lesson", "in", WHOLE_BOARDS))
    .orderBy("finished_at", "desc")
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

export async function hasPlayed(db: Database, playerId: string, size: Size): Promise<boolean> {
  const game = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("size", "=", formatSize(size))
    .where("origin", "in", ORIGINS_IN_STATS)
    .limit(1)
    .executeTakeFirst();
  return game !== undefined;
}

function readGame(row: GameRow): Game {
  return gameOf({
    id: row.id,
    playerId: row.player_id,
    origin: row.origin,
    start: restoreBoard(row.start),
    goal: restoreBoard(row.goal),
    difficulty: row.difficulty ?? undefined,
    private: row.private === 1,
    day: row.day ?? undefined,
    lesson: row.lesson ?? undefined,
    raceId: row.race_id ?? undefined,
    sealedUntil: row.sealed_until,
    photoId: row.photo_id ?? undefined,
    lostPhoto: row.lost_photo === 1,
    startedAt: row.started_at,
    shortest: { lower: row.lower_bound, upper: row.upper_bound ?? undefined },
    plan: readPlan(row),
    givenStep: row.given_step ? JSON.parse(row.given_step) : undefined,
    followed: row.followed ? JSON.parse(row.followed) : undefined,
    isForeknown: row.foreknown === 1,
    isAppraised: row.appraised === 1,
    state: readState(row),
  });
}

function readState(row: GameRow): GameState {
  return {
    board: restoreBoard(row.position),
    status: row.status,
    path: restoreMoves(row.path),
    allMoves: row.all_moves,
    version: row.version,
    logLength: row.log_length,
    last: row.last_kind ? { kind: row.last_kind, moves: restoreMoves(row.last_moves) } : undefined,
    undoStack: row.undo_stack,
    helped: row.helped === 1,
    helpHere: row.help_here ?? undefined,
    restarted: row.restarted === 1,
    isTimed: row.timed === 1,
    finishedAt: row.finished_at ?? undefined,
  };
}

function readPlan({ plan_board, plan_moves, plan_bound }: GameRow): Plan | undefined {
  if (plan_board === null || plan_moves === null || plan_bound === null) return undefined;
  return { board: restoreBoard(plan_board), moves: restoreMoves(plan_moves), lowerBound: plan_bound };
}
