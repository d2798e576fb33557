import { setImmediate as nextLoop } from "node:timers/promises";

/** All who pass one turnstile get this much of each round of the event loop, however many they are. */
const SLICE_MS = 8;

/** Shares out the main thread in order of asking, and leaves it time between slices to talk to Discord. */
export class Turnstile {
  private readonly waiting: { readonly since: number; resume(): void }[] = [];
  private isTurning = false;

  constructor(private readonly now: () => number = () => performance.now()) {}

  get length(): number {
    return this.waiting.length;
  }

  /** How long the first in line has waited. */
  get waitMs(): number {
    return this.waiting.length > 0 ? this.now() - this.waiting[0].since : 0;
  }

  /** Await this before each few milliseconds of work. */
  pass(): Promise<void> {
    return new Promise((resume) => {
      this.waiting.push({ since: this.now(), resume });
      if (!this.isTurning) void this.turn();
    });
  }

  private async turn(): Promise<void> {
    this.isTurning = true;
    while (this.waiting.length > 0) {
      await nextLoop();
      const end = performance.now() + SLICE_MS;
      do {
        this.waiting.shift()?.resume();
        // A tick comes after all pending promises, so by then that work is done, and may have asked to pass again.
        await new Promise(process.nextTick);
      } while (this.waiting.length > 0 && performance.now() < end);
    }
    this.isTurning = false;
  }
}
