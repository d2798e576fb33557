import { randomBytes } from "node:crypto";
import pLimit from "p-limit";
import type { WebSession } from "../app/players/web-sessions.js";
import { type App, type Changed, type Request, type Session, sessionOf } from "../app/request.js";

const KEY_PREFIX = "web-";

/** Makes the keys of one page's requests. They begin with the time, so that the database's index grows at one end. */
export class Keys {
  private readonly tag = randomBytes(8).toString("hex");
  private made = 0;

  next(): string {
    return `${KEY_PREFIX}${Date.now().toString(36)}-${this.tag}${(this.made++).toString(36)}`;
  }

  owns(key: string): boolean {
    return key.includes(this.tag);
  }
}

export function isFromAPage(key: string): boolean {
  return key.startsWith(KEY_PREFIX);
}

/** How one page calls the app: as its player, and one task at a time, in order of arrival. */
export class Caller {
  /** True once the page has gone. */
  hasEnded = false;
  private readonly queue = pLimit(1);
  private readonly waiting = new Set<string>();

  constructor(
    readonly app: App,
    readonly who: WebSession,
    private readonly keys: Keys,
    private readonly failed: (error: unknown) => void,
  ) {}

  get backlog(): number {
    return this.queue.pendingCount;
  }

  /** For one request. */
  session(more?: Partial<Pick<Request, "at" | "consent">>): Session {
    const { playerId, name, serverId } = this.who;
    return sessionOf(this.app, { key: this.keys.next(), at: this.app.now(), playerId, name, serverId, ...more });
  }

  hasMade(changed: Changed | undefined): boolean {
    return changed !== undefined && this.keys.owns(changed.key);
  }

  /** It is skipped if the page has gone by then, unless it `mustRun`. */
  enqueue(task: () => Promise<unknown>, mustRun = false): void {
    this.queue(() => (mustRun || !this.hasEnded) && task()).catch(this.failed);
  }

  /** Unless a task of that name is waiting already. */
  enqueueOnce(name: string, task: () => Promise<unknown>): void {
    if (this.waiting.has(name)) return;
    this.waiting.add(name);
    this.enqueue(() => {
      this.waiting.delete(name);
      return task();
    });
  }

  /** For a search, which holds up nothing else. Once the page has gone, the app may be closing under it. */
  aside(task: () => Promise<unknown>): void {
    task().catch((error) => this.hasEnded || this.failed(error));
  }

  /** Resolves once the tasks that must run have. */
  end(): Promise<void> {
    this.hasEnded = true;
    return this.queue(() => {});
  }
}
