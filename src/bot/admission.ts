import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { timeSlices } from "../runtime/yield.js";

/** Requests between admission and the end of their reply. This bounds every queue further in. */
export const MOST_UNDER_WAY = { inAll: 1_024, perPlayer: 128 };
/** Half of Discord's 3 s. After a longer wait a reply needs an acknowledgement first, which slows the queue further. */
export const LONGEST_WAIT_MS = 1_500;
/** Fewer waiting players than this say nothing of how fast the process can go. */
const CROWD = 32;
/** Nor does a crowd that has lasted less than this. */
const GAUGING_MS = 500;
/** So many may wait through a start or a pause, in which the pace says little. Only more are a sign of overload. */
export const GRACE = 320;
/** Pictures are given up at this share of the queue at which players are turned away. */
const STRAIN = 2 / 3;

/** A spell in which the queue stays long. */
interface Crowd {
  readonly since: number;
  /** When players have lately left the queue. */
  readonly leftAt: number[];
  /** True once pictures have been given up. */
  isStrain?: boolean;
  /** True once a request has been turned away. */
  isOverload?: boolean;
}

/**
 * Decides which requests the process takes on, and when each starts. Capacity is not a setting: it is the pace at which
 * the queue has lately moved, whether the processor or the database sets it.
 */
export class Admission {
  private readonly nextSlice = timeSlices();
  /** Each player has one place in the queue, so that nobody waits for another's burst. */
  private readonly places = new KeyedMutex();
  private queued = 0;
  private crowd?: Crowd;
  private readonly counts = new Map<string, number>();
  private total = 0;

  constructor(private readonly now: () => number) {}

  hasRoomFor(playerId: string): boolean {
    const own = this.counts.get(playerId) ?? 0;
    return this.total < MOST_UNDER_WAY.inAll && own < MOST_UNDER_WAY.perPlayer && !this.wouldWaitTooLong();
  }

  /** True from when the queue nears its limit until it has cleared. Boards then go out in text, which costs less. */
  isStrained(): boolean {
    const { crowd } = this;
    if (crowd) crowd.isStrain ||= this.queued > STRAIN * Math.max(this.roomIn(crowd), GRACE);
    return crowd?.isStrain ?? false;
  }

  /** The request is under way until `serve` ends. */
  async admit(playerId: string, serve: () => Promise<void>): Promise<void> {
    this.count(playerId, 1);
    await serve().finally(() => this.count(playerId, -1));
  }

  /** Runs the fast part of a request. A player's run one at a time, in the order of these calls. */
  queue<Value>(playerId: string, work: () => Promise<Value>): Promise<Value> {
    return this.places.run(playerId, async () => {
      if (++this.queued >= CROWD) this.crowd ??= { since: this.now(), leftAt: [] };
      await this.nextSlice();
      return work().finally(() => {
        if (--this.queued < CROWD) this.crowd = undefined;
        this.crowd?.leftAt.push(this.now());
      });
    });
  }

  /**
   * True if more are queued than will leave in the time that a newcomer may wait. The first in line's own wait would
   * tell too late: by the time that it is long, the last in line faces twice as much.
   */
  private wouldWaitTooLong(): boolean {
    const { crowd } = this;
    if (!crowd) return false;
    const isFull = this.queued > Math.max(this.roomIn(crowd), crowd.isOverload ? 0 : GRACE);
    crowd.isOverload ||= isFull;
    return isFull;
  }

  /** How many will leave the queue in the longest wait, at its pace of late. */
  private roomIn({ since, leftAt }: Crowd): number {
    const now = this.now();
    if (now - since < GAUGING_MS) return Number.POSITIVE_INFINITY;
    const from = Math.max(since, now - LONGEST_WAIT_MS);
    while (leftAt[0] < from) leftAt.shift();
    return (leftAt.length / (now - from)) * LONGEST_WAIT_MS;
  }

  private count(playerId: string, change: number): void {
    const own = (this.counts.get(playerId) ?? 0) + change;
    if (own > 0) this.counts.set(playerId, own);
    else this.counts.delete(playerId);
    this.total += change;
  }
}
