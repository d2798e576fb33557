import { readPuzzle } from "../notation/read/index.js";
import type { SheetRow } from "../notation/sheet/sheet.js";
import { formatBoard } from "../notation/write.js";
import { isSolvable } from "../puzzle/board.js";
import type { Metric } from "../puzzle/metric.js";
import { CONVENTIONS, type Convention } from "../puzzle/moves.js";
import type { Solver } from "../solver/solver.js";
import { checkPuzzle } from "./check.js";
import { type CheckedReport, type CheckReport, invalid } from "./reports.js";

/** From the best to the worst. The last two are faults of the row's board, and not of its answer. */
export const VERDICTS = [
  "optimal",
  "unproven",
  "longer",
  "unsolved",
  "illegal",
  "unreadable",
  "empty",
  "unsolvable",
  "bad-board",
] as const;
export type Verdict = (typeof VERDICTS)[number];

export type Grade = CheckReport & { readonly verdict: Verdict; readonly legal: boolean; readonly solves: boolean };

/** What is set here holds for every row, over the row's own. */
export interface GradeChoices {
  readonly goal?: string;
  readonly size?: string;
  readonly convention?: Convention;
  readonly metric?: Metric;
  readonly seconds: number;
}

/** One row of a sheet of answers. Whatever it holds, it gets a verdict. */
export async function grade(solver: Solver, row: SheetRow, choices: GradeChoices): Promise<Grade> {
  const own = CONVENTIONS.find((name) => name === row.convention?.toLowerCase());
  const { goal = row.goal, size = row.size, convention = own } = choices;
  const failed = { legal: false, solves: false };
  const puzzle = readPuzzle({ board: row.board, goal, size, conventions: { given: convention } });
  if (!puzzle.ok) return { ...invalid(puzzle.problem), ...failed, verdict: "bad-board" };
  const report = await checkPuzzle(solver, puzzle.value, row.answer, { ...choices, convention });
  const about = { board: formatBoard(puzzle.value.board), goal: formatBoard(puzzle.value.goal) };
  const canBeSolved = isSolvable(puzzle.value.board, puzzle.value.goal);
  // The right answer to such a board is a word, such as "impossible".
  if (report.status === "invalid" && !canBeSolved) return grade(solver, { ...row, answer: "" }, choices);
  if (report.status === "invalid") return { ...about, ...report, ...failed, verdict: "unreadable" };
  if (!canBeSolved) return { ...report, verdict: "unsolvable" };
  if (report.length === 0 && report.legal && !report.solves)
    return { ...report, verdict: "empty", message: "No moves were given." };
  return { ...report, verdict: verdictOf(report) };
}

function verdictOf({ legal, solves, length, optimalLength, bestLength }: CheckedReport): Verdict {
  if (!solves) return legal ? "unsolved" : "illegal";
  if (length === optimalLength) return "optimal";
  return length > (bestLength ?? length) ? "longer" : "unproven";
}
