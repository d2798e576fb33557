import { MAX_BOARD_TEXT } from "../limits.js";
import type { TypedPuzzle } from "../puzzle.js";
import { plainText } from "../text.js";
import type { Line } from "./lines.js";

export interface Entry extends TypedPuzzle {
  /** Where it begins. */
  readonly line: number;
}

/** As patterns. The last is for columns lined up with spaces. */
const DELIMITERS = ["\\t", ",", ";", "\\|", " {2,}"];
const BOARD_COLUMNS = ["board", "start", "initial"];
/** A quoted field may hold a drawn grid. A quote still open after this many lines was a slip. */
const MAX_FIELD_LINES = 24;

/** The rows of a CSV or TSV file, given one line at a time. */
export class Table {
  private readonly delimiter: string;
  private readonly names: readonly string[];
  private readonly boardColumn: number;
  private open: Line[] = [];

  /** A header has two columns or more, one of them the board's. */
  static withHeader(text: string): Table | undefined {
    for (const delimiter of DELIMITERS) {
      const names = namesIn(text, delimiter);
      const board = BOARD_COLUMNS.find((name) => names.includes(name));
      if (board && names.length > 1 && !names.some((name) => /^\d+$/.test(name))) {
        return new Table(delimiter, names, names.indexOf(board));
      }
    }
    return undefined;
  }

  private constructor(delimiter: string, names: readonly string[], boardColumn: number) {
    this.delimiter = delimiter;
    this.names = names;
    this.boardColumn = boardColumn;
  }

  get isInField(): boolean {
    return this.open.length > 0;
  }

  *add(line: Line): Generator<Entry> {
    this.open.push(line);
    const text = this.open.map((part) => part.text).join("\n");
    if (text.split('"').length % 2 === 1) {
      yield* this.entryIn({ line: this.open[0].line, text });
      this.open = [];
    } else if (this.open.length > MAX_FIELD_LINES || text.length > MAX_BOARD_TEXT) {
      yield* this.end();
    }
  }

  *end(): Generator<Entry> {
    for (const line of this.open.splice(0)) yield* this.entryIn(line);
  }

  private *entryIn({ line, text }: Line): Generator<Entry> {
    if (text.length > MAX_BOARD_TEXT) return yield { line, board: text };
    const fields = fieldsIn(text, this.delimiter);
    const column = this.boardColumn;
    const isHeaderAgain = nameOf(fields[column] ?? "") === this.names[column];
    if (isHeaderAgain || !/[\p{L}\p{N}]/u.test(text)) return;
    // A board with commas and no quotes spills into the next fields.
    const filled = Math.max(this.names.length, fields.findLastIndex((field) => field.trim() !== "") + 1);
    const spill = this.names.includes("goal") ? 0 : filled - this.names.length;
    const board = fields.splice(column, spill + 1, "").join(",");
    const named = (name: string): string | undefined => fields[this.names.indexOf(name)]?.trim() || undefined;
    yield { line, board, goal: named("goal"), size: named("size") };
  }
}

/** Whether two lines are the header and first row of some table. */
export function isOtherTable(header: string, row: string): boolean {
  return DELIMITERS.slice(0, 3).some((delimiter) => {
    const names = namesIn(header, delimiter);
    const areNames = names.length > 1 && names.every((name) => /^\p{L}{2}\D*$/u.test(name));
    return areNames && fieldsIn(row, delimiter).length === names.length;
  });
}

function namesIn(text: string, delimiter: string): string[] {
  return fieldsIn(text, delimiter).map(nameOf);
}

/** `Goal State`, `"board"` and `start_state` name the columns `goal`, `board` and `start`. */
function nameOf(field: string): string {
  const name = plainText(field).toLowerCase();
  return name.replace(/^[\s"'*`]+|[\s"'*`]{1,9}$/g, "").replace(/[ _-](?:state|board)$/, "");
}

function fieldsIn(text: string, delimiter: string): string[] {
  const field = new RegExp(`(?: ?"((?:[^"]|"")*)" ?|((?:(?!${delimiter}).)*))(${delimiter}|$)`, "sy");
  const fields: string[] = [];
  for (let match = field.exec(text); match; match = match[3] === "" ? null : field.exec(text)) {
    fields.push(match[1]?.replaceAll('""', '"') ?? match[2]);
  }
  return fields;
}
