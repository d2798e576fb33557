import { type Board, sameBoard } from "../board.js";
import { positionsAlong } from "../moves.js";
import { stepperIn, type Task } from "./course.js";
import { movesOf, partsLeft } from "./parts.js";
import type { Step } from "./steps.js";

/*
 * The method reads a position afresh, and half-way along a step a tile may be passing through its home. So the coach
 * remembers the step that it gave: a player who is on its route gets the rest, and one who has slipped off it gets a
 * new route to the same aim.
 */

/** A step as it was first given, and the position that it starts from. It is stored as JSON: rename nothing in it. */
export interface GivenStep {
  readonly board: Board;
  readonly step: Step;
}

/** The step to follow from `board`, which is `earlier` itself while the player stays on it. None at the goal. */
export function stepToFollow(task: Task, board: Board, earlier?: GivenStep): GivenStep | undefined {
  if (earlier && restOfStep(earlier, board)) return earlier;
  const step = stepperIn(task)({ board, goal: task.goal }, earlier?.step);
  return step && { board, step };
}

/** What is left of the step, if `board` lies on its route before the end. */
export function restOfStep({ board: start, step }: GivenStep, board: Board): Step | undefined {
  const done = positionsAlong(start, step.moves).findLastIndex((position) => sameBoard(position, board));
  if (done < 0 || done === step.moves.length) return undefined;
  const parts = partsLeft(start, step.parts, done);
  return { ...step, parts, moves: movesOf(parts) };
}

/** What the coach says at `board`. */
export function stepIn(task: Task, board: Board, earlier?: GivenStep): Step | undefined {
  const given = stepToFollow(task, board, earlier);
  return given && restOfStep(given, board);
}
