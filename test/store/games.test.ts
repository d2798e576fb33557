import { expect, it } from "vitest";
import { gameOf } from "../../src/modes/index.js";
import { restoreBoard } from "../../src/notation/write.js";
import { loadAnswer, MAX_ANSWERS_PER_PLAYER, saveAnswer } from "../../src/store/answers.js";
import { offerDaily } from "../../src/store/dailies.js";
import { insertGame, saveGame } from "../../src/store/game-writes.js";
import { loadGame } from "../../src/store/games.js";
import { claimPlayer, loadPlayer, saveChoices } from "../../src/store/players.js";
import { describeOnBoth, open } from "../support/databases.js";

const GAME = gameOf({
  id: "1234567890123456789",
  playerId: "'; drop table games; --",
  origin: "typed",
  start: restoreBoard("4 1 3/7 0 6/5 2 8"),
  goal: restoreBoard("1 2 3/4 5 6/7 8 0"),
  private: true,
  sealedUntil: 0,
  lostPhoto: false,
  startedAt: Date.UTC(2040, 0, 1),
  shortest: { lower: 8 },
  log: [],
});

const moved = (game, move, requestId) =>
  gameOf({ ...game, log: [...game.log, { kind: "move", moves: [move], at: game.startedAt + 1, requestId }] });

describeOnBoth("the store", (newDatabase) => {
  async function withGame() {
    const db = await open(await newDatabase());
    await claimPlayer(db, GAME.playerId, "1");
    await insertGame(db, GAME);
    return db;
  }

  it("gives a game back as it was saved, and saves it only once", async () => {
    const db = await withGame();
    const game = moved(GAME, "U", "a");
    await saveGame(db, GAME, game);
    expect(await insertGame(db, GAME)).toBe(false);
    expect(await loadGame(db, GAME.id)).toEqual(game);
  });

  it("lets one of two writers of the same revision win", async () => {
    const db = await withGame();
    const rivals = [moved(GAME, "U", "a"), moved(GAME, "L", "b")];
    const results = await Promise.all(rivals.map((game) => saveGame(db, GAME, game)));
    expect(results.toSorted()).toEqual(["saved", "stale"]);
    expect(await loadGame(db, GAME.id)).toEqual(rivals[results.indexOf("saved")]);
  });

  it("counts a request once", async () => {
    const db = await withGame();
    const once = moved(GAME, "U", "a");
    await saveGame(db, GAME, once);
    expect(await saveGame(db, once, moved(once, "L", "a"))).toBe("repeat");
    expect(await loadGame(db, GAME.id)).toEqual(once);
  });

  it("keeps both of two settings that are saved at once", async () => {
    const db = await open(await newDatabase());
    await Promise.all([saveChoices(db, "1", "2", { theme: "light" }), saveChoices(db, "1", "3", { language: "fa" })]);
    expect((await loadPlayer(db, "1")).choices).toEqual({ theme: "light", language: "fa" });
  });

  it("gives every process the first board offered for a day", async () => {
    const db = await open(await newDatabase());
    const offers = [GAME.start, GAME.goal].map((board, optimal) => ({ day: 20_000, board, optimal }));
    const [first, second] = await Promise.all(offers.map((offer) => offerDaily(db, offer)));
    expect(second).toEqual(first);
    expect(offers).toContainEqual(first);
  });

  it("keeps only a player's latest answers", async () => {
    const db = await withGame();
    const content = { board: GAME.start, moves: ["U", "L"] };
    for (let id = 0; id <= MAX_ANSWERS_PER_PLAYER; id++) await saveAnswer(db, GAME.playerId, String(id), content, id);
    expect(await loadAnswer(db, "0")).toBeUndefined();
    expect(await loadAnswer(db, "1")).toEqual({ playerId: GAME.playerId, content });
  });
});
