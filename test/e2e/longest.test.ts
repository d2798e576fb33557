import { expect, it } from "vitest";
import { formatBoard, formatMoves } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { methodSteps } from "../../src/puzzle/method/steps.js";
import { after, legalMoves, opposite } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { startWorld } from "../support/bot.js";
import { asPlayer, buttonOn } from "../support/chat.js";
import { seededRandom } from "../support/random.js";
import { inFullRun } from "../support/requirements.js";

// The stand-in refuses a message of over 2,000 characters, and any refusal fails the test.
it.each(["fa", ...inFullRun("en")])(
  "the longest answers fit a message as text in %s, also when shared",
  async (language) => {
    const { discord } = await startWorld({ env: { SOLVE_SECONDS: "0.3" } });
    const player = asPlayer(discord.user({ name: "*".repeat(32) }));
    const random = seededRandom(1);
    const goal = scramble(namedGoal("standard", { width: 10, height: 10 }), random);
    const board = scramble(goal, random);
    const moves = [];
    for (const step of methodSteps({ board, goal })) {
      moves.push(...legalMoves(after(board, moves)).flatMap((move) => [move, opposite(move)]), ...step.moves);
    }
    const puzzle = `board:${formatBoard(board)} goal:${formatBoard(goal)}`;
    await player.say(`/settings language:${language} theme:text convention:tile`);
    let shared = 0;
    for (const line of [
      `/puzzle new ${puzzle}`,
      "/hint",
      "/hint level:method",
      "/solve",
      `/solve ${puzzle} metric:multi`,
      `/solve board:${formatBoard(goal)} goal:${formatBoard(board)}`,
      `/check ${puzzle} moves:${formatMoves(moves)}`,
      `/check ${puzzle} moves:${formatMoves(moves.slice(0, 99))}`,
      `/review ${puzzle} moves:${formatMoves(moves)}`,
    ]) {
      const reply = await player.say(line);
      if (!buttonOn(reply, "📣")) continue;
      expect((await player.tap(reply, "📣")).ephemeral).toBe(false);
      shared++;
    }
    expect(shared).toBe(6);
  },
);
