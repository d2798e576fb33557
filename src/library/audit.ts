import { figure } from "../notation/table.js";
import { formatBoard, formatSize } from "../notation/write.js";
import type { Board } from "../puzzle/board.js";
import { nameOfGoal } from "../puzzle/goals.js";
import { yieldThread } from "../runtime/yield.js";
import { type Estimates, SmallEstimates } from "../solver/audit/estimates.js";
import type { Formula, Mistake } from "../solver/audit/formulas.js";
import { type Judgement, judge } from "../solver/audit/judge.js";
import { solvableCount } from "../solver/distances.js";
import { distancesTo, inTurns, type OnShare, surveyableGoal } from "./distances.js";
import { requireKnownOptions } from "./option-names.js";
import type { AuditOptions } from "./options.js";
import { counted } from "./words.js";

export interface AuditReport {
  readonly goal: string;
  /** How many were judged. */
  readonly boards: number;
  /** Whether those are all that can reach the goal. If not, `admissible` and `consistent` speak only of them. */
  readonly complete: boolean;
  /** Pairs of those boards that are one move apart. Consistency is judged on these. */
  readonly pairs: number;
  /** h never exceeds the true distance. */
  readonly admissible: boolean;
  /** No move changes h by more than 1. */
  readonly consistent: boolean;
  /** How many boards, and how many pairs, fail. */
  readonly overestimates: number;
  readonly inconsistencies: number;
  /** The failures nearest the goal. */
  readonly overestimate?: { readonly board: string; readonly h: number; readonly distance: number };
  readonly inconsistency?: {
    readonly board: string;
    readonly h: number;
    readonly neighbour: string;
    readonly neighbourH: number;
  };
  /** Over the boards that were judged. */
  readonly mean: Judgement["mean"];
  /** The heuristic that gives every one of the values, if it is written with these `mistakes`. */
  readonly fits: Formula["heuristic"] | null;
  readonly mistakes: readonly Mistake[];
  /** All of this in sentences. */
  readonly message: string;
}

/** A few values can fit a formula by chance. */
const LEAST_BOARDS_TO_FIT = 10;
/** The caller's function may be slow, so this goes by the clock. */
const MS_BETWEEN_PAUSES = 10;

/** Judges a heuristic on every board that can reach the goal, which may have up to ten cells. */
export async function audit(heuristic: (board: Board) => number, options: AuditOptions = {}): Promise<AuditReport> {
  if (typeof heuristic !== "function") throw new TypeError("heuristic must be a function from a board to a number");
  requireKnownOptions(options);
  const distances = await distancesTo(surveyableGoal(options));
  const estimates = new SmallEstimates(distances);
  for (let place = 0, pausedAt = 0; place < distances.count; place++) {
    // The caller gets a board of its own, since many a heuristic changes what it is given.
    const h = heuristic(distances.at(place).board);
    const { board } = distances.at(place);
    if (!Number.isFinite(h))
      throw new RangeError(`The heuristic must give a number, and for "${formatBoard(board)}" it gave ${String(h)}.`);
    estimates.set(board, h);
    if (performance.now() - pausedAt < MS_BETWEEN_PAUSES) continue;
    await yieldThread();
    pausedAt = performance.now();
  }
  return auditOf(estimates, distances.count);
}

