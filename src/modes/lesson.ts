import { aimIn, isReached } from "../puzzle/method/course.js";
import { free } from "./free.js";
import type { Mode } from "./mode.js";

/** A drill of the course. It ends when its aim is reached, which for most lessons is long before the goal. */
export const lesson: Mode = {
  ...free,
  audience: () => "private",
  isFinish: (game, board) => isReached(aimIn(game), { board, goal: game.goal }),
  countsInStats: false,
  restartsAs: "lesson",
  setsNextGame: false,
  isInterlude: true,
};
