import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { deal, solve } from "../../src/index.js";
import { figure, heading, median, milliseconds, target } from "../report.js";

const ROUNDS = 5;
const CALL = fileURLToPath(new URL("../library-call.js", import.meta.url));

const inNewProcess = (...args: string[]): string =>
  execFileSync(process.execPath, [CALL, ...args], { encoding: "utf8" }).trim();

export async function run(): Promise<void> {
  heading(`The library: longest hold on the event loop, median of ${ROUNDS} new processes`);
  for (const name of inNewProcess().split("\n")) {
    const held = median(Array.from({ length: ROUNDS }, () => Number(inNewProcess(name))));
    target(name, `${held.toFixed(0)} ms`, "at most 50 ms", held <= 50);
  }
  const waits: number[] = [];
  for (let round = 0; round < ROUNDS; round++) waits.push(await timeToStop());
  figure("From a signal to the rejection, 7x7: median", `${median(waits).toFixed(1)} ms`);
}

async function timeToStop(): Promise<number> {
  const controller = new AbortController();
  const call = solve(await deal({ size: 7 }), { seconds: 60, signal: controller.signal });
  await sleep(1000);
  controller.abort();
  return milliseconds(() => call.catch(() => {}));
}
