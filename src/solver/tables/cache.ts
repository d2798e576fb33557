import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Layout } from "./layout.js";
import { type Tables, tablesIn } from "./tables.js";

// A file is a SHA-256 checksum, then the tables' buffer.

/** Raise it when the meaning of the bytes changes. */
const VERSION = 1;
const CHECKSUM_BYTES = 32;
const MOST_AUTOMATON_BYTES = 1 << 22;

/** What `writeTables` leaves if its process is killed. */
export const DRAFT_NAME = /^patterns-.+\.tmp$/;

export function cachePath(folder: string, layout: Layout): string {
  return join(folder, `patterns-v${VERSION}-${layout.name}.bin`);
}

export async function readTables(path: string, layout: Layout): Promise<Tables | "missing" | "damaged"> {
  const file = await open(path).catch(() => undefined);
  if (!file) return "missing";
  try {
    const size = (await file.stat()).size - CHECKSUM_BYTES;
    if (size <= layout.size || size > layout.size + MOST_AUTOMATON_BYTES) return "damaged";
    const stored = Buffer.alloc(CHECKSUM_BYTES);
    const bytes = new Uint8Array(new SharedArrayBuffer(size));
    await file.readv([stored, bytes]);
    return stored.equals(checksum(layout, bytes)) ? tablesIn(layout, bytes.buffer) : "damaged";
  } catch {
    return "damaged";
  } finally {
    await file.close();
  }
}

/** Says whether it could. A reader sees the whole file or none of it, even with several processes writing. */
export async function writeTables(path: string, { layout, entries }: Tables): Promise<boolean> {
  const bytes = new Uint8Array(entries.buffer);
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, [checksum(layout, bytes), bytes]);
    await rename(draft, path);
    return true;
  } catch {
    await rm(draft, { force: true }).catch(() => {});
    return false;
  }
}

/** It covers the layout too, so that sound tables for another one are not taken for ours. */
function checksum({ name, groups }: Layout, bytes: Uint8Array): Buffer {
  return createHash("sha256")
    .update(JSON.stringify([VERSION, name, groups]))
    .update(bytes)
    .digest();
}
