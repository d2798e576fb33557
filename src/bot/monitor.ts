import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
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
  const app = new Hono()
    .all("/healthz", async (c) => {
      const report = await probe();
      return c.json(report, report.ok ? 200 : 503);
    })
    .all("/metrics", async (c) => c.body(await registry.metrics(), 200, { "Content-Type": registry.contentType }))
    .notFound((c) => c.text("There are /healthz and /metrics.\n", 404));
  // A load balancer's probe may send no Host.
  const server = createServer(getRequestListener(app.fetch, { hostname: "localhost", overrideGlobalObjects: false }));
  await once(server.listen(port, host), "listening").catch((error) => {
    throw listenError(error, host, port);
  });
  return server;
}
