import { LRUCache } from "lru-cache";
import type { Request } from "../app/request.js";
import type { Press } from "../view/buttons.js";

const WITHIN_MS = 60_000;

/**
 * Tells a press that repeats the player's last request. Memory is enough for this: all the presses on one message come
 * to one process.
 */
export class DoubleTaps {
  private readonly last = new LRUCache<string, { tap: string; key: string }>({ max: 10_000, ttl: WITHIN_MS });

  /** Call for every request. `press` is given only where a repeat would do harm. */
  repeats({ playerId, key }: Request, messageKey?: string, press?: Press): boolean {
    const tap = press && JSON.stringify([messageKey, press]);
    if (tap && this.last.get(playerId)?.tap === tap) return true;
    if (tap) this.last.set(playerId, { tap, key });
    else this.last.delete(playerId);
    return false;
  }

  /** A press that failed may be tried again. */
  forget({ playerId, key }: Request): void {
    if (this.last.get(playerId)?.key === key) this.last.delete(playerId);
  }
}
