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
    schema.createIndex("actions_restarts").on("actions").column("game_id").where(sql.ref("kind"), "=", "restart"),
    schema
      .createTable("member_names")
      .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
      .addColumn("guild_id", "text", (column) => column.notNull())
      .addColumn("name", "text", (column) => column.notNull())
      .addColumn("day", "integer", (column) => column.notNull())
      .addPrimaryKeyConstraint("member_names_key", ["player_id", "guild_id"]),
  ];
  for (const statement of statements) await statement.execute();
}
