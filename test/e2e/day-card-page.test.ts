import { expect, it } from "vitest";
import { solve } from "../../src/index.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { launch } from "../support/process.js";

const WAIT = { timeout: 30_000 };

describeInBrowser("the card of the day on a phone", (open) => {
  it("comes without a wait, and names who finishes", async () => {
    const [, url] = await launch(["playground"], { PORT: "0" }).printed(/playground is at (\S+)/);
    const { page, messages, send, switchTo, press, screenshot, problems } = await open(url, PHONE);
    await switchTo("Moderator");
    // Half a day from now, so that the card is not due during the test.
    const at = new Date(Date.now() + 43_200_000).toISOString().slice(11, 16);
    const set = await send(`/server daily at:${at} role:@Puzzlers`);
    await screenshot("day-set");
    await set.locator(".button.primary").click();
    const card = messages.filter({ has: page.locator(".button", { hasText: "📅" }) });
    await expect.poll(() => card.innerText(), WAIT).toContain("@Puzzlers");

    await switchTo("Player 2");
    await press("📅", card);
    const board = messages.filter({ has: page.locator(".button", { hasText: "💡" }) }).last();
    const position = await board.locator("img[alt*='/']").getAttribute("alt");
    await screenshot("day-board");
    await send(`/move path moves:${(await solve(position.split(" — ")[0], { algorithm: "method" })).moves}`);
    await expect.poll(() => card.innerText(), WAIT).toContain("Player 2");
    await screenshot("day-finish");
    await switchTo("Player 3");
    await screenshot("day-card");
    expect(problems).toEqual([]);
  });
});
