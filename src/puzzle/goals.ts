import { BLANK, type Board, cellCount, type Size, sameBoard, withCells } from "./board.js";
import { type Move, neighbour } from "./moves.js";

export const GOAL_NAMES = ["standard", "blank-first", "spiral"] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

export function namedGoal(name: GoalName, size: Size): Board {
  const count = cellCount(size);
  if (name === "spiral") return spiral(size);
  const first = name === "standard" ? 1 : 0;
  const cells: number[] = [];
  for (let cell = 0; cell < count; cell++) cells.push((cell + first) % count);
  return withCells(size, cells);
}

export function nameOfGoal(goal: Board): GoalName | undefined {
  return GOAL_NAMES.find((name) => sameBoard(namedGoal(name, goal), goal));
}

/** Clockwise from the top left; the blank takes the cell that is left. */
function spiral(size: Size): Board {
  const clockwise: readonly Move[] = ["R", "D", "L", "U"];
  const cells = new Array<number>(cellCount(size)).fill(BLANK);
  let cell = 0;
  let turns = 0;
  for (let tile = 1; tile < cells.length; ) {
    const next = neighbour(size, cell, clockwise[turns % 4]);
    if (next === undefined || cells[next] !== BLANK) {
      turns++;
    } else {
      cells[cell] = tile++;
      cell = next;
    }
  }
  return withCells(size, cells);
}
