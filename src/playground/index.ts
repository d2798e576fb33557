import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { secureHeaders } from "hono/secure-headers";
import { ACTIONS, perform, problem } from "./actions.js";
import { assets } from "./assets.js";
import { PLAYERS } from "./common/chat.js";
import { fileResponse, openFeed } from "./feed.js";
import { closeServer, isForeign, listen } from "./http.js";
import { Permission, type StandIn, type User } from "./stand-in/index.js";

export interface PlaygroundOptions {
  readonly port: number;
  readonly host: string;
  readonly discord: StandIn;
  /** Commands offered as one-click starters. */
  readonly suggestions?: readonly string[];
}

export interface Playground {
  readonly url: string;
  close(): Promise<void>;
}

const MAX_CONNECTIONS = 256;
const SELF = ["'self'"];
const NONE = ["'none'"];
const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    ...{ defaultSrc: NONE, baseUri: NONE, formAction: NONE, frameAncestors: NONE },
    ...{ scriptSrc: SELF, styleSrc: SELF, imgSrc: SELF, fontSrc: SELF, connectSrc: SELF },
    requireTrustedTypesFor: ["'script'"],
  },
  // Not no-referrer, under which a browser may send `Origin: null` for the page's own requests.
  referrerPolicy: "same-origin",
  strictTransportSecurity: false,
});

/** Serves the chat page for a stand-in to which a bot is connected. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const server = createServer(getRequestListener(routes(options).fetch, { overrideGlobalObjects: false }));
  server.maxConnections = MAX_CONNECTIONS;
  const port = await listen(server, options.port, options.host);
  return { url: `http://${browsableHost(options.host)}:${port}`, close: () => closeServer(server) };
}

export function browsableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}

function seatPlayers(discord: StandIn): User[] {
  return PLAYERS.map(({ id, name, managesServer }) =>
    discord.user({ id, name, permissions: managesServer ? Permission.manageServer | Permission.manageMessages : 0n }),
  );
}

interface Env {
  Bindings: HttpBindings;
  Variables: { user: User };
}

function routes({ host, discord, suggestions = [] }: PlaygroundOptions): Hono<Env> {
  const players = seatPlayers(discord);
  const asPlayer = createMiddleware<Env>(async (c, next) => {
    const player = players.find(({ id }) => id === c.req.query("player"));
    if (!player) return problem(400, "There is no such player.");
    c.set("user", c.req.query("place") === "dm" ? player.in({ guildId: null }) : player);
    await next();
  });
  const app = new Hono<Env>();
  app.use(async (c, next) => {
    if (!isForeign(c.env.incoming, host)) return next();
    return problem(403, "The playground answers only its own page. Open the address that it printed at start.");
  });
  // It writes to the socket itself, so it comes before the headers.
  app.get("/events", asPlayer, (c) => {
    openFeed(c.env.outgoing, discord, c.var.user, suggestions);
    return RESPONSE_ALREADY_SENT;
  });
  app.use(HEADERS);
  for (const [path, action] of ACTIONS) app.post(path, asPlayer, (c) => perform(action, c.var.user, c.env.incoming));
  app.get("/files/:id/:name", (c) => {
    const file = discord.file(c.req.param("id"));
    return file ? fileResponse(file) : c.notFound();
  });
  app.route("/", assets);
  app.notFound(() => problem(404, "There is nothing at this address."));
  app.onError((error) => problem(500, String(error)));
  return app;
}
