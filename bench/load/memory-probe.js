import { existsSync, readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";

// Loaded into the bot's process, to answer the rig's questions.

/** On Linux, `maxRSS` would include what the parent held when it forked. */
function peakKb() {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

const delays = monitorEventLoopDelay();
delays.enable();

process.on("message", ({ collect }) => {
  const { user, system } = process.cpuUsage();
  if (collect) globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  const [cpuMs, stallMs] = [(user + system) / 1000, delays.max / 1e6];
  process.send({ heapMb: heapUsed / 2 ** 20, rssMb: rss / 2 ** 20, peakMb: peakKb() / 1024, cpuMs, stallMs });
  delays.reset();
});
process.on("disconnect", () => process.exit());
