import { sql } from "kysely";
import { gameOf, ORIGINS_IN_STATS } from "../modes/index.js";
import type { Game } from "../modes/mode.js";
import { formatSize, restoreBoard, restoreMoves } from "../notation/write.js";
import type { Size } from "../puzzle/board.js";
import type { LoggedAction } from "../puzzle/game.js";
import type { Plan } from "../puzzle/plan.js";
import { yieldThread } from "../runtime/yield.js";
import type { Database, GameRow } from "./schema.js";

type RowWithLog = GameRow & { log: string | null };

/** A game's log as one text, which costs far less to fetch than a row for each action. */
const LOG = sql<string | null>`(
  select string_agg(kind || ' ' || moves || ' ' || at || ' ' || request_id, ',' order by seq)
  from actions where game_id = games.id
)`.as("log");

/** A game of more moves takes milliseconds to load. */
const LONG_GAME = 1_000;

/** After a long game it lets other players in, so a loop over many needs no care of its own. */
export async function loadGame(db: Database, id: string): Promise<Game | undefined> {
  const row = await db.selectFrom("games").selectAll().select(LOG).where("id", "=", id).executeTakeFirst();
  const game = row && readGame(row);
  if (game && game.state.allMoves > LONG_GAME) await yieldThread();
  return game;
}

/** The player's unfinished games, the one played last first. With a size, those of that size either way round. */
export async function unfinishedGameIds(db: Database, playerId: string, size?: Size): Promise<string[]> {
  const sizes = size ? [size, { width: size.height, height: size.width }].map(formatSize) : [];
  const rows = await db
    .selectFrom("games")
    .select("id")
    .where("player_id", "=", playerId)
    .where("status", "=", "playing")
    .$if(size !== undefined, (games) => games.where("size", "in", sizes))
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
    .where("origin", "in", ORIGINS_IN_STATS)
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

function readGame(row: RowWithLog): Game {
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
    newestBoard: row.board_message === null ? undefined : { messageKey: row.board_message, since: row.board_since },
    log: row.log?.split(",").map(readAction) ?? [],
  });
}

function readAction(text: string): LoggedAction {
  const [kind, moves, at, requestId] = text.split(" ");
  return { kind: kind as LoggedAction["kind"], moves: restoreMoves(moves), at: Number(at), requestId };
}

function readPlan({ plan_board, plan_moves, plan_bound }: GameRow): Plan | undefined {
  if (plan_board === null || plan_moves === null || plan_bound === null) return undefined;
  return { board: restoreBoard(plan_board), moves: restoreMoves(plan_moves), lowerBound: plan_bound };
}
