import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  type Client,
  GatewayCloseCodes as Close,
  DiscordAPIError,
  Events,
  Routes,
  Status,
} from "discord.js";
import { HostError, messageOf, SettingsError } from "../runtime/errors.js";
import type { Settings } from "../runtime/settings.js";
import type { Logger } from "./log.js";

const REMIND_MS = 30_000;
const REFUSED_TOKEN =
  "Discord refused DISCORD_TOKEN. Reset the token under Bot in the Developer Portal, and set the new one.";

const CLOSE_CAUSES: Record<number, string> = {
  [Close.AuthenticationFailed]: REFUSED_TOKEN,
  [Close.InvalidShard]: "Discord refused the shard. Check SHARD_COUNT and SHARD_IDS.",
  [Close.ShardingRequired]: "The bot is in too many servers for its shards. Raise SHARD_COUNT, or unset it.",
  [Close.InvalidAPIVersion]: "Discord no longer takes this API version. Upgrade Slidewise.",
  [Close.InvalidIntents]: "Discord refused the intents as invalid. Upgrade Slidewise.",
  [Close.DisallowedIntents]: "Discord disallowed the intents, though Slidewise asks for none. Check DISCORD_API_URL.",
};

/** Resolves when the gateway closes for good. discord.js would stay up, connected to nothing. */
export function fatalClose(client: Client): Promise<HostError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }, shard) =>
      resolve(
        new SettingsError(
          `${CLOSE_CAUSES[code] ?? "The gateway closed for good."} (Shard ${shard}, close code ${code}.)`,
        ),
      ),
    );
  });
}

/**
 * Using up the day's logins resets the token. Once half are gone, each start waits its share of the time that is left,
 * so no crash loop can spend the rest, whatever restarts the process.
 */
export function loginDelayMs(limit: APIGatewayBotInfo["session_start_limit"], shards: number): number {
  if (limit.remaining > limit.total / 2) return 0;
  return Math.ceil(limit.reset_after / Math.max(1, Math.floor(limit.remaining / shards) - 1));
}

export async function logIn(client: Client, token: string, settings: Settings, log: Logger): Promise<void> {
  client.rest.setToken(token);
  const where = settings.DISCORD_API_URL ? "DISCORD_API_URL" : "this machine's network";
  let reminder: NodeJS.Timeout | undefined;
  try {
    const gateway = (await client.rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    // All shards of all processes draw on the same logins.
    const delayMs = loginDelayMs(gateway.session_start_limit, settings.SHARD_COUNT ?? gateway.shards);
    if (delayMs > 0) {
      log.warn(
        `Only ${gateway.session_start_limit.remaining} logins are left today; waiting ${Math.ceil(delayMs / 1000)} s`,
      );
      await sleep(delayMs);
    }
    // discord.js tries a gateway that it cannot reach for ever, and says nothing.
    reminder = setInterval(() => {
      const ready = client.ws.shards.filter(({ status }) => status === Status.Ready).size;
      log.warn(`Still connecting to ${gateway.url}, with ${ready} shards ready. If that stays so, check ${where}`);
    }, REMIND_MS).unref();
    await client.login(token);
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new SettingsError(REFUSED_TOKEN);
    throw new HostError(`Cannot connect to Discord: ${messageOf(error)}. Check ${where}.`);
  } finally {
    clearInterval(reminder);
  }
}
