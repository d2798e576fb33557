import { createReadStream, existsSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { type InvalidReport, invalid } from "../library/reports.js";
import { type FileFault, readFile } from "../notation/read/file/index.js";
import { readBoard, readGoal, readPuzzle, readSize, type TypedPuzzle } from "../notation/read/index.js";
import { formatBoard } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import { nameOfGoal } from "../puzzle/goals.js";
import type { Convention } from "../puzzle/moves.js";
import { fail, type Result } from "../puzzle/result.js";

export interface SourceFlags {
  readonly goal?: string;
  readonly size?: string;
  readonly convention?: Convention;
  readonly pairs?: boolean;
}

/** A board from an argument has no line. */
export interface Item {
  readonly line?: number;
  readonly puzzle: Result<Puzzle, InvalidReport>;
}

const TITLES_NOTED = 3;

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
  private readonly flags: SourceFlags;
  private readonly note: (text: string) => void;
  private stream: Readable | undefined;
  private fileBytes = 0;
  private bytesRead = 0;
  private linesRead = 0;

  constructor(argument: string, flags: SourceFlags, note: (text: string) => void) {
    this.argument = argument;
    this.flags = flags;
    this.note = note;
  }

  async onlyPuzzle(): Promise<Item["puzzle"]> {
    const items: Item[] = [];
    for await (const item of this.puzzles()) {
      if (items.push(item) > 1) return fail(invalid({ code: "many-boards", subject: "board" }));
    }
    return items[0].puzzle;
  }

  async *puzzles(): AsyncGenerator<Item> {
    // A wrong flag is refused once, and not for every board. A goal's size may still come from each board.
    const size = this.flags.size ? readSize(this.flags.size) : undefined;
    const wrong = [size, readGoal(this.flags)].find(
      (read) => read?.ok === false && read.problem.code !== "ambiguous-size",
    );
    if (wrong?.ok === false) return yield { puzzle: fail(invalid(wrong.problem)) };
    if (!this.isFile()) return yield { puzzle: this.read({ board: this.argument }) };
    const name = this.argument === "-" ? "The input" : `"${this.argument.replace(/\p{C}/gu, "").slice(-120)}"`;
    let titles = 0;
    try {
      for await (const item of readFile(this.bytes(), size?.ok ? size.value : undefined)) {
        if (item.kind === "entry") yield { line: item.line, puzzle: this.read(item) };
        else if (item.kind === "fault") yield refusal(item.fault, `${name} ${FAULTS[item.fault]}`);
        else if (item.kind === "title") {
          if (++titles <= TITLES_NOTED) this.note(`Line ${item.line} holds no board, and is taken for a title.`);
        } else {
          const goal = nameOfGoal(item.goal) ?? `"${formatBoard(item.goal)}"`;
          if (this.flags.goal || goal === "standard") continue;
          this.note(
            `The comment on line ${item.line} names a goal, which is not applied. To use it, add --goal ${goal}`,
          );
        }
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

  /** Ends `puzzles`, even while it waits on a pipe. */
  close(): void {
    this.stream?.destroy();
  }

  private read(entry: TypedPuzzle): Item["puzzle"] {
    const { goal = entry.goal, size = entry.size } = this.flags;
    const puzzle = readPuzzle({ board: entry.board, goal, size });
    return puzzle.ok ? puzzle : fail(invalid(puzzle.problem));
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
  return { puzzle: fail({ status: "invalid", code, message }) };
}
