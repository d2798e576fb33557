import { expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { DESKTOP, LOW_PHONE } from "../support/browser.js";
import { boardIn, exported, publicBoards } from "../support/chat.js";
import { attach } from "../support/photos.js";
import { inFullRun } from "../support/requirements.js";
import { roundWorld, solutionOf } from "../support/rounds.js";
import { linkFor, linkIn } from "../support/web.js";
import { describeWebBoard } from "../support/web-page.js";

const FAR = "8 6 7/2 5 4/3 0 1";

describeWebBoard("the web board's page", (open) => {
  async function play(line, device, options = undefined) {
    const { player } = await startWorld({ web: {} });
    const message = await player.say(line, options);
    const tab = await open(linkIn(await player.tap(message, "🎮")), device);
    await tab.shows(boardIn(message));
    return { player, tab };
  }

  it("plays the chat's game to its finish by keys alone, replays it, and deals another", async () => {
    const { player, tab } = await play("/puzzle new board:1 2 3/0 4 6/7 5 8", DESKTOP);
    const { keyboard } = tab.page;
    await player.say("/move right");
    await tab.shows("1 2 3/4 0 6/7 5 8");
    await keyboard.press("w");
    await tab.says("2 down. Blank at row 1, column 2.");
    await keyboard.press("z");
    await keyboard.press("b");
    await tab.says("Row 2: 4, blank, 6.");
    await tab.keys("DRU");
    await tab.says(/Solved in 5 moves.*2 over the optimal 3.*Moves a second/s);
    await expect.poll(() => publicBoards(player)).toEqual(["1 2 3/4 5 6/7 8 0"]);
    await keyboard.press("p");
    await tab.page.getByRole("slider").waitFor();
    await tab.keys("LLLLL");
    await tab.shows("1 2 3/0 4 6/7 5 8");
    await tab.screenshot("replay");
    await keyboard.press("p");
    await tab.shows("1 2 3/4 5 6/7 8 0");
    await keyboard.press("Escape");
    await keyboard.press("Enter");
    await tab.says("Undo");
    expect(await tab.position()).toBe(await player.position());
  });

  it("slides by click and by hover, in the convention that either place has set", async () => {
    const { player, tab } = await play(`/puzzle new board:${FAR}`, { ...DESKTOP, reducedMotion: "reduce" });
    const { mouse } = tab.page;
    for (const tile of [8, 6]) await tab.centreOf(tile).then(({ x, y }) => mouse.click(x, y));
    await tab.shows("8 0 7/2 6 4/3 5 1");
    const duration = await tab.board
      .locator(".tile")
      .evaluateAll(([tile]) => getComputedStyle(tile).transitionDuration);
    expect(duration).toBe("0s");
    await player.say("/settings convention:tile");
    await tab.says("slide a tile into the blank");
    await tab.keys("U");
    await tab.shows("8 6 7/2 0 4/3 5 1");
    await tab.click("Settings");
    await tab.page.getByLabel("Slide on hover").check();
    await tab.page.getByLabel("Theme").selectOption("rows");
    await tab.screenshot("settings");
    await tab.click("Close");
    await tab.centreOf(2).then(({ x, y }) => mouse.move(x, y));
    await tab.shows("8 6 7/0 2 4/3 5 1");
    await expect.poll(async () => (await exported(player)).settings.theme).toBe("rows");
  });

  it("takes taps and swipes on a phone, and neither scrolls nor zooms", async () => {
    const { tab } = await play(`/puzzle new board:${FAR}`, LOW_PHONE);
    const touch = await tab.page.context().newCDPSession(tab.page);
    const stroke = async (...steps) => {
      for (const [index, touchPoints] of steps.entries()) {
        await touch.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await stroke([await tab.centreOf(6)]);
    await tab.shows("8 0 7/2 6 4/3 5 1");
    const { x, y } = await tab.centreOf(1);
    await stroke(...[0, 20, 60].map((up) => [{ x, y: y - up }]));
    await tab.shows("8 6 7/2 0 4/3 5 1");
    await stroke(
      ...[10, 50, 120].map((apart) => [-1, 1].map((side) => ({ x: 180 + side * apart, y: 150, id: side + 1 }))),
    );
    expect(await tab.page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  it.each(["fa", ...inFullRun("en")])(
    "fits a 4x4 and a 10x10 with their controls in 360 by 640, in %s",
    async (language) => {
      const { player, tab } = await play("/puzzle new size:2x3", LOW_PHONE);
      await player.say(`/settings language:${language}`);
      for (const [size, leastTile] of [
        [4, 80],
        [10, 32],
      ]) {
        await tab.shows(boardIn(await player.say(`/puzzle new size:${size} difficulty:hard`)));
        await tab.page.locator("#hint-method").tap();
        await tab.board.locator(".marks svg").waitFor();
        const boxes = await tab.page.locator("button:visible").evaluateAll((all) =>
          all.map((each) => ({
            ...each.getBoundingClientRect().toJSON(),
            isCut: each.scrollWidth > each.offsetWidth,
          })),
        );
        const misfits = boxes.filter((box) => box.left < 0 || box.right > 360 || box.bottom > 640 || box.isCut);
        expect(misfits).toEqual([]);
        expect(boxes[1].width).toBeGreaterThanOrEqual(leastTile);
        const [first, last] = [...(await tab.position()).split("/")[0].split(" ")].filter((tile) => tile !== "0");
        expect((await tab.centreOf(first)).x).toBeLessThan((await tab.centreOf(last)).x);
        await tab.screenshot(`${size}-${language}`);
      }
      expect(await tab.page.getAttribute("html", "dir")).toBe(language === "fa" ? "rtl" : "ltr");
    },
  );

  it("draws a daily's hints on the board, after the warning", async () => {
    const { player, tab } = await play("/daily", LOW_PHONE);
    const start = await tab.position();
    await tab.click("Distance");
    await tab.screenshot("warning");
    await tab.click("Cancel");
    expect((await exported(player)).games[0].helped).toBe(false);
    await tab.click("Distance");
    await tab.click("⚠️");
    const distance = Number(await tab.board.locator(".distance").innerText());
    await tab.page.locator("#hint-move").click();
    await tab.board.locator(".swap").waitFor();
    await tab.screenshot("hint");
    await tab.click("Play it");
    await tab.says(new RegExp(`optimal.* ${distance - 1} moves`));
    await tab.click("Restart");
    await tab.page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
    await tab.shows(start);
  });

  it("cuts a photo into tiles, and shows the whole", async () => {
    const { tab } = await play("/puzzle new", LOW_PHONE, attach());
    await tab.page.locator("#board.photo").waitFor();
    await tab.click("Goal");
    await tab.page.getByRole("dialog", { name: "Goal: 1 2 3/4 5 6/7 8 0" }).locator(".photo.whole").waitFor();
  });

  it("shows a race's standings as they change, with names as text", async () => {
    const { ann, discord, run } = await roundWorld({ web: {} });
    const card = await ann.say("/race");
    const tab = await open(linkIn(await ann.tap(card, "🎮")), LOW_PHONE);
    await tab.shows();
    await run(discord.player({ name: "<img src=x> **Di**" }), card, { seconds: 9 });
    await tab.says("<img src=x> **Di**");
    // By the server's clock, which is years from this browser's.
    await tab.says("in 10 minutes");
    await tab.screenshot("race");
    await tab.keys(await solutionOf(await ann.say("/puzzle show")));
    await tab.says("🎮 was played on the web board");
    await tab.screenshot("race-over");
  });

  it("offers a deal with no game, and tells a second browser and a deleted player how to get in", async () => {
    const { player } = await startWorld({ web: {} });
    const link = await linkFor(player);
    const tab = await open(link, LOW_PHONE);
    await tab.says("You have no game");
    await tab.screenshot("welcome");
    await tab.click("3x3");
    expect(await tab.shows()).toBe(await player.position());
    const second = await open(link, LOW_PHONE);
    await second.says(/has been used.*\/puzzle web/s);
    await second.screenshot("used");
    await player.say("/mydata delete confirm:true");
    await tab.says(/deleted your data.*\/puzzle web/s);
    expect(await tab.page.evaluate(() => localStorage.length)).toBe(0);
  });
});
