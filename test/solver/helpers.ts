import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { restoreBoard } from "../../src/notation/write.js";
import { blankCell, manhattanDistance, swapCells } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, legalMoves, opposite } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { Solver } from "../../src/solver/solver.js";
import { cachePath, readTables } from "../../src/solver/tables/cache.js";
import { layoutOf } from "../../src/solver/tables/layout.js";
import { sharedCacheDir } from "../support/solver.js";

/** More than any search in these tests needs. */
export const AMPLE = 100;

export const standard = (width, height = width) => namedGoal("standard", { width, height });

export function puzzle(text, goalName = "standard") {
  const board = restoreBoard(text);
  return { board, goal: namedGoal(goalName, board) };
}

export const LONGEST_3X3 = puzzle("8 6 7/2 5 4/3 0 1");
/** One of the 17 boards that need 80 moves (Korf and Schultze, 2005). */
export const LONGEST_4X4 = puzzle("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
export const EVERY_SIZE = SIDES.flatMap((width) => SIDES.map((height) => [width, height]));

/** Tiles in any order, odd ones too, with the blank in the given cell. */
export function randomGoal(width, height, random, blank = random(width * height)) {
  const shuffled = swapCells(scramble(standard(width, height), random), 0, random(2));
  return swapCells(shuffled, blank, blankCell(shuffled));
}

export function randomPuzzle(width, height, random) {
  const goal = randomGoal(width, height, random);
  return { board: scramble(goal, random), goal };
}

/** Random moves that never turn straight back. */
export function wander(start, length, random) {
  const moves = [];
  for (let board = start; moves.length < length; board = after(board, moves.slice(-1))) {
    const choices = legalMoves(board).filter((move) => opposite(move) !== moves.at(-1));
    moves.push(choices[random(choices.length)]);
  }
  return moves;
}

/** Replays the solution, and checks what must hold of any bound. */
export function expectSolved({ board, goal }, outcome) {
  expect(outcome.status).toBe("solved");
  expect(after(board, outcome.moves).cells).toEqual(goal.cells);
  expect(outcome.lowerBound).toBeGreaterThanOrEqual(manhattanDistance(board, goal));
  expect(outcome.lowerBound).toBeLessThanOrEqual(outcome.moves.length);
  expect((outcome.moves.length - outcome.lowerBound) % 2).toBe(0);
}

export function expectProven(puzzle, outcome, distance) {
  expectSolved(puzzle, outcome);
  expect([outcome.moves.length, outcome.lowerBound]).toEqual([distance, distance]);
}

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "slidewise-solver-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const loaded = new Map();

/** The goal's pattern tables, from the cache that all tests share. */
export async function tablesFor(goal) {
  const layout = layoutOf(goal, blankCell(goal));
  if (!loaded.has(layout)) {
    const solver = new Solver({ cacheDir: sharedCacheDir });
    await solver.prepare(goal);
    await solver.close();
    loaded.set(layout, await readTables(cachePath(sharedCacheDir, layout), layout));
  }
  return loaded.get(layout);
}
