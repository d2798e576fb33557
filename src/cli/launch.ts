/*
 * What `bin/slidewise.js` runs. glibc keeps the large blocks that each thread has freed, which after a few photos and
 * searches is 200 MB. A low threshold and few arenas stop that, but are read only as a process starts. So the bot
 * starts again with them, before anything large is loaded.
 */
import { fork } from "node:child_process";
import { constants } from "node:os";

const SERVERS = ["start", "bot"];
const MALLOC = { MALLOC_MMAP_THRESHOLD_: "32768", MALLOC_ARENA_MAX: "2" };
/** Set for a child, which must not outlive its launcher. */
const IS_CHILD = "SLIDEWISE_LAUNCHED";

/** Node has `execve` from 22.15. */
type Replaceable = { execve?(file: string, args: readonly string[], env: NodeJS.ProcessEnv): never };

function relaunch(): void {
  const env = { ...process.env, ...MALLOC };
  const [node, script, ...args] = process.argv;
  (process as Replaceable).execve?.(node, [node, ...process.execArgv, script, ...args], env);

  // Where this process cannot be replaced, it stays as a parent that passes on signals and the exit status.
  const child = fork(script, args, { env: { ...env, [IS_CHILD]: "1" } });
  for (const signal of ["SIGTERM", "SIGINT"] as const) process.on(signal, () => child.kill(signal));
  child.on("exit", (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));
}

function endWithLauncher(): void {
  const end = (): boolean => process.kill(process.pid, "SIGKILL");
  if (!process.connected) end();
  process.on("disconnect", end).channel?.unref();
}

if (process.platform === "linux" && SERVERS.includes(process.argv[2]) && !process.env.MALLOC_MMAP_THRESHOLD_) {
  relaunch();
} else {
  if (process.env[IS_CHILD]) endWithLauncher();
  await import("./main.js");
}
