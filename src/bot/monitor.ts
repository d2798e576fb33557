import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { collectDefaultMetrics, type Registry } from "prom-client";
import { listenError, messageOf } from "../runtime/errors.js";
import type { Logger } from "./log.js";

/** A probe that hangs tells its caller nothing. */
const CHECK_MS = 2_000;

export interface Checks {
  gateway(): boolean;
  database(): Promise<void>;
}

/** Gives a probe. A fault is logged when it is first seen, since the report only says that there is one. */
function prober(checks: Checks, log: Logger): () => Promise<{ ok: boolean; gateway: boolean; database: boolean }> {
  let lastFault: string | undefined;
  return async () => {
    const answer = checks.database().then(() => undefined, messageOf);
    const fault = await Promise.race([answer, sleep(CHECK_MS, "It does not answer", { ref: false })]);
    if (fault !== undefined && fault !== lastFault) log.warn(`The database failed its check: ${fault}`);
    lastFault = fault;
    const [gateway, database] = [checks.gateway(), fault === undefined];
    return { ok: gateway && database, gateway, database };
  };
}

/** Serves /healthz and /metrics. */
export async function startMonitor(
  port: number,
  host: string,
  checks: Checks,
  registry: Registry,
  log: Logger,
): Promise<Server> {
  const probe = prober(checks, log);
  collectDefaultMetrics({ register: registry });
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    if (path === "/healthz") {
      const report = await probe();
      response.writeHead(report.ok ? 200 : 503, { "content-type": "application/json" }).end(JSON.stringify(report));
    } else if (path === "/metrics") {
      const text = await registry.metrics();
      response.writeHead(200, { "content-type": registry.contentType }).end(text);
    } else {
      response.writeHead(404, { "content-type": "text/plain" }).end("There are /healthz and /metrics.\n");
    }
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw listenError(error, host, port);
  });
  return server;
}
