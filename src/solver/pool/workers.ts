import type { Worker } from "node:worker_threads";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { startThread } from "../../runtime/thread.js";
import type { PoolProblem } from "../types.js";
import type { Chore, Message, NewsOf, OrderOf, Reply, ValueOf } from "./thread.js";

export interface Watch<Kind extends Chore> {
  onNews?(news: NewsOf<Kind>): void;
  /** Ends the thread. */
  readonly kill?: AbortSignal;
  /** The thread ends with the chore, which gives back all the memory that it used. */
  readonly last?: boolean;
}

/** A search makes little garbage, so a small nursery costs it nothing and saves tens of megabytes a thread. */
const NURSERY_MB = 4;

/** Runs each chore at once, on an idle thread or a new one. The caller limits how many. */
export class Workers {
  private readonly threads = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private closed = false;

  async run<Kind extends Chore>(
    chore: Kind,
    order: OrderOf<Kind>,
    watch: Watch<Kind> = {},
  ): Promise<Result<ValueOf<Kind>, PoolProblem>> {
    if (this.closed) return fail({ code: "solver-died" });
    const thread = this.takeThread();
    const reply = await ask(thread, { chore, order }, watch);
    if (reply && !watch.last && !watch.kill?.aborted && !this.closed) {
      // An idle thread must not keep the process alive.
      thread.unref();
      this.idle.push(thread);
    } else await thread.terminate();
    if (!reply) return fail({ code: "solver-died" });
    if ("fault" in reply) throw reply.fault;
    return ok(reply.value);
  }

  async endIdle(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((thread) => thread.terminate()));
  }

  /** Chores that have not finished end as if their thread had died. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.threads].map((thread) => thread.terminate()));
  }

  private takeThread(): Worker {
    for (let thread = this.idle.pop(); thread; thread = this.idle.pop()) if (this.threads.has(thread)) return thread;
    const thread = startThread("./thread", import.meta.url, {
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    const forget = (): boolean => this.threads.delete(thread);
    this.threads.add(thread.on("error", forget).on("exit", forget));
    return thread;
  }
}

/** Undefined if the thread ends before it has replied. */
function ask<Kind extends Chore>(
  thread: Worker,
  message: Message<Kind>,
  { onNews, kill }: Watch<Kind>,
): Promise<Reply<Kind> | undefined> {
  return new Promise((resolve) => {
    const end = (): Promise<number> => thread.terminate();
    const hear = (said: Reply<Kind> | { news: NewsOf<Kind> }): void =>
      "news" in said ? onNews?.(said.news) : finish(said);
    const died = (): void => finish(undefined);
    const finish = (reply: Reply<Kind> | undefined): void => {
      thread.off("message", hear).off("exit", died);
      kill?.removeEventListener("abort", end);
      resolve(reply);
    };
    thread.postMessage(message);
    thread.on("message", hear).on("exit", died).ref();
    kill?.addEventListener("abort", end);
  });
}
