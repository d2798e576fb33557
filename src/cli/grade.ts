import { stringify } from "csv-stringify/sync";
import { type Grade, type GradeChoices, grade, VERDICTS, type Verdict } from "../library/grade.js";
import { counted, countedMoves, explain } from "../library/words.js";
import { readGoal } from "../notation/read/index.js";
import { boardColumn, MOVES_COLUMN } from "../notation/sheet/columns.js";
import type { Sheet, SheetRow } from "../notation/sheet/sheet.js";
import { distinctHeaders, figure } from "../notation/table.js";
import { loadSolverSettings } from "../runtime/settings.js";
import type { Solver } from "../solver/solver.js";
import { EXIT } from "./options.js";
import { reportSheetError, SheetError, SheetFile } from "./sheet-file.js";
import { withSolver } from "./solver.js";
import { Terminal } from "./terminal.js";

export interface GradeFlags extends Omit<GradeChoices, "seconds"> {
  readonly seconds?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly encoding?: string;
}

type Printer = (sheet: Sheet, row: SheetRow, grade: Grade, isFirst: boolean) => string;

/** `slidewise check FILE`. Gives the exit status. */
export function gradeSheet(path: string, flags: GradeFlags): Promise<number> {
  const terminal = new Terminal();
  return withSolver(terminal, (solver) => gradeRows(path, flags, terminal, solver)).catch((error) =>
    reportSheetError(error, terminal, flags.json),
  );
}

/** Rows stream in, and their verdicts stream out in the same order. */
async function gradeRows(path: string, flags: GradeFlags, terminal: Terminal, solver: Solver): Promise<number> {
  requireGoal(flags);
  const choices = { ...flags, seconds: flags.seconds ?? loadSolverSettings().solveSeconds };
  const terms = { board: boardColumn(flags.size), answer: MOVES_COLUMN };
  const file = new SheetFile(path, terms, (note) => terminal.note(note), flags.encoding);
  const textOf = flags.json ? jsonLine : flags.csv ? csvLine : plainLine;
  const tally = new Map<Verdict, number>();
  const at = { rows: 0, line: 0 };
  let status: number = EXIT.done;
  terminal.follow(() => ({ label: `Checking, ${counted(at.rows, "row")} done`, done: file.shareAt(at.line) }));
  for await (const { sheet, rows } of file.rows()) {
    for (const row of rows) {
      const graded = await grade(solver, row, choices);
      await terminal.printSoon(textOf(sheet, row, graded, at.rows++ === 0));
      at.line = row.line;
      tally.set(graded.verdict, (tally.get(graded.verdict) ?? 0) + 1);
      if (!graded.solves) status = Math.max(status, graded.verdict === "bad-board" ? EXIT.invalid : EXIT.failed);
      if (terminal.isClosed) return status;
    }
  }
  await terminal.flush();
  const counts = VERDICTS.flatMap((verdict) =>
    tally.has(verdict) ? `${figure(tally.get(verdict) ?? 0)} ${verdict}` : [],
  );
  const summary = `${counted(at.rows, "row")}: ${counts.join(", ")}.`;
  if (textOf === plainLine) await terminal.print(`\n${summary}`);
  else terminal.printAside(summary);
  return status;
}

/** A wrong flag is refused once, and not for every row. A goal's size may still come from each board. */
function requireGoal(flags: GradeFlags): void {
  const goal = readGoal(flags);
  if (!goal.ok && goal.problem.code !== "ambiguous-size")
    throw new SheetError(goal.problem.code, explain(goal.problem));
}

/** The cells that say whose row it is, and whatever else the sheet keeps there. */
function otherCells({ headers, columns }: Sheet, { cells }: SheetRow): [header: string, cell: string][] {
  const used = Object.values(columns);
  return headers.flatMap((header, place): [string, string][] => (used.includes(place) ? [] : [[header, cells[place]]]));
}

const jsonLine: Printer = (sheet, row, grade) =>
  JSON.stringify({ ...grade, line: row.line, columns: Object.fromEntries(otherCells(sheet, row)) });

const CSV_FIELDS = "verdict legal solves length optimalLength firstBadMove firstDetour convention message".split(" ");

/** The row as it came, and then its verdict. Excel takes a file for UTF-8 only if it begins with the mark. */
const csvLine: Printer = (sheet, { cells }, grade, isFirst) => {
  const fields: Record<string, unknown> = { ...grade };
  const header = [...distinctHeaders(sheet.headers, CSV_FIELDS), ...CSV_FIELDS];
  const record = [...cells, ...CSV_FIELDS.map((name) => String(fields[name] ?? ""))];
  // Where a spreadsheet splits at semicolons or tabs, what follows one would otherwise begin a cell.
  const options = { bom: isFirst, escape_formulas: true, quoted_match: /[;\t\r]/, eof: false };
  return stringify(isFirst ? [header, record] : [record], options);
};

const MOST_SHOWN_TEXT = 60;
const VERDICT_WIDTH = Math.max(...VERDICTS.map((verdict) => verdict.length));

const plainLine: Printer = (sheet, row, grade) => {
  // A cell could otherwise move the terminal's cursor, and write over another row's verdict.
  const shown = otherCells(sheet, row).flatMap(
    ([, cell]) =>
      cell
        .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
        .trim()
        .slice(0, MOST_SHOWN_TEXT) || [],
  );
  const whose = shown.length > 0 ? `${shown.join(", ")}: ` : "";
  return `${`Line ${row.line}`.padEnd(9)} ${grade.verdict.padEnd(VERDICT_WIDTH)} ${whose}${detailOf(grade)}`;
};

/** A solution is told in brief, and a failure in full. */
function detailOf(grade: Grade): string {
  if (grade.status !== "checked" || !grade.solves || grade.verdict === "unproven") return grade.message;
  const moves = countedMoves(grade.length, grade.metric) + (grade.convention === "tile" ? " of the tile" : "");
  if (grade.verdict === "optimal") return `${moves}.`;
  const detour = grade.firstDetour === null ? "" : ` Move ${grade.firstDetour} loses ground.`;
  return `${moves}, where ${grade.bestLength} will do.${detour}`;
}
