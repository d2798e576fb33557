import { expect, it } from "vitest";
import { describeInBrowser, NARROW_PHONE } from "../support/browser.js";
import { scratchFolder } from "../support/databases.js";
import { launch } from "../support/process.js";
import { fullRun, someOf } from "../support/requirements.js";

const SETTINGS = [
  ["en", "language:en"],
  ...(fullRun
    ? [
        ["fa", "language:fa convention:tile"],
        ["text", "theme:text"],
      ]
    : []),
];

/** Whether the text from the bold step number on is in sight, when the buttons under it have just come into it. */
function isStepInSight(message) {
  [...message.querySelectorAll(".button")][2].scrollIntoView({ block: "end" });
  const step = [...message.querySelectorAll(".content strong")].at(-1);
  return step.getBoundingClientRect().top >= document.getElementById("scroller").getBoundingClientRect().top;
}

function wrappedBlocks(message) {
  const isWrapped = (block) => {
    const range = document.createRange();
    range.selectNodeContents(block);
    const drawn = new Set(
      [...range.getClientRects()].filter(({ width }) => width > 0).map(({ bottom }) => Math.round(bottom / 6)),
    );
    return drawn.size > block.textContent.trimEnd().split("\n").length || block.scrollWidth > block.clientWidth;
  };
  return [...message.querySelectorAll("pre")].filter(isWrapped).map((block) => block.textContent);
}

describeInBrowser("searches on a narrow phone", (open) => {
  it.each(someOf(SETTINGS))(
    "keep each step with its buttons, and wrap no table, in %s",
    { timeout: 300_000 },
    async (name, settings) => {
      const env = { PORT: "0", RATE_LIMIT: "0", SOLVE_SECONDS: "30" };
      const [, url] = await launch(["start"], env, scratchFolder()).printed(/playground is at (\S+)/);
      const { send, press, messages, inSight, screenshot, problems } = await open(url, NARROW_PHONE);
      await send(`/settings ${settings}`);

      const explained = await send("/explain board:2 8 1/4 6 3/0 7 5 goal:spiral");
      const next = explained.locator(".button").nth(2);
      for (let step = 0; step < 5; step++) {
        await inSight(next);
        await screenshot(`explain-${name}-${step}`);
        expect(await explained.evaluate(isStepInSight), `step ${step}`).toBe(true);
        expect(await explained.evaluate(wrappedBlocks)).toEqual([]);
        const before = await explained.innerText();
        await next.click();
        await expect.poll(() => explained.innerText()).not.toBe(before);
      }
      const count = await messages.count();
      await press("🌳", explained);
      await expect.poll(() => messages.count()).toBe(count + 1);
      await screenshot(`tree-${name}`);

      const compared = await send("/compare board:1 2 3/4 5 6/7 0 8");
      await compared
        .locator("pre")
        .first()
        .evaluate((block) => block.scrollIntoView());
      await screenshot(`compare-${name}`);
      expect([await compared.evaluate(wrappedBlocks), problems]).toEqual([[], []]);
    },
  );
});
