import { createReadStream, existsSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import type { InvalidReport } from "../library/reports.js";
import { type FileFault, type FileItem, readFile } from "../notation/read/file/index.js";
import { readBoard, type TypedPuzzle } from "../notation/read/index.js";
import type { Size } from "../puzzle/board.js";

/** A board from an argument has no line. */
export type Item =
  | Exclude<FileItem, { kind: "entry" | "fault" }>
  | ({ readonly kind: "entry"; readonly line?: number } & TypedPuzzle)
  | { readonly kind: "refusal"; readonly report: InvalidReport };

const FAULTS: Record<FileFault, string> = {
  "not-text": "is not a text file. Save the boards as plain text or CSV, in UTF-8 or UTF-16.",
  "no-boards": 'is empty, or has no board in it. Write one board a line, such as "1 2 3/4 5 6/7 0 8".',
  "no-board-column": 'is a table with no "board" column. Give that name to the column that holds the boards.',
};

const PATH =
  /^(?:\.{1,2}|~|[a-z]:)?[/\\](?![\d\s]|begin)|\.[a-z]\w{0,4}$|^[\p{L}\d_-]*\p{L}{2}[/\\]\S*$|^\p{L}{2}[\p{L}_-]*\d{0,3}$/iu;

/** Where boards come from: the argument itself, the file that it names, or standard input for `-`. */
export class Source {
  private readonly argument: string;
  private stream: Readable | undefined;
  private fileBytes = 0;
  private bytesRead = 0;
  private linesRead = 0;

  constructor(argument: string) {
    this.argument = argument;
  }

  async *items(size?: Size): AsyncGenerator<Item> {
    if (!this.isFile()) return yield { kind: "entry", board: this.argument };
    const name = this.argument === "-" ? "The input" : `"${this.argument.replace(/\p{C}/gu, "").slice(-120)}"`;
    try {
      for await (const item of readFile(this.bytes(), size)) {
        yield item.kind === "fault" ? refusal(item.fault, `${name} ${FAULTS[item.fault]}`) : item;
      }
    } catch (error) {
      const { code, errno } = error as NodeJS.ErrnoException;
      if (code === "ERR_STREAM_PREMATURE_CLOSE") return;
      if (errno === undefined) throw error;
      const reason = code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? code);
      yield refusal("unreadable-file", `Cannot read ${name}: ${reason}. Give a board, or a file of boards.`);
    }
  }

  /** How far into a file this line is, judged by the length of the lines read so far. */
  shareAt(line: number): number | undefined {
    return this.fileBytes > 0 && this.linesRead > 0
      ? (line / this.linesRead) * (this.bytesRead / this.fileBytes)
      : undefined;
  }

  /** Ends `items`, even while it waits on a pipe. */
  close(): void {
    this.stream?.destroy();
  }

  /** Bare digits that make a board are one, whatever files lie about. A path is one even if nothing is there. */
  private isFile(): boolean {
    const text = this.argument;
    if (text === "-") return true;
    if (/^\d[\d/ ]*$/.test(text) && readBoard(text).ok) return false;
    return existsSync(text) || (text.length < 1000 && !/\n|\d[ ,]+\d/.test(text) && PATH.test(text));
  }

  private async *bytes(): AsyncGenerator<Uint8Array> {
    if (this.argument !== "-") this.fileBytes = statSync(this.argument).size;
    this.stream = this.argument === "-" ? process.stdin : createReadStream(this.argument);
    for await (const chunk of this.stream as AsyncIterable<Buffer>) {
      this.bytesRead += chunk.length;
      for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) this.linesRead++;
      yield chunk;
    }
  }
}

function refusal(code: string, message: string): Item {
  return { kind: "refusal", report: { status: "invalid", code, message } };
}
