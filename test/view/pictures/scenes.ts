import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import { restoreBoard } from "../../../src/notation/write.js";
import { namedGoal } from "../../../src/puzzle/goals.js";
import { after, legalMoves, opposite, reversed } from "../../../src/puzzle/moves.js";
import { variantOf } from "../../../src/solver/search/rules.js";
import { recordSearch, Trace } from "../../../src/solver/search/trace.js";
import { seededRandom } from "../../support/random.js";

export function sceneOf(text, more = {}) {
  const board = restoreBoard(text);
  return { board, goal: namedGoal("standard", board), theme: "dark", ...more };
}

/** A board with a solution of exactly `length` moves, not always the shortest. */
export function walk(width, height, length) {
  const random = seededRandom(length);
  const goal = namedGoal("standard", { width, height });
  const away = [];
  let board = goal;
  while (away.length < length) {
    const choices = legalMoves(board).filter((move) => opposite(move) !== away.at(-1));
    away.push(choices[random(choices.length)]);
    board = after(board, away.slice(-1));
  }
  return { board, goal, moves: reversed(away), theme: "dark" };
}

export function photoOf(bytes) {
  return { id: randomUUID(), load: vi.fn(async () => bytes) };
}

export function traceOf({ board, goal }, more = {}) {
  const rules = { search: "astar", heuristic: "manhattan", variant: variantOf() };
  return new Trace(recordSearch({ board, goal, ...rules, steps: 200, seconds: 30, ...more }));
}
