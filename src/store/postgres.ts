import { BlockList, isIP } from "node:net";
import { type Driver, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { migrate } from "./migrate.js";
import { PipelineDriver } from "./postgres-driver.js";
import type { Database, Tables } from "./schema.js";

const CONNECTIONS = 10;
/** The server's own, since only it can end a statement and say for sure that it did. */
const TIMEOUTS = { statement_timeout: 60_000, idle_in_transaction_session_timeout: 60_000 };
/** Past the server's timeouts, it or the network is gone. */
const SILENCE_MS = 70_000;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function postgresConfig(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // Times, counts and sums all fit a double, and SQLite gives them as numbers.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return {
    connectionString: url,
    // Encrypted and verified. `pg` lets the address's own `sslmode` take the place of this.
    ssl: isOnThisMachine(new pg.Client(url).host) ? undefined : true,
    application_name: "slidewise",
    connectionTimeoutMillis: 10_000,
    query_timeout: SILENCE_MS,
    keepAlive: true,
    types,
  };
}

function isOnThisMachine(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, "");
  if (isIP(address)) return LOOPBACK.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
  return host.toLowerCase() === "localhost" || host.startsWith("/");
}

export async function openPostgres(
  url: string,
  onLostConnection: (error: Error) => void = () => {},
): Promise<Database> {
  // A migration takes as long as it takes.
  const migrating = connect({ ...postgresConfig(url), query_timeout: undefined }, onLostConnection);
  await migrate(migrating).finally(() => migrating.destroy());
  return connect({ ...postgresConfig(url), ...TIMEOUTS }, onLostConnection);
}

export function connect(config: pg.ClientConfig, onLostConnection: (error: Error) => void): Database {
  const pool = new pg.Pool({ ...config, max: CONNECTIONS, pipeline: true });
  // Unheard, these events would end the process whenever the server restarts. A query under way fails by itself.
  pool.on("error", onLostConnection);
  pool.on("connect", (client) => client.on("error", () => {}));
  const dialect = new PostgresDialect({ pool });
  dialect.createDriver = (): Driver => new PipelineDriver(pool);
  return new Kysely<Tables>({ dialect });
}

/** The address without its password or parameters, for logs. */
export function describePostgres(url: string): string {
  const { host, port, database } = new pg.Client(url);
  return `PostgreSQL at ${host}:${port}/${database}`;
}
