// Painting runs on the thread that answers Discord, because canvas cannot load in a worker. This file shares it out.
import { setImmediate as nextLoop } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

/** All painters together get this much of each round of the event loop, however many they are. */
const SLICE_MS = 8;

/** One entry for each picture being painted. */
const painters: (() => void)[] = [];
let isServing = false;

/** Await this before each few milliseconds of painting. Painters go round in turn, so a short job ends soon. */
export function turn(): Promise<void> {
  return new Promise((resume) => {
    painters.push(resume);
    if (!isServing) void serve();
  });
}

async function serve(): Promise<void> {
  isServing = true;
  while (painters.length > 0) {
    await nextLoop();
    const end = performance.now() + SLICE_MS;
    do {
      painters.shift()?.();
      // A tick comes after all pending promises, so by then the painter has done its step and asked for another.
      await new Promise(process.nextTick);
    } while (painters.length > 0 && performance.now() < end);
  }
  isServing = false;
}

export interface LineLimits {
  /** Pictures being drawn, each of which holds memory. */
  readonly atOnce: number;
  /** Pictures being drawn or waiting. */
  readonly inAll: number;
  readonly perOwner: number;
}

/** A bounded queue in which an owner holds one place at a time, so that nobody waits for another's backlog. */
export class Line {
  readonly #limits: LineLimits;
  readonly #shared: LimitFunction;
  readonly #owners = new Map<string | symbol, { readonly own: LimitFunction; count: number }>();
  #count = 0;

  constructor(limits: LineLimits) {
    this.#limits = limits;
    this.#shared = pLimit(limits.atOnce);
  }

  /** Undefined if there is no room. Work with no owner counts as that of an owner of its own. */
  join<T>(name: string | undefined, work: () => Promise<T>): Promise<T> | undefined {
    const key = name ?? Symbol();
    const owner = this.#owners.get(key) ?? { own: pLimit(1), count: 0 };
    if (this.#count >= this.#limits.inAll || owner.count >= this.#limits.perOwner) return undefined;
    this.#owners.set(key, owner);
    this.#count++;
    owner.count++;
    return owner
      .own(() => this.#shared(work))
      .finally(() => {
        this.#count--;
        if (--owner.count === 0) this.#owners.delete(key);
      });
  }
}
