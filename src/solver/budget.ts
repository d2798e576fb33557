import type { Position } from "./position.js";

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

/** A part of a search that any thread can do, always with the same result. It is plain data. */
export interface Piece {
  readonly kind: string;
  readonly start: Position;
}

/** Other threads that work ahead for a search. */
export interface Crew {
  firstOf<Kind extends Piece, Result>(
    pieces: readonly Kind[],
    perform: (piece: Kind) => Result | undefined,
    budget: Budget,
  ): Result | undefined;
}

export interface Terms {
  readonly seconds: number;
  /** The most memory that the search may hold, beyond the pattern tables. Without it, only its own limits apply. */
  readonly bytes?: number;
  /** The milliseconds that the search may take after all. It is asked afresh at every look at the clock. */
  readonly allowedMs?: () => number;
  readonly onProgress?: (progress: Progress) => void;
  readonly crew?: Crew;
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
  private readonly crew: Crew | undefined;

  /** The time runs from this call. */
  static of({ seconds, bytes = Infinity, allowedMs = () => Infinity, onProgress, crew }: Terms): Budget {
    const began = performance.now();
    return new Budget(() => began + Math.min(seconds * 1000, allowedMs()), bytes, onProgress, crew);
  }

  private constructor(end: () => number, bytes: number, listener: Terms["onProgress"], crew?: Crew) {
    this.end = end;
    this.bytes = bytes;
    this.listener = listener;
    this.crew = crew;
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
    return new Budget(
      () => began + Math.min((this.end() - began) * share, mostMs),
      this.bytes,
      this.listener,
      this.crew,
    );
  }

  /** The same budget, less memory that is already in use. */
  without(bytes: number): Budget {
    return new Budget(this.end, Math.max(0, this.bytes - bytes), this.listener, this.crew);
  }

  /** The same budget for a search of some other board, whose progress would mislead. */
  silent(): Budget {
    return new Budget(this.end, this.bytes, undefined, this.crew);
  }

  /** The same budget, on this thread only. */
  alone(): Budget {
    return new Budget(this.end, this.bytes, this.listener);
  }

  /**
   * The result of the first of the pieces, or undefined if `perform` stopped short or time ran out. The others are
   * those that will be asked for next. A crew works ahead on them, and so may this thread while it waits for the first.
   */
  firstOf<Kind extends Piece, Result>(
    pieces: readonly Kind[],
    perform: (piece: Kind) => Result | undefined,
  ): Result | undefined {
    return this.crew ? this.crew.firstOf(pieces, perform, this) : perform(pieces[0]);
  }

  /** Call it when the bound rises or a shorter solution turns up. Repeats and older news do no harm. */
  report(progress: Progress): void {
    this.listener?.(progress);
  }
}
