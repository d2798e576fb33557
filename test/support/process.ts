import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { SETTING_NAMES } from "../../src/runtime/settings.js";
import { built } from "./build.js";
import { scratchFolder } from "./databases.js";
import { sharedCacheDir } from "./solver.js";

/** `slidewise` as a process of its own, in an empty folder and with no settings but those given. */
export function launch(args, env = {}, cwd = scratchFolder()) {
  const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
  const child = spawn(process.execPath, [built("src/cli/launch.ts"), ...args], {
    cwd,
    env: { ...process.env, ...unset, CACHE_DIR: sharedCacheDir, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill("SIGKILL"));
  const printed = (pattern) =>
    vi.waitUntil(() => {
      if (child.exitCode !== null) throw new Error(`It ended before printing ${pattern}: ${output.stderr}`);
      return pattern.exec(output.stdout);
    }, 90_000);
  return { pid: child.pid, ended, kill, printed };
}

export async function launchBot(discord, env) {
  const bot = launch(["bot"], {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    RATE_LIMIT: "0",
    ...env,
  });
  await bot.printed(/"Ready"/);
  return bot;
}
