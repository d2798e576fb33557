import { type ColumnDefinitionBuilder as Column, type SchemaModule, sql } from "kysely";

const zeroText = (column: Column): Column => column.notNull().defaultTo("0");
const zero = (column: Column): Column => column.notNull().defaultTo(0);

/** Takes a database from format 1 to format 2. `schema.ts` says what each column means. */
export async function format2(schema: SchemaModule): Promise<void> {
  const statements = [
    schema.alterTable("players").addColumn("first_request", "text", zeroText),
    schema.alterTable("players").addColumn("current_request", "text", zeroText),
    schema.alterTable("games").addColumn("board_message", "text"),
    schema.alterTable("games").addColumn("board_since", "integer", zero),
    schema.createIndex("games_in_order").on("games").columns(["player_id", "started_at"]),
    schema.alterTable("games").addColumn("lost_photo", "integer", zero),
    schema.alterTable("players").addColumn("met_coach", "integer", zero),
    schema.alterTable("games").addColumn("lesson", "text"),
    schema.createIndex("actions_restarts").on("actions").column("game_id").where(sql.ref("kind"), "=", "restart"),
    schema
      .createTable("member_names")
      .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
      .addColumn("guild_id", "text", (column) => column.notNull())
      .addColumn("name", "text", (column) => column.notNull())
      .addColumn("day", "integer", (column) => column.notNull())
      .addPrimaryKeyConstraint("member_names_key", ["player_id", "guild_id"]),
  ];
  for (const statement of [...statements, ...playingTogether(schema)]) await statement.execute();
}

function playingTogether(schema: SchemaModule): { execute(): Promise<void> }[] {
  const required = (column: Column): Column => column.notNull();
  const indexed = ["guild_id", "channel_id", "opener_id", "opponent_id", "board", "puzzle_key"];
  return [
    schema
      .createTable("rounds")
      .addColumn("id", "text", (column) => column.primaryKey().notNull())
      .addColumn("kind", "text", required)
      .addColumn("guild_id", "text")
      .addColumn("channel_id", "text", required)
      .addColumn("opener_id", "text", (column) => column.references("players.id").onDelete("set null"))
      .addColumn("board", "text", required)
      .addColumn("puzzle_key", "text", required)
      .addColumn("opened_at", "bigint", required)
      .addColumn("closes_at", "bigint", required)
      .addColumn("ending", "text")
      .addColumn("follows", "text")
      .addColumn("details", "text", required)
      .addColumn("rules", "text")
      .addColumn("opponent_id", "text")
      .addColumn("counts", "integer", required)
      .addColumn("joined", "integer", required),
    ...indexed.map((column) => schema.createIndex(`rounds_by_${column}`).on("rounds").columns([column, "closes_at"])),
    schema
      .createTable("entries")
      .addColumn("round_id", "text", (column) => column.notNull().references("rounds.id").onDelete("cascade"))
      .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
      .addColumn("helped", "integer", required)
      .addColumn("joined_at", "bigint")
      .addColumn("seen_at", "bigint")
      .addColumn("move", "text")
      .addPrimaryKeyConstraint("entries_key", ["round_id", "player_id"]),
    schema.createIndex("entries_by_player").on("entries").column("player_id"),
    schema.alterTable("games").addColumn("race_id", "text"),
    schema.alterTable("games").addColumn("race_finished_at", "bigint"),
    schema.createIndex("games_by_race").on("games").columns(["race_id", "player_id"]).where("race_id", "is not", null),
    schema
      .createTable("servers")
      .addColumn("id", "text", (column) => column.primaryKey().notNull())
      .addColumn("photos", "integer", required),
  ];
}
