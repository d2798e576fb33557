import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Size } from "../puzzle/board.js";
import { fail, type Result } from "../puzzle/result.js";
import { removeLeftovers } from "../runtime/leftovers.js";
import { Semaphore } from "../runtime/semaphore.js";
import { download } from "./download.js";
import { LIMITS, type UploadProblem } from "./limits.js";
import { preparePhoto } from "./prepare.js";
import { isTrustedSource } from "./source.js";

export type { UploadProblem } from "./limits.js";

export interface UploadOptions {
  readonly apiUrl?: string;
  /** Each owner has one upload under way at a time. */
  readonly owner?: string;
  /** What decoding borrows its memory from. */
  readonly memory?: Semaphore;
}

const FILE_PREFIX = "slidewise-upload-";

const underWay = new Set<string>();

/**
 * Downloads an attachment and gives the copy to store: upright, in the board's shape, small, without metadata.
 * The download goes to a temporary file, so one that hangs holds nothing that another needs.
 */
export async function fetchPhoto(
  upload: { readonly url: string; readonly size: number },
  board: Size,
  { apiUrl, owner = randomUUID(), memory = new Semaphore(Infinity) }: UploadOptions,
): Promise<Result<Buffer, UploadProblem>> {
  if (!isTrustedSource(upload.url, apiUrl)) return fail({ code: "upload-foreign-host" });
  if (upload.size > LIMITS.bytes) return fail({ code: "upload-too-large", maxBytes: LIMITS.bytes });
  if (underWay.has(owner) || underWay.size >= LIMITS.atOnce) return fail({ code: "upload-busy" });
  const path = join(tmpdir(), FILE_PREFIX + randomUUID());
  underWay.add(owner);
  try {
    const length = await download(upload.url, path);
    return length.ok ? await preparePhoto({ path, bytes: length.value }, board, memory) : length;
  } finally {
    underWay.delete(owner);
    await rm(path, { force: true });
  }
}

/** Deletes the downloads that a killed process left. */
export function removeLeftoverUploads(): Promise<void> {
  return removeLeftovers(tmpdir(), new RegExp(`^${FILE_PREFIX}`));
}
