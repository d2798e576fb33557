import { describe, expect, it } from "vitest";
import { formatBoard, formatMoves } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { exampleOf } from "../../src/puzzle/method/course.js";
import { methodSteps } from "../../src/puzzle/method/steps.js";
import { after, legalMoves, opposite } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn } from "../support/chat.js";
import { seededRandom } from "../support/random.js";

/** Two moves from home, with a mistake at moves 1 and 4. */
const TWO_MISTAKES = "/review board:1 2 3/4 5 6/0 7 8 moves:UDRUDR";
const SECOND = "1 2 3/4 5 6/7 0 8";

/** The method's solution, with every way there and back tried before each step that `wavers`. */
function wavering({ board, goal }, wavers) {
  const moves = [];
  for (const step of methodSteps({ board, goal })) {
    if (wavers(step)) moves.push(...legalMoves(after(board, moves)).flatMap((move) => [move, opposite(move)]));
    moves.push(...step.moves);
  }
  return `/review board:${formatBoard(board)} moves:${formatMoves(moves)} goal:${formatBoard(goal)}`;
}

describe("a review's mistakes", () => {
  it("are stepped through in place, each with its position, its drill and its Share", async () => {
    const { player } = await startWorld();
    const first = await player.say(TWO_MISTAKES);
    expect([boardIn(first), buttonOn(first, "Previous").disabled]).toEqual(["1 2 3/4 5 6/0 7 8", true]);
    expect(first.content).toContain("**Mistake 1 of 2:** Move 1 went up; right was better.");
    const second = await player.tap(first, "Next mistake");
    expect([second.id, boardIn(second), buttonOn(second, "Next").disabled]).toEqual([first.id, SECOND, true]);
    expect(second.content).toContain("**Mistake 2 of 2:** Move 4 went up; right was better.");
    expect(boardIn(await player.tap(second, "Share"))).toBe(SECOND);
    expect(boardIn(await player.tap(second, "Try it again"))).toBe(SECOND);
  });

  it("show their position in the text theme, and their moves in the player's convention", async () => {
    const { player } = await startWorld();
    await player.say("/settings theme:text convention:tile");
    const second = await player.tap(await player.say(TWO_MISTAKES.replace("UDRUDR", "DULDUL")), "Next mistake");
    expect(second.content).toContain(`Move 4 went down; left was better.\nThe position before that move:`);
    expect(second.content).toContain(`${SECOND}\n\`\`\`\n1 2 3\n4 5 6\n7 _ 8\n\`\`\``);
  });
});

describe("a review by stage", () => {
  it("follows the exact review on a small board, and names the lesson that would save the most", async () => {
    const { player } = await startWorld();
    const { content } = await player.say(wavering(exampleOf("3x3"), ({ technique }) => technique === "last-two-rows"));
    expect(content).toMatch(/lost ground.*\n\n\*\*By stage/s);
    expect(content).toContain("- Row 1: 12 against 12\n- Column 1: **16** against 10\n- The final turn: 3 against 3");
    expect(content).toContain("Row 1 was finished, but move 13 broke it up, until move 14.");
    expect(content).toContain('"The last two rows" would save the most, about 6 moves: `/learn lesson:last-two-rows`');
  });

  it.each([
    [5, "en", "dark"],
    [10, "en", "text"],
    [10, "fa", "text"],
  ])("leads on side %i, and fits a message in %s with the %s theme", async (side, language, theme) => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "0.3" } });
    const random = seededRandom(side);
    const goal = namedGoal("blank-first", { width: side, height: side });
    await player.say(`/settings language:${language} theme:${theme}`);
    const review = await player.say(wavering({ board: scramble(goal, random), goal }, () => true));
    expect(review.content.split("\n")[1]).toMatch(/By stage|مرحله به مرحله/);
    expect(review.content).toMatch(/\/learn lesson:one-tile.*(Mistake 1|اشتباه ۱)/s);
    expect((await player.tap(review, "📣")).ephemeral).toBe(false);
  });
});
