import type { Command } from "commander";
import { type AuditReport, auditOf } from "../library/audit.js";
import { counted } from "../library/words.js";
import { restoreBoard } from "../notation/write.js";
import type { Solver } from "../solver/solver.js";
import { type AuditFlags, AuditSheet } from "./audit-sheet.js";
import { EXIT, encodingOption, withGoalFlags } from "./options.js";
import { gridLines, sideBySide } from "./report-text.js";
import { reportSheetError, SheetFile } from "./sheet-file.js";
import { withSolver } from "./solver.js";
import { type Progress, Terminal } from "./terminal.js";

export function addAuditCommand(program: Command): void {
  const command = program
    .command("audit")
    .description("judge a heuristic: is it admissible and consistent, and if not, where and why")
    .argument("<file>", 'a table with the columns "board" and "h", or - for standard input');
  withGoalFlags(command)
    .addOption(encodingOption())
    .option("--json", "print one line of JSON")
    .action(async (path: string, flags: AuditFlags) => {
      const terminal = new Terminal();
      try {
        const report = await withSolver(terminal, (solver) => auditFile(path, flags, terminal, solver));
        await terminal.print(flags.json ? JSON.stringify(report) : auditText(report));
        process.exitCode = report.admissible && report.consistent ? EXIT.done : EXIT.failed;
      } catch (error) {
        process.exitCode = await reportSheetError(error, terminal, flags.json);
      }
    });
}

async function auditFile(path: string, flags: AuditFlags, terminal: Terminal, solver: Solver): Promise<AuditReport> {
  const table = new AuditSheet(flags, solver);
  const file = new SheetFile(path, table.terms, (note) => terminal.note(note), flags.encoding);
  let line = 0;
  let judging: Progress | undefined;
  terminal.follow(() => judging ?? { label: `Reading, ${counted(table.count, "board")}`, done: file.shareAt(line) });
  for await (const { rows } of file.rows()) {
    for (const row of rows) {
      await table.add(row);
      line = row.line;
    }
  }
  const estimates = table.finish((note) => terminal.note(note));
  return auditOf(estimates, table.count, (done) => (judging = { label: "Judging", done }));
}

/** Each counterexample is drawn under its sentence. */
function auditText({ message, goal, overestimate: over, inconsistency: jump }: AuditReport): string {
  const [scope, admissible, consistent, ...rest] = message.split("\n");
  const grid = (heading: string, board: string): string[] => [`  ${heading}`, ...gridLines(restoreBoard(board))];
  const pair = (left: string[], right: string[]): string[] => ["", ...sideBySide(left, right), ""];
  return [
    scope,
    admissible,
    ...(over ? pair(grid(`h = ${over.h}, distance ${over.distance}`, over.board), grid("Goal", goal)) : []),
    consistent,
    ...(jump ? pair(grid(`h = ${jump.h}`, jump.board), grid(`h = ${jump.neighbourH}`, jump.neighbour)) : []),
    ...rest,
  ].join("\n");
}
