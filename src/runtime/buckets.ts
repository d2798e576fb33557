import { LRUCache } from "lru-cache";

export interface Rate {
  readonly perSecond: number;
  /** What a full bucket holds. */
  readonly burst: number;
}

/** A token bucket for each owner. It refills evenly, and is kept as the time at which it is full again. */
export class Buckets {
  private readonly fullAt = new LRUCache<string, number>({ max: 50_000 });

  constructor(private readonly rate: Rate) {}

  /** Until `amount` can be taken. It is 0 or less if that is now. */
  waitMs(owner: string, now: number, amount = 1): number {
    return Math.round(this.fullAfter(owner, now, amount) - now - this.refillMs(this.rate.burst));
  }

  /** False, and nothing is taken, if there is not enough. */
  take(owner: string, now: number, amount = 1): boolean {
    if (this.waitMs(owner, now, amount) > 0) return false;
    this.fullAt.set(owner, this.fullAfter(owner, now, amount));
    return true;
  }

  private fullAfter(owner: string, now: number, amount: number): number {
    return Math.max(this.fullAt.get(owner) ?? now, now) + this.refillMs(amount);
  }

  private refillMs(amount: number): number {
    return (amount * 1000) / this.rate.perSecond;
  }
}
