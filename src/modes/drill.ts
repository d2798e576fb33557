import { free } from "./free.js";
import type { Mode } from "./mode.js";

/** Practice from the position before a review's mistake. It is no game, so nothing records how it went. */
export const drill: Mode = {
  ...free,
  audience: () => "private",
  gradesMoves: true,
  countsInStats: false,
  restartsAs: "retry",
  setsNextGame: false,
};
