import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gameAfter, gameOf, judge, spoilsGame as spoils } from "../../src/modes/index.js";
import { knownShortest } from "../../src/modes/rules.js";
import { restoreBoard } from "../../src/notation/write.js";
import { firstState, undoable } from "../../src/puzzle/game.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, MOVES } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { samePuzzle } from "../../src/puzzle/symmetry.js";
import { seededRandom } from "../support/random.js";

const start = restoreBoard("8 6 7/2 5 4/3 0 1");
const goal = restoreBoard("1 2 3/4 5 6/7 8 0");
const go = (move, times) => ({ kind: "step", move, convention: "blank", times });
const [undo, restart, quit] = ["undo", "restart", "quit"].map((kind) => ({ kind }));
const hint = { kind: "hint", moves: [] };
const spoilsGame = (asked, game) => spoils(asked, game, game.state.board);

/** Plays each intent in turn, passing over those that are refused. */
function played(intents, record) {
  const state = firstState(record?.start ?? start);
  let game = gameOf({ start, goal, origin: "dealt", shortest: { lower: 21 }, startedAt: 0, state, ...record });
  for (const intent of intents)
    game = intent === hint ? gameAfter(game, hint, 0) : (judge(game, intent, 0).value?.game ?? game);
  return game;
}

describe("a game", () => {
  it("takes back one command at a time, and counts the slides back", () => {
    expect(played([go("U", 2), go("L"), undo, undo])).toMatchObject({
      moveCount: 6,
      state: { board: start, undoStack: "" },
    });
  });

  it("returns to its start when everything is undone", () => {
    const intent = fc.oneof(
      fc.constantFrom(undo, hint, restart, ...MOVES.map((move) => go(move))),
      fc.integer({ min: 1, max: 8 }).map((tile) => ({ kind: "tile", tile })),
    );
    fc.assert(
      fc.property(fc.array(intent, { maxLength: 20 }), (intents) => {
        expect(played([...intents, ...intents.map(() => undo)]).state.board).toEqual(start);
      }),
      { seed: 1 },
    );
  });

  it("forgets moves on a restart, except in a daily, and never forgets help", () => {
    const intents = [hint, hint, go("U"), undo, go("L"), restart, go("R")];
    expect(played(intents)).toMatchObject({ moveCount: 1, state: { helped: true, logLength: 7 } });
    expect(played(intents, { origin: "daily" })).toMatchObject({ moveCount: 4, state: { helped: true } });
  });

  it("ends on a quit, except a daily, which is only left", () => {
    expect(played([quit]).state.status).toBe("quit");
    expect(judge(played([], { origin: "daily" }), quit).value).toMatchObject({ actions: [], current: "none" });
  });

  it("refuses an offered move once it has moved on, even back to the same position", () => {
    const offered = { kind: "move", moves: ["U"], version: 0 };
    expect(judge(played([hint]), offered).ok).toBe(true);
    expect(judge(played([go("U"), undo]), offered).problem).toEqual({ code: "moved-on" });
  });

  it("plays a sequence whole, as commands that are undone one by one, or not at all", () => {
    const sequence = (...commands) => judge(played([]), { kind: "sequence", version: 0, commands }, 0);
    const { game, actions } = sequence(go("U", 2), { kind: "move", moves: ["L"], times: [80] }, undo).value;
    expect([actions.length, game.state.version, undoable(game.state), game.state.isTimed]).toEqual([
      3,
      3,
      ["U", "U"],
      true,
    ]);
    expect(sequence(go("U"), go("U", 2)).problem.code).toBe("edge");
  });
});

describe("what a search has found", () => {
  const plan = { board: after(start, ["U"]), moves: [..."ULDR".repeat(8)], lowerBound: 28 };

  it("is kept while the game is on the plan, and bounds the shortest solution from the start", () => {
    expect(judge(played([go("U")]), { kind: "record-search", plan }).value.game).toMatchObject({
      plan,
      shortest: { lower: 27, upper: 33 },
    });
    expect(knownShortest(played([go("U"), go("R")], { plan }))).toEqual({ lower: 27, upper: 33 });
  });

  it("is dropped once the game has left the plan", () => {
    expect(judge(played([go("R")]), { kind: "record-search", plan }).value.game.plan).toBeUndefined();
  });
});

describe("a question", () => {
  const mapCells = ({ width, height, cells }, turn, flipX, flipY, rename) => {
    const size = turn ? { width: height, height: width } : { width, height };
    const from = (cell) => {
      const [across, down] = [cell % size.width, Math.floor(cell / size.width)];
      const [x, y] = turn ? [down, across] : [across, down];
      return (flipY ? height - 1 - y : y) * width + (flipX ? width - 1 - x : x);
    };
    return { ...size, cells: cells.map((_, cell) => rename(cells[from(cell)])) };
  };

  it("is about a game under any renaming, turn, reflection or exchange, by its start and by its position", () => {
    const side = fc.integer({ min: 2, max: 5 });
    const flags = fc.array(fc.boolean(), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(side, side, fc.nat(), flags, (width, height, seed, [turn, flipX, flipY, exchange, atStart]) => {
        const random = seededRandom(seed);
        const goal = namedGoal("spiral", { width, height });
        const game = played([go("U"), go("L"), go("D")], { start: scramble(goal, random), goal });
        const names = [0, ...scramble(goal, random).cells.filter(Boolean)];
        const ends = [atStart ? game.start : game.state.board, goal].map((board) =>
          mapCells(board, turn, flipX, flipY, (tile) => names[tile]),
        );
        const [from, to] = exchange ? ends.reverse() : ends;
        expect(spoilsGame({ board: from, goal: to }, game)).toBe(true);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it("is not about another puzzle", () => {
    expect(spoilsGame({ board: after(start, ["U"]), goal }, played([]))).toBe(false);
    // The same tiles go to the same cells, but the blank is another one of them.
    const [board, other] = ["1 2 3/4 5 6/7 0 8", "1 2 3/4 0 6/7 5 8"].map(restoreBoard);
    expect(samePuzzle({ board, goal }, { board: other, goal: restoreBoard("1 2 3/4 0 6/7 8 5") })).toBe(false);
  });

  it("that ends at a daily's board is about it, wherever it starts", () => {
    const asked = { board: after(goal, ["U"]), goal: start };
    expect(["daily", "dealt"].map((origin) => spoilsGame(asked, played([], { origin })))).toEqual([true, false]);
  });
});
