import { type Command, Option } from "commander";
import {
  type CompareChoices,
  type CompareReport,
  type Comparison,
  comparePuzzle,
  comparisonOf,
  type SearchReport,
} from "../library/compare.js";
import { counted } from "../library/words.js";
import { loadSolverSettings } from "../runtime/settings.js";
import { SEARCHES } from "../solver/search/rules.js";
import { HEURISTICS } from "../solver/types.js";
import { CSV_FIELDS, comparisonText, csvLine, ignoredNotes, MeansByDepth, rulesText } from "./compare-text.js";
import {
  boardArgument,
  EXIT,
  type PuzzleFlags,
  refusingBadChoices,
  withPuzzleFlags,
  withVariantFlags,
} from "./options.js";
import { withSolver } from "./solver.js";
import { Source } from "./source.js";
import { Terminal } from "./terminal.js";

interface CompareFlags extends PuzzleFlags, CompareChoices {
  readonly csv?: boolean;
}

export function addCompareCommand(program: Command): void {
  const command = program
    .command("compare")
    .description("run the textbook's searches side by side, on a board or on every board in a file")
    .argument("[board...]", 'a board such as "1 2 3/4 5 6/7 0 8", a file of boards, or - for standard input');
  withPuzzleFlags(command, "search")
    .option("--searches <names>", `with commas (default: ${SEARCHES.join(",")})`)
    .addOption(new Option("--heuristic <name>", "for greedy, astar, idastar (default: manhattan)").choices(HEURISTICS))
    .addOption(new Option("--csv", "print CSV, one line for each board and search").conflicts("json"));
  withVariantFlags(command).action(async (words: string[], flags: CompareFlags) => {
    const argument = boardArgument(command, words);
    const { solveSeconds } = loadSolverSettings();
    const comparison = {
      ...refusingBadChoices(command, () => comparisonOf(flags)),
      seconds: flags.seconds ?? solveSeconds,
    };
    process.exitCode = await compareAll(argument, flags, comparison);
  });
}

/** Boards stream in, and each one's rows go out as soon as its searches end. Gives the exit status. */
async function compareAll(argument: string, flags: CompareFlags, comparison: Comparison): Promise<number> {
  const terminal = new Terminal();
  const source = new Source(argument, flags, (note) => terminal.note(note));
  const printer = flags.json || flags.csv ? rowPrinter(terminal, flags) : tablePrinter(terminal, comparison);
  const at = { boards: 0, line: 0 };
  terminal.follow(() => ({
    label: `Comparing, ${counted(at.boards, "board")} done`,
    done: source.file.shareAt(at.line),
  }));
  for (const note of ignoredNotes(comparison.searches, flags)) terminal.note(note);
  let status: number = EXIT.done;
  await withSolver(terminal, async (solver) => {
    if (flags.csv) await terminal.print(CSV_FIELDS.join(","));
    for await (const { line, puzzle } of source.puzzles()) {
      const reports = puzzle.ok ? await comparePuzzle(solver, puzzle.value, comparison) : [puzzle.problem];
      const [first] = reports;
      const where = line === undefined ? "" : `Line ${line}: `;
      await printer.board(first.status === "invalid" ? [{ ...first, message: where + first.message }] : reports, line);
      if (first.status === "invalid") status = EXIT.invalid;
      if (first.status === "unsolvable") status = Math.max(status, EXIT.failed);
      if (terminal.isClosed) break;
      at.boards++;
      at.line = line ?? 0;
    }
    await printer.end?.();
  });
  return status;
}

interface Printer {
  board(reports: readonly CompareReport[], line?: number): Promise<void>;
  end?(): Promise<void>;
}

function rowPrinter(terminal: Terminal, { csv }: CompareFlags): Printer {
  return {
    board: (reports, line) =>
      terminal.print(reports.map((row) => (csv ? csvLine(row, line) : JSON.stringify({ ...row, line }))).join("\n")),
  };
}

function tablePrinter(terminal: Terminal, comparison: Comparison): Printer {
  const means = new MeansByDepth(comparison.searches);
  let searched = 0;
  return {
    async board(reports, line) {
      if (reports[0].status === "invalid") return terminal.note(reports[0].message);
      const rows = reports as readonly SearchReport[];
      await terminal.print(`${comparisonText(rows, line)}\n`);
      if (rows[0].status === "unsolvable") return;
      means.add(rows);
      searched++;
    },
    async end() {
      if (searched > 1) await terminal.print(means.text());
      if (searched > 0) await terminal.print(rulesText(comparison));
    },
  };
}
