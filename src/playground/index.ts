import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import { ACTIONS, perform, problem } from "./actions.js";
import { asset } from "./assets.js";
import { PLAYERS } from "./common/chat.js";
import { fileAnswer, openFeed } from "./feed.js";
import { type Answer, closeServer, isForeign, listen, send } from "./http.js";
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
const HEADERS = {
  "Content-Security-Policy": [
    "default-src 'none'",
    ...["script", "style", "img", "font", "connect"].map((kind) => `${kind}-src 'self'`),
    ...["base-uri", "form-action", "frame-ancestors"].map((directive) => `${directive} 'none'`),
    "require-trusted-types-for 'script'",
  ].join("; "),
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  // Not no-referrer, under which a browser may send `Origin: null` for the page's own requests.
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-cache",
};

/** Serves the chat page for a stand-in to which a bot is connected. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const players = seatPlayers(options.discord);
  const server = createServer(async (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const answer = await route(request, response, players, options).catch((error) => problem(500, String(error)));
    if (answer) send(response, answer);
  });
  server.maxConnections = MAX_CONNECTIONS;
  const port = await listen(server, options.port, options.host);
  return { url: `http://${browsableHost(options.host)}:${port}`, close: () => closeServer(server) };
}

function browsableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}

function seatPlayers(discord: StandIn): User[] {
  return PLAYERS.map(({ id, name, managesServer }) =>
    discord.user({ id, name, permissions: managesServer ? Permission.manageServer | Permission.manageMessages : 0n }),
  );
}

function userOf(query: URLSearchParams, players: readonly User[]): User | undefined {
  const player = players.find(({ id }) => id === query.get("player"));
  return query.get("place") === "dm" ? player?.in({ guildId: null }) : player;
}

/** Undefined if the response has become a stream. */
async function route(
  request: IncomingMessage,
  response: ServerResponse,
  players: readonly User[],
  { host, discord, suggestions = [] }: PlaygroundOptions,
): Promise<Answer | undefined> {
  if (isForeign(request, host)) {
    return problem(403, "The playground answers only its own page. Open the address that it printed at start.");
  }
  const [path, search] = (request.url ?? "/").split("?", 2);
  const action = ACTIONS.get(path);
  if (request.method !== (action ? "POST" : "GET")) return problem(405, "That method is not allowed here.");
  if (!action && path !== "/events") {
    const file = discord.file(/^\/files\/(\d+)\//.exec(path)?.[1] ?? "");
    return file ? fileAnswer(file) : ((await asset(path)) ?? problem(404, "There is nothing at this address."));
  }
  const user = userOf(new URLSearchParams(search), players);
  if (!user) return problem(400, "There is no such player.");
  if (action) return perform(action, user, request);
  openFeed(response, discord, user, suggestions);
}