/** For estimates of `count` boards, at least one. */
export async function auditOf(estimates: Estimates, count: number, onShare?: OnShare): Promise<AuditReport> {
  const { goal } = estimates;
  const { formula, overestimate, inconsistency, ...judgement } = await inTurns(judge(estimates, count), onShare);
  const fit = count >= LEAST_BOARDS_TO_FIT ? formula : undefined;
  const report = {
    goal: formatBoard(goal),
    boards: judgement.boards,
    complete: BigInt(judgement.boards) === solvableCount(goal),
    pairs: judgement.pairs,
    admissible: !overestimate,
    consistent: !inconsistency,
    overestimates: judgement.overestimates,
    inconsistencies: judgement.inconsistencies,
    ...(overestimate && {
      overestimate: { board: formatBoard(overestimate.board), h: overestimate.h, distance: overestimate.distance },
    }),
    ...(inconsistency && {
      inconsistency: {
        board: formatBoard(inconsistency.high.board),
        h: inconsistency.high.h,
        neighbour: formatBoard(inconsistency.low.board),
        neighbourH: inconsistency.low.h,
      },
    }),
    mean: judgement.mean,
    fits: fit?.heuristic ?? null,
    mistakes: fit?.mistakes ?? [],
  };
  const sentences = [scopeOf(report, goal), admissibilityOf(report), consistencyOf(report), meansOf(report)];
  return { ...report, message: [...sentences, ...(fit ? fitOf(fit) : [])].join("\n") };
}

type Findings = Omit<AuditReport, "message">;

function scopeOf({ boards, complete }: Findings, goal: Board): string {
  const size = formatSize(goal);
  return complete
    ? `Judged all ${figure(boards)} boards of ${size} that can reach the goal ${goalText(goal)}.`
    : `Judged only the ${counted(boards, "board")} given, of the ${figure(Number(solvableCount(goal)))} of ${size} that can reach the goal ${goalText(goal)}. The others may still fail.`;
}

function admissibilityOf({ overestimate, overestimates, complete }: Findings): string {
  if (!overestimate) return `Admissible${complete ? "" : " on these boards"}: h never exceeds the true distance.`;
  const { board, h, distance } = overestimate;
  return `Not admissible: h is too high on ${counted(overestimates, "board")}, so A* may miss a shortest path. The nearest is "${board}", with h = ${h} and ${counted(distance, "move")} to go.`;
}

function consistencyOf({ inconsistency, inconsistencies, pairs, complete }: Findings): string {
  if (pairs === 0) return "Consistency was not tested: no two of these boards are one move apart.";
  if (!inconsistency) {
    const scope = complete ? "" : ` on the ${counted(pairs, "pair")} of neighbours among them`;
    return `Consistent${scope}: no move changes h by more than 1.`;
  }
  const { board, h, neighbour, neighbourH } = inconsistency;
  return `Not consistent: h jumps by more than 1 in ${counted(inconsistencies, "pair")} of neighbours, so A* may have to expand a board again. The nearest is from "${board}", with h = ${h}, to "${neighbour}", with h = ${neighbourH}.`;
}

function meansOf({ mean }: Findings): string {
  return `The mean of h is ${figure(mean.h, 2)}, against ${figure(mean.manhattan, 2)} for Manhattan distance and ${figure(mean.distance, 2)} for the true distance.`;
}

const HEURISTIC_NAMES = {
  misplaced: "the count of misplaced tiles",
  manhattan: "Manhattan distance",
  "linear-conflict": "Manhattan distance with linear conflicts",
};

function fitOf({ heuristic, mistakes, goal }: Formula): string[] {
  const name = HEURISTIC_NAMES[heuristic];
  if (mistakes.length === 0) return [`Every value equals ${name}.`];
  const remedies: Record<Mistake, string> = {
    "counts-blank": "Counting the blank. Leave it out: a move shifts one tile, and with the blank it counts twice.",
    "wrong-goal": `The wrong goal: it measures to ${goalText(goal)}. If that is the goal you meant, give it as the goal.`,
    "conflict-pairs":
      "Conflicts counted pair by pair. One tile that steps aside can clear several, so add 2 only for each tile that must leave its line.",
    "flat-index":
      "Rows and columns taken from the difference of two places in the list. Find each place's row and column first, and then subtract.",
  };
  const count = mistakes.length === 1 ? "a classic mistake" : "classic mistakes";
  return [`Every value fits ${name}, with ${count}:`, ...mistakes.map((mistake) => `- ${remedies[mistake]}`)];
}

function goalText(goal: Board): string {
  const name = nameOfGoal(goal);
  return `"${formatBoard(goal)}"${name ? ` (${name})` : ""}`;
}
