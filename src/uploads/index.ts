import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Size } from "../puzzle/board.js";
import { fail, type Result } from "../puzzle/result.js";
import { removeLeftovers } from "../runtime/leftovers.js";
import { Semaphore } from "../runtime/semaphore.js";
import type { PictureFile } from "./decode.js";
import { download, isTrustedSource } from "./download.js";
import { LIMITS, type UploadProblem } from "./limits.js";
import { preparePhoto } from "./prepare.js";
import { readScreenshot, type ScreenshotProblem, type Sighting } from "./screenshot.js";

export type { UploadProblem } from "./limits.js";

export interface Upload {
  readonly url: string;
  readonly size: number;
}

export interface UploadOptions {
  readonly apiUrl?: string;
  /** Each owner has one upload under way at a time. */
  readonly owner?: string;
  /** What decoding borrows its memory from. */
  readonly memory?: Semaphore;
}

const FILE_PREFIX = "slidewise-upload-";

const underWay = new Set<string>();

/** Downloads an attachment and gives the copy to store: upright, in the board's shape, small, without metadata. */
export function fetchPhoto(
  upload: Upload,
  board: Size,
  options: UploadOptions,
): Promise<Result<Buffer, UploadProblem>> {
  return withDownloads([upload], options, ([file], memory) => preparePhoto(file, board, memory));
}

/**
 * Reads the board in an attachment. A second one is the finished image of its picture tiles; without one,
 * `earlierWhole` is tried.
 */
export function fetchScreenshot(
  uploads: readonly Upload[],
  { earlierWhole, ...options }: UploadOptions & { readonly earlierWhole?: Buffer },
): Promise<Result<Sighting, ScreenshotProblem>> {
  return withDownloads(uploads, options, async (files, memory) => {
    const read = await readScreenshot(files, memory);
    if (read.ok || !earlierWhole || !["picture-needs-whole", "picture-no-board"].includes(read.problem.code))
      return read;
    const again = await readScreenshot([files[0], { source: earlierWhole, bytes: earlierWhole.length }], memory);
    return again.ok || "guess" in again.problem ? again : read;
  });
}

/** Downloads go to temporary files, so one that hangs holds nothing that another needs. They last while `use` runs. */
async function withDownloads<Value, Problem>(
  uploads: readonly Upload[],
  { apiUrl, owner = randomUUID(), memory = new Semaphore(Infinity) }: UploadOptions,
  use: (files: PictureFile[], memory: Semaphore) => Promise<Result<Value, Problem>>,
): Promise<Result<Value, Problem | UploadProblem>> {
  if (!uploads.every(({ url }) => isTrustedSource(url, apiUrl))) return fail({ code: "upload-foreign-host" });
  if (uploads.some(({ size }) => size > LIMITS.bytes))
    return fail({ code: "upload-too-large", maxBytes: LIMITS.bytes });
  if (underWay.has(owner) || underWay.size >= LIMITS.atOnce) return fail({ code: "upload-busy" });
  const paths = uploads.map(() => join(tmpdir(), FILE_PREFIX + randomUUID()));
  underWay.add(owner);
  try {
    const files: PictureFile[] = [];
    for (const [at, source] of paths.entries()) {
      const length = await download(uploads[at].url, source);
      if (!length.ok) return length;
      files.push({ source, bytes: length.value });
    }
    return await use(files, memory);
  } finally {
    underWay.delete(owner);
    await Promise.all(paths.map((path) => rm(path, { force: true })));
  }
}

/** Deletes the downloads that a killed process left. */
export function removeLeftoverUploads(): Promise<void> {
  return removeLeftovers(tmpdir(), new RegExp(`^${FILE_PREFIX}`));
}
