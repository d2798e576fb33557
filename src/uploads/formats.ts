import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { RefusedFormat, UploadProblem } from "./limits.js";

// Each pattern is matched against the file's first bytes, read as Latin-1.
const HEAD_BYTES = 1024;

const TAKEN = {
  jpeg: /^\xff\xd8\xff/,
  png: /^\x89PNG\r\n/,
  webp: /^RIFF.{4}WEBP/s,
  gif: /^GIF8[79]a/,
};

const REFUSED: Readonly<Record<RefusedFormat, RegExp>> = {
  AVIF: /^.{4}ftyp(avi[fs]|mif1.{4,20}avif)/s,
  HEIC: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s,
  "JPEG XL": /^(\xff\n|.{4}JXL )/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  BMP: /^BM.{4}\0{4}/s,
  SVG: /^(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]/s,
  PSD: /^8BPS/,
  PDF: /^%PDF-/,
};

export type Format = keyof typeof TAKEN;

/** Decided here, so that strangers' bytes never reach the many other decoders inside sharp. */
export async function formatOf(source: string | Uint8Array): Promise<Result<Format, UploadProblem>> {
  const bytes = typeof source === "string" ? await buffer(createReadStream(source, { end: HEAD_BYTES - 1 })) : source;
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString("latin1");
  const taken = firstMatch(TAKEN, head);
  if (taken) return ok(taken);
  const format = firstMatch(REFUSED, head);
  return fail(format ? { code: "upload-unsupported-format", format } : { code: "upload-not-a-picture" });
}

function firstMatch<Name extends string>(patterns: Readonly<Record<Name, RegExp>>, head: string): Name | undefined {
  return (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(head));
}
