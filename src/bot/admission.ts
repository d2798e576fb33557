import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { timeSlices } from "../runtime/yield.js";

/** Requests between admission and the end of their reply. This bounds every queue further in. */
export const MOST_UNDER_WAY = { inAll: 512, perPlayer: 128 };
/** The main thread is behind when so many players have waited so long for it. One pause alone is not overload. */
export const BEHIND = { players: 32, ms: 500 };

/**
 * Decides which requests the process takes on, and when each may start. Capacity is not a setting: it is reached when
 * requests pile up, whether for the processor, the database or Discord.
 */
export class Admission {
  private readonly nextSlice = timeSlices();
  /** When each player who waits for the main thread began to, the earliest first. */
  private readonly waiting = new Map<string, number>();
  /** Each player has one place in that queue, so that nobody waits for another's burst. */
  private readonly places = new KeyedMutex();
  private readonly counts = new Map<string, number>();
  private total = 0;

  constructor(private readonly now: () => number) {}

  hasRoomFor(playerId: string): boolean {
    const [since] = this.waiting.values();
    const isBehind = this.waiting.size >= BEHIND.players && this.now() - since > BEHIND.ms;
    const own = this.counts.get(playerId) ?? 0;
    return !isBehind && this.total < MOST_UNDER_WAY.inAll && own < MOST_UNDER_WAY.perPlayer;
  }

  /** A player's requests start in the order of these calls. */
  async admit(playerId: string, serve: (mayStart: Promise<void>) => Promise<void>): Promise<void> {
    this.count(playerId, 1);
    try {
      await serve(this.places.run(playerId, () => this.waitForThread(playerId)));
    } finally {
      this.count(playerId, -1);
    }
  }

  private async waitForThread(playerId: string): Promise<void> {
    this.waiting.set(playerId, this.now());
    await this.nextSlice();
    this.waiting.delete(playerId);
  }

  private count(playerId: string, change: number): void {
    const own = (this.counts.get(playerId) ?? 0) + change;
    if (own > 0) this.counts.set(playerId, own);
    else this.counts.delete(playerId);
    this.total += change;
  }
}
