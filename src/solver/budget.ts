/** What a search knows so far. */
export interface Progress {
  /** Proven: no solution is shorter. */
  readonly lowerBound: number;
  /** Of the best solution yet, if there is one. */
  readonly length?: number;
}

/** Stages of a search each report what they know; together that is the highest bound and the shortest length. */
export function onlyNews(tell: (news: Progress) => void): (progress: Progress) => void {
  let [bound, best] = [-1, Infinity];
  return ({ lowerBound, length = Infinity }) => {
    if (lowerBound <= bound && length >= best) return;
    [bound, best] = [Math.max(bound, lowerBound), Math.min(best, length)];
    tell(best < Infinity ? { lowerBound: bound, length: best } : { lowerBound: bound });
  };
}

export interface Terms {
  readonly seconds: number;
  /** The most memory that the search may hold, beyond the pattern tables. Without it, only its own limits apply. */
  readonly bytes?: number;
  /** The milliseconds that the search may take after all. It is asked afresh at every look at the clock. */
  readonly allowedMs?: () => number;
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * What one search may spend. Its time can be cut short while it runs, to share a worker or to cancel it, so a search
 * asks `isSpent()` every few milliseconds and never keeps a deadline of its own.
 */
export class Budget {
  static readonly UNLIMITED = Budget.of({ seconds: Infinity });

  readonly bytes: number;
  /** On the clock of `performance.now()`. */
  private readonly end: () => number;
  private readonly listener: Terms["onProgress"];

  /** The time runs from this call. */
  static of({ seconds, bytes = Infinity, allowedMs = () => Infinity, onProgress }: Terms): Budget {
    const began = performance.now();
    return new Budget(() => began + Math.min(seconds * 1000, allowedMs()), bytes, onProgress);
  }

  private constructor(end: () => number, bytes: number, listener: Terms["onProgress"]) {
    this.end = end;
    this.bytes = bytes;
    this.listener = listener;
  }

  isSpent(): boolean {
    return performance.now() >= this.end();
  }

  millisecondsLeft(): number {
    return Math.max(0, this.end() - performance.now());
  }

  /** A budget for one stage: a share of the time that is left, and at most `mostMs`. It shrinks if this one is cut. */
  share(share: number, mostMs = Infinity): Budget {
    const began = performance.now();
    return new Budget(() => began + Math.min((this.end() - began) * share, mostMs), this.bytes, this.listener);
  }

  /** The same budget, less memory that is already in use. */
  without(bytes: number): Budget {
    return new Budget(this.end, Math.max(0, this.bytes - bytes), this.listener);
  }

  /** The same budget for a search of some other board, whose progress would mislead. */
  silent(): Budget {
    return new Budget(this.end, this.bytes, undefined);
  }

  /** Call it when the bound rises or a shorter solution turns up. Repeats and older news do no harm. */
  report(progress: Progress): void {
    this.listener?.(progress);
  }
}
