import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import { loadAssets } from "./assets.js";
import { basesOf, pageRoutes } from "./routes.js";
import { type SocketOptions, Sockets } from "./sockets.js";

/** Besides the WebSockets: browsers that are fetching the page. */
const FETCHING = 1_000;
const REQUEST_MS = 15_000;

export interface ServerOptions extends SocketOptions {
  readonly host: string;
  /** 0 takes any that is free. */
  readonly port: number;
  /** Where players reach the page, given the port that it has. */
  address(port: number): string;
}

export interface WebServer {
  /** It ends in a slash. */
  readonly url: string;
  readonly port: number;
  /** Saves the moves that have arrived. Pages come back by themselves. */
  close(): Promise<void>;
}

/** The public port: the page's files and its WebSocket. */
export async function startServer(options: ServerOptions): Promise<WebServer> {
  const assets = await loadAssets();
  const server = createServer({ requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS / 3 });
  server.maxConnections = options.limits.pages + options.limits.strangers + FETCHING;
  await once(server.listen({ port: options.port, host: options.host, backlog: server.maxConnections }), "listening");
  const { port } = server.address() as AddressInfo;
  const url = new URL(options.address(port).replace(/\/*$/, "/"));
  const sockets = new Sockets(options);
  server.on("request", getRequestListener(pageRoutes(url, assets).fetch, { overrideGlobalObjects: false }));
  server.on("upgrade", (request, stream, head) => {
    if (!basesOf(url).some((base) => request.url === `${base}socket`))
      turnAway(stream, "404 Not Found", "No such path");
    else if (request.headers.origin !== url.origin) turnAway(stream, "403 Forbidden", `Origin must be ${url.origin}`);
    else sockets.upgrade(request, stream, head);
  });
  return {
    url: url.href,
    port,
    close: async () => {
      server.close().closeAllConnections();
      await sockets.close();
    },
  };
}

function turnAway(stream: Duplex, status: string, reason: string): void {
  stream.on("error", () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${reason}.\n`, () => stream.destroy());
}
