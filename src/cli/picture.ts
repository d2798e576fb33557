import { once } from "node:events";
import { statSync } from "node:fs";
import type { Readable } from "node:stream";
import type { PictureReading } from "../library/read-picture.js";
import { fail } from "../puzzle/result.js";
import { formatOf } from "../uploads/formats.js";
import { LIMITS } from "../uploads/limits.js";

/** Looks at a stream's first bytes, and leaves them in it. A format that we refuse is a picture too. */
export async function isPicture(stream: Readable): Promise<boolean> {
  await once(stream, "readable");
  const head: Buffer | null = stream.read();
  if (!head) return false;
  stream.unshift(head);
  const format = await formatOf(head);
  return format.ok || format.problem.code !== "upload-not-a-picture";
}

/** `whole` is the path of the finished image. */
export async function readPictureIn(stream: Readable, whole?: string): Promise<PictureReading> {
  const stats = whole === undefined ? undefined : statSync(whole, { throwIfNoEntry: false });
  if (whole !== undefined && !stats?.isFile()) {
    const message = "--whole names no file. Give the path of the finished image.";
    return fail({ status: "invalid", code: "unreadable-file", message });
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > LIMITS.bytes) break;
  }
  const files = [
    { source: Buffer.concat(chunks), bytes },
    ...(whole && stats ? [{ source: whole, bytes: stats.size }] : []),
  ];
  // Text has no need of the decoders, which are slow to load.
  const { readPictureFiles } = await import("../library/read-picture.js");
  return readPictureFiles(files, (name) => `--${name}`);
}
