import { createServer } from "node:http";
import { setImmediate as nextLoop } from "node:timers/promises";
import pLimit from "p-limit";
import { closeServer, isForeign, listen, send } from "../http.js";
import type { Faults } from "./faults.js";
import { APPLICATION_ID, GUILD_ID, snowflake } from "./ids.js";
import { HOST, Rest } from "./rest.js";
import type { Attachment, Command, LoggedRequest, Message, Person, Refusal, StandInOptions } from "./types.js";
import { User, type Whereabouts } from "./user.js";
import { createWorld } from "./world.js";

export { Permission } from "./people.js";
export type { Attachment, Exchange, Message, StandInOptions } from "./types.js";
export type { User } from "./user.js";

export interface StandIn {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId: string;
  /** The server that users are in by default. */
  readonly guildId: string;
  /** The time by Discord's clock. */
  now(): number;
  /** Global and guild commands, as registered. */
  readonly commands: readonly Command[];
  /** Overwrites the global list or a server's, as an earlier run of the bot would have. */
  register(commands: readonly object[], guildId?: string): void;
  /** What it refused as invalid. Injected faults, and what follows from them, are left out. */
  readonly refusals: readonly Refusal[];
  /** The latest requests, 1,000 at least. */
  readonly requests: readonly LoggedRequest[];
  /** Requests since the start whose route matches, such as `PUT /applications/:app/commands` or `GATEWAY /resume`. */
  requestCount(route: RegExp): number;
  readonly faults: Omit<Faults, "failures" | "delays">;
  user(options?: Partial<Person> & Whereabouts): User;
  file(id: string): Attachment | undefined;
  /** Hears every create, edit and delete, as a snapshot. Gives a function that stops listening. */
  on(event: "message", listener: (message: Message) => void): () => void;
  close(): Promise<void>;
}

/** Starts a strict imitation of Discord's REST API, gateway and CDN on a free loopback port. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const server = createServer({ keepAliveTimeout: 120_000 });
  const address = `${HOST}:${await listen(server, 0, HOST)}`;
  const world = createWorld(address, options);
  const { settings, journal, gateway, messages } = world;
  const rest = new Rest(world);
  // Node accepts one new connection in each round of the event loop. If a round served every open one, then under
  // load new connections would wait for seconds, and the bot be blamed for acknowledgements that it had sent in time.
  const oneEachRound = pLimit(1);
  server.on("request", async (request, response) => {
    await oneEachRound(() => nextLoop());
    send(response, await rest.answer(request));
  });
  server.on("upgrade", async (request, connection, head) => {
    connection.on("error", () => connection.destroy());
    await world.faults.delays.spring("GATEWAY /connect")?.wait();
    if (!isForeign(request, HOST)) return gateway.upgrade(request, connection, head);
    connection.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => connection.destroy());
  });

  let users = 0;
  return {
    apiUrl: `http://${address}/api`,
    token: settings.token,
    applicationId: APPLICATION_ID,
    guildId: GUILD_ID,
    get commands() {
      return world.registry.all;
    },
    now: settings.now,
    register: (commands, guildId) => void world.registry.overwrite(guildId, commands),
    refusals: journal.refusals,
    requests: journal.requests,
    requestCount: (route) => journal.count(route),
    faults: world.faults,
    user: ({ id = snowflake(settings.now()), name = `Player ${++users}`, ...given } = {}) => {
      const { username = name.toLowerCase().replaceAll(" ", "_"), globalName = name, bot = false, ...where } = given;
      return new User(world, { id, name: globalName ?? username, username, globalName, bot }, where);
    },
    file: (id) => world.files.find(id),
    on: (event, listener) => {
      messages.on(event, listener);
      return () => void messages.off(event, listener);
    },
    close: () => {
      world.responses.close();
      gateway.disconnect();
      return closeServer(server);
    },
  };
}
