import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard } from "../../../src/notation/write.js";
import { isSolvable } from "../../../src/puzzle/board.js";
import { namedGoal } from "../../../src/puzzle/goals.js";
import { stepIn } from "../../../src/puzzle/method/coach.js";
import {
  aimIn,
  beatsOf,
  dealDrill,
  drillsToPass,
  exampleOf,
  isReached,
  LESSONS,
  nextLesson,
  parOf,
  stepsOfDrill,
} from "../../../src/puzzle/method/course.js";
import { methodSteps, TECHNIQUES } from "../../../src/puzzle/method/steps.js";
import { after, legalMoves } from "../../../src/puzzle/moves.js";
import { seededRandom } from "../../support/random.js";

describe.each(LESSONS)("the lesson %s", (lesson) => {
  const random = seededRandom(7);
  const drills = Array.from({ length: 12 }, (_, done) => dealDrill(lesson, done, random));

  it("has an example and drills that are solvable, about its technique, and done in par by the method", () => {
    for (const puzzle of [exampleOf(lesson), ...drills]) {
      const task = { lesson, start: puzzle.board, goal: puzzle.goal };
      const aim = aimIn(task);
      expect(isSolvable(puzzle.board, puzzle.goal)).toBe(true);
      expect(isReached(aim, puzzle)).toBe(false);
      const moves = stepsOfDrill(lesson, puzzle).flatMap((step) => step.moves);
      expect(isReached(aim, { ...puzzle, board: after(puzzle.board, moves) })).toBe(true);
      expect(parOf(lesson, puzzle)).toBe(moves.length);
      expect(stepIn(task, puzzle.board)).toEqual(stepsOfDrill(lesson, puzzle)[0]);
      if (TECHNIQUES.includes(lesson)) expect(stepIn(task, puzzle.board).technique).toBe(lesson);
    }
  });

  it("cuts its example into beats that follow on from each other", () => {
    let { board } = exampleOf(lesson);
    for (const beat of beatsOf(lesson)) {
      expect(beat.board).toEqual(board);
      board = after(board, beat.moves);
    }
    expect(beatsOf(lesson).flatMap(({ moves }) => moves)).toHaveLength(parOf(lesson, exampleOf(lesson)));
  });

  it("deals different boards", () => {
    expect(new Set(drills.map(({ board }) => formatBoard(board))).size).toBeGreaterThan(2);
  });

  it("has hints that reach the aim from wherever a player has strayed", () => {
    for (const { board: start, goal } of drills) {
      const aim = aimIn({ lesson, start, goal });
      let board = start;
      for (let made = 0; made < 30; made++) board = after(board, [legalMoves(board)[random(legalMoves(board).length)]]);
      for (let hints = 0; hints < 10 && !isReached(aim, { board, goal }); hints++) {
        board = after(board, stepIn({ lesson, start, goal }, board).moves);
      }
      expect(isReached(aim, { board, goal })).toBe(true);
    }
  });
});

describe("a drill goes as its lesson says:", () => {
  const firstSteps = (lesson) => {
    const random = seededRandom(3);
    return Array.from({ length: 30 }, (_, done) => stepsOfDrill(lesson, dealDrill(lesson, done, random))[0]);
  };

  it.each(["last-two", "stuck-in-corner", "last-two-rows", "crossed-pair"])("%s parks the first tile", (lesson) => {
    for (const { tiles, parts } of firstSteps(lesson)) expect(parts.at(-1)).toMatchObject({ other: tiles[0] });
  });

  it.each(["3x3", "4x4"])("%s begins with tile 1", (lesson) => {
    for (const step of firstSteps(lesson)) expect(step).toMatchObject({ tiles: [1], finished: [] });
  });
});

describe("a drill", () => {
  const start = exampleOf("last-two");
  const aim = aimIn({ lesson: "last-two", start: start.board, goal: start.goal });

  it("is passed by any route", () => {
    const everything = methodSteps(start).flatMap(({ moves }) => moves);
    expect(isReached(aim, { ...start, board: after(start.board, everything) })).toBe(true);
  });

  it("is not passed while a finished tile is out of place", () => {
    const board = restoreBoard("2 1 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    expect([aim.tiles, aim.finished]).toEqual([
      [3, 4],
      [1, 2],
    ]);
    expect(isReached(aim, { board, goal: namedGoal("standard", board) })).toBe(false);
  });
});

it("the next lesson is the first not passed, and a skipped one comes round again", () => {
  const all = Object.fromEntries(LESSONS.map((lesson) => [lesson, drillsToPass(lesson)]));
  expect(nextLesson({})).toBe("moves");
  expect(nextLesson({ moves: 2, "one-tile": 1 })).toBe("one-tile");
  expect(nextLesson({ "3x3": 1 }, "3x3")).toBe("4x4");
  expect(nextLesson({ ...all, "last-two": 0 }, "4x4")).toBe("last-two");
  expect(nextLesson(all)).toBeUndefined();
});
