import { availableParallelism } from "node:os";
import { pMapIterable } from "p-map";
import type { VariantChoices } from "../library/compare.js";
import type { SolveReport } from "../library/reports.js";
import { type AlgorithmChoice, type SearchChoices, solvePuzzle } from "../library/solve.js";
import { counted } from "../library/words.js";
import { loadSolverSettings } from "../runtime/settings.js";
import type { Variant } from "../solver/search/rules.js";
import type { Solver } from "../solver/solver.js";
import type { HeuristicName } from "../solver/types.js";
import { ignoredNotes } from "./compare-text.js";
import { EXIT, type MetricFlag, type PuzzleFlags } from "./options.js";
import { solveText } from "./report-text.js";
import { solverFor } from "./solver.js";
import { type Item, Source } from "./source.js";
import { type Progress, Terminal } from "./terminal.js";
import { type TraceFlags, traceText } from "./trace-text.js";
import { TreeFile } from "./tree-file.js";

export interface SolveFlags extends PuzzleFlags, MetricFlag, TraceFlags, VariantChoices {
  readonly algorithm: AlgorithmChoice;
  readonly heuristic?: HeuristicName;
  readonly all?: boolean;
  readonly whole?: string;
  readonly taps?: boolean;
  readonly boards?: boolean;
  readonly link?: boolean;
  readonly jobs: number;
  readonly threads?: number;
  readonly trace?: boolean;
  readonly tree?: string;
}

interface Answer extends Pick<Item, "line" | "columns"> {
  readonly report: SolveReport;
  readonly trace?: string;
}

/** Boards in hand for each thread, so that one slow board does not leave the other threads idle. */
const BOARDS_PER_JOB = 32;

const MAY_BE_MISREAD = "The picture may be misread, so compare the board with it.";

/** One run of `slidewise solve`: boards stream in, and answers stream out in the same order. */
export class SolveRun {
  private readonly flags: SolveFlags;
  private readonly choices: SearchChoices;
  private readonly source: Source;
  private readonly terminal = new Terminal();
  private readonly solver: Solver;
  private readonly tree: TreeFile | undefined;
  private readonly tally = { solved: 0, unsolvable: 0, stopped: 0, invalid: 0 };
  private readonly began = performance.now();
  private answered = 0;
  private lastLine = 0;

  constructor(argument: string, flags: SolveFlags, variant: Variant) {
    const settings = loadSolverSettings();
    this.flags = flags;
    const threads = flags.threads ?? Math.max(1, Math.floor(availableParallelism() / flags.jobs));
    this.choices = { ...flags, variant, threads, seconds: flags.seconds ?? settings.solveSeconds };
    this.source = new Source(argument, flags, (note) => this.terminal.note(note));
    this.solver = solverFor(this.terminal, flags.jobs);
    this.tree = flags.tree ? new TreeFile(flags.tree, flags, (note) => this.terminal.note(note)) : undefined;
    const shown = flags.trace || flags.tree ? [flags.search ?? "astar"] : [];
    for (const note of ignoredNotes(shown, flags)) this.terminal.note(note);
  }

  /** Gives the exit status. */
  async run(): Promise<number> {
    const { jobs, json } = this.flags;
    this.terminal.follow(() => this.progress());
    try {
      const items = this.source.puzzles();
      if (jobs === 1) {
        for await (const item of items) await this.print(await this.answer(item));
      } else {
        const answers = pMapIterable(items, (item) => this.answer(item), { concurrency: jobs * BOARDS_PER_JOB });
        for await (const answer of answers) await this.print(answer);
      }
      await this.terminal.flush();
      if (!json && this.answered > 1) await this.terminal.print(`\n${this.summary()}`);
    } finally {
      this.terminal.close();
      await this.stop();
    }
    if (this.tally.invalid > 0 || this.tree?.isRefused) return EXIT.invalid;
    return this.tally.solved === this.answered ? EXIT.done : EXIT.failed;
  }

  private async answer({ line, columns, puzzle, isFromPicture }: Item): Promise<Answer> {
    if (!puzzle.ok) return { line, columns, report: puzzle.problem };
    const { trace } = this.flags;
    await this.tree?.add(this.solver, puzzle.value, this.choices);
    const report = await solvePuzzle(this.solver, puzzle.value, this.choices);
    if (isFromPicture && report.status === "unsolvable")
      return { report: { ...report, message: `${MAY_BE_MISREAD} ${report.message}` } };
    const isTraced = trace && (report.status === "solved" || report.status === "stopped");
    return {
      line,
      columns,
      report,
      trace: isTraced ? await traceText(this.solver, puzzle.value, this.choices, this.flags) : undefined,
    };
  }

  private async print({ report, line, columns, trace }: Answer): Promise<void> {
    const { terminal } = this;
    if (terminal.isClosed) return this.stop();
    this.tally[report.status]++;
    this.lastLine = line ?? 0;
    const gap = this.answered++ > 0 ? "\n" : "";
    const where = line === undefined ? "" : `Line ${line}: `;
    if (this.flags.json) {
      if (trace) terminal.printAside(gap + trace);
      const message = report.status === "invalid" ? { message: where + report.message } : {};
      await terminal.printSoon(JSON.stringify(Object.assign(report, message, { line, columns })));
    } else if (report.status === "invalid") {
      terminal.note(where + report.message);
    } else {
      await terminal.printSoon(gap + solveText(report, line) + (trace ? `\n\n${trace}` : ""));
    }
    if (terminal.isClosed) await this.stop();
  }

  private async stop(): Promise<void> {
    this.source.file.close();
    await this.solver.close();
  }

  private progress(): Progress {
    const seconds = Math.floor((performance.now() - this.began) / 1000);
    const label = this.answered > 0 ? `${counted(this.answered, "board")}, ${seconds} s` : `Solving, ${seconds} s`;
    return { label, done: this.source.file.shareAt(this.lastLine) };
  }

  private summary(): string {
    const counts = Object.entries(this.tally).filter(([, count]) => count > 0);
    return `${counted(this.answered, "board")}: ${counts.map(([status, count]) => `${count.toLocaleString("en")} ${status}`).join(", ")}.`;
  }
}
