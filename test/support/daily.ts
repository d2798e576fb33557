import { formatMoves, restoreBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { opposite } from "../../src/puzzle/moves.js";
import { startWorld } from "./bot.js";
import { boardIn } from "./chat.js";

/** A Thursday. */
const NOON = Date.UTC(2030, 0, 10, 12);

/** A world with a clock that the test moves, and `finish` to play a daily through. */
export async function dailyWorld(database, options) {
  const clock = { now: NOON };
  const world = await startWorld({ clock, database, ...options });
  /** As an outside solver would, which the bot cannot see. */
  const solutionOf = async (message) => {
    const board = restoreBoard(boardIn(message));
    const outcome = await world.bot.app.solver.solve({ board, goal: namedGoal("standard", board), seconds: 60 });
    return formatMoves(outcome.value.moves);
  };
  const finish = async (player, { wasted = 0, seconds = 0, size = 3 } = {}) => {
    const board = await player.say(`/daily size:${size}`);
    const solution = await solutionOf(board);
    clock.now += seconds * 1000;
    return player.say(`/move path moves:${(solution[0] + opposite(solution[0])).repeat(wasted)}${solution}`);
  };
  return { ...world, clock, solutionOf, finish };
}

/** The names on a leaderboard, in order. */
export const ranked = (message) => [...message.content.matchAll(/^\*\*\d+\.\*\* (.+?) · /gm)].map(([, name]) => name);
