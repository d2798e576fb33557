import { execFileSync } from "node:child_process";
import {
  closeSync,
  copyFileSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openDatabase } from "../../src/store/open.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { describeOnBoth, describeOnPostgres, newSqlite, open, scratchFolder } from "../support/databases.js";
import { startPostgres } from "../support/postgres.js";
import { launch } from "../support/process.js";
import { someOf } from "../support/requirements.js";

const PAGE_BYTES = 4096;
const inProject = (path) => new URL(`../../${path}`, import.meta.url);
const warnings = (logs) => logs.filter(({ level }) => level === "warn").map(({ msg }) => msg);
const oneLine = (words) => ({ code: 2, stderr: expect.stringMatching(new RegExp(`^slidewise: .*${words}.*\n$`)) });

function folderWith(name, bytes) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), bytes);
  return folder;
}

describe("settings", () => {
  it("are read from a .env that PowerShell wrote, with the token as a header has it", async () => {
    const discord = await startDiscord();
    const text = `\ufeffDISCORD_TOKEN="Bot ${discord.token}"\r\nDISCORD_API_URL=${discord.apiUrl}\r\nDATA_DIR=بازی\r\n`;
    const folder = folderWith(".env", Buffer.from(text, "utf16le"));
    const bot = launch(["start"], { SHARD_COUNT: '"1"' }, folder);
    await bot.printed(/"Ready"/);
    expect(statSync(join(folder, "بازی", "slidewise.db")).isFile()).toBe(true);
  });

  it.each([
    [".env.txt", "DISCORD_TOKEN=secret", "Rename it to .env"],
    [".env", '# Mine\n"DISCORD_TOKEN=secret" \r\n', "Line 2 of .env must read DISCORD_TOKEN=value"],
    [".env", Buffer.concat([Buffer.from("PORT=\n"), Buffer.from("DISCORD_TOKEN=secret\r\n", "utf16le")]), "UTF-8"],
  ])("that cannot be read from %s get their cause, and no playground: %#", async (name, bytes, cause) => {
    const ended = await launch(["start"], {}, folderWith(name, bytes)).ended;
    expect(ended).toMatchObject(oneLine(cause));
    expect(ended.stderr).not.toContain("secret");
  });

  it("that only the bot needs do not stop a solve", async () => {
    const folder = folderWith(".env", "set DISCORD_TOKEN=secret");
    expect((await launch(["solve", "123456708"], {}, folder).ended).code).toBe(0);
  });
});

describe("the service files", () => {
  it("keep Unix line ends where git would write Windows ones", () => {
    const folder = scratchFolder();
    const git = (...args) => execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: folder, stdio: "pipe" });
    copyFileSync(inProject(".gitattributes"), join(folder, ".gitattributes"));
    copyFileSync(inProject("deploy/back-off.sh"), join(folder, "back-off.sh"));
    git("init");
    git("add", ".");
    git("checkout-index", "--all", "--prefix=out/");
    expect(readFileSync(join(folder, "out", "back-off.sh"), "utf8")).toMatch(/^#!\/bin\/sh\n[^\r]+$/);
  });
});

