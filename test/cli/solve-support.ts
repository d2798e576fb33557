import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { built } from "../support/build.js";
import { sharedCacheDir } from "../support/solver.js";

/** It goes with the build, at the end of the run. */
const folder = mkdtempSync(built("files-"));

export function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** An argument such as `src/cli/main.ts` is run from the build. */
export function startNode(args, env = {}) {
  const inBuild = args.map((arg) => (/^src\/.*\.ts$/.test(arg) ? built(arg) : arg));
  return spawn(process.execPath, ["--max-old-space-size=128", ...inBuild], {
    env: { ...process.env, CACHE_DIR: sharedCacheDir, SOLVE_SECONDS: "60", ...env },
  });
}

/** For `--import`: makes the process fail if it loads any part of the bot. */
export const withoutBot = moduleUrl(`import { register } from "node:module";
  register(${JSON.stringify(
    moduleUrl(`export function resolve(name, context, next) {
      if (/^(discord\\.js|canvas|sharp|better-sqlite3|kysely|pg)$/.test(name)) throw new Error("loaded " + name);
      return next(name, context);
    }`),
  )});`);

/** For `--import`: makes standard error pass for a terminal. */
export const onTerminal = moduleUrl("process.stderr.isTTY = true;");

function moduleUrl(source) {
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

export async function finished(child) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  const [status] = await once(child, "close");
  return { ...output, status };
}

export function slidewise(args, input = "") {
  const child = startNode(["src/cli/main.ts", ...args]);
  child.stdin.on("error", () => {}).end(input);
  return finished(child);
}

export async function slidewiseJson(args, input) {
  const run = await slidewise([...args, "--json"], input);
  return {
    ...run,
    reports: run.stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}
