import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  type ClientOptions,
  DefaultRestOptions,
  Options,
  type RateLimitData,
  type RESTOptions,
  Status,
} from "discord.js";
import { Agent } from "undici";
import { messageOf } from "../runtime/errors.js";
import type { Settings } from "../runtime/settings.js";
import type { Logger } from "./log.js";

/** Of the 429s that replies meet, one in this time is logged. */
const QUIET_MS = 60_000;
const SHORTEST_WAIT_MS = 1_000;
/**
 * With no bound, each burst of an overload opens hundreds more. Opening them, and looking through them for a free one,
 * then takes the time that would have ended the overload.
 */
const MOST_CONNECTIONS = 512;

function shardOptions({ SHARD_COUNT, SHARD_IDS }: Settings): Pick<ClientOptions, "shards" | "shardCount"> {
  if (!SHARD_COUNT) return { shards: "auto" };
  return { shardCount: SHARD_COUNT, shards: SHARD_IDS ?? Array.from({ length: SHARD_COUNT }, (_, id) => id) };
}

export function createClient(settings: Settings, log: Logger): Client {
  return new Client({
    ...shardOptions(settings),
    // Commands and buttons arrive without any.
    intents: [],
    allowedMentions: { parse: [] },
    // Each interaction brings all that we read, and cached users and messages would only grow.
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
      DMMessageManager: 0,
    }),
    rest: {
      ...(settings.DISCORD_API_URL && { api: settings.DISCORD_API_URL }),
      agent: new Agent({ connections: MOST_CONNECTIONS }),
      // Discord exempts interaction routes from its 50 a second, but discord.js would count their edits.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // It keeps a handler for each interaction's token, by default for an hour.
      handlerSweepInterval: 5_000,
      // The only hook that sees every 429: the `rateLimited` event misses one that has just a Retry-After.
      rejectOnRateLimit: rateLimitLogger(log),
      makeRequest,
    },
  });
}

/**
 * discord.js sends any request again after a 5xx, a timeout or a reset. But a follow-up may have been posted all the
 * same, and has no nonce by which Discord would know it again. So it fails with an error that discord.js does not retry.
 */
const makeRequest: RESTOptions["makeRequest"] = async (url, init) => {
  const sent = DefaultRestOptions.makeRequest(url, init);
  if (init.method !== "POST" || !url.includes("/webhooks/")) return sent;
  const inDoubt = (why: string): never => {
    // discord.js looks for this word in the message too.
    throw new Error(`A follow-up may not have been posted (${why.replaceAll("ECONNRESET", "reset")})`);
  };
  const response = await sent.catch((error) => inDoubt(messageOf(error)));
  if (response.status < 500) return response;
  // An unread body would keep its connection.
  await response.text().catch(() => {});
  return inDoubt(`status ${response.status}`);
};

/** discord.js waits out a rate limit in silence, however long. This says so, and rejects nothing. */
function rateLimitLogger(log: Logger): (limit: RateLimitData) => Promise<false> {
  let quietUntil = 0;
  return async ({ route, retryAfter }) => {
    const isReply = /^\/(interactions|webhooks)\//.test(route);
    if (isReply && performance.now() < quietUntil) return false;
    if (isReply) quietUntil = performance.now() + QUIET_MS;
    const waitMs = isReply ? retryAfter : Math.max(retryAfter, SHORTEST_WAIT_MS);
    log.warn(`Discord's rate limit (429) holds back ${route}; waiting ${Math.ceil(waitMs / 1000)} s`);
    // With no Retry-After it would try again at once, and enough 429s get the machine's address blocked.
    if (waitMs > retryAfter) await sleep(waitMs - retryAfter);
    return false;
  };
}

/** `isReady` alone stays true after the gateway is lost. */
export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready);
}
