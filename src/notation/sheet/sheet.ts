import { fail, ok, type Result } from "../../puzzle/result.js";
import { distinctHeaders } from "../table.js";
import { type ColumnProblem, type Columns, columnsIn, type Setting, type Wanted } from "./columns.js";
import { type CsvRecord, type Numbered, RecordSplitter } from "./records.js";

/*
 * A table of boards and answers, as a spreadsheet, a form or a student's program saves it. Unlike a file of boards, it
 * has no comments and no entry that spans rows: every row below the header comes out, with all of its cells.
 */

export interface SheetRow extends Readonly<Partial<Record<Setting, string>>> {
  readonly line: number;
  readonly board: string;
  readonly answer: string;
  /** One for each header. */
  readonly cells: readonly string[];
  /** True if the board or the goal was saved as a number, and has been given its leading 0 again. */
  readonly hasLostZero: boolean;
}

export interface SheetTerms {
  readonly board: Wanted;
  readonly answer: Wanted;
}

export type SheetProblem = ColumnProblem | { readonly code: "no-rows" };

/** How many lines settle the layout. */
export const HEAD_LINES = 60;
const MOST_TITLE_ROWS = 10;
const MOST_COLUMNS = 1000;
const DELIMITERS = ["\t", ",", ";", "|"];
/** What becomes of a board that a spreadsheet or pandas takes for a number: `413726058.0`, and `12453786` for `012453786`. */
const AS_A_FLOAT = /^(\d{8,9})\.0$/;
const NO_ZERO = /^(?:([1-8])(?!.*\1)){8}$/;

export class Sheet {
  private readonly splitter: RecordSplitter;

  /** Tries each delimiter, and takes the one under which most rows have both a board and an answer. */
  static of(head: readonly Numbered[], terms: SheetTerms): Result<Sheet, SheetProblem> {
    const tries = DELIMITERS.flatMap((delimiter) => {
      const splitter = new RecordSplitter(delimiter);
      const records = [...head.flatMap((line) => splitter.add(line)), ...splitter.end()].filter(isFilled);
      const header = headerIn(records, terms);
      if (!header || header.cells.length > MOST_COLUMNS) return [];
      const headers = distinctHeaders(header.cells.map((cell) => cell.trim()));
      const rows = records.filter(({ line }) => line > header.line);
      const whole = rows.filter(({ cells }) => cells.length <= headers.length).map(({ cells }) => cells);
      const columns = columnsIn(headers, whole, terms.board, terms.answer);
      const sheet = columns.ok ? ok(new Sheet(headers, columns.value, header, delimiter, terms)) : columns;
      const merit = sheet.ok ? 1 + rows.filter(({ cells }) => sheet.value.fits(sheet.value.aligned(cells))).length : 0;
      return { sheet, merit, width: headers.length };
    });
    const [best] = tries.sort((a, b) => b.merit - a.merit || b.width - a.width);
    return best?.sheet ?? fail({ code: "no-rows" });
  }

  private constructor(
    readonly headers: readonly string[],
    readonly columns: Columns,
    /** On line 0, if the sheet has none. */
    readonly header: CsvRecord,
    private readonly delimiter: string,
    private readonly terms: SheetTerms,
  ) {
    this.splitter = new RecordSplitter(delimiter);
  }

  /** Give it every line from the first, and then none. It gives the rows that each completes. */
  add(line?: Numbered): SheetRow[] {
    const { header } = this;
    const records = line ? this.splitter.add(line) : this.splitter.end();
    // Sheets that were joined end to end repeat their header.
    const isHeader = ({ line, cells }: CsvRecord): boolean =>
      line <= header.line || header.cells.every((cell, place) => cell === cells[place]);
    return records
      .filter((record) => isFilled(record) && !isHeader(record))
      .map(({ line, cells }) => this.rowOf(line, this.aligned(cells)));
  }

  private rowOf(line: number, cells: readonly string[]): SheetRow {
    const { columns, terms } = this;
    const at = (place?: number): string | undefined => (place !== undefined && cells[place].trim()) || undefined;
    const [answer = "", size, convention] = [columns.answer, columns.size, columns.convention].map(at);
    const typed = [columns.board, columns.goal].map((place) => at(place)?.replace(AS_A_FLOAT, "$1"));
    // On a 4x2 the digits 1 to 8 are whole, with 8 for the blank.
    const lost = typed.map((cell = "") => NO_ZERO.test(cell) && !/2/.test(size ?? "") && !terms.board.fits(cell));
    const [board = "", goal] = typed.map((cell, which) => (lost[which] ? `0${cell}` : cell));
    return { line, cells, board, answer, goal, size, convention, hasLostZero: lost.includes(true) };
  }

  /** A cell with delimiters and no quotes spills into the next ones. This puts it back where the row then makes sense. */
  private aligned(typed: readonly string[]): readonly string[] {
    const { headers, delimiter } = this;
    const spill = typed.findLastIndex((cell) => cell.trim() !== "") + 1 - headers.length;
    if (spill <= 0) return headers.map((_, place) => typed[place] ?? "");
    const { answer, board } = this.columns;
    const joined = (owner: number, share: number): string[] => {
      let end = 0;
      return headers.map((_, place) => {
        const start = end;
        end += 1 + (place === owner ? share : 0) + (place === answer ? spill - share : 0);
        return typed.slice(start, end).join(delimiter);
      });
    };
    let withBoard: string[] | undefined;
    for (const [owner, share] of this.spillers(typed, spill)) {
      const cells = joined(owner, share);
      if (this.fits(cells)) return cells;
      if (!withBoard && this.terms.board.fits(cells[board])) withBoard = cells;
    }
    return withBoard ?? joined(answer, 0);
  }

  /** Which column may have spilled, and by how many cells. The answer takes the rest. */
  private *spillers(typed: readonly string[], spill: number): Generator<[owner: number, share: number]> {
    const { board } = this.columns;
    yield [board, 0];
    // People put a space after a comma, as in `Doe, Jane`, and spreadsheets do not.
    for (const place of this.headers.keys()) if (typed[place + 1].startsWith(" ")) yield [place, spill];
    yield [board, spill];
    for (const place of this.headers.keys()) yield [place, spill];
    // The largest board has a hundred cells.
    for (let share = Math.min(spill, 100) - 1; share > 0; share--) yield [board, share];
  }

  private fits(cells: readonly string[]): boolean {
    const { board, answer } = this.columns;
    return this.terms.answer.fits(cells[answer]) && this.terms.board.fits(cells[board]);
  }
}

/** A spreadsheet saves an empty row as its delimiters alone, and Markdown has rules and fences. */
function isFilled({ cells }: CsvRecord): boolean {
  return cells.some((cell) => !/^\s*(?:(?::?-{3,}:?|```\w{0,9})\s*)?$/.test(cell));
}

/** Of the rows above the first board, the one that best names the columns. With no such row, they have no names. */
function headerIn(records: readonly CsvRecord[], { board, answer }: SheetTerms): CsvRecord | undefined {
  const top = records.slice(0, MOST_TITLE_ROWS);
  const first = top.findIndex(({ cells }) => cells.some((cell) => board.fits(cell)));
  if (first === 0) return { line: 0, cells: top[0].cells.map(() => "") };
  const merit = ({ cells }: CsvRecord): number => {
    const named = [board, answer].filter(({ words }) => cells.some((cell) => words.test(cell.trim())));
    return cells.length < 2 ? named.length - 2 : named.length + Number(cells.length === top[first]?.cells.length);
  };
  return top.slice(0, first < 0 ? undefined : first).sort((a, b) => merit(b) - merit(a))[0];
}
