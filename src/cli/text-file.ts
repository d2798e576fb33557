import { createReadStream, statSync } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";
import { DecodeStream } from "encoding-sniffer";

/** A pipe that is silent this long has paused, and its sender may be waiting for an answer. */
const PAUSE_MS = 10;
const BYTE_ORDER_MARK_BYTES = 3;

/** The file that an argument names, or standard input for `-`, read as a stream. */
export class TextFile {
  /** For the start of a message. */
  readonly name: string;
  private stream: Readable | undefined;
  private isPipe = true;
  private fileBytes = 0;
  private bytesRead = 0;
  private linesRead = 0;

  constructor(private readonly path: string) {
    this.name = path === "-" ? "The input" : `"${path.replace(/\p{C}/gu, "").slice(-120)}"`;
  }

  open(chunkBytes?: number): Readable {
    const stats = this.path === "-" ? undefined : statSync(this.path);
    this.isPipe = !stats?.isFile();
    this.fileBytes = stats?.size ?? 0;
    this.stream = stats ? createReadStream(this.path, { highWaterMark: chunkBytes }) : process.stdin;
    return this.stream;
  }

  /** What `open` gave, with an empty chunk wherever a pipe pauses. A byte-order mark overrules the `encoding`. */
  async *text(bytes: Readable, encoding = "utf-8"): AsyncGenerator<string> {
    const decoder = new DecodeStream({ defaultEncoding: encoding, maxBytes: BYTE_ORDER_MARK_BYTES });
    // An error comes out of the decoder's own iterator.
    this.stream = pipeline(bytes, decoder, () => {});
    bytes.on("data", (chunk: Buffer | string) => (this.bytesRead += chunk.length));
    const chunks: AsyncIterator<string> = this.stream[Symbol.asyncIterator]();
    for (;;) {
      const next = chunks.next();
      if (this.isPipe && !(await Promise.race([next, setTimeout(PAUSE_MS)]))) yield "";
      const { done, value } = await next;
      if (done) return;
      for (let at = value.indexOf("\n"); at >= 0; at = value.indexOf("\n", at + 1)) this.linesRead++;
      yield value;
    }
  }

  /** How far into the file this line is, judged by the length of the lines read so far. */
  shareAt(line: number): number | undefined {
    return this.fileBytes > 0 && this.linesRead > 0
      ? (line / this.linesRead) * (this.bytesRead / this.fileBytes)
      : undefined;
  }

  /** The sentence for an error of the file system. Any other error goes on. */
  whyUnreadable(error: unknown): string {
    const { code, errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    const reason = code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? code);
    return `Cannot read ${this.name}: ${reason}.`;
  }

  /** Ends `text`, even while it waits on a pipe. */
  close(): void {
    this.stream?.destroy();
  }
}
