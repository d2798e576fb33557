import { sql } from "kysely";
import type { Game } from "../modes/mode.js";
import { formatBoard, formatMoves, formatSize } from "../notation/write.js";
import type { Action, Help } from "../puzzle/game.js";
import { flag, type GameRow, type Writer } from "./schema.js";
import { writeWithNext } from "./transaction.js";

/** The request that writes. */
interface Stamp {
  readonly key: string;
  readonly at: number;
}

export async function insertGame(db: Writer, game: Game): Promise<void> {
  const row: GameRow = {
    id: game.id,
    player_id: game.playerId,
    origin: game.origin,
    size: formatSize(game.start),
    start: formatBoard(game.start),
    goal: formatBoard(game.goal),
    difficulty: game.difficulty ?? null,
    private: flag(game.private),
    day: game.day ?? null,
    lesson: game.lesson ?? null,
    race_id: game.raceId ?? null,
    sealed_until: game.sealedUntil,
    photo_id: game.photoId ?? null,
    lost_photo: 0,
    started_at: game.startedAt,
    touched_at: game.startedAt,
    ...changingColumns(game),
  };
  await db.insertInto("games").values(row).execute();
}

/** A request can do so only once: a second time fails its transaction. */
export async function appendActions(
  db: Writer,
  game: Game,
  actions: readonly Action[],
  { key, at }: Stamp,
): Promise<void> {
  const rows = actions.map(({ kind, moves, times }, index) => ({
    game_id: game.id,
    seq: game.state.logLength + index,
    kind,
    moves: formatMoves(moves),
    at,
    request_id: index === 0 ? key : `${key}#${index}`,
    times: times && JSON.stringify(times),
  }));
  await writeWithNext(db, db.insertInto("actions").values(rows));
}

/** Writes only the columns that differ, which spares the indexes. False if there is nothing to write. */
export async function updateGame(db: Writer, before: Game, after: Game, touchedAt?: number): Promise<boolean> {
  const old: Record<string, unknown> = changingColumns(before);
  const changed = Object.entries(changingColumns(after)).filter(([column, value]) => value !== old[column]);
  if (changed.length === 0 && touchedAt === undefined) return false;
  const columns = Object.fromEntries([...changed, ["touched_at", touchedAt]]);
  await writeWithNext(db, db.updateTable("games").set(columns).where("id", "=", after.id));
  return true;
}

export async function touchGame(db: Writer, id: string, at: number): Promise<void> {
  await db.updateTable("games").set({ touched_at: at }).where("id", "=", id).execute();
}

/**
 * Logs help in any number of games, without loading them, and gives those that it was news to. Help after the finish is
 * no help, and asking again before the next move adds nothing, which keeps a log bounded by its moves.
 */
export async function appendHelp(
  db: Writer,
  ids: readonly string[],
  help: Help,
  { key, at }: Stamp,
): Promise<string[]> {
  if (ids.length === 0) return [];
  const marked = await db
    .updateTable("games")
    .set({ helped: 1, help_here: help, log_length: sql`log_length + 1`, touched_at: at })
    .where("id", "in", ids)
    .where("status", "=", "playing")
    .where((is) => is("help_here", "is", null).or("help_here", "not in", [help, "solution"]))
    .returning(["id", "log_length"])
    .execute();
  if (marked.length === 0) return [];
  const action = { kind: help, moves: "", at };
  await db
    .insertInto("actions")
    .values(
      marked.map(({ id, log_length }) => ({ ...action, game_id: id, seq: log_length - 1, request_id: `${key}/${id}` })),
    )
    .onConflict((conflict) => conflict.column("request_id").doNothing())
    .execute();
  return marked.map(({ id }) => id);
}

type Fixed = "id" | "player_id" | "origin" | "size" | "start" | "goal" | "difficulty" | "private" | "day" | "lesson";
type WrittenApart = "race_id" | "sealed_until" | "photo_id" | "lost_photo" | "started_at" | "touched_at";

function changingColumns(game: Game): Omit<GameRow, Fixed | WrittenApart> {
  const { state, plan, shortest } = game;
  return {
    status: state.status,
    moves: game.moveCount,
    helped: flag(state.helped),
    finished_at: state.finishedAt ?? null,
    lower_bound: shortest.lower,
    upper_bound: shortest.upper ?? null,
    plan_board: plan ? formatBoard(plan.board) : null,
    plan_moves: plan ? formatMoves(plan.moves) : null,
    plan_bound: plan?.lowerBound ?? null,
    given_step: game.givenStep ? JSON.stringify(game.givenStep) : null,
    followed: game.followed ? JSON.stringify(game.followed) : null,
    foreknown: flag(game.isForeknown ?? false),
    appraised: flag(game.isAppraised || shortest.lower === shortest.upper),
    position: formatBoard(state.board),
    version: state.version,
    log_length: state.logLength,
    all_moves: state.allMoves,
    restarted: flag(state.restarted),
    timed: flag(state.isTimed),
    help_here: state.helpHere ?? null,
    last_kind: state.last?.kind ?? null,
    last_moves: state.last?.moves.join("") ?? "",
    path: state.path.join(""),
    undo_stack: state.undoStack,
  };
}
