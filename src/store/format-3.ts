import { type ColumnDefinitionBuilder as Column, type SchemaModule, sql } from "kysely";
import { formatBoard, restoreBoard, restoreMoves } from "../notation/write.js";
import { firstState, stateAfter } from "../puzzle/game.js";
import { flag, type GameRow, type Writer } from "./schema.js";
import { createWebSessions } from "./web-sessions.js";

const zero = (column: Column): Column => column.notNull().defaultTo(0);
const empty = (column: Column): Column => column.notNull().defaultTo("");
const required = (column: Column): Column => column.notNull();
const PAGE = 200;

/** Stores each game's state beside its log, and each racer's result. `schema.ts` says what each column means. */
export async function format3(schema: SchemaModule, db: Writer): Promise<void> {
  for (const statement of [...gameColumns(schema), ...raceTables(schema), ...toldTable(schema), ...dailyTables(schema)])
    await statement.execute();
  await replayGames(db);
  await moveChoices(db);
  for (const statement of FILLS) await statement.execute(db);
  const games = schema.alterTable("games");
  for (const column of ["board_message", "board_since", "race_finished_at"]) await games.dropColumn(column).execute();
  for (const index of ["actions_restarts", "games_by_race"]) await schema.dropIndex(index).execute();
  await createWebSessions(schema);
}

type Statement = { execute(): Promise<void> };

function gameColumns(schema: SchemaModule): Statement[] {
  const games = schema.alterTable("games");
  const numbers = ["foreknown", "appraised", "version", "log_length", "all_moves", "restarted", "timed"];
  return [
    schema.alterTable("players").addColumn("current_at", "bigint", zero),
    schema.alterTable("players").addColumn("interrupted_game_id", "text"),
    schema.alterTable("players").addColumn("ended_drill_id", "text"),
    schema.alterTable("actions").addColumn("times", "text"),
    schema.alterTable("photos").addColumn("kept_until", "bigint"),
    schema.createIndex("photos_by_expiry").on("photos").column("kept_until").where("kept_until", "is not", null),
    ...numbers.map((name) => games.addColumn(name, "integer", zero)),
    ...["help_here", "last_kind", "given_step", "followed"].map((name) => games.addColumn(name, "text")),
    // The long ones come last, where a query that leaves them out need not read past them.
    ...["position", "last_moves", "path", "undo_stack"].map((name) => games.addColumn(name, "text", empty)),
    schema.createIndex("games_by_size").on("games").columns(["player_id", "size", "origin"]),
    schema.createIndex("games_by_lesson").on("games").columns(["player_id", "lesson"]).where("lesson", "is not", null),
    schema
      .createIndex("games_by_photo")
      .on("games")
      .columns(["player_id", "photo_id"])
      .where("photo_id", "is not", null),
    schema
      .createIndex("games_unappraised")
      .on("games")
      .column("finished_at")
      .where(sql<boolean>`appraised = 0 and status = 'solved'`),
  ];
}

function raceTables(schema: SchemaModule): Statement[] {
  const entries = schema.alterTable("entries");
  return [
    schema.alterTable("rounds").addColumn("choices", "text", (column) => column.notNull().defaultTo("{}")),
    schema.alterTable("rounds").addColumn("accepted", "integer", zero),
    ...["attempts", "ranked"].map((name) => entries.addColumn(name, "integer", zero)),
    ...["seat", "game_id", "status"].map((name) => entries.addColumn(name, "text")),
    schema
      .createTable("finishes")
      .addColumn("round_id", "text", (column) => column.notNull().references("rounds.id").onDelete("cascade"))
      .addColumn("seat", "text", required)
      .addColumn("player_id", "text", (column) => column.references("players.id").onDelete("set null"))
      .addColumn("game_id", "text")
      .addColumn("score", "bigint", required)
      .addColumn("tie", "bigint", required)
      .addColumn("finished_at", "bigint", required)
      .addColumn("moves", "integer", required)
      .addColumn("ms", "bigint", required)
      .addColumn("timed", "integer", required)
      .addPrimaryKeyConstraint("finishes_key", ["round_id", "seat"]),
    schema.createIndex("finishes_by_rank").on("finishes").columns(["round_id", "score", "tie", "finished_at", "seat"]),
    schema.createIndex("finishes_by_player").on("finishes").columns(["player_id", "round_id"]),
  ];
}

function toldTable(schema: SchemaModule): Statement[] {
  return [
    schema
      .createTable("told")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
      .addColumn("cells", "integer", required)
      .addColumn("near", "integer", required)
      .addColumn("at", "bigint", required)
      .addColumn("board", "text", required)
      .addColumn("goal", "text", required)
      .addColumn("moves", "text", required),
    schema.createIndex("told_by_player").on("told").columns(["player_id", "cells", "at"]),
    schema.createIndex("told_by_age").on("told").column("at"),
  ];
}

function dailyTables(schema: SchemaModule): Statement[] {
  const ofDay = ["player_id", "day", "size"];
  const columns = [
    ["text", ["zone", "channel_id", "choices"]],
    ["integer", ["minute", "may_attach", "due_day", "posted_day", "changes", "played_day"]],
    ["integer", ["streak", "streak_day", "best_streak"]],
    ["bigint", ["due_at", "busy_until", "wake_at"]],
  ] as const;
  let schedules = schema.createTable("schedules").addColumn("guild_id", "text", (key) => key.primaryKey().notNull());
  for (const [type, names] of columns) for (const name of names) schedules = schedules.addColumn(name, type, required);
  for (const name of ["role_id", "halt", "card"]) schedules = schedules.addColumn(name, "text");
  return [
    schedules,
    schema.createIndex("schedules_by_wake").on("schedules").column("wake_at"),
    schema.createIndex("schedules_by_zone").on("schedules").column("zone"),
    schema.alterTable("daily_entries").addColumn("closes_at", "bigint", zero),
    // Further tries have a day too, so only the first game is unique.
    schema.dropIndex("games_daily"),
    schema.createIndex("games_daily").on("games").columns(ofDay).unique().where(sql.ref("origin"), "=", "daily"),
    schema.createIndex("games_by_day").on("games").columns(ofDay).where("day", "is not", null),
  ];
}

