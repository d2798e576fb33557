import { aimIn, isReached } from "../puzzle/method/course.js";
import type { Mode } from "./mode.js";
import { free } from "./rules.js";

/** Practice is no game, so nothing records how it went, and the real one comes back after it. */
const practice: Mode = {
  ...free,
  audience: () => "private",
  countsInStats: false,
  setsNextGame: false,
  isInterlude: true,
};

/** From the position before a review's mistake. */
export const drill: Mode = { ...practice, name: "drill", gradesMoves: true, restartsAs: "retry" };

/** A drill of the course. It ends when its aim is reached, which for most lessons is long before the goal. */
export const lesson: Mode = {
  ...practice,
  name: "lesson",
  // Its hints use what it teaches, and the first lesson has taught only moves.
  hintLevel: (game) => (game.lesson === "moves" ? "move" : "method"),
  isFinish: (game, board) => isReached(aimIn(game), { board, goal: game.goal }),
  aim(game) {
    const { tiles, finished } = aimIn(game);
    return [...tiles, ...finished];
  },
  restartsAs: "lesson",
};
