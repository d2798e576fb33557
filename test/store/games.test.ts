import { expect, it } from "vitest";
import { restoreBoard } from "../../src/notation/write.js";
import { loadAnswer, MAX_ANSWERS_PER_PLAYER, saveAnswer } from "../../src/store/answers.js";
import { offerDaily } from "../../src/store/dailies.js";
import { insertPlayer } from "../../src/store/players.js";
import { describeOnBoth, open } from "../support/databases.js";

const BOARDS = ["4 1 3/7 0 6/5 2 8", "1 2 3/4 5 6/7 8 0"].map(restoreBoard);

describeOnBoth("the store", (newDatabase) => {
  it("gives every process the first board offered for a day", async () => {
    const db = await open(await newDatabase());
    const offers = BOARDS.map((board, optimal) => ({ day: 20_000, board, optimal }));
    const [first, second] = await Promise.all(offers.map((offer) => offerDaily(db, offer)));
    expect(second).toEqual(first);
    expect(offers).toContainEqual(first);
  });

  it("keeps only a player's latest answers", async () => {
    const [db, playerId] = [await open(await newDatabase()), "'; drop table games; --"];
    await insertPlayer(db, playerId, "1");
    const content = { board: BOARDS[0], moves: ["U", "L"] };
    for (let id = 0; id <= MAX_ANSWERS_PER_PLAYER; id++) await saveAnswer(db, playerId, String(id), content, id);
    expect(await loadAnswer(db, "0")).toBeUndefined();
    expect(await loadAnswer(db, "1")).toEqual({ playerId, content });
  });
});
