import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../bin/slidewise.js", import.meta.url));
export const HEAP_MB = 128;
/** Memory is sampled, because on Linux a child's `maxRSS` starts at its parent's. */
const REPORT_USAGE = `import { writeSync } from "node:fs";
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 20).unref();
  process.on("exit", () => writeSync(3, JSON.stringify({ ...process.cpuUsage(), peak: sample() })));`;

export interface Run {
  readonly status: number | null;
  readonly output: string;
  /** Processor time, which other programs on the machine disturb less than they do the clock. */
  readonly seconds: number;
  readonly megabytes: number;
}

/** The built command line, in a process of its own with a small heap. */
export function runCommand(...args: string[]): Run {
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const flags = [`--max-old-space-size=${HEAP_MB}`, "--import", preload];
  const { status, output } = spawnSync(process.execPath, [...flags, CLI, ...args], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const { user, system, peak }: NodeJS.CpuUsage & { peak: number } = JSON.parse(output[3] ?? "");
  return { status, output: output[1] ?? "", seconds: (user + system) / 1e6, megabytes: peak / 2 ** 20 };
}
