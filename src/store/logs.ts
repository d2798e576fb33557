import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { LRUCache } from "lru-cache";
import { restoreMoves } from "../notation/write.js";
import type { LoggedAction } from "../puzzle/game.js";
import type { Database } from "./schema.js";

type Log = readonly LoggedAction[];
type LogColumn = AliasedRawBuilder<string | null, "log">;

/** About 10 MB. */
const MAX_KNOWN_ACTIONS = 50_000;
/** A shorter log costs little to read whole, and most games end before this. */
export const MIN_KEPT_ACTIONS = 40;

const caches = new WeakMap<Database, LRUCache<string, Log>>();

/** A game's log as one text, which costs far less to fetch than a row for each action. No field holds a space. */
export function logColumn(from: RawBuilder<unknown> = sql`0`): LogColumn {
  return sql<string | null>`(
    select string_agg(kind || ' ' || moves || ' ' || at || ' ' || request_id, ' ' order by seq)
    from actions where game_id = games.id and seq >= ${from}
  )`.as("log");
}

export function logOf(text: string | null): Log {
  const fields = text?.split(" ") ?? [];
  const log: LoggedAction[] = [];
  for (let at = 0; at < fields.length; at += 4) {
    const kind = fields[at] as LoggedAction["kind"];
    log.push({ kind, moves: restoreMoves(fields[at + 1]), at: Number(fields[at + 2]), requestId: fields[at + 3] });
  }
  return log;
}

/**
 * Reads only the ends of logs that were read lately, so that a long game costs the database no more than a short one.
 * A log only grows, so what was read still holds if its last action is still in its place.
 */
export class LogEnds {
  private readonly cache: LRUCache<string, Log>;
  private readonly known: ReadonlyMap<string, Log>;

  constructor(db: Database, gameIds: readonly string[]) {
    this.cache = caches.get(db) ?? new LRUCache({ maxSize: MAX_KNOWN_ACTIONS, sizeCalculation: (log) => log.length });
    caches.set(db, this.cache);
    this.known = new Map(gameIds.map((id) => [id, this.cache.get(id) ?? []]));
  }

  /** Each log from its last known action on. */
  column(): LogColumn {
    const cases = [...this.known].map(([id, log]) => sql`when ${id} then cast(${log.length - 1} as integer)`);
    return logColumn(sql`case games.id ${sql.join(cases, sql` `)} end`);
  }

  /** Undefined if the database has gone back, as after a failover. The next read then takes the whole log. */
  whole(gameId: string, text: string | null): Log | undefined {
    const [known, end] = [this.known.get(gameId) ?? [], logOf(text)];
    if (known.length > 0 && known[known.length - 1].requestId !== end[0]?.requestId) {
      this.cache.delete(gameId);
      return undefined;
    }
    const log = known.slice(0, -1).concat(end);
    if (log.length >= MIN_KEPT_ACTIONS) this.cache.set(gameId, log);
    return log;
  }
}
