import { arrivalsOf } from "../notation/read/file/lines.js";
import { MAX_MOVES_TEXT } from "../notation/read/problems.js";
import { shownToken } from "../notation/read/text.js";
import type { Numbered } from "../notation/sheet/records.js";
import { HEAD_LINES, Sheet, type SheetProblem, type SheetRow, type SheetTerms } from "../notation/sheet/sheet.js";
import { EXIT } from "./options.js";
import type { Terminal } from "./terminal.js";
import { TextFile } from "./text-file.js";

/** The whole sheet is refused, for the reason in the message. */
export class SheetError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Tells of a refused sheet, and gives the exit status. Any other error goes on. */
export async function reportSheetError(error: unknown, terminal: Terminal, asJson?: boolean): Promise<number> {
  if (!(error instanceof SheetError)) throw error;
  const { code, message } = error;
  if (asJson) await terminal.print(JSON.stringify({ status: "invalid", code, message }));
  else terminal.note(message);
  return EXIT.invalid;
}

/** A longer line is cut here, which leaves its answer too long to be read. */
const MOST_LINE_TEXT = 2 * MAX_MOVES_TEXT;

/** The lines of a larger chunk outlive a collection, which makes the heap grow. */
const CHUNK_BYTES = 8192;

/** A sheet in a file, or on standard input for `-`. Its rows stream, and a fault of the whole raises a `SheetError`. */
export class SheetFile extends TextFile {
  /** Each kind of note is given once. */
  private readonly noted = new Set<string>();

  constructor(
    path: string,
    private readonly terms: SheetTerms,
    private readonly note: (text: string) => void,
    private readonly encoding?: string,
  ) {
    super(path);
  }

  /** In batches, which spare a long sheet the cost of a promise for each row. */
  async *rows(): AsyncGenerator<{ sheet: Sheet; rows: SheetRow[] }> {
    let sheet: Sheet | undefined;
    let isEmpty = true;
    for await (const { lines, isLast } of this.batches()) {
      const open: Sheet = sheet ?? this.sheetOf(lines);
      sheet = open;
      const rows = [...lines.flatMap((line) => open.add(line)), ...(isLast ? open.add() : [])];
      isEmpty &&= rows.length === 0;
      for (const row of rows) this.remarkOn(row);
      yield { sheet, rows };
    }
    if (isEmpty) throw this.refusal({ code: "no-rows" });
  }

  private remarkOn({ line, cells, hasLostZero }: SheetRow): void {
    if (hasLostZero)
      this.noteOnce(line, "A board of eight digits gets its 0 in front, where a spreadsheet drops it from a number.");
    // The decoder's sign for bytes that are no text in its encoding.
    if (cells.some((cell) => cell.includes("\ufffd")))
      this.noteOnce(
        line,
        "Some letters cannot be read. Save the sheet as CSV UTF-8, or name its --encoding, such as windows-1252.",
      );
  }

  private noteOnce(line: number, text: string): void {
    if (!this.noted.has(text)) this.note(`Line ${line}: ${text}`);
    this.noted.add(text);
  }

  private sheetOf(head: readonly Numbered[]): Sheet {
    const sheet = Sheet.of(head, this.terms);
    if (!sheet.ok) throw this.refusal(sheet.problem);
    const { headers, columns } = sheet.value;
    for (const role of ["board", "answer"] as const) {
      const [{ name }, place] = [this.terms[role], columns[role]];
      if (headers[place].toLowerCase() !== name)
        this.note(`Column ${place + 1}, "${shownToken(headers[place])}", is taken for "${name}".`);
    }
    return sheet.value;
  }

  private refusal(problem: SheetProblem): SheetError {
    const { board, answer } = this.terms;
    const form = `Give a table with the headers "${board.name}" and "${answer.name}", and a row for each board.`;
    if (problem.code === "no-rows") return new SheetError(problem.code, `${this.name} has no rows. ${form}`);
    if (problem.code === "no-column")
      return new SheetError(problem.code, `${this.name} has no "${problem.name}" column. ${form}`);
    const [one, other] = problem.headers.map(shownToken);
    const rivals = `both "${one}" and "${other}" may be its "${problem.name}" column`;
    return new SheetError(problem.code, `In ${this.name}, ${rivals}. Give that name to the one you mean.`);
  }

  private async *batches(): AsyncGenerator<{ lines: Numbered[]; isLast?: boolean }> {
    const lines: Numbered[] = [];
    for await (const arrival of arrivalsOf(this.chunks())) {
      if (arrival === "not-text")
        throw new SheetError(arrival, `${this.name} is not a text file. In your spreadsheet, save it as CSV UTF-8.`);
      if (typeof arrival === "string") continue;
      const last = lines[lines.length - 1];
      if (!arrival.isRest) {
        if (lines.length === HEAD_LINES) yield { lines: lines.splice(0) };
        lines.push(arrival);
      } else if (last.text.length < MOST_LINE_TEXT)
        lines[lines.length - 1] = { ...last, text: last.text + arrival.text };
    }
    yield { lines, isLast: true };
  }

  private async *chunks(): AsyncGenerator<string> {
    try {
      yield* this.text(this.open(CHUNK_BYTES), this.encoding);
    } catch (error) {
      throw new SheetError("unreadable-file", this.whyUnreadable(error));
    } finally {
      this.close();
    }
  }
}
