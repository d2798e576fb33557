import { expect, it } from "vitest";
import { drillsToPass, LESSONS } from "../../src/puzzle/method/course.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { scratchFolder } from "../support/databases.js";
import { launch } from "../support/process.js";
import { inFullRun } from "../support/requirements.js";

describeInBrowser("the course on a phone", (open) => {
  it.each([["en", "convention:blank"], ...inFullRun(["fa", "convention:tile language:fa"])])(
    "is followed by its buttons, with each lesson and drill in sight at once, in %s",
    { timeout: 240_000 },
    async (name, settings) => {
      const [, url] = await launch(["start"], { PORT: "0", RATE_LIMIT: "0" }, scratchFolder()).printed(
        /playground is at (\S+)/,
      );
      const { send, press, messages, inSight, screenshot, problems } = await open(url, PHONE);
      const shown = messages.last();
      const tap = async (button) => {
        const before = await shown.innerText();
        await press(button, shown);
        await expect.poll(() => shown.innerText(), { timeout: 20_000 }).not.toBe(before);
      };
      const cutOff = [];
      const look = async (page, button) => {
        if (!(await inSight(shown.locator(`.content, .files img, .button:has-text('${button}')`)))) cutOff.push(page);
        await screenshot(`course-${name}-${page}`);
      };

      await send(`/settings ${settings}`);
      await send("/learn");
      for (const lesson of LESSONS) {
        await look(lesson, "🎯");
        await tap("👣");
        await look(`${lesson}-example`, "🎯");
        for (let drill = 0; drill < drillsToPass(lesson); drill++) {
          await tap("🎯");
          await look(`${lesson}-drill`, "⬇️");
          await tap("💡");
          await screenshot(`course-${name}-${lesson}-hint`);
          while (await shown.locator(".button", { hasText: "▶️" }).count()) await tap("▶️");
        }
        if (lesson !== LESSONS.at(-1)) await tap("🎓");
      }
      expect(await shown.innerText()).toContain("/puzzle new size:5");
      expect([cutOff, problems]).toEqual([[], []]);
    },
  );
});
