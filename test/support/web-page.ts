import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { describeInBrowser, problemsOf } from "./browser.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** As `describeInBrowser`, for the web board. A page that breaks its policy or throws fails its test. */
export function describeWebBoard(name, body) {
  return describeInBrowser(name, body, driveBoard);
}

/** Opens a link in a Playwright page, and gives the things that a player does there. */
export async function driveBoard(page, link) {
  const problems = problemsOf(page, new URL(link).origin);
  onTestFinished(() => expect(problems).toEqual([]));
  await page.goto(link);
  const board = page.locator("#board");
  const position = async () => /^[\d /]*\d/.exec((await board.getAttribute("aria-label")) ?? "")?.[0];
  return {
    page,
    board,
    position,
    /** Waits for this position, or for any, and gives it. */
    async shows(expected = expect.any(String)) {
      await expect.poll(position).toEqual(expected);
      return position();
    },
    /** Waits until the page has such a text in sight. */
    says: (text) => expect.poll(() => page.locator("body").innerText()).toMatch(text),
    /** Presses an arrow key for each letter. */
    async keys(letters) {
      for (const letter of letters) await page.keyboard.press(KEYS[letter]);
    },
    click: (name) => page.getByRole("button", { name }).click(),
    async centreOf(tile) {
      // Where the tile is going, and not where its slide has got to.
      await board.evaluate((element) => Promise.all(element.getAnimations({ subtree: true }).map((a) => a.finished)));
      const { x, y, width, height } = await board.locator(`[value="${tile}"]`).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    /** Saves `web-NAME.png` in the folder that `SCREENSHOT_DIR` names. Without one it does nothing. */
    async screenshot(name) {
      const folder = process.env.SCREENSHOT_DIR;
      if (folder) await page.screenshot({ path: join(folder, `web-${name}.png`), animations: "disabled" });
    },
  };
}
