import { setImmediate as nextLoop } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { FairQueue } from "../../src/runtime/fair-queue.js";
import { yieldThread } from "../../src/runtime/yield.js";

afterEach(() => vi.restoreAllMocks());

it("forty painters together take one slice of each round of the event loop, and all go round", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const steps = [];
  const painter = async (_, name) => {
    for (let step = 0; step < 3; step++) {
      await yieldThread();
      now += 3;
      steps.push(name);
    }
  };
  const painters = Array.from({ length: 40 }, painter);
  const holds = [];
  while (steps.length < 120) {
    const before = now;
    await nextLoop();
    holds.push(now - before);
  }
  await Promise.all(painters);
  expect(Math.max(...holds)).toBe(9);
  expect(steps).toEqual([0, 1, 2].flatMap(() => [...painters.keys()]));
});

it("a fair queue goes round its owners, and work that fails gives up its place", async () => {
  const queue = new FairQueue({ atOnce: 1, inAll: 5, perOwner: 3 });
  const served = [];
  const join = (owner) =>
    queue.join(owner, async () => {
      served.push(owner);
      await nextLoop();
      throw new Error("No paint");
    });
  const joined = [..."aaaabcd"].map(join);
  expect(joined.map(Boolean)).toEqual([true, true, true, false, true, true, false]);
  await Promise.allSettled(joined);
  expect(served.join("")).toBe("abcaa");
  await expect(join("a")).rejects.toThrow("No paint");
});
