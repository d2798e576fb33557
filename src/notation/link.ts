import { deflateSync } from "node:zlib";
import type { Puzzle } from "../puzzle/board.js";
import { nameOfGoal } from "../puzzle/goals.js";
import type { Move } from "../puzzle/moves.js";
import { formatBoard, formatShortMoves } from "./write.js";

/*
 * Slidysim's replay links, as in slidysim/slidysim.github.io at db85c88: a JSON array, deflated, in base64,
 * percent-encoded. We write its short form, [moves, moves a second × 1,000, start, each move's time or -1].
 */

const PAGE = "https://slidysim.github.io/replay?r=";
/** Without times the rate only sets how fast the page plays. This one can be followed by eye. */
const WATCHING_PACE = 4;

/**
 * The link to `moves`, which are the blank's and solve the puzzle. There is none for a goal but the standard one, or
 * for no moves. `times` are in ms from any origin, and are used only if every move has one.
 */
export function replayLink(
  { board, goal }: Puzzle,
  moves: readonly Move[],
  times: readonly number[] = [],
): string | undefined {
  if (moves.length === 0 || nameOfGoal(goal) !== "standard") return undefined;
  const fromFirst = times.map((time) => Math.round(time - times[0]));
  const ms = times.length === moves.length ? fromFirst[times.length - 1] : 0;
  const pace = ms > 0 ? (moves.length * 1000) / ms : WATCHING_PACE;
  const rate = Math.max(1, Math.round(pace * 1000));
  const items = [formatShortMoves(moves, "tile"), rate, formatBoard(board), ms > 0 ? fromFirst : -1];
  return PAGE + encodeURIComponent(deflateSync(JSON.stringify(items), { level: 9 }).toString("base64"));
}
