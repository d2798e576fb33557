import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readPuzzle } from "../../../src/notation/read/index.js";
import { namedGoal } from "../../../src/puzzle/goals.js";
import { after, legalMoves } from "../../../src/puzzle/moves.js";
import { anyText, seeded } from "./arbitraries.js";
import { read, shown, withoutLines } from "./files.js";
import { LAYOUTS } from "./layouts.js";

/** Raise it for a longer search: `READER_RUNS=2000 npx vitest run test/notation/read/properties`. */
const RUNS = Number(process.env.READER_RUNS ?? 15);

/** Shuffled, or a few moves from a goal: a row of such a board is often a small board by itself. */
function boardOf(size) {
  const tiles = [...Array(size.width * size.height).keys()];
  const shuffled = fc.shuffledSubarray(tiles, { minLength: tiles.length }).map((cells) => ({ ...size, cells }));
  const step = (board, choice) => after(board, [legalMoves(board).at(choice % legalMoves(board).length)]);
  const near = fc
    .tuple(fc.constantFrom("standard", "blank-first"), fc.array(fc.nat(11), { maxLength: 8 }))
    .map(([goal, choices]) => choices.reduce(step, namedGoal(goal, size)));
  return fc.oneof(shuffled, near);
}

function puzzlesFor({ square, withGoals, least = 1, narrowest = square ? 3 : 2 }) {
  const side = fc.oneof(fc.integer({ min: 3, max: 4 }), fc.integer({ min: narrowest, max: 10 }));
  return fc.tuple(side, side).chain(([width, height]) => {
    const size = { width, height: square ? width : height };
    const goal = withGoals ? boardOf(size) : fc.constant(namedGoal("standard", size));
    return fc.array(fc.record({ board: boardOf(size), goal }), { minLength: least, maxLength: 4 });
  });
}

const slip = fc.record({
  kind: fc.constantFrom("deleted", "doubled", "changed"),
  place: fc.nat(),
  to: fc.oneof(fc.nat(17), fc.nat(120), fc.constantFrom("x", "foo", "1.5", "-3")),
});

/** A number is deleted or doubled together with what parts it from the next, or from the last. */
function withSlip(text, { kind, place, to }) {
  const numbers = [...text.matchAll(/(?<![a-z])\d+/g)];
  const { 0: number, index } = numbers[place % numbers.length];
  const [head, tail] = [text.slice(0, index), text.slice(index + number.length)];
  const [spacerAfter, spacerBefore] = [/^[ ,|]+(?=\d)/.exec(tail)?.[0], /(?<=\d)[ ,|]+$/.exec(head)?.[0]];
  if (kind === "changed") return head + to + tail;
  if (kind === "doubled") return head + number + (spacerAfter ?? spacerBefore ?? " ") + number + tail;
  if (spacerAfter) return head + tail.slice(spacerAfter.length);
  return head.slice(0, head.length - (spacerBefore?.length ?? 0)) + tail;
}

/** A lined-up row that ends early shows a gap there, so deleting its blank moves the blank to its end. */
function withBlankLast(board) {
  const blank = board.cells.indexOf(0);
  const end = blank - (blank % board.width) + board.width - 1;
  return { ...board, cells: board.cells.toSpliced(blank, 1).toSpliced(end, 0, 0) };
}

function saidBy(puzzle, text, { kind }) {
  const { board, goal } = puzzle;
  const isLinedUp = kind === "deleted" && (/^ \d| {2}\d/m.test(text) || /^1 2\s3/m.test(text));
  const moved = [
    { board: withBlankLast(board), goal },
    { board, goal: withBlankLast(goal) },
  ];
  return [puzzle, ...(isLinedUp ? moved : [])].map(shown);
}

const isPuzzle = (answer) => /^\d/.test(answer);

describe.each(Object.entries(LAYOUTS))("%s", (_, layout) => {
  const { write, pairs } = layout;

  it("reads back any puzzles, in chunks of any size, and one alone as typed text too", async () => {
    const property = fc.asyncProperty(puzzlesFor(layout), fc.integer({ min: 1, max: 500 }), async (puzzles, length) => {
      const chunks = write(puzzles)
        .replaceAll("\n", "\r\n")
        .match(new RegExp(`.{1,${length}}`, "gs"));
      expect(withoutLines(await read(chunks, { pairs })), write(puzzles)).toEqual(puzzles.map(shown));
      const typed = readPuzzle({ board: write(puzzles.slice(0, 1)), pairs });
      if (typed.ok) expect(shown(typed.value)).toBe(shown(puzzles[0]));
    });
    await fc.assert(property, { ...seeded(RUNS), endOnFailure: true });
  });

  // No one slip turns a board into another, so whatever is not refused must be a puzzle that was written.
  it("after one slip, gives each puzzle as written or refuses it", async () => {
    const property = fc.asyncProperty(puzzlesFor(layout), slip, async (puzzles, chosen) => {
      const text = withSlip(write(puzzles), chosen);
      const answers = withoutLines(await read(text, { pairs }));
      const said = puzzles.flatMap((puzzle) => saidBy(puzzle, text, chosen));
      for (const answer of answers.filter(isPuzzle)) expect(said, text).toContain(answer);
      expect(answers.length, text).toBeGreaterThanOrEqual(answers.every(isPuzzle) ? puzzles.length : 1);
      const typed = readPuzzle({ board: text, pairs });
      if (typed.ok) expect(puzzles.length === 1 ? said : [], text).toContain(shown(typed.value));
    });
    await fc.assert(property, { ...seeded(RUNS * 2), endOnFailure: true });
  });
});

it("gives any file an answer for each thing that looks like a board", async () => {
  const property = fc.asyncProperty(fc.array(anyText, { maxLength: 4 }), fc.boolean(), async (texts, pairs) => {
    const answers = await read(`${texts.join("\n")}\n\n4 1 3/7 2 6/0 5 8`, { pairs });
    expect(answers.length).toBeGreaterThan(0);
  });
  await fc.assert(property, seeded(RUNS * 30));
});
