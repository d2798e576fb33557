/** Discord drops an interaction that is not acknowledged within this. */
export const DEADLINE_MS = 3_000;
/** The most that two clocks are taken to drift apart: 0.36 s an hour. */
const DRIFT = 1e-4;
const UNKNOWN = { ms: Infinity, at: 0 };

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** Each of Discord's ids holds the time at which it was made, above its lowest 22 bits. */
export function timeOfId(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

export interface Age {
  ms(): number;
  /** Call once Discord has taken its acknowledgement. */
  wasInTime(): void;
}

/**
 * Tells how long ago Discord made an interaction. Its id has that time by Discord's clock, and the host's may be far
 * off. So the quickest arrival so far is taken to have been instant, and the others are measured against it.
 */
export class Ages {
  /** Our clock less Discord's, and when we last knew that. */
  private offset = UNKNOWN;

  /** `now` must be monotonic. */
  constructor(private readonly now: () => number) {}

  /** The time by Discord's clock, once we have heard from it. It errs early, so nothing closes before its time. */
  discordNow(): number | undefined {
    return this.offset === UNKNOWN ? undefined : Math.round(this.now() - this.offset.ms);
  }

  /** Call on arrival. */
  of(createdAt: number): Age {
    const at = this.now();
    const offset = Math.min(at - createdAt, this.offset.ms + (at - this.offset.at) * DRIFT);
    this.offset = { ms: offset, at };
    return {
      ms: () => this.now() - createdAt - offset,
      wasInTime: () => {
        // It seemed too old on arrival, so Discord's clock has been set back.
        if (at - createdAt - offset > DEADLINE_MS) this.offset = UNKNOWN;
      },
    };
  }
}
