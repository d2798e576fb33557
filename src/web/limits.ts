// docs/web.md states these.

export const LIMITS = {
  /** The largest batch takes about 11,000. */
  messageBytes: 16 * 1024,
  /** Of one player, over all their pages. A page sends at most 20 batches a second. */
  messages: { perSecond: 40, burst: 400 },
  /** The fastest solvers reach about 30 a second. The burst is for a page that has been offline. */
  moves: { perSecond: 100, burst: 2_000 },
  /** Hints, deals, restarts, replays, and pages opened: all that costs more than a move. */
  asks: { perSecond: 3, burst: 60 },
  /** One more closes the player's oldest. */
  pagesPerPlayer: 8,
  pages: 2_000,
  /** Connections that have yet to say who they are. One more closes the oldest, so idle ones keep nobody out. */
  strangers: 500,
  helloMs: 10_000,
  /** A page that misses one of these pings is gone. */
  heartbeatMs: 30_000,
  /** A page that leaves so much unread is cut off. It connects again, and starts afresh. */
  backlogBytes: 2 * 2 ** 20,
};

export type Limits = typeof LIMITS;
