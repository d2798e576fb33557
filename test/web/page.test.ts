import { expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { DESKTOP } from "../support/browser.js";
import { boardIn } from "../support/chat.js";
import { linkIn } from "../support/web.js";
import { describeWebBoard } from "../support/web-page.js";

describeWebBoard("the web board's page", (open) => {
  it("plays the chat's game to its finish, and the chat's board catches up", async () => {
    const { player } = await startWorld({ web: {} });
    const message = await player.say("/puzzle new board:1 2 3/0 4 6/7 5 8");
    const tab = await open(linkIn(await player.tap(message, "🎮")), DESKTOP);
    await tab.shows("1 2 3/0 4 6/7 5 8");
    await player.say("/move right");
    await tab.shows("1 2 3/4 0 6/7 5 8");
    await tab.screenshot("first");
    await tab.keys("DR");
    await tab.says(/Solved in 3 moves/);
    await tab.screenshot("finish");
    await expect.poll(() => boardIn(player.messages().findLast(boardIn))).toBe("1 2 3/4 5 6/7 8 0");
  });
});
