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
    schema.createIndex("actions_restarts").on("actions").column("game_id").where(sql.ref("kind"), "=", "restart"),
  ];
  for (const statement of statements) await statement.execute();
}
