import { Client, type ClientOptions, Options, Status } from "discord.js";
import type { Settings } from "../settings.js";

function shardOptions({ SHARD_COUNT, SHARD_IDS }: Settings): Pick<ClientOptions, "shards" | "shardCount"> {
  if (!SHARD_COUNT) return { shards: "auto" };
  return { shardCount: SHARD_COUNT, shards: SHARD_IDS ?? Array.from({ length: SHARD_COUNT }, (_, id) => id) };
}

export function createClient(settings: Settings): Client {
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
      // Discord exempts interaction routes from its 50 a second, but discord.js would count their edits.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // It keeps a handler for each interaction's token, by default for an hour.
      handlerSweepInterval: 5_000,
    },
  });
}

/** `isReady` alone stays true after the gateway is lost. */
export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready);
}
