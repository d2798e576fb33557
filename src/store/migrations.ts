import { type ColumnDefinitionBuilder, sql } from "kysely";
import { format2 } from "./format-2.js";
import { format3 } from "./format-3.js";
import type { Writer } from "./schema.js";

type Migration = (schema: Writer["schema"], db: Writer) => Promise<void>;
type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
/** Deleting a player's row deletes all that we hold on them. */
const owner = (column: Column): Column => column.notNull().references("players.id").onDelete("cascade");

/** A database's version is the number of these that it has had. Add to the end; never change a released one. */
export const MIGRATIONS: readonly Migration[] = [
  async (schema) => {
    const statements = [
      schema
        .createTable("players")
        .addColumn("id", "text", key)
        .addColumn("preferences", "text", required)
        .addColumn("current_game_id", "text")
        .addColumn("streak", "integer", required)
        .addColumn("streak_day", "integer", required)
        .addColumn("best_streak", "integer", required),
      schema
        .createTable("games")
        .addColumn("id", "text", key)
        .addColumn("player_id", "text", owner)
        .addColumn("origin", "text", required)
        .addColumn("size", "text", required)
        .addColumn("start", "text", required)
        .addColumn("goal", "text", required)
        .addColumn("difficulty", "text")
        .addColumn("private", "integer", required)
        .addColumn("day", "integer")
        .addColumn("sealed_until", "bigint", required)
        .addColumn("photo_id", "text")
        .addColumn("started_at", "bigint", required)
        .addColumn("touched_at", "bigint", required)
        .addColumn("status", "text", required)
        .addColumn("moves", "integer", required)
        .addColumn("helped", "integer", required)
        .addColumn("finished_at", "bigint")
        .addColumn("lower_bound", "integer", required)
        .addColumn("upper_bound", "integer")
        .addColumn("plan_board", "text")
        .addColumn("plan_moves", "text")
        .addColumn("plan_bound", "integer"),
      schema.createIndex("games_daily").on("games").columns(["player_id", "day", "size"]).unique(),
      schema.createIndex("games_by_player").on("games").columns(["player_id", "status", "finished_at"]),
      schema.createIndex("games_unsolved").on("games").column("started_at").where(sql.ref("status"), "!=", "solved"),
      schema
        .createTable("actions")
        .addColumn("game_id", "text", (column) => column.notNull().references("games.id").onDelete("cascade"))
        .addColumn("seq", "integer", required)
        .addColumn("kind", "text", required)
        .addColumn("moves", "text", required)
        .addColumn("at", "bigint", required)
        .addColumn("request_id", "text", (column) => column.notNull().unique())
        .addPrimaryKeyConstraint("actions_key", ["game_id", "seq"]),
      schema
        .createTable("photos")
        .addColumn("id", "text", key)
        .addColumn("player_id", "text", owner)
        .addColumn("created_at", "bigint", required)
        .addColumn("bytes", "bytea", required),
      schema.createIndex("photos_by_player").on("photos").column("player_id"),
      schema
        .createTable("answers")
        .addColumn("id", "text", key)
        .addColumn("player_id", "text", owner)
        .addColumn("created_at", "bigint", required)
        .addColumn("content", "text", required),
      schema.createIndex("answers_by_player").on("answers").columns(["player_id", "created_at"]),
      schema
        .createTable("dailies")
        .addColumn("day", "integer", required)
        .addColumn("size", "text", required)
        .addColumn("board", "text", required)
        .addColumn("optimal", "integer", required)
        .addPrimaryKeyConstraint("dailies_key", ["day", "size"]),
      schema
        .createTable("daily_entries")
        .addColumn("guild_id", "text", required)
        .addColumn("day", "integer", required)
        .addColumn("player_id", "text", owner)
        .addPrimaryKeyConstraint("daily_entries_key", ["guild_id", "day", "player_id"]),
      schema.createIndex("daily_entries_by_player").on("daily_entries").column("player_id"),
      schema
        .createTable("daily_peeks")
        .addColumn("player_id", "text", owner)
        .addColumn("day", "integer", required)
        .addColumn("size", "text", required)
        .addPrimaryKeyConstraint("daily_peeks_key", ["player_id", "day", "size"]),
    ];
    for (const statement of statements) await statement.execute();
  },
  format2,
  format3,
];
