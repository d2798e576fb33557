import { expect, it } from "vitest";
import { solve } from "../../src/index.js";
import { describeInBrowser, LOW_PHONE } from "../support/browser.js";
import { launch } from "../support/process.js";
import { fullRun } from "../support/requirements.js";

const WAIT = { timeout: 20_000 };

describeInBrowser("playing together on a phone", (open) => {
  async function table() {
    const [, url] = await launch(["playground"], { PORT: "0" }).printed(/playground is at (\S+)/);
    const phone = await open(url, LOW_PHONE);
    const { page, messages, press, send, switchTo } = phone;
    /** Joins as this player, and gives the moves that solve their board. */
    const join = async (player, card) => {
      await switchTo(player);
      await press("🏁", card);
      const board = messages.filter({ has: page.locator(".button", { hasText: "💡" }) }).last();
      const position = await board.locator("img").last().getAttribute("alt");
      return { board, moves: (await solve(position.split(" — ")[0])).moves };
    };
    const finish = (moves) => send(`/move path moves:${moves}`);
    const shows = (card, pattern) => expect.poll(() => card.innerText(), WAIT).toMatch(pattern);
    return { ...phone, join, finish, shows };
  }

  it("lets one person race as several players, and watch the card change", async () => {
    const { page, send, join, finish, shows, switchTo, screenshot, inSight, problems } = await table();
    const card = await send("/race size:4 difficulty:easy rules:fewest");
    await screenshot("race-open");
    const { board, moves } = await join("Player 2", card);
    await screenshot("race-board");
    expect(await inSight(board.locator("img[alt*='/'], .button.primary"))).toBe(true);
    await finish(moves);
    await screenshot("race-finish");
    await switchTo("Player 3");
    await shows(card, /1\. Player 2.*1 finished/s);
    expect(await page.locator("#log img[alt*='/']").count()).toBe(0);
    await screenshot("race-live");
    expect([problems, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([[], 360]);
  });

  it.runIf(fullRun)("plays a duel to its podium", async () => {
    const { send, join, finish, shows, switchTo, screenshot, problems } = await table();
    const card = await send("/race opponent:@Player 2");
    await switchTo("Player 2");
    await shows(card, /Player 1 challenges @Player 2/);
    await screenshot("duel-open");
    for (const player of ["Player 2", "Player 1"]) await finish((await join(player, card)).moves);
    await switchTo("Player 3");
    await shows(card, /🥇.*optimal.*🥈.*Rematch/s);
    expect(await card.locator("img[src*='replay.gif']").count()).toBe(1);
    await screenshot("duel-closed");
    expect(problems).toEqual([]);
  });

  it("fits a 4x4 quiz and its arrows on the screen, and reveals it", async () => {
    const { page, send, press, shows, switchTo, screenshot, inSight } = await table();
    const card = await send("/quiz size:4");
    expect(await inSight(card.locator("img[alt*='/'], .button"))).toBe(true);
    await screenshot("quiz-open");
    await switchTo("Player 2");
    await card.locator(".button.primary").first().click();
    await page.getByText(/your answer(?!,)/).waitFor();
    await screenshot("quiz-verdict");
    await switchTo("Player 1");
    await shows(card, /1 answer so far/);
    await press("📊", card);
    await shows(card, /of 1 right.*Next quiz/s);
    await screenshot("quiz-closed");
  });
});
