import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { HostError, messageOf, missingBinary, SettingsError } from "../runtime/errors.js";

export function requireSqliteFile(path: string): void {
  if (!existsSync(path)) throw new SettingsError(`There is no database at ${path}. Check DATA_DIR.`);
}

/** A bot that has the file open, even an idle one, holds a lock that keeps an exclusive one out. */
export function requireUnused(path: string): void {
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(path, { timeout: 0 });
    file.exec("pragma locking_mode = exclusive; begin exclusive");
  } catch (error) {
    // Any other fault is for whoever opens it next, who has better words for it.
    if (error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY")) {
      throw new HostError(`${path} is in use, and later moves would stay behind in it. Stop the bot, then try again.`);
    }
  } finally {
    file?.close();
  }
}

/** Copies one consistent snapshot while the bot goes on writing. `target` appears whole or not at all, and is private. */
export function backUpSqlite(source: string, target: string): void {
  requireSqliteFile(source);
  if (existsSync(target)) throw new SettingsError(`${target} is there already. Name a new file, or remove it first.`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    const firstNew = mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    // SQLite takes an empty file, and keeps its mode.
    writeFileSync(partial, "", { flag: "wx", mode: 0o600 });
    withFile(source, (file) => file.prepare("vacuum into ?").run(partial));
    const verdict = withFile(partial, (file) => file.pragma("quick_check", { simple: true }));
    if (verdict !== "ok") throw new Error(`the copy failed its check (${verdict})`);
    sync(partial, "r+");
    renameSync(partial, target);
    syncNames(target, firstNew ?? target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw missingBinary(error) ?? new HostError(`Cannot back up ${source} to ${target}: ${messageOf(error)}.`);
  }
}

/** A new name is on disk only once its folder is. This goes up from `path` to `top`. Windows can sync no folder. */
function syncNames(path: string, top: string): void {
  if (process.platform === "win32") return;
  sync(dirname(path), "r");
  if (path.length > top.length) syncNames(dirname(path), top);
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function withFile<Value>(path: string, use: (file: Sqlite.Database) => Value): Value {
  const file = new Sqlite(path, { readonly: true });
  try {
    return use(file);
  } finally {
    file.close();
  }
}
