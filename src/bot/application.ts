import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIApplication,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  DiscordAPIError,
  Events,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import pMap from "p-map";
import { COMMANDS } from "../../commands/index.js";
import { SettingsError } from "../runtime/errors.js";
import type { Logger } from "./log.js";
import { CommandList, installTypes } from "./register.js";

const RETRY_MS = { first: 30_000, longest: 60 * 60_000 };
/** Each server costs a request at every start, so a larger bot does not search them for leftover commands. */
const SEARCHED_SERVERS = 100;
/** Clearing one takes two requests, and Discord allows a bot 50 a second. Our client does not count them itself. */
const SERVER_EVERY_MS = 60;
const DEFINITIONS = COMMANDS.map(({ definition }) => definition);

export interface SetUp {
  readonly client: Client;
  readonly log: Logger;
  /** The development server, if the commands are for that alone. */
  readonly guildId?: string;
  readonly invite?: boolean;
  readonly stopping: AbortSignal;
}

/**
 * Checks the application's settings at Discord, and registers its commands. The bot serves on if that fails, since
 * the commands are most likely there from the last start.
 */
export async function setUpApplication(setUp: SetUp, retryMs = RETRY_MS.first): Promise<void> {
  const { log, guildId, stopping } = setUp;
  try {
    await register(setUp, await fetchApplication(setUp));
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    if (error instanceof DiscordAPIError && error.status === 403 && guildId) {
      throw new SettingsError("The bot is not in the server that DISCORD_GUILD_ID names. Add it with the link above.");
    }
    if (isLasting(error)) {
      log.error({ err: error }, "Discord refused the commands, so any earlier ones stay. Mend the cause, then restart");
      return;
    }
    log.error({ err: error }, `Could not register the commands; trying again in ${retryMs / 1000} s`);
    sleep(retryMs, undefined, { signal: stopping })
      .then(() => setUpApplication(setUp, Math.min(2 * retryMs, RETRY_MS.longest)))
      .catch((again) => stopping.aborted || log.error({ err: again }, "Gave up registering the commands"));
  }
}

/** Discord would refuse the same request again. An outage is not a `DiscordAPIError`, and the daily limit passes. */
function isLasting(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError && error.code !== RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached
  );
}

async function fetchApplication({ client }: SetUp): Promise<APIApplication> {
  const application = (await client.rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new SettingsError(
      "The application has an Interactions Endpoint URL, so Discord sends every command there and none to this bot. Clear it under General Information in the Developer Portal.",
    );
  }
  return application;
}

async function register(setUp: SetUp, application: APIApplication): Promise<void> {
  const { client, log, guildId, invite } = setUp;
  if (invite) for (const type of installTypes(application)) log.info(invitation(application, type));
  const changed = await new CommandList(client.rest, application, guildId).replace(DEFINITIONS);
  log.info(changed ? "Registered the commands" : "The commands are up to date");
  await (guildId ? warnOfGlobalCommands(setUp, application) : removeServerCommands(setUp, application));
}

function invitation({ id }: APIApplication, type: ApplicationIntegrationType): string {
  const link = `https://discord.com/oauth2/authorize?client_id=${id}`;
  return type === ApplicationIntegrationType.GuildInstall
    ? `Add the bot to a server: ${link}&scope=bot+applications.commands&permissions=0`
    : `Add the bot to your own account: ${link}&scope=applications.commands&integration_type=1`;
}

/** They are not removed, since every other server may be using them. */
async function warnOfGlobalCommands({ client, log }: SetUp, application: APIApplication): Promise<void> {
  const global = await new CommandList(client.rest, application).fetch();
  if (!global.some(({ type }) => type === ApplicationCommandType.ChatInput)) return;
  log.warn(
    "The application has global commands too, so each shows twice in the server that DISCORD_GUILD_ID names. Unset it, or develop with an application of its own",
  );
}

/** Commands that an earlier run registered in a development server would show beside the global ones. */
async function removeServerCommands({ client, log, stopping }: SetUp, application: APIApplication): Promise<void> {
  let nextAt = 0;
  const clearing = new Set<string>();
  const clear = async (guildId: string): Promise<void> => {
    if (clearing.has(guildId) || stopping.aborted) return;
    clearing.add(guildId);
    const waitMs = Math.max(0, nextAt - performance.now());
    nextAt = performance.now() + waitMs + SERVER_EVERY_MS;
    await sleep(waitMs);
    try {
      const removed = await new CommandList(client.rest, application, guildId).replace([]);
      if (removed) log.info(`Removed the commands left in server ${guildId}, where each showed twice`);
    } catch (error) {
      // A server that has not allowed our commands has none.
      if (error instanceof DiscordAPIError && error.status === 403) return;
      log.warn({ err: error }, `Could not look for commands left in server ${guildId}`);
    } finally {
      clearing.delete(guildId);
    }
  };
  // A leftover that the search misses gives itself away when someone uses it.
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isCommand() && interaction.commandGuildId) void clear(interaction.commandGuildId);
  });
  const servers = client.guilds.cache;
  if (servers.size <= SEARCHED_SERVERS) await pMap(servers.keys(), clear, { concurrency: 4 });
}
