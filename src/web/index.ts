import type { App } from "../app/request.js";
import { LIMITS, type Limits } from "./limits.js";
import { type ServerOptions, startServer, type WebServer } from "./server.js";
import { admitter } from "./visit.js";

export type { WebServer };

export interface WebOptions extends Pick<ServerOptions, "host" | "port" | "address" | "limitsRates"> {
  readonly log: { error(details: object, message: string): void };
  readonly limits?: Partial<Limits>;
}

/** Serves the web board: a second front end on the games of `app`. */
export function startWeb(app: App, options: WebOptions): Promise<WebServer> {
  const failed = (error: unknown): void => options.log.error({ err: error }, "A request from a page failed");
  return startServer({ ...options, limits: { ...LIMITS, ...options.limits }, failed, admit: admitter(app, failed) });
}
