import { sql } from "kysely";
import { expect, it } from "vitest";
import { startWorld } from "../support/bot.js";

const START = "1 2 3/4 5 6/0 7 8";

it("a move whose second statement fails on SQLite is not saved, as its player is told", async () => {
  const { player, db, errors } = await startWorld({ expectErrors: true });
  await player.say(`/puzzle new board:${START}`);
  await sql`create trigger fails before update on games begin select raise(abort, 'locked'); end`.execute(db);
  expect((await player.say("/move up")).ephemeral).toBe(true);
  await sql`drop trigger fails`.execute(db);
  expect([await player.position(), errors().length]).toEqual([START, 1]);
});
