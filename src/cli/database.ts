import { resolve } from "node:path";
import { SettingsError } from "../runtime/errors.js";
import { loadSettings } from "../runtime/settings.js";
import { backUpSqlite, requireSqliteFile, requireUnused } from "../store/backup.js";
import { copyDatabase } from "../store/copy.js";
import { describeLocation, openDatabase } from "../store/open.js";
import { sqliteFile } from "../store/sqlite-files.js";

export function backup(file: string): void {
  const settings = loadSettings(["DATA_DIR", "DATABASE_URL"]);
  if (settings.DATABASE_URL) {
    throw new SettingsError("DATABASE_URL is set, so the games are in PostgreSQL. Back them up with pg_dump.");
  }
  const [source, target] = [sqliteFile(settings.DATA_DIR), resolve(file)];
  backUpSqlite(source, target);
  console.log(`Copied ${source} to ${target}.`);
}

export async function copyDb(): Promise<void> {
  const { DATA_DIR, DATABASE_URL: url } = loadSettings(["DATA_DIR", "DATABASE_URL"]);
  if (!url) throw new SettingsError("Set DATABASE_URL to the empty PostgreSQL database that should get the copy.");
  const file = sqliteFile(DATA_DIR);
  requireSqliteFile(file);
  // Before it is opened, which would upgrade it under an older bot.
  requireUnused(file);
  const source = await openDatabase({ file });
  const target = await openDatabase({ url });
  try {
    const counts = await copyDatabase(source, target);
    for (const [table, rows] of Object.entries(counts)) console.log(`${table.padEnd(14)} ${rows}`);
    console.log(`Copied ${file} to ${describeLocation({ url })}. Every row was read back and matches.`);
    console.log(`Once the bot runs there, remove ${file}*, where a player's deletion no longer reaches.`);
  } finally {
    await Promise.all([source.destroy(), target.destroy()]);
  }
}
