import { sameBoard } from "../puzzle/board.js";
import type { Mode } from "./mode.js";
import { standardRules } from "./rules.js";

/** A board of one's own, dealt or typed. The other modes say how they differ from this one. */
export const free: Mode = {
  mayAct: (game, actor) => game.playerId === actor.playerId,
  judge: standardRules,
  audience: (game) => (game.private ? "private" : "channel"),
  movesCounted: ({ path }) => path.length,
  costOfHelp: "mark",
  gradesMoves: false,
  isFinish: ({ goal }, board) => sameBoard(board, goal),
  countsInStats: true,
  keepsStreak: false,
  restartsAs: "repeat",
  setsNextGame: true,
};
