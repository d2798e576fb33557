import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { type InvalidReport, invalid } from "../library/reports.js";
import { explain } from "../library/words.js";
import { readFile } from "../notation/read/file/index.js";
import type { FileFault, FileItem, Row } from "../notation/read/file/layout.js";
import { isScramble, readBoard, readGoal, readPuzzle, readSize, type TypedPuzzle } from "../notation/read/index.js";
import type { RemarkProblem } from "../notation/read/problems.js";
import { formatBoard } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import type { Convention } from "../puzzle/moves.js";
import { fail, type Result } from "../puzzle/result.js";
import { FileNotes } from "./file-notes.js";
import { isPicture, readPictureIn } from "./picture.js";
import { TextFile } from "./text-file.js";

export interface SourceFlags {
  readonly goal?: string;
  readonly size?: string;
  readonly convention?: Convention;
  readonly pairs?: boolean;
  readonly whole?: string;
}

/** A board from an argument has no line. */
export interface Item {
  readonly line?: number;
  readonly puzzle: Result<Puzzle, InvalidReport>;
  /** The last board once more, now with a goal that a pipe was slow to bring. */
  readonly isAgain?: boolean;
  readonly columns?: Row["columns"];
  readonly isFromPicture?: boolean;
}

const FAULTS: Record<FileFault | "no-boards", string> = {
  "not-text": "is not a text file, nor a picture. Save the boards as plain text or CSV, in UTF-8 or UTF-16.",
  "no-boards": 'is empty, or has no board in it. Write one board a line, such as "1 2 3/4 5 6/7 0 8".',
  "no-board-column": 'is a table with no "board" column. Give that name to the column that holds the boards.',
  "bad-json": "stops being JSON here, or has an entry that is far too long. The rest is not read.",
  "lone-goal": "has a goal here with no board of its own. Put each goal after its board, or one above them all.",
  "lone-start": "has a board here with no goal after it. Add its goal, or leave out --pairs.",
  "two-labels":
    'has boards under two labels in turn. They could be starts and their goals: then add --pairs, or call them "Start" and "Goal". Or they could be separate puzzles: then add --goal standard.',
  "blank-place":
    "has a number between the count of tiles and the board, which some courses use for the blank's place in the goal. Give the goal with --goal, or take the line out.",
};

const WHOLE_WITHOUT_PICTURE = refusal(
  "whole-without-picture",
  "--whole is the finished image of a puzzle with picture tiles. Give a picture of that puzzle too, or leave it out.",
);

const PATH =
  /^(?:\.{1,2}|~|[a-z]:)?[/\\](?![\d\s]|begin)|\.[a-z]\w{0,4}$|^[\p{L}\d_-]*\p{L}{2}[/\\]\S*$|^\p{L}{2}[\p{L}_-]*\d{0,3}$/iu;

/** Where boards come from: the argument itself, the file that it names, or standard input for `-`. */
export class Source {
  private readonly argument: string;
  private readonly flags: SourceFlags;
  private readonly notes: FileNotes;
  readonly file: TextFile;

  constructor(argument: string, flags: SourceFlags, note: (text: string) => void) {
    this.argument = argument;
    this.flags = flags;
    this.file = new TextFile(argument);
    this.notes = new FileNotes(flags, note);
  }

  async onlyPuzzle(): Promise<Item["puzzle"]> {
    const items: Item[] = [];
    for await (const item of this.puzzles()) {
      if (item.isAgain) items.pop();
      if (items.push(item) > 1) break;
    }
    if (items.length === 1) return items[0].puzzle;
    this.notes.suggestPairs();
    return items.find((item) => !item.puzzle.ok)?.puzzle ?? fail(invalid({ code: "many-boards", subject: "board" }));
  }

  async *puzzles(): AsyncGenerator<Item> {
    // A wrong flag is refused once, and not for every board. A goal's size may still come from each board.
    const size = this.flags.size ? readSize(this.flags.size) : undefined;
    const wrong = [size, readGoal(this.flags)].find(
      (read) => read?.ok === false && read.problem.code !== "ambiguous-size",
    );
    if (wrong?.ok === false) return yield { puzzle: fail(invalid(wrong.problem)) };
    if (!namesFile(this.argument))
      return yield this.flags.whole === undefined
        ? { puzzle: this.read({ board: this.argument }) }
        : WHOLE_WITHOUT_PICTURE;
    const { pairs, goal, convention: given } = this.flags;
    const options = { size: size?.ok ? size.value : undefined, pairs, hasGoal: !!goal, conventions: { given } };
    try {
      const bytes = this.file.open();
      if (await isPicture(bytes)) yield await this.pictured(bytes);
      else if (this.flags.whole !== undefined) yield WHOLE_WITHOUT_PICTURE;
      else yield* this.itemsIn(readFile(this.file.text(bytes), options));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_STREAM_PREMATURE_CLOSE") return;
      yield refusal("unreadable-file", `${this.file.whyUnreadable(error)} Give a board, or a file of boards.`);
    } finally {
      this.file.close();
    }
  }

  private async *itemsIn(file: AsyncIterable<FileItem>): AsyncGenerator<Item> {
    let isEmpty = true;
    for await (const item of file) {
      isEmpty &&= item.kind !== "entry" && item.kind !== "fault";
      if (item.kind === "entry") {
        const puzzle = this.read(item);
        this.notes.onEntry(item, puzzle.ok ? puzzle.value : undefined);
        yield { line: item.line, puzzle, isAgain: item.isAgain, columns: item.columns };
      } else if (item.kind === "fault") {
        yield { line: item.line, ...this.refusalOf(item.fault) };
      } else if (item.kind === "title") this.notes.onTitle(item);
    }
    if (isEmpty) yield refusal("no-boards", `${this.file.name} ${FAULTS["no-boards"]}`);
    this.notes.onEnd();
  }

  private async pictured(bytes: Readable): Promise<Item> {
    const read = await readPictureIn(bytes, this.flags.whole);
    if (!read.ok) return { puzzle: read };
    const entry = { board: formatBoard(read.value), goal: read.goal && formatBoard(read.goal) };
    return { puzzle: this.read(entry), isFromPicture: true };
  }

  private refusalOf(fault: FileFault | RemarkProblem): Item {
    if (typeof fault === "string") return refusal(fault, `${this.file.name} ${FAULTS[fault]}`);
    return refusal(fault.code, `${explain(fault)} Nothing below it is read.`);
  }

  private read(entry: TypedPuzzle): Item["puzzle"] {
    const { goal = entry.goal, size = entry.size, pairs, convention } = this.flags;
    // V8 is slow to add fields after a spread, which shows in a large file.
    const puzzle = readPuzzle(Object.assign({}, entry, { goal, size, pairs, conventions: { given: convention } }));
    if (!puzzle.ok && puzzle.problem.code === "many-boards") this.notes.suggestPairs();
    return puzzle.ok ? puzzle : fail(invalid(puzzle.problem));
  }
}

/** Bare digits that make a board are one, whatever files lie about. A path is one even if nothing is there. */
export function namesFile(text: string): boolean {
  if (text === "-") return true;
  if (/^\d[\d/ ]*$/.test(text) && readBoard(text).ok) return false;
  const mayBePath = text.length < 1000 && !/\n|\d[ ,]+\d/.test(text) && PATH.test(text);
  return existsSync(text) || (mayBePath && (text.includes(".") || !isScramble(text)));
}

function refusal(code: string, message: string): Item {
  return { puzzle: fail({ status: "invalid", code, message }) };
}
