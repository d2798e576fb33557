import { execFile, execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const folders = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
  ...(process.env.PATH ?? "").split(delimiter),
];
const programs = folders.find((folder) =>
  ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(join(folder, name))),
);

export const hasPostgres = programs !== undefined;

/** PostgreSQL refuses to run as root. */
function account() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** Below the ports that the system hands out by itself, any of which it may give away before a child listens on it. */
const PORTS = { first: 20_000, perWorker: 1_000, workers: 12 };
let portsTried = randomInt(PORTS.perWorker);

export async function freePort() {
  const worker = Number(process.env.VITEST_POOL_ID ?? 0) % PORTS.workers;
  const port = PORTS.first + worker * PORTS.perWorker + (portsTried++ % PORTS.perWorker);
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (error.code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}

async function requireTls(data, user) {
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=localhost";
  await promisify(execFile)("openssl", request.split(" "), { ...user, cwd: data });
  writeFileSync(join(data, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n");
}

/**
 * A server of its own on loopback, so that stopping it disturbs nothing else. Benchmarks ask for `durable`.
 * With `tls` it takes no other connections, and signs its own certificate.
 */
export async function startPostgres({ durable = false, tls = false } = {}) {
  const [folder, port, user] = [mkdtempSync(join(tmpdir(), "slidewise-pg-")), await freePort(), account()];
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder });
  const options = `-p ${port} -h 127.0.0.1 -k '' -c fsync=${durable ? "on" : "off"} -c ssl=${tls ? "on" : "off"}`;
  const start = () => run("pg_ctl", "-w", "-l", join(folder, "log"), "-o", options, "start");
  const stop = () => run("pg_ctl", "-w", "-m", "fast", "stop");
  const urlOf = (name) => `postgres://slidewise@127.0.0.1:${port}/${name}`;
  await run("initdb", "--no-sync", "-U", "slidewise", "-A", "trust", "-E", "UTF8", "--no-locale");
  if (tls) await requireTls(join(folder, "data"), user);
  await start();
  let databases = 0;
  return {
    start,
    stop,
    url: urlOf("postgres"),
    certificate: join(folder, "data", "server.crt"),
    async createDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return urlOf(name);
    },
    async remove() {
      await stop().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
