import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { finished, startNode } from "./cli/solve-support.js";
import { startDiscord } from "./support/bot.js";
import { scratchFolder } from "./support/databases.js";
import { launch, launchBot } from "./support/process.js";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const unit = readFileSync(inProject("deploy/slidewise.service"), "utf8");

describe.runIf(process.platform === "linux")("a bot that is started plainly", () => {
  it("runs with glibc's threshold set, and does not outlive the process that was started", async () => {
    const bot = await launchBot(await startDiscord(), { MALLOC_MMAP_THRESHOLD_: "" });
    const child = readFileSync(`/proc/${bot.pid}/task/${bot.pid}/children`, "utf8").trim();
    expect(readFileSync(`/proc/${child || bot.pid}/environ`, "utf8")).toContain("MALLOC_MMAP_THRESHOLD_=32768\0");
    // Its output closes only when no process holds it.
    expect((await bot.kill("SIGKILL")).code).toBe(null);
  });
});

describe("a service's own defaults", () => {
  it("hold for an empty setting, and give way to one in quotes", async () => {
    const looksIn = async (DATA_DIR) =>
      (await launch(["backup", "copy.db"], { SLIDEWISE_DEFAULT_DATA_DIR: "/no/state", DATA_DIR }).ended).stderr;
    expect(await looksIn('""')).toContain(" /no/state/slidewise.db");
    expect(await looksIn('"/no/my games"')).toContain(" /no/my games/slidewise.db");
  });

  it("are the same in the unit and in the shell's command", () => {
    const folderIn = (text) => /SLIDEWISE_DEFAULT_DATA_DIR=(\S+)/.exec(text)[1];
    expect(folderIn(unit)).toBe(`/var/lib/${/^StateDirectory=(.*)/m.exec(unit)[1]}`);
    expect(folderIn(readFileSync(inProject("deploy/slidewise.sh"), "utf8"))).toBe(folderIn(unit));
  });
});

it("the unit does not restart for a Node that it cannot find", () => {
  const [program, ...args] = /^ExecStart=(.*)/m.exec(unit)[1].split(" ");
  const { status } = spawnSync(program, args, { env: { PATH: scratchFolder() } });
  expect(/^RestartPreventExitStatus=(.*)/m.exec(unit)[1].split(" ")).toContain(String(status));
});

describe("the image's start script", () => {
  function start(command, folder = scratchFolder()) {
    const env = { PATH: process.env.PATH, SLIDEWISE_DEFAULT_DATA_DIR: folder, DATA_DIR: '"/quoted"' };
    const child = spawn("sh", [inProject("deploy/back-off.sh"), "sh", "-c", command], { env, cwd: folder });
    onTestFinished(() => child.kill());
    return Object.assign(child, { folder, ended: finished(child) });
  }

  it("passes on a crash, and holds the next start back", async () => {
    const first = start("exit 1");
    expect((await first.ended).status).toBe(1);
    const second = start("touch ran", first.folder);
    expect(String(await once(second.stderr, "data"))).toMatch(/waiting \d+ s/);
    second.kill();
    await second.ended;
    expect(existsSync(join(first.folder, "ran"))).toBe(false);
  });

  it("stays idle after a wrong setting, until it is stopped", async () => {
    const script = start("exit 2");
    expect(String(await once(script.stderr, "data"))).toContain("stays idle");
    expect(script.exitCode).toBe(null);
    script.kill();
    expect((await script.ended).status).toBe(2);
  });

  it("passes on SIGTERM, and waits for the bot to finish", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "bot"), "trap 'sleep 0.2; exit 7' TERM; echo up; while :; do sleep 0.05; done");
    const script = start("exec sh bot", folder);
    await once(script.stdout, "data");
    script.kill();
    expect((await script.ended).status).toBe(7);
  });
});

it.each([
  [200, 0],
  [503, 1],
])("the image's health check takes a quoted PORT, and turns %i into status %i", async (answer, status) => {
  const server = createServer(({ url }, response) => response.writeHead(url === "/healthz" ? answer : 404).end("{}"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const env = { PORT: `"${server.address().port}"`, HTTP_HOST: "'127.0.0.1'" };
  expect(await finished(startNode(["src/cli/health.ts"], env))).toMatchObject({ status, stdout: "{}\n" });
});
