// Installs the package outside the checkout and uses it as a stranger would. With --git, from a git URL of HEAD.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const checkout = resolve(import.meta.dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "slidewise-package-"));
const slidewise = join(folder, "node_modules", ".bin", "slidewise");
const env = {
  ...process.env,
  DISCORD_TOKEN: "",
  DATA_DIR: "",
  PORT: "0",
  WEB_PORT: "0",
  CACHE_DIR: join(folder, "cache"),
};
const run = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], timeout: 1_200_000 });

/** The first of Korf's 100 boards, which takes 57 moves. It needs the tables and a worker. */
const FIFTEEN = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";

const tool = (name, args, cwd) => run(join(checkout, "node_modules", ".bin", name), args, cwd);
const tarball = join(folder, "slidewise.tgz");

function pack() {
  const name = run("npm", ["pack", "--silent", "--pack-destination", folder], checkout).trim().split("\n").at(-1);
  renameSync(join(folder, name), tarball);
  tool("publint", ["run", tarball, "--strict"]);
  // The package is an ES module only, which every Node that it supports can also `require`.
  tool("attw", [tarball, "--no-definitely-typed", "--ignore-rules", "cjs-resolves-to-esm"]);
}

function install() {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  const source = process.argv.includes("--git") ? `git+${pathToFileURL(checkout)}` : tarball;
  run("npm", ["install", "--no-audit", "--no-fund", source]);
}

function commandLine() {
  const report = JSON.parse(run(slidewise, ["solve", FIFTEEN, "--goal", "blank-first", "--seconds", "60", "--json"]));
  assert.deepEqual([report.length, report.optimal], [57, true]);
}

/** A small game, compiled in each way that TypeScript finds a package. */
function library() {
  copyFileSync(join(checkout, "scripts", "small-game.ts"), join(folder, "game.ts"));
  for (const [resolution, module] of [
    ["node10", "es2022"],
    ["bundler", "es2022"],
    ["node16", "node16"],
  ]) {
    tool("tsc", ["--strict", "--target", "es2022", "--module", module, "--moduleResolution", resolution, "game.ts"]);
  }
  run(process.execPath, ["game.js"]);
  copyFileSync(join(folder, "node_modules", "slidewise", "examples", "astar.ts"), join(folder, "astar.ts"));
  tool("tsc", ["--strict", "--target", "es2023", "--module", "node16", "astar.ts"]);
  assert.match(run(process.execPath, ["astar.js"]), /^31 moves/);
  assert.equal(run(process.execPath, ["--print", "require('slidewise').formatShortMoves('UUR')"]), "U2R\n");
}

async function playground() {
  const { chromium } = await import("playwright-core");
  const executablePath = process.env.CHROMIUM_PATH || run("sh", ["-c", "command -v chromium"]).trim();
  const browser = await chromium.launch({ executablePath });
  const server = spawn(slidewise, ["start"], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const page = await browser.newPage();
    await page.goto(await addressFrom(server));
    await page.locator("#log[aria-busy=false]").waitFor({ state: "attached" });
    await page.getByRole("combobox", { name: "Command" }).fill("/puzzle new board:413726058");
    await page.getByRole("button", { name: "Send", exact: true }).click();
    const picture = page.getByAltText("4 1 3/7 2 6/0 5 8");
    assert.ok(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth > 400)));
    await page.locator(".button", { hasText: "🎮" }).click();
    const [board] = await Promise.all([page.waitForEvent("popup"), page.getByText("Open the board").click()]);
    await board.locator('#board[aria-label^="4 1 3/7 2 6/0 5 8"]').waitFor();
    await board.keyboard.press("ArrowUp");
    await page.getByAltText("4 1 3/0 2 6/7 5 8").waitFor();
  } finally {
    await browser.close();
    if (server.kill()) await once(server, "close");
  }
}

function addressFrom(server) {
  return new Promise((found, failed) => {
    server.once("exit", (code) => failed(new Error(`slidewise start ended with status ${code}`)));
    createInterface(server.stdout).on("line", (line) => {
      const [, url] = /playground is at (\S+)/.exec(line) ?? [];
      if (url) found(url);
    });
  });
}

try {
  for (const step of [pack, install, commandLine, library, playground]) {
    await step();
    console.log(`ok: ${step.name}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
