import { isAscii, isUtf8 } from "node:buffer";
import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap, TextDecoder } from "node:util";
import { arrivalsOf } from "../notation/read/file/lines.js";
import { MAX_MOVES_TEXT } from "../notation/read/problems.js";
import { shownToken } from "../notation/read/text.js";
import type { Numbered } from "../notation/sheet/records.js";
import { HEAD_LINES, Sheet, type SheetProblem, type SheetRow, type SheetTerms } from "../notation/sheet/sheet.js";
import { EXIT } from "./options.js";
import type { Terminal } from "./terminal.js";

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
export class SheetFile {
  readonly name: string;
  private fileBytes = 0;
  private bytesRead = 0;
  private linesRead = 0;

  constructor(
    private readonly path: string,
    private readonly terms: SheetTerms,
    private readonly note: (text: string) => void,
  ) {
    this.name = path === "-" ? "The input" : `"${path.replace(/\p{C}/gu, "").slice(-120)}"`;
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
      yield { sheet, rows };
    }
    if (isEmpty) throw this.refusal({ code: "no-rows" });
  }

  /** How far into the file this line is, judged by the length of the lines read so far. */
  shareAt(line: number): number | undefined {
    return this.fileBytes * this.linesRead > 0
      ? (line / this.linesRead) * (this.bytesRead / this.fileBytes)
      : undefined;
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
    for await (const arrival of arrivalsOf(this.text())) {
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

  private async *text(): AsyncGenerator<string> {
    let decoder: TextDecoder | undefined;
    try {
      if (this.path !== "-") this.fileBytes = statSync(this.path).size;
      const bytes = this.path === "-" ? process.stdin : createReadStream(this.path, { highWaterMark: CHUNK_BYTES });
      for await (const chunk of bytes) {
        // ASCII is the same in any encoding, so the choice can wait for the first name that needs it.
        if (!isAscii(chunk)) decoder ??= this.decoderFor(chunk);
        const text: string = decoder ? decoder.decode(chunk, { stream: true }) : chunk.toString();
        this.bytesRead += chunk.length;
        this.linesRead += text.split("\n").length - 1;
        yield text;
      }
    } catch (error) {
      const { code, errno } = error as NodeJS.ErrnoException;
      if (errno === undefined) throw error;
      const reason = code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno)?.[1] ?? code);
      throw new SheetError("unreadable-file", `Cannot read ${this.name}: ${reason}.`);
    }
  }

  /** UTF-16 begins with a mark. Excel's plain "CSV" is in a code page that it does not name. */
  private decoderFor(chunk: Buffer): TextDecoder {
    if (this.bytesRead === 0 && chunk[0] >= 0xfe && chunk[1] >= 0xfe)
      return new TextDecoder(chunk[0] === 0xff ? "utf-16le" : "utf-16be");
    // A full chunk may end inside a character.
    const cuts = chunk.length < CHUNK_BYTES ? [0] : [0, 1, 2, 3];
    if (cuts.some((cut) => isUtf8(chunk.subarray(0, chunk.length - cut)))) return new TextDecoder();
    this.note(`${this.name} is read as Windows-1252. If names come out wrong, save it as CSV UTF-8.`);
    return new TextDecoder("windows-1252");
  }
}
