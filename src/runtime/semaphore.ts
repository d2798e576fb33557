interface Claim {
  readonly amount: number;
  admit(granted: number): void;
}

/** A loan of what nobody else needs. */
interface SpareLoan {
  readonly amount: number;
  readonly recall: AbortController;
}

/** Something scarce, such as threads or bytes, lent out in order of asking. Callers bound how many may wait. */
export class Semaphore {
  private total: number;
  private readonly half: number;
  private readonly makeRoom?: () => Promise<void>;
  private lent = 0;
  private readonly claims = new Set<Claim>();
  private readonly spareClaims = new Set<Claim>();
  private readonly spareLoans = new Set<SpareLoan>();

  /** `makeRoom` runs before the work of a claim for more than half of the total. */
  constructor(total: number, makeRoom?: () => Promise<void>) {
    this.total = total;
    this.half = total / 2;
    this.makeRoom = makeRoom;
  }

  /** The most that one borrower can have. */
  get capacity(): number {
    return this.total;
  }

  get used(): number {
    return this.lent;
  }

  /** Whether a claim would be met with no wait but for a recall. */
  hasRoomFor(amount: number): boolean {
    return this.claims.size === 0 && this.fits(amount, this.lent - sumOf(this.spareLoans));
  }

  /** Takes a part away for good. */
  shrink(amount: number): void {
    this.total -= amount;
  }

  /** Runs `work` once `amount` is free. A claim for more than there is runs alone, and is granted all of it. */
  async lend<Value>(amount: number, work: (granted: number) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    const granted = await this.claim(this.claims, amount, signal);
    try {
      if (this.makeRoom && amount > this.half) await this.makeRoom();
      return await work(granted);
    } finally {
      this.giveBack(granted);
    }
  }

  /**
   * Runs `work` on an amount that nobody else needs. When somebody does, `stop` aborts, and the work must return soon.
   * It is run again when the amount is spare again, until it returns unasked or `until` aborts, which stops it too.
   */
  async whileSpare(amount: number, work: (stop: AbortSignal) => Promise<void>, until: AbortSignal): Promise<void> {
    while (await this.claim(this.spareClaims, amount, until).catch(() => 0)) {
      const loan = { amount, recall: new AbortController() };
      this.spareLoans.add(loan);
      try {
        // A claim may have come since this one was admitted.
        this.admitNext();
        await work(AbortSignal.any([until, loan.recall.signal]));
      } finally {
        this.spareLoans.delete(loan);
        this.giveBack(amount);
      }
      if (!loan.recall.signal.aborted) return;
    }
  }

  private claim(line: Set<Claim>, amount: number, signal?: AbortSignal): Promise<number> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => {
        line.delete(claim);
        reject(signal?.reason);
        this.admitNext();
      };
      const admit = (granted: number): void => {
        signal?.removeEventListener("abort", giveUp);
        line.delete(claim);
        this.lent += granted;
        resolve(granted);
      };
      const claim = { amount, admit };
      signal?.addEventListener("abort", giveUp, { once: true });
      line.add(claim);
      this.admitNext();
    });
  }

  private giveBack(amount: number): void {
    this.lent -= amount;
    this.admitNext();
  }

  private fits(amount: number, lent = this.lent): boolean {
    return lent === 0 || lent + amount <= this.total;
  }

  private admitNext(): void {
    for (const claim of this.claims) {
      if (!this.fits(claim.amount)) break;
      claim.admit(Math.min(claim.amount, this.total));
    }
    if (this.claims.size === 0) {
      for (const claim of this.spareClaims) if (this.lent + claim.amount <= this.total) claim.admit(claim.amount);
    } else if (this.spareLoans.size > 0) this.recallFor(sumOf(this.claims));
  }

  /** Always in the same order, so that asking twice recalls no more than asking once. */
  private recallFor(amount: number): void {
    let { lent } = this;
    for (const loan of this.spareLoans) {
      if (this.fits(amount, lent)) return;
      lent -= loan.amount;
      loan.recall.abort();
    }
  }
}

function sumOf(parts: ReadonlySet<{ readonly amount: number }>): number {
  let sum = 0;
  for (const { amount } of parts) sum += amount;
  return sum;
}
