import { beforeEach, describe, expect, it, vi } from "vitest";
import { check, deal, solve } from "../../src/index.js";
import { sharedCacheDir as cacheDir } from "../support/solver.js";

/** Longer than the test may take, so a search that is not stopped fails it. */
const ENDLESS = { seconds: 3600, cacheDir };
const far = await deal({ size: 7, seed: 1 });

async function countingTurns(work) {
  let turns = 0;
  const tick = () => {
    turns++;
    timer = setImmediate(tick);
  };
  let timer = setImmediate(tick);
  const answer = await work().finally(() => clearImmediate(timer));
  return { turns, answer };
}

describe("a signal", () => {
  it.each([
    ["solve", (options) => solve(far, options)],
    ["solve in multi-tile moves", (options) => solve(far, { ...options, metric: "multi" })],
    ["a forced search", (options) => solve(far, { ...options, algorithm: "idastar" })],
    ["check", (options) => check(far, "", options)],
  ])("stops %s with its reason, and frees the worker", async (_, call) => {
    const controller = new AbortController();
    const reason = new Error("Enough");
    const onProgress = vi.fn(() => controller.abort(reason));
    await expect(call({ ...ENDLESS, signal: controller.signal, onProgress })).rejects.toBe(reason);
    expect(await solve("1 2 3 4 5/6 7 8 0 9", { metric: "multi", cacheDir })).toMatchObject({ moves: "R" });
    expect(onProgress).toHaveBeenCalledOnce();
  });

  it("stops a crowd of calls that wait for a worker", async () => {
    const signal = AbortSignal.timeout(200);
    const calls = await Promise.allSettled(Array.from({ length: 30 }, () => solve(far, { ...ENDLESS, signal })));
    expect(calls.map(({ reason }) => reason.name)).toEqual(calls.map(() => "TimeoutError"));
  });

  it("stops even a quick call, before or just after it is made", async () => {
    await expect(solve("413726058", { signal: AbortSignal.abort("early") })).rejects.toBe("early");
    const controller = new AbortController();
    const call = check("413726058", "UU", { signal: controller.signal });
    controller.abort("late");
    await expect(call).rejects.toBe("late");
  });
});

describe("onProgress", () => {
  it.each([
    ["a small board", "867254301", {}],
    ["a large one", far, {}],
    ["multi-tile moves", far, { metric: "multi" }],
    ["a count", "5 1 2 3 4/0 6 7 9 8", { all: true, goal: "1 2 3 4 0/5 6 7 9 8" }],
  ])("hears only news of %s, and last of all the answer", async (_, board, options) => {
    const heard = [];
    const report = await solve(board, { ...options, seconds: 0.5, cacheDir, onProgress: (news) => heard.push(news) });
    expect(heard.at(-1)).toEqual({ lowerBound: report.lowerBound, length: report.length });
    for (const [index, { lowerBound, length = Infinity }] of heard.slice(0, -1).entries()) {
      const next = { length: Infinity, ...heard[index + 1] };
      expect(next.lowerBound).toBeGreaterThanOrEqual(lowerBound);
      expect(next.length).toBeLessThanOrEqual(length);
      expect(next).not.toEqual({ lowerBound, length });
    }
  });

  it.each(["single", "multi"])(
    "tells of a solution in %s moves while the search runs, and may throw",
    async (metric) => {
      const onProgress = ({ length }) => {
        if (length) throw new Error("Good enough");
      };
      await expect(solve(far, { ...ENDLESS, metric, onProgress })).rejects.toThrow("Good enough");
    },
  );
});

describe("quick calls", () => {
  // As on a machine so slow that each stage uses up a slice.
  beforeEach(() => {
    const real = performance.now.bind(performance);
    let lost = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => {
      lost += 8;
      return real() + lost;
    });
    return () => clock.mockRestore();
  });

  it("let the event loop turn between them", async () => {
    const calls = () => Array.from({ length: 20 }, () => [solve("413726058"), check("413726058", "U"), deal()]).flat();
    expect((await countingTurns(() => Promise.all(calls()))).turns).toBeGreaterThanOrEqual(60);
  });

  it("let it turn between the steps of the method", async () => {
    const { turns, answer } = await countingTurns(() => solve(far, { algorithm: "method" }));
    expect(turns).toBeGreaterThanOrEqual(answer.steps.length);
  });

  it("wait for no long search", async () => {
    const controller = new AbortController();
    const long = Promise.allSettled([1, 2, 3, 4].map(() => solve(far, { ...ENDLESS, signal: controller.signal })));
    expect(await solve("867254301", { metric: "multi", all: true, cacheDir })).toMatchObject({ length: 20, count: 2 });
    expect(await check("413726058", "UDUURDDR", { cacheDir })).toMatchObject({ firstDetour: 2 });
    controller.abort();
    await long;
  });

  it("use the board and options as they were at the call", async () => {
    const [cells, options] = [[1, 2, 0, 3], { convention: "tile" }];
    const call = solve(cells, options);
    cells.reverse();
    options.convention = "blank";
    expect(await call).toMatchObject({ board: "1 2/0 3", moves: "L" });
  });
});
