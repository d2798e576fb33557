import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import pLimit from "p-limit";
import { claimChore, nextChoreAt, onScheduleChange, releaseChores, reportChore } from "../app/daily/chores.js";
import type { App } from "../app/request.js";
import type { Chore } from "../modes/schedule.js";
import { yieldThread } from "../runtime/yield.js";
import { REST_MS } from "./channels.js";
import type { DayCards } from "./day-cards.js";

/**
 * Discord allows a bot 50 requests a second. Each poster rests for a second after each answer, so however the network
 * bunches them, no second holds more than this many.
 */
const POSTERS = 45;
/** A card stays in hand for this long after an edit, and whatever happens meanwhile is merged into the next. */
const MERGE_MS = 2_000;
/** A timer cannot tell when the clock is set or the machine wakes, so the clock is read this often. */
const TICK_MS = 250;
/** A process that died may have left news untold. */
const ASK_AGAIN_MS = 60_000;
const AFTER_FAULT_MS = 5_000;

/** Takes the chores that the database holds as they fall due, within Discord's global rate. */
export class Posters {
  private readonly stopping = new AbortController();
  private readonly oneAtATime = pLimit(1);
  private working: Promise<unknown> = Promise.resolve();
  /** False from when a schedule changes until the database has been asked again. */
  private isUpToDate = false;

  constructor(
    private readonly app: App,
    private readonly cards: DayCards,
    private readonly onError: (error: unknown) => void,
  ) {
    // Every poster that rests listens to it.
    setMaxListeners(0, this.stopping.signal);
  }

  /** Any process may take any server's chore. They share the rate as they share the shards. */
  start({ ws, options }: Client): void {
    if (this.stopping.signal.aborted) return;
    this.stopping.signal.onabort = onScheduleChange(this.app, () => this.lookAgain());
    const count = Math.max(1, Math.floor((POSTERS * ws.shards.size) / (options.shardCount ?? 1)));
    this.working = releaseChores(this.app)
      .catch(this.onError)
      .then(() => Promise.all(Array.from({ length: count }, () => this.work())));
  }

  /** Lets the chores under way finish. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.working;
  }

  private async work(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const chore = await this.oneAtATime(() => this.waitForChore());
      if (!chore) continue;
      const rested = await this.serve(chore).catch(this.onError);
      this.lookAgain();
      if (!rested) await this.rest(REST_MS);
    }
  }

  /** True if the poster has had its rest. */
  private async serve(chore: Chore): Promise<boolean> {
    const report = await this.cards.do(chore);
    const merges = report?.kind === "edited";
    if (merges) await this.rest(MERGE_MS);
    if (report) await reportChore(this.app, chore, report);
    return merges;
  }

  /** Undefined once it is stopping. */
  private async waitForChore(): Promise<Chore | undefined> {
    while (!this.stopping.signal.aborted) {
      try {
        await yieldThread();
        this.isUpToDate = true;
        const dueAt = await nextChoreAt(this.app);
        const chore = dueAt <= this.app.now() ? await claimChore(this.app) : await this.waitUntil(dueAt);
        if (chore) return chore;
      } catch (error) {
        this.onError(error);
        await this.rest(AFTER_FAULT_MS);
      }
    }
    return undefined;
  }

  private async waitUntil(dueAt: number): Promise<undefined> {
    const until = Math.min(dueAt, this.app.now() + ASK_AGAIN_MS);
    do await this.rest(TICK_MS);
    while (this.isUpToDate && this.app.now() < until && !this.stopping.signal.aborted);
  }

  private lookAgain(): void {
    this.isUpToDate = false;
  }

  private rest(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.stopping.signal }).catch(() => {});
  }
}
