import { LRUCache } from "lru-cache";
import { readGoal } from "../notation/read/index.js";
import { figure } from "../notation/table.js";
import { formatBoard, formatSize } from "../notation/write.js";
import type { Board } from "../puzzle/board.js";
import { yieldThread } from "../runtime/yield.js";
import { canSurvey, Distances, MOST_SURVEYED_CELLS, type Stepwise, solvableCount } from "../solver/distances.js";
import { goalAndSize, orThrow } from "./input.js";
import type { AuditOptions } from "./options.js";

/** Hears what share of some long work is done. */
export type OnShare = (done: number) => void;

/** A survey takes six bytes a board: 1 MB for a 3x3, and 11 MB for ten cells. */
const surveys = new LRUCache<string, Distances>({ maxSize: 2 ** 21, sizeCalculation: ({ count }) => count });

/** A size with too many boards raises a `RangeError` that says how many. */
export function surveyableGoal(options: AuditOptions): Board {
  const goal = orThrow(readGoal(goalAndSize(options)));
  if (canSurvey(goal)) return goal;
  const boards = Number(solvableCount(goal));
  const count = Number.isSafeInteger(boards) ? figure(boards) : `about ${boards.toExponential(1)}`;
  const remedy = `Choose a size of up to ${MOST_SURVEYED_CELLS} cells, such as 3x3 or 5x2.`;
  throw new RangeError(`A ${formatSize(goal)} has ${count} solvable boards, too many to list. ${remedy}`);
}

/** For a goal of up to ten cells. */
export async function distancesTo(goal: Board, onShare?: OnShare): Promise<Distances> {
  const key = formatBoard(goal);
  const distances = surveys.get(key) ?? (await inTurns(Distances.survey(goal), onShare));
  surveys.set(key, distances);
  return distances;
}

/** Runs the work to its end, and lets the event loop go round at each of its pauses. */
export async function inTurns<Value>(work: Stepwise<Value>, onShare?: OnShare): Promise<Value> {
  for (;;) {
    await yieldThread();
    const step = work.next();
    if (step.done) return step.value;
    onShare?.(step.value);
  }
}
