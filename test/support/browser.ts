import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { executablePath } from "./chromium.js";
import { describeWith } from "./requirements.js";

const FEATURES_OFF = [
  // Each window would start renderers for an address bar that nobody sees, which doubles the browser's work.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
  // This list takes the place of Playwright's own, of which these bear on our pages.
  "PaintHolding,HttpsUpgrades,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync",
];
const FLAGS = [
  `--disable-features=${FEATURES_OFF}`,
  // The browser reaches nothing beyond this machine.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const LOW_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const NARROW_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/**
 * A suite that needs Chromium. Its body gets `open(url, options)`, which a test calls for a `drive` of the page at
 * `url`; the options are those of a Playwright context, such as `PHONE`. The page closes when the test ends. A page
 * other than the playground needs a `driver` of its own.
 */
export function describeInBrowser(name, body, driver = drive) {
  return describeWith("Chromium (on PATH or in CHROMIUM_PATH)", executablePath !== undefined, name, () => {
    const running = { browser: undefined };
    beforeAll(async () => {
      running.browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(() => running.browser?.close());
    body(async (url, options = {}) => {
      const context = await running.browser.newContext({ colorScheme: "dark", locale: "en-US", ...options });
      onTestFinished(() => context.close());
      return driver(await context.newPage(), url);
    });
  });
}

/** A list that gathers script errors, policy violations and requests to any address that is not under `url`. */
export function problemsOf(page, url) {
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && problems.push(line.text()));
  const isOwn = (address) => address.startsWith(url) || address.startsWith(`blob:${url}`);
  page.on("request", (request) => isOwn(request.url()) || problems.push(request.url()));
  return problems;
}

/** Opens the playground in a Playwright page, and gives the things that a player does there. */
async function drive(page, url) {
  const problems = problemsOf(page, url);
  const connected = () => page.locator("#log[aria-busy=false]").waitFor({ state: "attached" });
  await page.goto(url);
  await connected();

  const box = page.getByRole("combobox", { name: "Command" });
  /** The bot's messages, oldest first, without those that are still thinking. */
  const messages = page.locator(".message[data-id]:not(.loading)");
  const dialog = page.getByRole("dialog");
  const acknowledged = (act) => Promise.all([page.waitForResponse(/\/(command|post|press|select|submit)\?/), act()]);
  const picturesLoaded = () => page.waitForFunction(() => [...document.images].every((image) => image.complete));
  return {
    page,
    box,
    messages,
    /** The open form or menu. */
    dialog,
    problems,
    /** Sends a command, with a file (`{ name, mimeType, buffer }`) if given, and waits for a new message. */
    async send(line, file) {
      const seen = await page.locator(".message[data-id]").evaluateAll((all) => all.map(({ dataset }) => dataset.id));
      await box.fill(line);
      if (file) await page.locator("#picker").setInputFiles(file);
      await acknowledged(() => page.getByRole("button", { name: "Send", exact: true }).click());
      const fresh = page.locator(
        `.message[data-id]:not(.loading)${seen.map((id) => `:not([data-id="${id}"])`).join("")}`,
      );
      return page.locator(`.message[data-id="${await fresh.first().getAttribute("data-id")}"]`);
    },
    /** Presses the button whose emoji or label holds `name`, and waits for the acknowledgement but not the edit. */
    press: (name, message = page) => acknowledged(() => message.locator(".button", { hasText: name }).last().click()),
    /** Opens a message's select menu (the last, or the one that shows `menu`) and picks the option that holds `name`. */
    async choose(name, message = page, menu = undefined) {
      await message.locator(".select", { hasText: menu }).last().click();
      await acknowledged(() => dialog.locator(".option", { hasText: name }).first().click());
    },
    /** Fills the fields of the form that a press or a command has opened, in order, and sends it. */
    async submit(...texts) {
      for (const [index, text] of texts.entries()) await dialog.getByRole("textbox").nth(index).fill(text);
      await acknowledged(() => dialog.getByRole("button", { name: "Submit" }).click());
    },
    /** Types a line that ends in an option with autocomplete, and gives the locator of the bot's suggestions. */
    async suggest(line) {
      await Promise.all([page.waitForResponse(/\/suggest\?/), box.fill(line)]);
      return page.getByRole("option");
    },
    /** Whether all that a locator finds is wholly in sight between the page's bars, without scrolling. */
    async inSight(locator) {
      await picturesLoaded();
      return locator.evaluateAll(async (all) => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const view = document.getElementById("scroller").getBoundingClientRect();
        const boxes = all.map((each) => each.getBoundingClientRect());
        return all.length > 0 && boxes.every(({ top, bottom }) => top > view.top - 1 && bottom < view.bottom + 1);
      });
    },
    /** Saves `NAME.png` in the folder that `SCREENSHOT_DIR` names. Without one it does nothing. */
    async screenshot(name) {
      if (!process.env.SCREENSHOT_DIR) return;
      await picturesLoaded();
      await page.screenshot({ path: join(process.env.SCREENSHOT_DIR, `${name}.png`) });
    },
    /** `name` is "Player 1", "Player 2", "Player 3", "Moderator", "Server" or "DM". */
    async switchTo(name) {
      await page.getByRole("radio", { name }).check();
      await connected();
    },
  };
}
