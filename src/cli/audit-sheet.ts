import { provenDistance } from "../library/deal.js";
import { distancesTo } from "../library/distances.js";
import { counted, explain } from "../library/words.js";
import { plainText, shownToken } from "../notation/read/text.js";
import { boardColumn } from "../notation/sheet/columns.js";
import { RepeatReader } from "../notation/sheet/repeats.js";
import type { SheetRow, SheetTerms } from "../notation/sheet/sheet.js";
import { formatBoard, formatSize } from "../notation/write.js";
import { type Board, isSolvable, sameBoard } from "../puzzle/board.js";
import { type Estimates, LargeEstimates, SmallEstimates } from "../solver/audit/estimates.js";
import { canSurvey } from "../solver/distances.js";
import { hasPatterns } from "../solver/sizes.js";
import type { Solver } from "../solver/solver.js";
import { SheetError } from "./sheet-file.js";

export interface AuditFlags {
  readonly goal?: string;
  readonly size?: string;
  readonly json?: boolean;
  readonly encoding?: string;
}

/** Gathers a heuristic's values from the rows of a sheet. A verdict needs them all, so one bad row refuses the sheet. */
export class AuditSheet {
  /** Different boards that can reach the goal. */
  count = 0;
  private unsolvable = 0;
  private estimates: SmallEstimates | LargeEstimates | undefined;
  private readonly reader = new RepeatReader();

  readonly terms: SheetTerms;

  constructor(
    private readonly flags: AuditFlags,
    private readonly solver: Solver,
  ) {
    this.terms = {
      board: boardColumn(flags.size),
      answer: {
        name: "h",
        words: /^h(?![a-z])|heuristic|estimate|value|manhattan|misplaced|hamming|conflict|تخمین/i,
        never: /^(?:(?:true[ _]?)?distance|depth|id|[fg])$/i,
        fits: (cell) => numberIn(cell) !== undefined,
      },
    };
  }

  async add(row: SheetRow): Promise<void> {
    const refusal = (code: string, message: string): SheetError => new SheetError(code, `Line ${row.line}: ${message}`);
    const { goal: typedGoal = row.goal, size = row.size } = this.flags;
    const puzzle = this.reader.read({ board: row.board, goal: typedGoal, size });
    if (!puzzle.ok) throw refusal(puzzle.problem.code, explain(puzzle.problem));
    const { board, goal } = puzzle.value;
    this.estimates ??= await this.estimatesFor(goal);
    const { estimates } = this;
    if (!sameBoard(goal, estimates.goal))
      throw refusal("mixed-goals", "This board differs in its size or goal from those above. Audit each kind apart.");
    if (!isSolvable(board, goal)) return void this.unsolvable++;

    const h = numberIn(row.answer);
    const typed = row.answer === "" ? "is empty" : `is "${shownToken(row.answer)}"`;
    if (h === undefined) throw refusal("bad-estimate", `h ${typed}. Give a number, such as 12 or 7.5.`);
    const earlier = estimates.get(board);
    if (earlier === h) return;
    if (earlier !== undefined) {
      const values = `"${formatBoard(board)}" has h = ${h} here and h = ${earlier} above`;
      throw refusal("two-estimates", `${values}. A heuristic gives a board one value; perhaps this is f = g + h.`);
    }
    await estimates.set(board, h);
    this.count++;
  }

  finish(note: (text: string) => void): Estimates {
    const remedy = "If the program aims at another goal, add --goal.";
    if (!this.estimates || this.count === 0)
      throw new SheetError("unsolvable", `None of these boards can reach the goal. ${remedy}`);
    if (this.unsolvable > 0)
      note(`Left out ${counted(this.unsolvable, "board")} that cannot reach the goal. ${remedy}`);
    return this.estimates;
  }

  private async estimatesFor(goal: Board): Promise<SmallEstimates | LargeEstimates> {
    if (canSurvey(goal)) return new SmallEstimates(await distancesTo(goal));
    if (hasPatterns(goal)) return new LargeEstimates(goal, (board) => provenDistance(this.solver, board, goal));
    const sizes = "An audit needs true distances, which are in reach for 4x4 and up to 12 cells";
    throw new SheetError(
      "unsupported",
      `${sizes}, and these boards are ${formatSize(goal)}. Try it on a smaller size.`,
    );
  }
}

/** With a decimal point or a decimal comma. */
function numberIn(cell: string): number | undefined {
  const text = plainText(cell).trim().replace(",", ".");
  return /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?$/i.test(text) && text.length < 100 ? Number(text) : undefined;
}
