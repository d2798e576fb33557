import { existsSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, it } from "vitest";
import { describeInBrowser, LOW_PHONE, PHONE } from "../support/browser.js";
import { scratchFolder } from "../support/databases.js";
import { launch } from "../support/process.js";
import { inFullRun } from "../support/requirements.js";

it("the playground sends nobody to a real bot's web board", async () => {
  const env = { PORT: "0", DISCORD_TOKEN: "a.b.c", WEB_URL: "https://bot.example/play" };
  const [, address] = await launch(["playground"], env).printed(/web board on \S+ for ([^\s"]+)/);
  expect(address).toMatch(/^http:\/\/(127\.0\.0\.1|localhost):\d+/);
});

describeInBrowser("slidewise start with no token", (open) => {
  it("lets a newcomer play a photo puzzle to the end on a phone", async () => {
    const folder = scratchFolder();
    const [, url] = await launch(["start"], { PORT: "0" }, folder).printed(/playground is at (\S+)/);
    const { page, send, press, problems, switchTo } = await open(url, PHONE);
    const buffer = await sharp({ create: { width: 640, height: 480, channels: 3, background: "teal" } })
      .jpeg()
      .toBuffer();
    const photo = { name: "cat.jpg", mimeType: "image/jpeg", buffer };
    const board = await send("/puzzle new board:1 2 3/4 0 6/7 5 8", photo);
    const position = () => board.locator("img").last().getAttribute("alt");
    expect(await position()).toMatch(/^1 2 3\/4 0 6\/7 5 8/);
    expect(await board.innerText()).toContain("Whole picture");
    expect(await (await send("/hint")).innerText()).toContain("/move down");

    await switchTo("Player 2");
    expect(await page.locator("#log").innerText()).not.toContain("/move down");
    await press("⬇️", board);
    await page.getByText("someone else's game").waitFor();

    await switchTo("Player 1");
    await press("⬇️", board);
    await expect.poll(position).toMatch(/^1 2 3\/4 5 6\/7 0 8/);
    await press("➡️", board);
    await expect.poll(() => board.innerText()).toMatch(/Solved in 2 moves.*with help/s);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect([problems, existsSync(join(folder, "data", "playground.db"))]).toEqual([[], true]);
  });

  it.each(["fa", ...inFullRun("en")])(
    "fits a 4x4 on a low phone, and plays by hint, form and menu, in %s",
    async (language) => {
      const [, url] = await launch(["start"], { PORT: "0" }, scratchFolder()).printed(/playground is at (\S+)/);
      const { page, send, press, choose, submit, dialog, messages, inSight, screenshot, problems } = await open(
        url,
        LOW_PHONE,
      );
      const settings = await send("/settings");
      if (language === "fa") await choose("فارسی", settings, "English");
      await expect.poll(() => settings.innerText()).toContain(`language:${language}`);
      await screenshot(`settings-${language}`);
      for (const [name, line] of [
        ["first", "/puzzle new size:4"],
        ["daily", "/daily size:4"],
      ]) {
        const board = await send(line);
        await screenshot(`${name}-${language}`);
        expect(await inSight(board.locator(".files img, .content, .button:has-text('⬇️')")), line).toBe(true);
      }
      await press("💡");
      await page.locator(".button", { hasText: "⚠️" }).waitFor();
      await screenshot(`warning-${language}`);

      const board = await send("/puzzle new board:4 1 3/7 2 6/0 5 8");
      const position = () => board.locator("img").last().getAttribute("alt");
      await press("⌨️", board);
      await dialog.waitFor();
      await screenshot(`form-${language}`);
      await submit("UU");
      await expect.poll(position).toMatch(/^0 1 3\/4 2 6/);
      await send("/hint");
      const count = await messages.count();
      await screenshot(`hint-${language}`);
      for (const next of ["1 0 3/4 2 6", "1 2 3/4 0 6", "1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/7 8 0"]) {
        await press("▶️");
        await expect.poll(() => messages.last().locator("img").last().getAttribute("alt")).toContain(next);
      }
      await expect.poll(position).toContain("1 2 3/4 5 6/7 8 0");
      expect([await messages.count(), problems]).toEqual([count, []]);
      for (const [name, line] of [
        ["resume", "/puzzle resume"],
        ["unsolvable", "/solve board:283164705"],
        ["help", "/help"],
      ]) {
        await send(line);
        await screenshot(`${name}-${language}`);
      }
    },
  );
});
