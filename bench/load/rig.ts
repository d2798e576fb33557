import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { type StandIn, type StandInOptions, startStandIn } from "../../src/playground/stand-in/index.js";
import { SETTING_NAMES } from "../../src/runtime/settings.js";
import type { Location } from "../../src/store/open.js";
import { sqliteFile } from "../../src/store/sqlite-files.js";
import { hasPostgres, startPostgres } from "../../test/support/postgres.js";
import { skipped, target } from "../report.js";

export const DATABASES = ["SQLite", "PostgreSQL"] as const;
export type DatabaseName = (typeof DATABASES)[number];

/** The build, as a host runs it. `tsx` would add its own memory, and a cost to every closure. */
const MAIN = new URL("../../bin/slidewise.js", import.meta.url);
const PROBE = new URL("memory-probe.js", import.meta.url).href;

/** What lets the bot fit a 512 MB host. */
const MOST_MB = 450;

export interface Usage {
  readonly heapMb: number;
  readonly rssMb: number;
  /** The most that was ever resident, by the system's own count. */
  readonly peakMb: number;
  readonly cpuMs: number;
  /** The longest that the main thread was held since the last reading. */
  readonly stallMs: number;
}

interface Launch {
  /** Another script that logs "Ready", with its arguments. */
  readonly script?: readonly [URL, ...string[]];
  readonly settings?: Readonly<Record<string, string>>;
}

/** A stand-in in this process, an empty database, and a bot in a process of its own. */
export class Rig {
  private child?: ChildProcess;
  /** One for each process, the bot's last. */
  private readonly probes = new Set<Socket>();
  private forgiven = new Set<unknown>();
  /** What the bot logged at level `error`. */
  readonly errors: string[] = [];

  constructor(
    readonly discord: StandIn,
    readonly database: Location,
    readonly folder: string,
  ) {}

  /** Runs `slidewise start` as `npm start` does, but with no rate limits. */
  async start({ script: [script, ...args] = [MAIN, "start"], settings }: Launch = {}): Promise<void> {
    const server = createServer((probe) => {
      this.probes.add(probe.on("error", () => {}).on("close", () => this.probes.delete(probe)));
      probe.resume();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const env = {
      ...process.env,
      ...Object.fromEntries(SETTING_NAMES.map((name) => [name, ""])),
      // The bot must set these itself, as it has to for most hosts.
      MALLOC_MMAP_THRESHOLD_: undefined,
      MALLOC_ARENA_MAX: undefined,
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATA_DIR: this.folder,
      DATABASE_URL: "url" in this.database ? this.database.url : "",
      CACHE_DIR: process.env.CACHE_DIR,
      RATE_LIMIT: "0",
      RIG_PORT: String((server.address() as AddressInfo).port),
      ...settings,
    };
    const command = ["--expose-gc", "--import", PROBE, fileURLToPath(script), ...args];
    const child = spawn(process.execPath, command, { env, cwd: this.folder, detached: true });
    this.child = child;
    child.stderr?.pipe(process.stderr);
    await new Promise((ready, failed) => {
      child.once("exit", (code) => failed(new Error(`The bot ended with status ${code}`)));
      createInterface(child.stdout as NodeJS.ReadableStream).on("line", (line) => {
        if (line.includes('"Ready"')) ready(undefined);
        // The stand-in forgets old tokens in a long run. Using one that has really expired is among its refusals.
        if (line.includes('"level":"error"') && !line.includes("Invalid Webhook Token")) this.errors.push(line);
      });
    }).finally(() => server.close());
  }

  /** Without a collection first, the heap's size says only when the last one ran. */
  async usage({ collect = false } = {}): Promise<Usage> {
    const ask = async (probe: Socket): Promise<Usage & { ownMb: number }> => {
      probe.write(`${JSON.stringify({ collect })}\n`);
      return JSON.parse((await once(probe, "data"))[0]);
    };
    const [bot, launcher] = await Promise.all([...this.probes].reverse().map(ask));
    // The rest of a launcher's memory is Node's own program, which it shares with the bot.
    const extraMb = launcher?.ownMb ?? 0;
    return { ...bot, rssMb: bot.rssMb + extraMb, peakMb: bot.peakMb + extraMb };
  }

  async reportPeak(label: string): Promise<void> {
    const { peakMb, stallMs } = await this.usage();
    const value = `longest stall ${stallMs.toFixed(0)} ms, ${peakMb.toFixed(0)} MB`;
    target(label, value, `at most ${MOST_MB}`, peakMb <= MOST_MB);
  }

  /** For a load that is meant to cause faults. */
  forgetFaults(): void {
    this.errors.length = 0;
    this.forgiven = new Set(this.discord.refusals);
  }

  get faults(): unknown[] {
    return [...this.errors, ...this.discord.refusals.filter((refusal) => !this.forgiven.has(refusal))];
  }

  async kill(): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    // The whole group, so that the bot gets no warning from the end of its launcher.
    process.kill(-(child.pid as number), "SIGKILL");
    await once(child, "close");
  }
}

/** Gives `work` a way to make rigs on the named database, and clears them all away afterwards. */
export async function withRigs(
  name: DatabaseName,
  work: (newRig: (options?: StandInOptions) => Promise<Rig>) => Promise<void>,
): Promise<void> {
  if (name === "PostgreSQL" && !hasPostgres) return skipped(name, "its server programs are not installed");
  const server = name === "PostgreSQL" ? await startPostgres({ durable: true }) : undefined;
  const root = mkdtempSync(join(tmpdir(), "slidewise-bench-"));
  const rigs: Rig[] = [];
  try {
    await work(async (options) => {
      const folder = mkdtempSync(join(root, "bot-"));
      const database = server ? { url: await server.createDatabase() } : { file: sqliteFile(folder) };
      const rig = new Rig(await startStandIn({ keepFiles: false, ...options }), database, folder);
      rigs.push(rig);
      return rig;
    });
    const [fault] = rigs.flatMap(({ faults }) => faults);
    if (fault) throw new Error(`The run had faults, first: ${JSON.stringify(fault)}`);
  } finally {
    for (const rig of rigs) await rig.kill().then(rig.discord.close);
    await server?.remove();
    rmSync(root, { recursive: true, force: true });
  }
}
