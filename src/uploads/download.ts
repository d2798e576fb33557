import { open } from "node:fs/promises";
import { fail, ok, type Result } from "../puzzle/result.js";
import { LIMITS, type UploadProblem } from "./limits.js";

export interface DownloadLimits {
  readonly bytes: number;
  readonly downloadSeconds: number;
}

/** Saves a download in a new file, and gives its length. The limits hold for what arrives, whatever was announced. */
export async function download(
  url: string,
  path: string,
  limits: DownloadLimits = LIMITS,
): Promise<Result<number, UploadProblem>> {
  const tooLarge = fail({ code: "upload-too-large", maxBytes: limits.bytes } as const);
  const file = await open(path, "wx", 0o600);
  const done = new AbortController();
  const deadline = setTimeout(() => done.abort(), limits.downloadSeconds * 1000);
  let answered = false;
  try {
    const response = await fetch(url, { redirect: "manual", signal: done.signal });
    if (response.status !== 200 || !response.body) return fail({ code: "upload-unavailable" });
    answered = true;
    if (Number(response.headers.get("content-length")) > limits.bytes) return tooLarge;
    let length = 0;
    for await (const chunk of response.body) {
      length += chunk.length;
      if (length > limits.bytes) return tooLarge;
      await file.appendFile(chunk);
    }
    return ok(length);
  } catch (error) {
    if (done.signal.aborted) return fail({ code: "upload-too-slow", seconds: limits.downloadSeconds });
    // A failed transfer is a TypeError. Anything else, such as a full disk, is not the picture's fault.
    if (!(error instanceof TypeError)) throw error;
    return fail({ code: answered ? "upload-damaged" : "upload-unavailable" });
  } finally {
    clearTimeout(deadline);
    // Frees the connection if the body was left unread.
    done.abort();
    await file.close();
  }
}

const ATTACHMENT_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/** Whole origins are compared, so another scheme, port or look-alike host never passes. */
export function isTrustedSource(link: string, apiUrl?: string): boolean {
  if (!URL.canParse(link)) return false;
  const { origin, protocol, username, password } = new URL(link);
  if (username || password || !/^https?:$/.test(protocol)) return false;
  return ATTACHMENT_ORIGINS.includes(origin) || (!!apiUrl && URL.canParse(apiUrl) && new URL(apiUrl).origin === origin);
}
