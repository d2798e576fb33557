/*
 * CSV, for sheets in which one student's slip must cost no one else their row. A parser that follows the standard lets
 * a quote that is never closed swallow the rest of the file. Here it is an ordinary character.
 */

export interface Numbered {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

export interface CsvRecord {
  /** Where it begins. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A quoted cell may hold a whole solution, a board at a time. One that is still open past these was a slip. */
const MOST_OPEN_LINES = 2000;
const MOST_OPEN_TEXT = 1_000_000;

const QUOTED = /^ *"([^"]*(?:""[^"]*)*)("?) */;

/** Takes a file's lines one by one, and gives the records that each completes. */
export class RecordSplitter {
  /** The lines of a record whose last cell has not closed its quote. */
  private open: Numbered[] = [];
  private openLength = 0;

  constructor(private readonly delimiter: string) {}

  add(line: Numbered): CsvRecord[] {
    const { open } = this;
    open.push(line);
    this.openLength += line.text.length;
    if (open.length > MOST_OPEN_LINES || this.openLength > MOST_OPEN_TEXT) return this.giveUp();
    if (open.length > 1 && !line.text.includes('"')) return [];
    const cells = this.split(open.map(({ text }) => text).join("\n"), true);
    if (cells === "open") return [];
    if (cells === "broken") return this.giveUp();
    return [{ line: this.take()[0].line, cells }];
  }

  end(): CsvRecord[] {
    const records: CsvRecord[] = [];
    while (this.open.length > 0) records.push(...this.giveUp());
    return records;
  }

  /** The first open line is a record by itself, and the others are read afresh. */
  private giveUp(): CsvRecord[] {
    const [{ line, text }, ...others] = this.take();
    return [{ line, cells: this.split(text, false) }, ...others.flatMap((other) => this.add(other))];
  }

  private take(): Numbered[] {
    this.openLength = 0;
    return this.open.splice(0);
  }

  private split(text: string, isStrict: false): string[];
  private split(text: string, isStrict: true): string[] | "open" | "broken";
  private split(text: string, isStrict: boolean): string[] | "open" | "broken" {
    const { delimiter } = this;
    if (!text.includes('"')) return text.split(delimiter);
    const cells: string[] = [];
    for (let at = 0; at <= text.length; at++) {
      const [whole = "", inner = "", closing] = QUOTED.exec(text.slice(at)) ?? [];
      const isClosed = closing === '"' && (text[at + whole.length] ?? delimiter) === delimiter;
      if (isStrict && whole && !isClosed) return closing ? "broken" : "open";
      const end = isClosed ? at + whole.length : text.indexOf(delimiter, at);
      cells.push(isClosed ? inner.replaceAll('""', '"') : text.slice(at, end < 0 ? undefined : end));
      at = end < 0 ? text.length : end;
    }
    return cells;
  }
}
