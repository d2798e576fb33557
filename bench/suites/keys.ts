import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "playwright-core";
import { executablePath } from "../../test/support/chromium.js";
import { freePort } from "../../test/support/postgres.js";
import { slowLine } from "../../test/support/slow-line.js";
import { linkIn } from "../../test/support/web.js";
import { tablesBuilt } from "../load/page.js";
import { type Rig, withRigs } from "../load/rig.js";
import { figure, heading, median, percentile, skipped, target } from "../report.js";

const KEYS = 300;
const KEYS_A_SECOND = 30;
const ROUND_TRIP_MS = 300;
const TWO_FRAMES_MS = 2000 / 60;
/** The blank circles in the last corner, and the board has its first tiles out of place, so it is never solved. */
const CIRCLE = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];

/** For each key that moved a tile: from the browser's hearing of it until the frame that has it is painted. */
const PROBE = `
  window.waits = [];
  const board = document.getElementById("board");
  let position = board.ariaLabel;
  addEventListener("keydown", ({ timeStamp }) => {
    if (board.ariaLabel === position) return;
    position = board.ariaLabel;
    // A message that is posted before a frame's paint arrives after it.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => waits.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(0));
  });`;

/** The least that this machine and browser can do: each key moves one square. */
const BARE_PAGE = `
  <div id="board" style="width: 99px; height: 99px; background: blue; transition: transform 90ms"></div>
  <script>
    onkeydown = ({ key }) => {
      const square = document.getElementById("board");
      square.ariaLabel = key;
      square.style.transform = "translateX(" + key.charCodeAt(5) + "px)";
    };
  </script>`;

export async function run(): Promise<void> {
  heading(`${KEYS} keys in Chromium, ${KEYS_A_SECOND} a second, ${ROUND_TRIP_MS} ms from the server`);
  if (!executablePath) return skipped("The web board", "Chromium is not on PATH or in CHROMIUM_PATH");
  const port = await freePort();
  const [line, browser] = [await slowLine(port, ROUND_TRIP_MS / 2), await chromium.launch({ executablePath })];
  await withRigs("SQLite", async (newRig) => {
    const rig = await newRig();
    await rig.start({ settings: { WEB_URL: `http://127.0.0.1:${line.port}`, WEB_PORT: String(port), RATE_LIMIT: "" } });
    await measureBare(await browser.newPage());
    for (const side of [5, 10]) await measure(rig, await browser.newPage(), side);
  }).finally(() => Promise.all([line.close(), browser.close()]));
}

async function measureBare(page: Page): Promise<void> {
  await page.setContent(BARE_PAGE);
  const waits = await pressKeys(page);
  await page.close();
  const [usual, most] = [median(waits), percentile(waits, 0.99)];
  figure("A bare page, key to paint: median, 99%", `${usual.toFixed(0)}, ${most.toFixed(0)} ms`);
}

async function measure(rig: Rig, page: Page, side: number): Promise<void> {
  const user = rig.discord.user();
  const rest = Array.from({ length: side * side - 4 }, (_, index) => index + 4);
  await user.type(`/puzzle new board:${[2, 3, 1, ...rest, 0].join(" ")}`).answered;
  await page.goto(linkIn(await user.type("/puzzle web").answered), { waitUntil: "networkidle" });
  await page.locator("#board .tile").first().waitFor();
  await tablesBuilt(rig);
  const waits = await pressKeys(page);
  const saved = Number(/(\d+) moves/.exec((await user.type("/puzzle show").answered).content)?.[1]);
  await page.close();

  const [name, most] = [`${side}x${side}`, percentile(waits, 0.99)];
  figure(
    `${name}, key to paint: median, slowest`,
    `${median(waits).toFixed(0)}, ${percentile(waits, 1).toFixed(0)} ms`,
  );
  target(`${name}, key to paint: 99%`, `${most.toFixed(0)} ms`, "two frames, 33 ms", most <= TWO_FRAMES_MS);
  target(
    `${name}, keys shown, saved`,
    `${waits.length}, ${saved}`,
    String(KEYS),
    waits.length === KEYS && saved === KEYS,
  );
}

async function pressKeys(page: Page): Promise<number[]> {
  await page.evaluate(PROBE);
  const began = performance.now();
  const pressed: Promise<void>[] = [];
  for (let key = 0; key < KEYS; key++) {
    await sleep(began + (key * 1000) / KEYS_A_SECOND - performance.now());
    pressed.push(page.keyboard.press(CIRCLE[key % CIRCLE.length]));
  }
  await Promise.all(pressed);
  await sleep(2_000);
  return page.evaluate("waits");
}
