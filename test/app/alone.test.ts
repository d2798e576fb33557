import { expect, it } from "vitest";
import { todayHere } from "../../src/app/daily/calendar.js";
import { freshDaily, openDaily } from "../../src/app/daily/daily.js";
import { dailyRankings } from "../../src/app/daily/rankings.js";
import { appraiseStored } from "../../src/app/games/appraise.js";
import { beginCopy } from "../../src/app/games/begin.js";
import { noteSight, play, refine, viewGame } from "../../src/app/games/play.js";
import { answerHint, askForHint } from "../../src/app/help/hint.js";
import { statsOf } from "../../src/app/players/stats.js";
import { joinRace, openRace } from "../../src/app/rounds/races.js";
import { raceModel, winsRanking } from "../../src/app/rounds/standings.js";
import { solve } from "../../src/index.js";
import { restoreBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { loadGame } from "../../src/store/games.js";
import { got, startApp } from "../support/app.js";
import { describeOnBoth } from "../support/databases.js";

const SIZE = { width: 3, height: 3 };
const HARDEST = {
  board: restoreBoard("8 6 7/2 5 4/3 0 1"),
  goal: namedGoal("standard", SIZE),
  origin: "typed",
  private: true,
};
const VENUE = { channelId: "hall", unseen: false, choices: {} };

const finish = async ({ game }) => {
  const moves = [...(await solve(game.state.board)).moves];
  return (tx) => play(tx, game.id, { kind: "move", moves, version: game.state.version });
};
const up = (id) => (tx) => play(tx, id, { kind: "move", moves: ["U"] });

function expectPlain(model) {
  expect(JSON.parse(JSON.stringify(model))).toEqual(model);
  expect(JSON.stringify(model)).not.toContain("plan");
}

describeOnBoth("the app, with no front end,", (newDatabase) => {
  const start = async () => startApp({ database: await newDatabase() });

  it("plays a daily to its end and ranks it", async () => {
    const { ask, session, clock } = await start();
    const daily = got(await freshDaily(session("ann"), await todayHere(session("ann")), SIZE));
    const opened = got(await ask("ann", (tx) => openDaily(tx, daily)));
    clock.now += 40_000;
    const solved = got(await ask("ann", await finish(opened)));
    expect(solved).toMatchObject({
      daily: { streak: 1 },
      game: { moveCount: daily.optimal, state: { status: "solved" } },
    });
    const { rankings } = await dailyRankings(session("bob"), { serverId: "club", playerId: "bob" }, "today");
    expect(rankings[0].ranks).toMatchObject([{ name: "ann", extra: 0, ms: 40_000 }]);
    for (const model of [opened, solved]) expectPlain(model);
  });

  it("plays a race to its end, with the board in no card before that", async () => {
    const { app, ask, session, clock } = await start();
    const setup = { size: SIZE, difficulty: "medium", rules: "fastest", minutes: 5 };
    const { id } = got(await got(await ask("ann", (tx) => openRace(tx, VENUE, setup)))());
    for (const [player, ms] of [
      ["ann", 9_000],
      ["bob", 7_000],
    ]) {
      const attempt = got(await ask(player, (tx) => joinRace(tx, id)));
      clock.now += 500;
      await noteSight(session(player), attempt.game.id, clock.now);
      clock.now += ms;
      const solved = got(await ask(player, await finish(attempt)));
      expect([attempt.awaitsSight, solved.racing.ms, solved.racing.place]).toEqual([true, ms, 1]);
      expectPlain(solved);
    }
    expect(JSON.stringify(await raceModel(app, id, clock.now))).not.toMatch(/cells|shortest/);
    clock.now += 300_000;
    const closed = await raceModel(app, id, clock.now);
    expect([closed.ending, closed.placings.map(({ name }) => name)]).toEqual(["timed-out", ["bob", "ann"]]);
    expect(await winsRanking(session("ann"), { serverId: "club", playerId: "ann" })).toMatchObject([
      { name: "bob", wins: 1 },
    ]);
    expectPlain(closed);
  });

  it("counts a request once, however often it comes, also if it finished the game", async () => {
    const { ask } = await start();
    const twice = async (key, work) => [got(await ask("ann", work, { key })), got(await ask("ann", work, { key }))];
    const [begun, again] = await twice("deal", (tx) => beginCopy(tx, HARDEST));
    expect(again.game.id).toBe(begun.game.id);
    const moved = await twice("move", up(begun.game.id));
    const solved = await twice("finish", await finish(moved[1]));
    expect([...moved, ...solved].map(({ game }) => game.state.version)).toEqual([1, 1, 2, 2]);
  });

  it("stores a game's state as the rules gave it, and lets no other player act on it", async () => {
    const { app, ask } = await start();
    const { game } = got(await ask("ann", (tx) => beginCopy(tx, HARDEST)));
    const slide = (moves, times) => ({ kind: "move", moves, times });
    const commands = [slide(["L"]), { kind: "restart" }, slide(["U", "U"], [0, 90]), slide(["R"]), { kind: "undo" }];
    const played = got(await ask("ann", (tx) => play(tx, game.id, { kind: "sequence", version: 0, commands })));
    expect(played.game.state).toMatchObject({
      version: 5,
      allMoves: 5,
      undoStack: ",UU",
      restarted: true,
      isTimed: true,
    });
    expect((await loadGame(app.db, game.id)).state).toEqual(played.game.state);
    expect((await ask("bob", up(game.id))).problem).toEqual({ code: "not-yours" });
  });

  it("lets one of two processes move on a version, and tells the other's listeners after the commit", async () => {
    const one = await start();
    const other = await startApp({ database: one.database });
    const { game } = got(await one.ask("ann", (tx) => beginCopy(tx, HARDEST)));
    const onFirst = (tx) => play(tx, game.id, { kind: "move", moves: ["U"], version: 0 });
    const results = await Promise.all([one.ask("ann", onFirst), other.ask("ann", onFirst)]);
    expect(results.map(({ problem }) => problem?.code).sort()).toEqual(["moved-on", undefined]);

    const versions = [];
    other.app.events.on("game", game.id, async () =>
      versions.push((await loadGame(other.app.db, game.id)).state.version),
    );
    got(await one.ask("ann", up(game.id)));
    await expect.poll(() => versions).toContain(2);
  });

  it("keeps what a search finds: the proof after a finish, and the plan after a hint's move", async () => {
    const { app, ask, session } = await start();
    const solved = got(await ask("ann", await finish(got(await ask("ann", (tx) => beginCopy(tx, HARDEST))))));
    expect([solved.needsSearch, (await refine(session("ann"), solved)).shortest]).toEqual([
      true,
      { lower: 31, upper: 31 },
    ]);
    expect(got(await ask("ann", viewGame))).toMatchObject({ shortest: { lower: 31 }, needsSearch: false });
    expect((await statsOf(session("ann"))).sizes).toMatchObject([{ perfect: 1 }]);

    const { game } = got(await ask("bob", (tx) => beginCopy(tx, HARDEST)));
    const [question, moved] = got(
      await ask("bob", async (tx) => {
        const { game: next } = got(await up(game.id)(tx));
        return { ok: true, value: [got(await askForHint(tx, next)), next] };
      }),
    );
    expectPlain(got(await answerHint(question, moved)));
    expect((await loadGame(app.db, game.id)).plan).toMatchObject({ board: moved.state.board, lowerBound: 30 });
  });

  it("finds by itself the proof that a finished game lacks", async () => {
    const { app, ask } = await start();
    const { game } = got(await ask("ann", await finish(got(await ask("ann", (tx) => beginCopy(tx, HARDEST))))));
    expect(game.shortest.lower).toBeLessThan(31);
    await appraiseStored(app, new AbortController().signal);
    expect(await loadGame(app.db, game.id)).toMatchObject({ isAppraised: true, shortest: { lower: 31, upper: 31 } });
  });
});
