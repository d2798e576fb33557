import fc from "fast-check";
import { expect, it } from "vitest";
import { formatBoard, restoreBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, MOVES, reversed } from "../../src/puzzle/moves.js";
import { Outbox } from "../../src/web/page/outbox.js";
import { MAX_BATCH_MOVES } from "../../src/web/protocol.js";

function gameOn(text, more = {}) {
  const board = restoreBoard(text);
  const goal = namedGoal("standard", board);
  const aim = goal.cells.filter(Boolean);
  return { id: "1", version: 0, status: "playing", board, goal, aim, moveCount: 0, undoable: [], ...more };
}

const FAR = "8 6 7/2 5 4/3 0 1";

/** What a server makes of a batch. */
function saved(game, { version, commands }) {
  expect(version).toBe(game.version);
  const next = structuredClone(game);
  for (const { undo, moves } of commands) {
    const slides = undo ? reversed([...next.undoable.pop()]) : [...moves];
    if (!undo) next.undoable.push(moves);
    next.version++;
    next.board = after(next.board, slides);
    next.moveCount += slides.length;
  }
  return next;
}

it("saves each command once, whichever batches and answers are lost", () => {
  const events = fc.constantFrom(...MOVES, ...MOVES, "undo", "send", "send", "lose batch", "lose answer", "reload");
  const property = fc.property(fc.array(events, { maxLength: 60, size: "max" }), (script) => {
    let game = gameOn(FAR);
    let outbox = new Outbox(game, 1);
    let made = 0;
    for (const event of [...script, "send"]) {
      if (event.length === 1 || event === "undo") {
        made += (event === "undo" ? outbox.undo(9) : outbox.slide([event], 9)) ? 1 : 0;
        continue;
      }
      const batch = event === "reload" ? undefined : outbox.takeBatch();
      if (batch && event !== "lose batch") game = saved(game, batch);
      const { board } = outbox;
      if (event === "send") outbox.confirm(game.version);
      else outbox = new Outbox(game, 2, outbox.unsent && JSON.parse(JSON.stringify(outbox.unsent)));
      expect([outbox.board, outbox.hasDropped]).toEqual([board, false]);
    }
    expect([game.version, game.moveCount, game.board, outbox.unsent]).toEqual([made, made, outbox.board, undefined]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  ["another move", gameOn("8 6 7/2 5 4/0 3 1", { version: 1 })],
  ["more moves than were made here", gameOn(FAR, { version: 4 })],
  ["a quit", gameOn(FAR, { status: "quit" })],
])("drops its commands after %s elsewhere", (_, game) => {
  const outbox = new Outbox(gameOn(FAR), 1);
  outbox.slide(["U"], 0);
  outbox.slide(["U"], 0);
  const next = new Outbox(game, 2, outbox.unsent);
  expect([next.hasDropped, next.board, next.unsent]).toEqual([true, game.board, undefined]);
});

it("takes no move past the finish, even where the aim is less than the goal", () => {
  const outbox = new Outbox(gameOn("0 1 3/4 2 5/7 8 6", { aim: [1] }), 1);
  expect(outbox.slide(["R"], 0)).toEqual(["R"]);
  expect([outbox.isOver, outbox.slide(["D"], 0), outbox.undo(0)]).toEqual([true, undefined, undefined]);
});

it("undoes a long command from the chat, and names it without its moves", () => {
  const outbox = new Outbox(gameOn(FAR, { version: 1, undoable: ["UD".repeat(400).concat("R")] }), 7);
  expect(outbox.undo(5)).toHaveLength(801);
  expect(formatBoard(outbox.board)).toBe("8 6 7/2 5 4/0 3 1");
  expect(outbox.takeBatch()).toEqual({ serial: 7, version: 1, commands: [{ moves: "", undo: true, gap: 5 }] });
});

it("sends a backlog a batch at a time", () => {
  const outbox = new Outbox(gameOn(FAR), 1);
  for (let made = 0; made < MAX_BATCH_MOVES + 10; made++) outbox.slide([made % 2 ? "D" : "U"], 0);
  expect(outbox.takeBatch().commands).toHaveLength(MAX_BATCH_MOVES);
  expect(outbox.takeBatch()).toBeUndefined();
  outbox.confirm(MAX_BATCH_MOVES);
  expect(outbox.takeBatch()).toMatchObject({ version: MAX_BATCH_MOVES, commands: { length: 10 } });
});
