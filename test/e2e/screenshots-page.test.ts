import { expect, it } from "vitest";
import { restoreBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { scratchFolder } from "../support/databases.js";
import { launch } from "../support/process.js";
import { appScreen, artwork, picturePuzzle } from "../support/screenshots.js";

const board = restoreBoard("4 1 3/7 2 6/0 5 8");
const fileOf = (name, buffer) => ({ name, mimeType: "image/png", buffer });

describeInBrowser("a screenshot on a phone", (open) => {
  it("is solved and followed, with each page in sight at once", { timeout: 240_000 }, async () => {
    const [, url] = await launch(["start"], { PORT: "0", RATE_LIMIT: "0" }, scratchFolder()).printed(
      /playground is at (\S+)/,
    );
    const { page, box, send, press, submit, messages, dialog, inSight, screenshot, problems } = await open(url, PHONE);
    const shown = messages.last();
    const shows = (text) => expect.poll(() => shown.innerText()).toContain(text);
    const fits = async (name) => {
      await screenshot(name);
      expect(await inSight(shown.locator(".content, .files img, .button:has-text('✏️')")), name).toBe(true);
    };

    const posted = await send("I am stuck", fileOf("shot.png", await appScreen(board).toBuffer()));
    await posted.getByRole("button", { name: "Apps" }).click();
    await dialog.getByText("Solve this board").click();
    await shows("6 moves, proven optimal");
    await screenshot("screenshot-answer");
    await press("👣", shown);
    await shows("Tap 7 → 4 → 1 → 2 → 5");
    await fits("screenshot-taps");
    await press("✏️", shown);
    await screenshot("screenshot-form");
    await submit("2 1 3\n4 5 6\n7 0 8");
    await shows("cannot reach its goal");
    await fits("screenshot-unsolvable");

    await send("/settings language:fa");
    const whole = await artwork(3);
    const tiles = await picturePuzzle(whole, { board, goal: namedGoal("standard", board) });
    await box.fill("/solve");
    await page.locator("#picker").setInputFiles(fileOf("tiles.png", tiles));
    await send("/solve", fileOf("whole.png", whole));
    await shows("UURDDR");
    await press("👣", shown);
    await shows("①");
    await fits("screenshot-pieces-fa");
    expect(problems).toEqual([]);
  });
});
