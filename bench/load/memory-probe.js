import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";

// Loaded into the bot's process, and into its launcher where that stays, to answer the rig's questions.

function statusMb(field) {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  const kilobytes = new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1];
  return kilobytes && Number(kilobytes) / 1024;
}

const delays = monitorEventLoopDelay();
delays.enable();

const rig = connect(Number(process.env.RIG_PORT), "127.0.0.1").unref();
rig.on("close", () => process.exit());
createInterface(rig).on("line", (line) => {
  const { user, system } = process.cpuUsage();
  if (JSON.parse(line).collect) globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  const usage = {
    heapMb: heapUsed / 2 ** 20,
    rssMb: rss / 2 ** 20,
    // On Linux, `maxRSS` would include what the parent held when it forked.
    peakMb: statusMb("VmHWM") ?? process.resourceUsage().maxRSS / 1024,
    ownMb: statusMb("RssAnon"),
    cpuMs: (user + system) / 1000,
    stallMs: delays.max / 1e6,
  };
  rig.write(`${JSON.stringify(usage)}\n`);
  delays.reset();
});
