import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DAY_MS } from "../puzzle/days.js";
import { backUpSqlite } from "./backup.js";

/** After that the copy goes, so that what a player has deleted does not live on in it. */
const UPGRADE_COPY_DAYS = 7;

/** Databases, their logs and their backups, and what a service or a desktop leaves beside them. */
const OURS = /\.db\b|^backups?$|^cache$|^\.|^lost\+found$|^last-start/;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "slidewise.db");
}

/** Creates the file or tightens it, with its log and backups. SQLite gives the files that it adds the same mode. */
export function makePrivate(path: string): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  const names = readdirSync(folder);
  for (const name of names) {
    if (name.startsWith(basename(path, ".db")) && /\.db\b/.test(name)) tighten(join(folder, name));
  }
  // DATA_DIR may be a folder that serves others too, such as /tmp.
  if (names.every((name) => OURS.test(name))) tighten(folder);
}

/** Only its owner may change a file's mode. */
function tighten(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && stats.mode & 0o077 && stats.uid === process.getuid?.()) chmodSync(path, stats.mode & 0o700);
}

/** The release that wrote this format can open the copy. */
export function copyBeforeUpgrade(path: string, format: number): void {
  const copy = `${path}.format-${format}`;
  rmSync(copy, { force: true });
  backUpSqlite(path, copy);
  chmodSync(copy, 0o600);
}

/** Also what a crash has left of a copy that was being written. */
export function expireUpgradeCopies(path: string, now: number): void {
  for (const name of readdirSync(dirname(path))) {
    const copy = join(dirname(path), name);
    const isCopy = name.replace(/\.format-\d+(\.\d+\.partial)?$/, "") === basename(path) && name !== basename(path);
    if (isCopy && now - statSync(copy).mtimeMs > UPGRADE_COPY_DAYS * DAY_MS) rmSync(copy, { force: true });
  }
}
