import { describe, expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn, lettersIn } from "../support/chat.js";

const SIDE_GAMES = {
  "a lesson's drill": ["/learn lesson:final-turn", "🎯"],
  "a retry from a review": ["/review board:1 2 3/4 5 6/0 7 8 moves:UDRR", "Try it again"],
};

/** In the text theme, which needs no animation. */
const shownIn = ({ content }) => /Board: ([\d /]+)/.exec(content)[1];

async function playOut(player) {
  for (;;) {
    const shown = await player.say(`/move path moves:${lettersIn(await player.say("/hint level:method"))}`);
    if (!buttonOn(shown, "💡")) return shown;
  }
}

describe.each(Object.keys(SIDE_GAMES))("just after %s", (name) => {
  async function interrupted() {
    const { player } = await startWorld();
    await player.say("/settings theme:text");
    await player.say("/puzzle new board:5 1 6/4 7 2/8 0 3");
    const real = shownIn(await player.say("/move path moves:UL"));
    const [command, button] = SIDE_GAMES[name];
    const side = shownIn(await player.tap(await player.say(command), button));
    await playOut(player);
    return { player, real, side };
  }

  it("/puzzle restart restarts that, and the real game comes back after it again", async () => {
    const { player, real, side } = await interrupted();
    expect(shownIn(await player.say("/puzzle restart"))).toBe(side);
    await player.say("/puzzle quit");
    expect(shownIn(await player.say("/puzzle restart"))).toBe(real);
  });

  it.each(["/move up", "/puzzle quit", "/hint"])("%s only shows the real game, once", async (command) => {
    const { player, real } = await interrupted();
    const shown = await player.say(command);
    expect([shownIn(shown), shown.content.includes("drill")]).toEqual([real, false]);
    await expect.poll(() => player.messages().find(({ content }) => /did nothing/.test(content))?.ephemeral).toBe(true);
    expect((await player.say("/move path moves:RDR")).content).toContain("5 moves");
  });
});

it("/review after a whole-board drill reviews it, and not the game solved before", async () => {
  const { player } = await startWorld();
  await player.say("/puzzle new board:1 2/0 3");
  await player.say("/move right");
  const drill = await player.tap(await player.say("/learn lesson:3x3"), "🎯");
  await playOut(player);
  const { content } = await player.say("/review");
  expect(content).toContain(`Board: ${boardIn(drill)}`);
  expect(content).not.toContain("would save");
});
