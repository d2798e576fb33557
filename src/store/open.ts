import { HostError, messageOf, missingBinary, SettingsError } from "../runtime/errors.js";
import { describePostgres, openPostgres } from "./postgres.js";
import type { Database } from "./schema.js";
import { openSqlite } from "./sqlite.js";

export type Location = { readonly file: string } | { readonly url: string };

const WRONG_SETTING = new RegExp(
  `^(${[
    // A path that is not a usable folder, or names no certificate, and an address that cannot be read.
    "EACCES|EPERM|EROFS|ENOENT|ENOTDIR|EISDIR|EEXIST|ELOOP|ENAMETOOLONG|ERR_INVALID_URL|ERR_SOCKET_BAD_PORT",
    "SQLITE_(CANTOPEN|READONLY|PERM|NOTADB|CORRUPT).*",
    // PostgreSQL refuses the login, has no such database, or lets the user create nothing in it.
    "28...|3D000|3F000|42501",
  ].join("|")})$`,
);
/** Faults of TLS and of a missing password, which share no code. */
const WRONG_SETTING_WORDS = /certificate|does not support SSL|password must be|URI malformed/;

export function describeLocation(location: Location): string {
  return "url" in location ? describePostgres(location.url) : location.file;
}

/** Opens and migrates. A failure names the setting to look at. */
export async function openDatabase(location: Location, onLostConnection?: (error: Error) => void): Promise<Database> {
  try {
    return await ("url" in location ? openPostgres(location.url, onLostConnection) : openSqlite(location.file));
  } catch (error) {
    if (error instanceof HostError) throw error;
    const what = "url" in location ? "PostgreSQL" : location.file;
    const cause = messageOf(error);
    const Failure = mayPass(error) ? HostError : SettingsError;
    throw missingBinary(error) ?? new Failure(`Cannot open ${what}: ${cause}. ${adviceOn(location, cause)}`);
  }
}

/** Whether a later start could succeed with the same settings. In doubt it could, so that no outage stops a service for good. */
function mayPass(error: unknown): boolean {
  const { code = "", syscall } = Object(error) as NodeJS.ErrnoException;
  // A server's socket is missing only while the server is down.
  if (code === "ENOENT" && syscall === "connect") return true;
  return !WRONG_SETTING.test(code) && !WRONG_SETTING_WORDS.test(messageOf(error));
}

function adviceOn(location: Location, cause: string): string {
  if ("file" in location)
    return /malformed|not a database/.test(cause) ? "Restore a backup, or check DATA_DIR." : "Check DATA_DIR.";
  if (/does not support SSL/.test(cause)) {
    return "Turn TLS on there, or on a network that you trust end DATABASE_URL with ?sslmode=disable.";
  }
  return /certificate|no encryption|SSL (off|.*required)/.test(cause)
    ? "For TLS, end DATABASE_URL with ?sslmode=verify-full, and for a private authority add &sslrootcert=FILE."
    : "Check DATABASE_URL.";
}
