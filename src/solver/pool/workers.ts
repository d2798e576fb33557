import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { Piscina } from "piscina";
import { fail, ok, type Result } from "../../puzzle/result.js";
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

/**
 * Runs each chore at once, on an idle thread or a new one. The caller limits how many.
 * Each thread is a Piscina of its own: a shared one strands its queue if a replacement thread dies while starting.
 */
export class Workers {
  private readonly threads = new Set<Piscina>();
  private readonly idle: Piscina[] = [];
  private closed = false;

  async run<Kind extends Chore>(
    chore: Kind,
    order: OrderOf<Kind>,
    watch: Watch<Kind> = {},
  ): Promise<Result<ValueOf<Kind>, PoolProblem>> {
    const channel = watch.onNews && listen(watch.onNews);
    const reply = this.closed ? undefined : await this.send({ chore, order, news: channel?.port }, watch);
    channel?.finish();
    if (!reply) return fail({ code: "solver-died" });
    if ("fault" in reply) throw reply.fault;
    return ok(reply.value);
  }

  /** Chores that have not finished end as if their thread had died. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.threads].map((thread) => this.discard(thread)));
  }

  private async send<Kind extends Chore>(message: Message<Kind>, watch: Watch<Kind>): Promise<Reply<Kind> | undefined> {
    const thread = this.takeThread();
    const options = { transferList: message.news ? [message.news] : [], signal: watch.kill };
    const reply: Reply<Kind> | undefined = await thread.run(message, options).catch(() => undefined);
    if (reply && !watch.last) this.idle.push(thread);
    else await this.discard(thread);
    return reply;
  }

  private takeThread(): Piscina {
    for (let thread = this.idle.pop(); thread; thread = this.idle.pop()) if (this.threads.has(thread)) return thread;
    const thread = startThread();
    this.threads.add(thread);
    // This event is for a thread that fails between chores.
    thread.on("error", () => this.discard(thread));
    return thread;
  }

  private async discard(thread: Piscina): Promise<void> {
    if (this.threads.delete(thread)) await thread.destroy();
  }
}

/** A reply can overtake the news that was sent before it, so `finish` first hands over what is left. */
function listen<News>(onNews: (news: News) => void): { port: MessagePort; finish(): void } {
  const { port1, port2 } = new MessageChannel();
  port1.on("message", onNews);
  const finish = (): void => {
    for (let left = receiveMessageOnPort(port1); left; left = receiveMessageOnPort(port1)) onNews(left.message);
    port1.close();
  };
  return { port: port2, finish };
}

function startThread(): Piscina {
  const extension = extname(fileURLToPath(import.meta.url));
  // From source, the thread needs its own TypeScript loader, found from here and not from the working folder.
  const execArgv =
    extension === ".ts" ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href] : [];
  const filename = new URL(`./thread${extension}`, import.meta.url).href;
  const resourceLimits = { maxYoungGenerationSizeMb: NURSERY_MB };
  return new Piscina({ filename, execArgv, resourceLimits, minThreads: 1, maxThreads: 1, recordTiming: false });
}
