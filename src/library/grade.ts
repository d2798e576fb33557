import { readPuzzle, requireSolvable } from "../notation/read/index.js";
import type { SheetRow } from "../notation/sheet/sheet.js";
import { formatBoard } from "../notation/write.js";
import { CONVENTIONS, type Convention, type Metric } from "../puzzle/moves.js";
import type { Solver } from "../solver/solver.js";
import { checkPuzzle } from "./check.js";
import { type CheckedReport, type CheckReport, invalid } from "./reports.js";
import { explain } from "./words.js";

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
  const about = { board: formatBoard(puzzle.value.board), goal: formatBoard(puzzle.value.goal), ...failed };
  const solvable = requireSolvable(puzzle.value);
  const report = await checkPuzzle(solver, puzzle.value, row.answer, { ...choices, convention });
  // Whatever the answer: the right one is a word, such as "impossible".
  if (!solvable.ok) return { ...about, ...report, message: explain(solvable.problem), verdict: "unsolvable" };
  if (report.status === "invalid") return { ...about, ...report, verdict: "unreadable" };
  if (report.solves) return { ...report, verdict: verdictOf(report) };
  if (/^[\s\p{P}]*$/u.test(row.answer)) return { ...report, verdict: "empty", message: "No moves were given." };
  // The reader of moves passes over signs, and so over letters that the file's encoding has lost.
  if (report.length === 0 || row.answer.includes("\ufffd"))
    return { ...report, verdict: "unreadable", message: "The answer has signs that cannot be read as moves." };
  return { ...report, verdict: verdictOf(report) };
}

function verdictOf({ legal, solves, length, optimalLength, bestLength }: CheckedReport): Verdict {
  if (!solves) return legal ? "unsolved" : "illegal";
  if (length === optimalLength) return "optimal";
  return length > (bestLength ?? length) ? "longer" : "unproven";
}