async function replayGames(db: Writer): Promise<void> {
  for (let last = ""; ; ) {
    const games = await db.selectFrom("games").selectAll().where("id", ">", last).orderBy("id").limit(PAGE).execute();
    if (games.length === 0) return;
    for (const game of games) await replayGame(db, game);
    last = games[games.length - 1].id;
  }
}

/** The log is the truth. Format 2 could save an action and then fail to write its game's row, which this mends. */
async function replayGame(db: Writer, game: GameRow): Promise<void> {
  const actions = db.selectFrom("actions").select(["kind", "moves", "at"]).where("game_id", "=", game.id);
  const log = await actions.orderBy("seq").execute();
  const start = restoreBoard(game.start);
  let [state, path] = [firstState(start), ""];
  for (const { kind, moves } of log) {
    // The path grows as text, since copying it at each action would take a long game seconds.
    state = stateAfter(start, { ...state, path: [] }, { kind, moves: restoreMoves(moves) });
    path = kind === "restart" ? "" : path + moves;
  }
  const position = formatBoard(state.board);
  const isSolved = game.status === "solved" || position === game.goal;
  const row = {
    status: isSolved ? ("solved" as const) : state.status,
    finished_at: isSolved ? (game.finished_at ?? log.at(-1)?.at) : null,
    moves: game.origin === "daily" ? state.allMoves : path.length,
    touched_at: Math.max(game.touched_at, log.at(-1)?.at ?? 0),
    helped: flag(state.helped),
    foreknown: flag(game.origin === "repeat" || game.origin === "race-again"),
    // The bot looks for the proofs that are missing, where one may be quick.
    appraised: flag(game.lower_bound === game.upper_bound || (isSolved && start.cells.length > 16 && path.length > 40)),
    position,
    version: state.version,
    log_length: state.logLength,
    all_moves: state.allMoves,
    restarted: flag(state.restarted),
    help_here: state.helpHere,
    last_kind: state.last?.kind,
    last_moves: state.last?.moves.join(""),
    path,
    undo_stack: state.undoStack,
  };
  await db.updateTable("games").set(row).where("id", "=", game.id).execute();
}

/** Those of an opener who has deleted their data are dropped. */
async function moveChoices(db: Writer): Promise<void> {
  for (const { id, details, opener_id } of await db
    .selectFrom("rounds")
    .select(["id", "details", "opener_id"])
    .execute()) {
    const { choices, ...rest } = JSON.parse(details);
    const row = { details: JSON.stringify(rest), choices: JSON.stringify(opener_id ? choices : {}) };
    await db.updateTable("rounds").set(row).where("id", "=", id).execute();
  }
}

const ATTEMPTS = sql`from games where games.race_id = entries.round_id and games.player_id = entries.player_id`;

const FILLS = [
  sql`update daily_entries set closes_at = (cast(day as bigint) + 1) * 86400000`,
  sql`update players set interrupted_game_id = (
      select case when status = 'playing' then id end from games
      where player_id = players.id and lesson is null order by touched_at desc, id desc limit 1
    ) where current_game_id in (select id from games where lesson is not null)`,
  sql`update entries set seat = (select min(id) ${ATTEMPTS}), game_id = (select max(id) ${ATTEMPTS}),
    attempts = (select count(*) ${ATTEMPTS})`,
  sql`update entries set status = (
      select case when coalesce(games.race_finished_at, games.touched_at) < rounds.closes_at then games.status else 'playing' end
      from games, rounds where games.id = entries.game_id and rounds.id = entries.round_id
    ) where game_id is not null`,
  sql`insert into finishes (round_id, seat, player_id, game_id, score, tie, finished_at, moves, ms, timed)
    select round_id, seat, player_id, id, case rules when 'fastest' then ms else moves end,
      case rules when 'fastest' then moves else ms end, race_finished_at, moves, ms, 0
    from (
      select entries.round_id, entries.seat, entries.player_id, games.id, rounds.rules, games.moves,
        games.race_finished_at, games.race_finished_at - case
          when entries.seen_at <= games.race_finished_at then entries.seen_at else entries.joined_at end as ms,
        row_number() over (
          partition by entries.round_id, entries.player_id order by games.moves, games.race_finished_at, games.id
        ) as nth
      from entries
      join rounds on rounds.id = entries.round_id
      join games on games.race_id = entries.round_id and games.player_id = entries.player_id
      where entries.seat is not null and games.helped = 0 and games.race_finished_at < rounds.closes_at
    ) as attempts where nth = 1`,
  sql`update entries set ranked = 1 where (round_id, seat) in (select round_id, seat from finishes)`,
  sql`update rounds set accepted = 1 where joined >= 2
    or exists (select 1 from entries where round_id = rounds.id and player_id = rounds.opponent_id and seat is not null)`,
  // Only an opponent could call off a duel whose board had been seen, and only its opener an open race.
  sql`update rounds set ending = 'declined' where ending = 'called-off' and joined > 0`,
  sql`update rounds set ending = 'withdrawn' where ending = 'called-off' and details like '%"isDuel":false%'`,
  sql`update games set foreknown = 1 where race_finished_at >= (
      select closes_at from rounds where id = games.race_id and ending is null
        and exists (select 1 from finishes where round_id = rounds.id)
    )`,
];
