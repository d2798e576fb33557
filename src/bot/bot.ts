import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, Events } from "discord.js";
import { type Location, openApp } from "../app/open.js";
import type { App } from "../app/request.js";
import type { HostError } from "../runtime/errors.js";
import type { Settings } from "../runtime/settings.js";
import { removeLeftoverUploads } from "../uploads/index.js";
import { Ages } from "./ages.js";
import { setUpApplication } from "./application.js";
import { createClient, isConnected } from "./client.js";
import { DayCards } from "./day-cards.js";
import { Dispatcher } from "./dispatcher.js";
import type { Logger } from "./log.js";
import { fatalClose, logIn } from "./login.js";
import { createMetrics } from "./metrics.js";
import { startMonitor } from "./monitor.js";
import { Posters } from "./posters.js";
import { noteThreads } from "./posting.js";
import { complete, isServed } from "./request.js";

const SWEEP_EVERY_MS = 60 * 60_000;
/** The shipped service files allow 30 s before they kill the process. */
const DRAIN_MS = 25_000;

export interface BotOptions {
  readonly token: string;
  readonly settings: Settings;
  readonly database: Location;
  readonly log: Logger;
  /** Whether to print the invite links, which mean nothing on a stand-in's application. */
  readonly invite?: boolean;
  /** Ends the wait for the login and the commands. The caller then stops the bot. */
  readonly stopAsked?: Promise<undefined>;
  /** The clock until Discord's own is known. */
  readonly now?: () => number;
  /** The clock for waits and rate limits, which must never jump. */
  readonly monotonic?: () => number;
  readonly random?: App["random"];
  /** Starts the web board on the same app. The bot gives out links to its `url`, and closes it when it stops. */
  readonly web?: (app: App) => Promise<{ readonly url: string; close(): Promise<void> }>;
}

export interface Bot {
  readonly app: App;
  readonly monitorPort?: number;
  /** Resolves if the gateway closes for good. */
  readonly failure: Promise<HostError>;
  /** Finishes what is in flight, then lets go of everything. */
  stop(): Promise<void>;
}

/** Resolves once the bot is connected and its commands are registered. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { settings, log, now = Date.now, monotonic = () => performance.now() } = options;
  const ages = new Ages(monotonic);
  const { app, checkHealth, close } = await openApp({ ...options, now: () => ages.discordNow() ?? now() });
  const web = await options.web?.(app).catch(async (error) => {
    await close();
    throw error;
  });
  const metrics = createMetrics(app.solver);
  const dispatcher = new Dispatcher(app, { ...settings, WEB_URL: web?.url }, log, metrics, ages, monotonic);
  const client = createClient(settings, log);
  listen(client, dispatcher, log);
  const posters = new Posters(app, new DayCards(app, client, log, web !== undefined), (error) => {
    metrics.errors.inc({ stage: "background" });
    log.error({ err: error }, "Could not keep up the cards of the day");
  });
  const failure = fatalClose(client);
  const stopping = new AbortController();
  const checks = {
    gateway: () => isConnected(client) && !stopping.signal.aborted,
    database: checkHealth,
  };
  const monitor =
    settings.PORT === undefined
      ? undefined
      : await startMonitor(settings.PORT, settings.HTTP_HOST, checks, metrics.registry, log);
  const monitorPort = (monitor?.address() as AddressInfo | undefined)?.port;
  if (monitor) log.info(`Serving /healthz and /metrics on ${settings.HTTP_HOST}:${monitorPort}`);
  const sweeping = setInterval(removeLeftoverUploads, SWEEP_EVERY_MS).unref();
  await removeLeftoverUploads();

  const stop = async (): Promise<void> => {
    if (stopping.signal.aborted) return;
    stopping.abort();
    clearInterval(sweeping);
    await Promise.race([
      Promise.all([dispatcher.drain(), posters.stop(), web?.close()]),
      sleep(DRAIN_MS, undefined, { ref: false }),
    ]);
    monitor?.close().closeAllConnections();
    await Promise.all([client.destroy(), close()]);
  };

  const connect = async (): Promise<void> => {
    // A close code says more than the error with which the login then fails.
    const closed = await Promise.race([failure, logIn(client, options.token, settings, log)]);
    if (closed) throw closed;
    const { invite } = options;
    await setUpApplication({ client, log, invite, guildId: settings.DISCORD_GUILD_ID, stopping: stopping.signal });
    posters.start(client);
    if (!stopping.signal.aborted) log.info({ shards: client.options.shards }, "Ready");
  };
  try {
    await Promise.race([connect(), options.stopAsked ?? new Promise(() => {})]);
  } catch (error) {
    await stop();
    throw error;
  }
  return { app, monitorPort, failure, stop };
}

function listen(client: Client, dispatcher: Dispatcher, log: Logger): void {
  noteThreads(client);
  client.on(Events.InteractionCreate, (interaction) => {
    if (isServed(interaction)) dispatcher.receive(interaction);
    if (interaction.isAutocomplete())
      complete(interaction).catch((error) => log.debug({ err: error }, "A suggestion was lost"));
    // discord.js caches each DM channel, and has no limit for that cache.
    client.channels.cache.clear();
  });
  client.on(Events.Error, (error) => log.error({ err: error }, "The Discord client failed"));
  client.on(Events.ShardError, (error, shard) => log.debug({ err: error, shard }, "The gateway failed"));
  client.on(
    Events.ShardReconnecting,
    (shard) => client.isReady() && log.warn({ shard }, "Reconnecting to the gateway"),
  );
}
