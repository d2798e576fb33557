interface Claim {
  readonly amount: number;
  admit(granted: number): void;
}

/** Something scarce, such as threads or bytes, lent out in order of asking. Callers bound how many may wait. */
export class Semaphore {
  private total: number;
  private lent = 0;
  private readonly claims = new Set<Claim>();

  constructor(total: number) {
    this.total = total;
  }

  /** The most that one borrower can have. */
  get capacity(): number {
    return this.total;
  }

  get used(): number {
    return this.lent;
  }

  /** Whether a claim would be met without a wait. */
  hasRoomFor(amount: number): boolean {
    return this.claims.size === 0 && this.fits(amount);
  }

  /** Takes a part away for good. */
  shrink(amount: number): void {
    this.total -= amount;
  }

  /** Runs `work` once `amount` is free. A claim for more than there is runs alone, and is granted all of it. */
  async lend<Value>(amount: number, work: (granted: number) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    signal?.throwIfAborted();
    const granted = await new Promise<number>((resolve, reject) => {
      const giveUp = (): void => {
        this.claims.delete(claim);
        reject(signal?.reason);
        this.admitNext();
      };
      const admit = (share: number): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(share);
      };
      const claim = { amount, admit };
      signal?.addEventListener("abort", giveUp, { once: true });
      this.claims.add(claim);
      this.admitNext();
    });
    try {
      return await work(granted);
    } finally {
      this.lent -= granted;
      this.admitNext();
    }
  }

  private fits(amount: number): boolean {
    return this.lent === 0 || this.lent + amount <= this.total;
  }

  private admitNext(): void {
    for (const claim of this.claims) {
      if (!this.fits(claim.amount)) return;
      const granted = Math.min(claim.amount, this.total);
      this.claims.delete(claim);
      this.lent += granted;
      claim.admit(granted);
    }
  }
}
