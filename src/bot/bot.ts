import { randomInt } from "node:crypto";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, Events } from "discord.js";
import type { App } from "../app/turn.js";
import type { HostError } from "../runtime/errors.js";
import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { Semaphore } from "../runtime/semaphore.js";
import type { Settings } from "../runtime/settings.js";
import { Solver } from "../solver/solver.js";
import { expire } from "../store/expiry.js";
import { healthCheck } from "../store/health.js";
import { describeLocation, type Location, openDatabase } from "../store/open.js";
import { removeLeftoverUploads } from "../uploads/index.js";
import { setUpApplication } from "./application.js";
import { createClient, isConnected } from "./client.js";
import { Dispatcher } from "./dispatcher.js";
import type { Logger } from "./log.js";
import { fatalClose, logIn } from "./login.js";
import { createMetrics } from "./metrics.js";
import { startMonitor } from "./monitor.js";
import { complete, isServed } from "./request.js";

const EXPIRE_EVERY_MS = 60 * 60_000;
/** The shipped service files allow 30 s before they kill the process. */
const DRAIN_MS = 25_000;
/** What pattern tables, searches and uploads hold together. With the rest, the process stays under 450 MB. */
const SHARED_BYTES = 160 * 2 ** 20;

export interface BotOptions {
  readonly token: string;
  readonly settings: Settings;
  readonly database: Location;
  readonly log: Logger;
  /** Whether to print the invite links, which mean nothing on a stand-in's application. */
  readonly invite?: boolean;
  readonly now?: () => number;
  /** The clock for waits and rate limits, which must never jump. */
  readonly monotonic?: () => number;
  readonly random?: App["random"];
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
  const { settings, log } = options;
  const app = await openApp(options);
  const metrics = createMetrics(app.solver);
  const dispatcher = new Dispatcher(app, settings, log, metrics, options.monotonic);
  const client = createClient(settings, log);
  listen(client, dispatcher, log);
  const failure = fatalClose(client);
  const stopping = new AbortController();
  const checks = {
    gateway: () => isConnected(client) && !stopping.signal.aborted,
    database: healthCheck(app.db, options.database),
  };
  const monitor =
    settings.PORT === undefined
      ? undefined
      : await startMonitor(settings.PORT, settings.HTTP_HOST, checks, metrics.registry, log);
  const monitorPort = (monitor?.address() as AddressInfo | undefined)?.port;
  if (monitor) log.info(`Serving /healthz and /metrics on ${settings.HTTP_HOST}:${monitorPort}`);
  const expiring = keepExpiring(app, log, stopping.signal);

  const stop = async (): Promise<void> => {
    if (stopping.signal.aborted) return;
    stopping.abort();
    await Promise.race([Promise.all([dispatcher.drain(), expiring]), sleep(DRAIN_MS, undefined, { ref: false })]);
    monitor?.close().closeAllConnections();
    await Promise.all([client.destroy(), app.solver.close(), app.db.destroy()]);
  };

  try {
    // A close code says more than the error with which the login then fails.
    const closed = await Promise.race([failure, logIn(client, options.token, settings, log)]);
    if (closed) throw closed;
    const { invite } = options;
    await setUpApplication({ client, log, invite, guildId: settings.DISCORD_GUILD_ID, stopping: stopping.signal });
  } catch (error) {
    await stop();
    throw error;
  }
  log.info({ shards: client.options.shards }, "Ready");
  return { app, monitorPort, failure, stop };
}

async function openApp({ settings, database, log, now = Date.now, random = randomInt }: BotOptions): Promise<App> {
  const db = await openDatabase(database, (error) => log.warn({ err: error }, "Lost a database connection"));
  log.info(`Games are kept in ${describeLocation(database)}`);
  let loggedStep = "";
  const memory = new Semaphore(SHARED_BYTES);
  const solver = new Solver({
    memory,
    cacheDir: settings.CACHE_DIR,
    onWarning: (warning) => log.warn(warning, "The solver's cache cannot be used as it is, so tables are built afresh"),
    onTables: ({ name, done }) => {
      const step = `Building the solver's tables ${name}: ${Math.floor(done * 4) * 25}%`;
      if (step !== loggedStep) log.info(step);
      loggedStep = step;
    },
  });
  return {
    db,
    solver,
    memory,
    solveSeconds: settings.SOLVE_SECONDS,
    turns: new KeyedMutex(),
    now,
    random: (limit) => random(limit),
  };
}

function listen(client: Client, dispatcher: Dispatcher, log: Logger): void {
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

async function keepExpiring({ db, now }: App, log: Logger, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    await expire(db, now()).catch((error) => log.error({ err: error }, "Could not delete expired data"));
    await removeLeftoverUploads();
    await sleep(EXPIRE_EVERY_MS, undefined, { signal: stopping }).catch(() => {});
  }
}
