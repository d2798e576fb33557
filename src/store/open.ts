import { HostError, messageOf, missingBinary } from "../runtime/errors.js";
import { describePostgres, openPostgres } from "./postgres.js";
import type { Database } from "./schema.js";
import { openSqlite } from "./sqlite.js";

export type Location = { readonly file: string } | { readonly url: string };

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
    throw missingBinary(error) ?? new HostError(`Cannot open ${what}: ${cause}. ${adviceOn(location, cause)}`);
  }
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
