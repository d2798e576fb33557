import { ok, type Result } from "../../puzzle/result.js";
import { Semaphore } from "../../runtime/semaphore.js";
import type { Progress } from "../budget.js";
import type { PoolProblem } from "../types.js";
import { type Call, Desk } from "./crew.js";
import { type AnswerOf, IS_FINAL, type TaskName } from "./tasks.js";
import type { Search } from "./thread.js";
import type { Workers } from "./workers.js";

/*
 * Searches take the workers in order of arrival. Where players share the pool, three more rules keep that fair.
 *
 * - When searches outnumber the workers, they split the time: of ten on one worker, each gets a tenth of its budget,
 *   the running one too. So an answer takes about one budget to come, however many have asked.
 * - A search that may well be short, and would have to wait, first gets a brief try on an express thread. It joins
 *   the queue only if that was not enough.
 * - A worker that no search needs helps a long one, and is recalled as soon as its place or its memory is wanted.
 */

/** Below this, a large board's solution gets much longer. */
const LEAST_SHARE_MS = 250;
/** Enough to prove all but a few in a hundred random 4x4 boards. */
const EXPRESS = { ms: 150, bytes: 12 * 2 ** 20 };
/** What one search of a shared pool may hold. */
export const SEARCH_BYTES = 40 * 2 ** 20;
/** A cancelled search that has not returned by then loses its thread. */
const GRACE_MS = 100;

export interface Following {
  /** Stops the search at once and frees its worker. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The most threads that may work on it. The default is 1, or in a shared pool any workers that are idle. */
  threads?: number;
  /** When the proven bound rises or a shorter solution is found. */
  onProgress?(progress: Progress): void;
  /** Before an answer that more time might have improved, if sharing left the search only so many seconds. */
  onCut?(seconds: number): void;
}

type Answered<Name extends TaskName> = Promise<Result<AnswerOf<Name>, PoolProblem>>;

/** How long one search may run, in memory that its thread reads. It can only fall. */
class Allowance {
  readonly ms = new Float32Array(new SharedArrayBuffer(4)).fill(Infinity);

  lowerTo(ms: number): void {
    this.ms[0] = Math.min(this.ms[0], ms);
  }

  /** Falls to nothing if `signal` aborts while `work` runs. `kill` follows, unless the work returns in time. */
  async until<Value>(signal: AbortSignal | undefined, work: (kill?: AbortSignal) => Promise<Value>): Promise<Value> {
    if (!signal) return work();
    const killer = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      this.lowerTo(0);
      grace = setTimeout(() => killer.abort(), GRACE_MS);
    };
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel, { once: true });
    try {
      return await work(killer.signal);
    } finally {
      clearTimeout(grace);
      signal.removeEventListener("abort", cancel);
    }
  }
}

export class Scheduler {
  running = 0;
  private readonly workers: Workers;
  private readonly slots: Semaphore;
  private readonly express = new Semaphore(1);
  private readonly memory: Semaphore | undefined;
  /** Those that have a worker or wait for one, with the milliseconds that each asked for. */
  private readonly sharers = new Map<Allowance, number>();

  /** With `memory`, the pool is shared. Without, each search has its whole budget and its own limits. */
  constructor(workers: Workers, count: number, memory?: Semaphore) {
    this.workers = workers;
    this.slots = new Semaphore(count);
    this.memory = memory;
  }

  async run<Name extends TaskName>(search: Search<Name>, mayBeShort: boolean, following: Following): Answered<Name> {
    const { memory, slots } = this;
    if (mayBeShort && memory && !(slots.hasRoomFor(1) && memory.hasRoomFor(SEARCH_BYTES))) {
      const tried = await this.tryBriefly(search, following);
      const hadItsTime = search.request.seconds * 1000 <= LEAST_SHARE_MS;
      if (!tried.ok || hadItsTime || IS_FINAL[search.name](tried.value)) return tried;
    }
    return this.queue(search, following);
  }

  private tryBriefly<Name extends TaskName>(search: Search<Name>, following: Following): Answered<Name> {
    const allowance = new Allowance();
    if (search.request.seconds * 1000 > LEAST_SHARE_MS) allowance.lowerTo(EXPRESS.ms);
    return this.express.lend(
      1,
      () => this.start(search, allowance, EXPRESS.bytes, { ...following, threads: 1 }),
      following.signal,
    );
  }

  private async queue<Name extends TaskName>(search: Search<Name>, following: Following): Answered<Name> {
    const { memory } = this;
    const { signal } = following;
    const allowance = new Allowance();
    const askedMs = search.request.seconds * 1000;
    const run = async (bytes: number): Answered<Name> => {
      const began = performance.now();
      const answer = await this.start(search, allowance, bytes, following);
      // One that was cut while running had more than its allowance says.
      const hadMs = Math.max(allowance.ms[0], performance.now() - began);
      if (answer.ok && hadMs < askedMs && !IS_FINAL[search.name](answer.value)) following.onCut?.(hadMs / 1000);
      return answer;
    };
    this.sharers.set(allowance, askedMs);
    if (memory) this.splitTime(memory);
    try {
      return await this.slots.lend(1, () => (memory ? memory.lend(SEARCH_BYTES, run, signal) : run(Infinity)), signal);
    } finally {
      this.sharers.delete(allowance);
    }
  }

  private splitTime(memory: Semaphore): void {
    const fitting = Math.max(1, Math.floor(memory.capacity / SEARCH_BYTES));
    const share = Math.min(this.slots.capacity, fitting) / this.sharers.size;
    if (share >= 1) return;
    for (const [allowance, askedMs] of this.sharers) allowance.lowerTo(Math.max(LEAST_SHARE_MS, askedMs * share));
  }

  private async start<Name extends TaskName>(
    search: Search<Name>,
    allowance: Allowance,
    bytes: number,
    { signal, onProgress, threads = this.memory ? this.slots.capacity : 1 }: Following,
  ): Answered<Name> {
    signal?.throwIfAborted();
    const ended = new AbortController();
    let helpers = 0;
    const onNews = (news: Progress | Call): void => {
      if (!("desk" in news)) onProgress?.(news);
      else while (helpers < news.helpers) void this.addHelper(search, new Desk(news.desk), helpers++, ended.signal);
    };
    const order = { ...search, bytes, allowedMs: allowance.ms, wantsProgress: !!onProgress, helpers: threads - 1 };
    this.running++;
    try {
      const answer = await allowance.until(signal, (kill) => this.workers.run("search", order, { onNews, kill }));
      signal?.throwIfAborted();
      return answer.ok ? ok(answer.value as AnswerOf<Name>) : answer;
    } finally {
      this.running--;
      if (helpers > 0) ended.abort();
    }
  }

  /** One that dies is not replaced. Nor is a fault passed on: the leader meets it when it does that piece itself. */
  private async addHelper({ tables }: Search, desk: Desk, helper: number, ended: AbortSignal): Promise<void> {
    const { memory, slots } = this;
    const help = async (bytes: number, stop: AbortSignal): Promise<void> => {
      const allowance = new Allowance();
      const order = { desk: desk.memory, helper, tables, bytes, allowedMs: allowance.ms };
      await allowance.until(stop, (kill) => this.workers.run("help", order, { kill })).catch(() => {});
      desk.dismiss(helper);
    };
    if (!memory) return help(Infinity, ended);
    const withMemory = (recalled: AbortSignal): Promise<void> =>
      memory.whileSpare(SEARCH_BYTES, (stop) => help(SEARCH_BYTES, stop), recalled);
    return slots.whileSpare(1, withMemory, ended);
  }
}
