import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard } from "../../src/notation/write.js";
import { help, restart, slideOffered, slideTile, standingOf, step, undo } from "../../src/puzzle/game.js";
import { MOVES } from "../../src/puzzle/moves.js";
import { betterPlan, restOfPlan } from "../../src/puzzle/plan.js";

const start = restoreBoard("8 6 7/2 5 4/3 0 1");
const go = (direction, times) => (standing) => step(standing, direction, "blank", times);
const hint = (_, game) => help(game, "hint");

/** Plays each rule in turn, passing over those that are refused. */
function played(rules, origin = "dealt") {
  const game = { start, goal: restoreBoard("1 2 3/4 5 6/7 8 0"), origin, startedAt: 0, log: [] };
  for (const rule of rules) {
    const { value } = rule(standingOf(game), game);
    if (value) game.log.push({ ...value, at: game.log.length, requestId: String(game.log.length) });
  }
  return { ...standingOf(game), log: game.log };
}

describe("a game", () => {
  it("takes back one command at a time, and counts the slides back", () => {
    expect(played([go("U", 2), go("L"), undo, undo])).toMatchObject({
      board: start,
      moveCount: 6,
      undoable: undefined,
    });
  });

  it("returns to its start when everything is undone", () => {
    const rule = fc.oneof(
      fc.constantFrom(undo, hint, restart, ...MOVES.map((move) => go(move))),
      fc.integer({ min: 1, max: 8 }).map((tile) => (standing) => slideTile(standing, tile)),
    );
    fc.assert(
      fc.property(fc.array(rule, { maxLength: 20 }), (rules) => {
        expect(played([...rules, ...rules.map(() => undo)]).board).toEqual(start);
      }),
      { seed: 1 },
    );
  });

  it("forgets moves on a restart, except in a daily, and never forgets help", () => {
    const rules = [hint, hint, go("U"), undo, go("L"), restart, go("R")];
    expect(played(rules)).toMatchObject({ moveCount: 1, helped: true, log: { length: 6 } });
    expect(played(rules, "daily")).toMatchObject({ moveCount: 4, helped: true });
  });

  it("refuses an offered move once it has moved on, even back to the same position", () => {
    expect(slideOffered(played([hint]), 0, ["U"]).ok).toBe(true);
    expect(slideOffered(played([go("U"), undo]), 0, ["U"]).problem).toEqual({ code: "moved-on" });
  });
});

describe("a plan", () => {
  const plan = { board: start, moves: [..."ULDR"], lowerBound: 2 };

  it("serves from any position on it, with a bound that is still true", () => {
    const rest = restOfPlan(plan, played([go("U")]).board);
    expect([formatBoard(rest.board), rest.moves.join(""), rest.lowerBound]).toEqual(["8 6 7/2 0 4/3 5 1", "LDR", 1]);
    expect(restOfPlan(plan, played([go("R")]).board)).toBeUndefined();
  });

  it("gives way only to a shorter one", () => {
    expect(betterPlan(plan, { ...plan, moves: [..."LURD"], lowerBound: 4 })).toEqual({ ...plan, lowerBound: 4 });
    expect(betterPlan(plan, { ...plan, moves: [..."LU"], lowerBound: 0 })).toEqual({ ...plan, moves: [..."LU"] });
  });
});
