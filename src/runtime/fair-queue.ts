import pLimit, { type LimitFunction } from "p-limit";

export interface QueueLimits {
  /** Jobs under way, each of which holds memory. */
  readonly atOnce: number;
  /** Jobs under way or waiting. */
  readonly inAll: number;
  readonly perOwner: number;
}

/** A bounded queue in which an owner holds one place at a time, so that nobody waits for another's backlog. */
export class FairQueue {
  readonly #limits: QueueLimits;
  readonly #shared: LimitFunction;
  readonly #owners = new Map<string | symbol, { readonly own: LimitFunction; count: number }>();
  #count = 0;

  constructor(limits: QueueLimits) {
    this.#limits = limits;
    this.#shared = pLimit(limits.atOnce);
  }

  /** Jobs under way or waiting. */
  get size(): number {
    return this.#count;
  }

  has(name: string): boolean {
    return this.#owners.has(name);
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
