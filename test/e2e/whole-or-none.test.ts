import { DefaultQueryExecutor, SqliteDriver } from "kysely";
import { expect, it, onTestFinished, vi } from "vitest";
import { TABLES } from "../../src/store/copy.js";
import { PipelineDriver } from "../../src/store/postgres-driver.js";
import { boardIn, buttonOn, buttonsOf } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { attach } from "../support/photos.js";
import { fullRun } from "../support/requirements.js";
import { roundWorld, solutionOf } from "../support/rounds.js";

const CENTRE = "4 1 3/7 0 6/5 2 8";
const NOT_DONE = "may not have counted";
/** Requests of their own write these a moment after the reply. */
const LATER = ["seen_at", "lower_bound", "upper_bound", "appraised"];

/** Each sets the scene for a player and their rival, and gives the request. */
const REQUESTS = {
  "a move": async ({ player }) => (await player.say(`/puzzle new board:${CENTRE}`)) && (() => player.say("/move up")),
  "a press on a game that is not the current one": async ({ player }) => {
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    await player.say("/puzzle new");
    return () => player.tap(board, "⬆️");
  },
  "a new game with a photo":
    async ({ player }) =>
    () =>
      player.say("/puzzle new", attach()),
  "a quit": async ({ player }) => (await player.say("/puzzle new", attach())) && (() => player.say("/puzzle quit")),
  "a daily that was peeked at": async ({ player, rival }) => {
    await player.insist(`/solve board:${boardIn(await rival.say("/daily"))}`);
    return () => player.say("/daily");
  },
  "a daily's finish": async ({ player }) => {
    const moves = await solutionOf(await player.say("/daily"));
    return () => player.say(`/move path moves:${moves}`);
  },
  "help with a daily": async ({ player }) => {
    await player.say("/daily");
    const warning = await player.say("/solve");
    return () => player.tap(warning, "⚠️");
  },
  "a hint": async ({ player }) => (await player.say(`/puzzle new board:${CENTRE}`)) && (() => player.say("/hint")),
  "a drill": async ({ player }) => {
    await player.say("/puzzle new");
    const lesson = await player.say("/learn");
    return () => player.tap(lesson, "🎯");
  },
  "a race's opening":
    async ({ player }) =>
    () =>
      player.say("/race"),
  "a join": async ({ player, rival }) => {
    const card = await rival.say("/race");
    return () => player.tap(card, "🏁");
  },
  "the finish that closes a duel": async ({ player, rival, run, settle }) => {
    const card = await rival.say(`/race opponent:@${player.name}`);
    const moves = await solutionOf(await player.tap(card, "🏁"));
    await run(rival, card);
    await settle();
    return () => player.say(`/move path moves:${moves}`);
  },
  "a quiz's answer": async ({ player, rival }) => {
    const card = await rival.say("/quiz");
    return () => player.tap(card, buttonsOf(card).find(({ disabled }) => !disabled).emoji.name);
  },
  "a setting":
    async ({ player }) =>
    () =>
      player.say("/settings convention:tile"),
  "a deletion": async ({ player, run, settle }) => {
    await run(player, await player.say("/race"));
    await settle();
    await player.say("/daily");
    return () => player.say("/mydata delete confirm:true");
  },
};
const ALWAYS = ["a move", "a daily's finish", "help with a daily", "the finish that closes a duel", "a deletion"];

/** Gives a way to fail the statement of a transaction, or the commit, that comes after so many others. */
function saboteur() {
  const plan = { left: Infinity, hasStruck: false };
  const strikes = [
    [DefaultQueryExecutor.prototype, "executeQuery"],
    [SqliteDriver.prototype, "commitTransaction"],
    [PipelineDriver.prototype, "commitTransaction"],
  ];
  for (const [prototype, method] of strikes) {
    const real = prototype[method];
    const spy = vi.spyOn(prototype, method).mockImplementation(function (...args) {
      // Cards are read through the database's own executor, at times of their choosing.
      if (this === plan.spared || plan.left-- !== 0) return real.apply(this, args);
      plan.hasStruck = true;
      return Promise.reject(new Error("Sabotage"));
    });
    onTestFinished(() => spy.mockRestore());
  }
  return plan;
}

async function snapshot(db) {
  const tables = TABLES.map(async (table) => [table, await db.selectFrom(table).selectAll().execute()]);
  return Object.fromEntries(await Promise.all(tables));
}

/** How many rows each table has gained, and which columns hold other values. */
function changeBetween(before, after) {
  const values = (rows, column) => JSON.stringify(rows.map((row) => String(row[column])).sort());
  return TABLES.flatMap((table) => {
    const gained = after[table].length - before[table].length;
    if (gained !== 0) return [`${table} ${gained}`];
    const columns = Object.keys(after[table][0] ?? {}).filter((column) => !LATER.includes(column));
    const changed = columns.filter((column) => values(before[table], column) !== values(after[table], column));
    return changed.length > 0 ? [`${table} changed`] : [];
  });
}

describeOnBoth("whichever statement fails", (newDatabase) => {
  it.each(fullRun ? Object.keys(REQUESTS) : ALWAYS)(
    "%s is saved whole or not at all, as its player is told",
    async (name) => {
      const world = await roundWorld({ database: await newDatabase(), expectErrors: true });
      const { db, discord } = world;
      const plan = Object.assign(saboteur(), { spared: db.getExecutor() });
      const unseen = db.selectFrom("entries").select("seat").where("seat", "is not", null).where("seen_at", "is", null);
      const settle = () => expect.poll(() => unseen.execute(), { interval: 5 }).toEqual([]);
      let scenes = 0;
      const setScene = async () => {
        const where = { channelId: String(10n ** 17n + BigInt(++scenes)) };
        const [player, rival] = ["Ann", "Bob"].map((each) => discord.player({ name: each + scenes, ...where }));
        await player.say("/settings theme:light");
        return REQUESTS[name]({ ...world, player, rival, settle });
      };
      const attempt = async (request, left) => {
        const before = await snapshot(db);
        Object.assign(plan, { left, hasStruck: false });
        const reply = await request();
        plan.left = Infinity;
        return { reply, change: changeBetween(before, await snapshot(db)) };
      };

      const { change: whole, reply: usual } = await attempt(await setScene(), Infinity);
      expect([whole.length > 0, buttonOn(usual, "⚠️"), usual.content.includes("Sorry")]).toEqual([
        true,
        undefined,
        false,
      ]);
      await settle();
      const request = await setScene();
      let failed = 0;
      for (; ; failed++) {
        const { reply, change } = await attempt(request, failed);
        const isRefused = reply.content.includes(NOT_DONE);
        expect(change, `after statement ${failed + 1}`).toEqual(isRefused ? [] : whole);
        if (!isRefused) break;
        expect(plan.hasStruck).toBe(true);
      }
      // The least that there can be: the lock, one write and the commit.
      expect(failed).toBeGreaterThanOrEqual(3);
    },
  );
});
