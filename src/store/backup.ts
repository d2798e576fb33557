import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { HostError, messageOf, missingBinary, SettingsError } from "../runtime/errors.js";

export function requireSqliteFile(path: string): void {
  if (!existsSync(path)) throw new SettingsError(`There is no database at ${path}. Check DATA_DIR.`);
}

/** Copies one consistent snapshot while the bot goes on writing. `target` appears whole or not at all. */
export function backUpSqlite(source: string, target: string): void {
  requireSqliteFile(source);
  if (existsSync(target)) throw new SettingsError(`${target} is there already. Name a new file, or remove it first.`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    withFile(source, (file) => file.prepare("vacuum into ?").run(partial));
    const verdict = withFile(partial, (file) => file.pragma("quick_check", { simple: true }));
    if (verdict !== "ok") throw new Error(`the copy failed its check (${verdict})`);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw missingBinary(error) ?? new HostError(`Cannot back up ${source} to ${target}: ${messageOf(error)}.`);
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
