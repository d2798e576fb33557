import type { App } from "../app/request.js";
import type { Logger } from "../bot/log.js";
import { listenError } from "../runtime/errors.js";
import type { Settings } from "../runtime/settings.js";
import { startWeb, type WebServer } from "../web/index.js";

const DEFAULT_PORT = 3001;

/**
 * Starts the web board beside the bot. With no WEB_URL, `localName` is the host's name in its address. Then nothing leads
 * to the port, so if the usual one is taken and none was asked for, any other will do.
 */
export function webBoard(settings: Settings, log: Logger, localName = "localhost"): (app: App) => Promise<WebServer> {
  const { WEB_URL: url, WEB_PORT: asked, HTTP_HOST: host } = settings;
  const address = (port: number): string => url ?? `http://${localName}:${port}`;
  return async (app) => {
    const start = (port: number): Promise<WebServer> =>
      startWeb(app, { host, port, address, log, limitsRates: settings.RATE_LIMIT > 0 });
    const web = await start(asked ?? DEFAULT_PORT).catch((error) => {
      if (error.code === "EADDRINUSE" && url === undefined && asked === undefined) return start(0);
      throw listenError(error, host, asked ?? DEFAULT_PORT, "WEB_PORT");
    });
    log.info(`Serving the web board on ${host}:${web.port}, for ${web.url}`);
    return web;
  };
}