describe("an install", () => {
  it.each(someOf(["better-sqlite3", "canvas", "sharp"]))(
    "whose %s has no binary that loads gets one line",
    async (name) => {
      // Node is sent to a file that is no binary, so the error is its own.
      const spoil = `const { dlopen } = process;
      process.dlopen = (module, path) => dlopen(module, path.includes("${name}") ? __filename : path);`;
      const NODE_OPTIONS = `--require "${join(folderWith("spoil.cjs", spoil), "spoil.cjs").replaceAll("\\", "/")}"`;
      const ended = await launch(["playground"], { NODE_OPTIONS, PORT: "0" }).ended;
      expect(ended).toMatchObject(oneLine(`${name} has no working binary for Node .*npm`));
    },
  );

  it("that was never built gets one line", () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "bin"));
    copyFileSync(inProject("bin/slidewise.js"), join(folder, "bin", "slidewise.mjs"));
    const run = () => execFileSync(process.execPath, [join(folder, "bin", "slidewise.mjs")], { stdio: "pipe" });
    expect(run).toThrow(/slidewise: This checkout is not built. Run `npm ci/);
  });
});

describe("at Discord", () => {
  it.each([1, 0])("a 429 at login, with Retry-After %i, is logged and waited out", async (retryAfter) => {
    const discord = await startDiscord();
    discord.faults.failNext({ match: /^GET \/gateway\/bot/, status: 429, retryAfter });
    const { logs } = await startWorld({ discord });
    expect(warnings(logs)).toEqual([expect.stringMatching(/429.*\/gateway\/bot; waiting [12] s/)]);
  });

  it("a login that does not end says so every 30 s", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const discord = await startDiscord();
    // We ask where the gateway is, and then discord.js does.
    const [ours, theirs] = [1, 2].map(() => discord.faults.holdNext({ match: /^GET \/gateway\/bot/ }));
    const starting = startWorld({ discord });
    ours.release();
    await theirs.arrived;
    vi.advanceTimersByTime(60_000);
    theirs.release();
    expect(warnings((await starting).logs)).toEqual(Array(2).fill(expect.stringMatching(/^Still connecting to ws:/)));
  });

  it("an Interactions Endpoint URL stops the start, with the way out", async () => {
    const discord = await startDiscord({ endpointUrl: "https://example.org/interactions" });
    await expect(startWorld({ discord })).rejects.toMatchObject({
      exitCode: 2,
      message: expect.stringMatching(/Interactions Endpoint URL.*Clear it/),
    });
  });
});

async function watched(database) {
  const world = await startWorld({ database, env: { PORT: "0" }, expectErrors: true });
  const status = async () => (await fetch(`http://127.0.0.1:${world.bot.monitorPort}/healthz`)).status;
  await world.player.say("/puzzle new");
  expect(await status()).toBe(200);
  return { ...world, status };
}

function overwrite(path, offset, bytes) {
  const file = openSync(path, "r+");
  writeSync(file, Buffer.alloc(bytes, "damage"), 0, bytes, offset);
  closeSync(file);
}

describe("a damaged SQLite file", () => {
  it("fails /healthz, even in a page that no query has missed yet", async () => {
    const { db, database, status, logs } = await watched();
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    const { rows } = await sql`select rootpage from sqlite_schema where name = 'answers_by_player'`.execute(db);
    overwrite(database.file, (rows[0].rootpage - 1) * PAGE_BYTES, PAGE_BYTES);
    await expect.poll(status).toBe(503);
    expect(await status()).toBe(503);
    expect(warnings(logs)).toEqual([expect.stringMatching(/is damaged.*Restore a backup/s)]);
  });

  it("that is overwritten whole under the running bot fails /healthz, with SQLite's words", async () => {
    const { db, database, status, logs } = await watched();
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    overwrite(database.file, 0, statSync(database.file).size);
    await expect
      .poll(async () => [await status(), warnings(logs).at(-1)])
      .toEqual([503, expect.stringMatching(/is damaged or gone \(file is not a database\)/)]);
  });

  it("that cannot be opened says to restore a backup", async () => {
    const location = newSqlite();
    await (await openDatabase(location)).destroy();
    overwrite(location.file, 0, PAGE_BYTES);
    await expect(openDatabase(location)).rejects.toThrow(/not a database. Restore a backup/);
  });
});

describeOnBoth("a lost table", (newDatabase) => {
  it("fails /healthz", async () => {
    const { db, status, logs } = await watched(await newDatabase());
    await db.schema.dropTable("actions").execute();
    expect([await status(), warnings(logs)]).toEqual([503, [expect.stringContaining("actions")]]);
  });
});

describeOnPostgres("TLS", () => {
  it("works as the docs give it, and each wrong address says what to add", async () => {
    const server = await startPostgres({ tls: true });
    onTestFinished(() => server.remove());
    const url = server.url.replace("127.0.0.1", "localhost");
    for (const wrong of [url, `${url}?sslmode=verify-full`]) {
      await expect(openDatabase({ url: wrong })).rejects.toThrow(/(no encryption|self.signed).*&sslrootcert=FILE/);
    }
    const db = await open({ url: `${url}?sslmode=verify-full&sslrootcert=${server.certificate}` });
    expect((await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db)).rows).toEqual([
      { ssl: true },
    ]);
  });
});
