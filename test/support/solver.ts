import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { vi } from "vitest";

/** All tests share it, so that each set of pattern tables is built once. */
export const sharedCacheDir = join(tmpdir(), `slidewise-test-tables-${userInfo().uid}`);

/** In the order that they got their chores. */
const busy = new Set<Worker>();
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message?.chore) {
    const free = (said) => {
      if (said.news !== undefined) return;
      busy.delete(this);
      this.off("message", free).off("exit", free);
    };
    busy.add(this.on("message", free).on("exit", free));
  }
  post.call(this, message, ...rest);
};

/** Waits until a solver in this process has a worker on a job, and gives that thread. */
export function busyWorker() {
  return vi.waitUntil(() => [...busy][0], { timeout: 30_000, interval: 5 });
}

export async function killBusyWorker() {
  await (await busyWorker()).terminate();
}

/**
 * Makes a bot's searches as slow as a test wants. `await hold(start)` runs `start`, which must cause a search, and gives
 * what it returned and the function that lets that search go on. With `owner`, only that player's search is held.
 */
export function searchGate({ app: { solver } }) {
  const waiting = [];
  for (const method of ["solve", "analyse", "record", "compareSearches", "compareHeuristics"]) {
    const search = solver[method].bind(solver);
    solver[method] = async (request, job) => {
      const index = waiting.findIndex(({ owner }) => owner === undefined || owner === job?.owner);
      if (index >= 0) await new Promise(waiting.splice(index, 1)[0].arrived);
      return search(request, job);
    };
  }
  return async (start, owner) => {
    const held = new Promise((arrived) => waiting.push({ owner, arrived }));
    const started = start();
    return [started, await held];
  };
}
