import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import pg from "pg";
import type { Location } from "./open.js";
import { postgresConfig } from "./postgres.js";
import type { Database } from "./schema.js";

export type Topic = "game" | "round" | "player" | "schedule";

/** It only says that something has changed, and by which request. Whoever shows that thing loads it again. */
export interface Changed {
  readonly topic: Topic;
  readonly id: string;
  readonly key: string;
}

/** With no argument, a change may have been missed. */
export type Listener = (changed?: Changed) => void;

const CHANNEL = "slidewise";
/** A notification holds 8,000 bytes. */
const MOST_IN_A_NOTICE = 32;
/** Changes that come this close together go to other processes as one notification. */
const GATHER_MS = 20;
const RECONNECT_MS = 1_000;
const ASK_SQLITE_EVERY_MS = 250;

/** Tells listeners in every process of what has been committed. */
export class Events {
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private readonly closing = new AbortController();
  private readonly relaying: Promise<void>;
  /** For other processes, where there is a connection to tell them by. */
  private outbox?: (changes: readonly Changed[]) => void;

  constructor(db: Database, location: Location, onError: (error: unknown) => void) {
    this.relaying = this.keep(() => ("url" in location ? this.relay(location.url) : this.watchFile(db)), onError);
  }

  /** Gives the function that ends it. A listener must not throw. */
  on(topic: Topic, id: string, listener: Listener): () => void {
    this.listeners.on(`${topic} ${id}`, listener);
    return () => void this.listeners.off(`${topic} ${id}`, listener);
  }

  publish(changes: readonly Changed[]): void {
    this.outbox?.(changes);
    this.hear(changes);
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.relaying;
  }

  private hear(changes: readonly Changed[] | null): void {
    if (changes) for (const changed of changes) this.listeners.emit(`${changed.topic} ${changed.id}`, changed);
    else for (const name of this.listeners.eventNames()) this.listeners.emit(name);
  }

  private async keep(run: () => Promise<void>, onError: (error: unknown) => void): Promise<void> {
    do await run().catch(onError);
    while (await this.rest(RECONNECT_MS));
  }

  /** False once it is closing. */
  private rest(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.closing.signal }).catch(() => false);
  }

  /** SQLite can say only that another process has written. With one process, that never happens. */
  private async watchFile(db: Database): Promise<void> {
    let known: number | undefined;
    do {
      const [{ data_version }] = (await sql<{ data_version: number }>`pragma data_version`.execute(db)).rows;
      if (data_version !== (known ?? data_version)) this.hear(null);
      known = data_version;
    } while (await this.rest(ASK_SQLITE_EVERY_MS));
  }

  /** It notifies after the commit: a NOTIFY inside would take a lock that keeps commits from sharing a sync. */
  private async relay(url: string): Promise<void> {
    const client = new pg.Client(postgresConfig(url));
    const notify = (changes: readonly Changed[] | null): Promise<unknown> =>
      client.query("select pg_notify($1, $2)", [CHANNEL, JSON.stringify(changes)]);
    const waiting: Changed[] = [];
    let lost: Error | undefined;
    client.on("error", (error) => {
      lost ??= error;
    });
    try {
      await client.connect();
      const [{ pid }] = (await client.query("select pg_backend_pid() as pid")).rows;
      client.on(
        "notification",
        ({ processId, payload }) => processId !== pid && this.hear(JSON.parse(payload ?? "null")),
      );
      await client.query(`set synchronous_commit = off; listen ${CHANNEL}`);
      this.outbox = (changes) => waiting.push(...changes);
      // While there was no connection, changes went unheard both ways.
      this.hear(null);
      await notify(null);
      for (let isOpen = true; isOpen && !lost; ) {
        isOpen = await this.rest(GATHER_MS);
        while (waiting.length > 0) await notify(waiting.splice(0, MOST_IN_A_NOTICE));
      }
      if (lost) throw lost;
    } finally {
      this.outbox = undefined;
      await client.end();
    }
  }
}
