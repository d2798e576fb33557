import { resolve } from "node:path";
import { SettingsError } from "../runtime/errors.js";
import { loadSettings } from "../runtime/settings.js";
import { backUpSqlite } from "../store/backup.js";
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
