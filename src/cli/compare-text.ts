import type { CompareReport, Comparison, SearchReport } from "../library/compare.js";
import { counted } from "../library/words.js";
import { figure, table } from "../notation/table.js";
import { formatMoves, restoreBoard } from "../notation/write.js";
import type { Convention } from "../puzzle/moves.js";
import { keptGoalWaiting, verdictsOf } from "../solver/search/compare.js";
import {
  type GivenOptions,
  hasQueue,
  ignoredOptions,
  type SearchName,
  usesGoalTest,
  usesHeuristic,
  usesTies,
  type Variant,
} from "../solver/search/rules.js";
import { puzzleLines } from "./report-text.js";

export const CSV_FIELDS = [
  ...["board", "goal", "search", "heuristic", "status", "moves", "length", "optimal"],
  ...["expanded", "generated", "maxFrontier", "maxDepth", "branching", "ms"],
  ...["lowerBound", "convention", "order", "ties", "goalTest", "message", "line"],
];

export function csvLine(report: CompareReport, line?: number): string {
  const fields: Record<string, unknown> = { ...report, line };
  const quoted = (text: string): string => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return CSV_FIELDS.map((name) => quoted(String(fields[name] ?? ""))).join(",");
}

const IS_OPTIMAL = { optimal: "yes", longer: "no", unproven: "unproven", stopped: "-" };

const GOAL_WAITED =
  "dfs: It never queues a board twice, so a goal that it has queued waits under all that is queued later. --goal-test generate ends there.";

/** The board and goal as read, and a line for each search. */
export function comparisonText(reports: readonly SearchReport[], line?: number): string {
  const [first] = reports;
  if (first.status === "unsolvable") return [...puzzleLines(first, line), first.message].join("\n");
  const verdicts = verdictsOf(restoreBoard(first.board), reports);
  const rows = reports.map((report, place) => [
    report.search,
    report.length === null ? "stopped" : figure(report.length),
    IS_OPTIMAL[verdicts[place]],
    ...[report.expanded, report.generated, report.maxFrontier, report.maxDepth].map((count) => figure(count)),
    report.branching?.toFixed(2) ?? "-",
    figure(report.ms, 1),
  ]);
  const header = ["Search", "Length", "Optimal", "Expanded", "Generated", "Frontier", "Depth", "Branching", "ms"];
  return [
    ...puzzleLines(first, line),
    ...table([header, ...rows]),
    ...reports.flatMap(({ search, message }) => (message ? [`${search}: ${message}`] : [])),
    ...reports.filter((report) => keptGoalWaiting(report, report)).map(() => GOAL_WAITED),
    ...(verdicts.includes("optimal") ? [] : [`No solution is shorter than ${counted(first.lowerBound ?? 0, "move")}.`]),
  ].join("\n");
}

export function rulesText({ searches, heuristic, variant, convention }: Comparison): string {
  const informed = searches.filter(usesHeuristic);
  const deepening = searches.filter((search) => !hasQueue(search));
  return [
    ...variantLines(variant, convention, searches),
    ...(informed.length > 0 ? [`The heuristic of ${informed.join(", ")} is "${heuristic}".`] : []),
    "Expanded leaves out the goal, and generated the start. Branching is the effective factor, of the nodes generated.",
    "Depth is that of the deepest node queued or visited.",
    ...(searches.some(hasQueue) ? ["With a queue, generated counts repeats, and frontier is the longest queue."] : []),
    ...(deepening.length > 0 ? [`With no queue (${deepening.join(", ")}), ${WITH_NO_QUEUE}`] : []),
  ].join("\n");
}

const WITH_NO_QUEUE =
  "the counts add up over rounds, the move that undoes the last is never generated, and frontier is the nodes on the longest path.";

/** A line for each flag that was given and that some of these searches ignore. */
export function ignoredNotes(searches: readonly SearchName[], flags: GivenOptions): string[] {
  return ignoredOptions(searches, flags).map(
    ({ option, searches }) => `--${option} is ignored by ${searches.join(", ")}.`,
  );
}

const TIE_RULES = { deep: "the deeper node, then the first in", first: "the first in", last: "the last in" };

/** Only the rules that bear on these searches. */
export function variantLines(variant: Variant, convention: Convention, searches: readonly SearchName[]): string[] {
  const { order, ties, goalTest } = variant;
  const hasTies = searches.some(usesTies);
  const whose = searches.every(usesTies) ? "Ties" : `Ties in ${searches.filter(usesTies).join(", ")}`;
  const test = searches.some(usesGoalTest) ? `, goal test on ${goalTest}` : "";
  return [
    `Rules: order ${formatMoves(order, convention)}${hasTies ? `, ties ${ties}` : ""}${test}.`,
    `Letters name where the ${convention} goes.${hasTies ? ` ${whose} go to ${TIE_RULES[ties]}.` : ""}`,
    ...(searches.includes("dfs") ? ["dfs stacks successors in reverse, so that it takes them in that order."] : []),
  ];
}

interface Totals {
  expanded: number;
  generated: number;
  branching: number;
  /** Whether any of the searches behind these stopped, which makes them floors. */
  isShort: boolean;
}

/** The textbook's table: each search's mean cost, by the depth of the shortest solution. It keeps only sums. */
export class MeansByDepth {
  private readonly searches: readonly SearchName[];
  /** Boards whose depth no search has proven are under `Infinity`. */
  private readonly depths = new Map<number, { boards: number; totals: Totals[] }>();

  constructor(searches: readonly SearchName[]) {
    this.searches = searches;
  }

  /** One board's reports, in the order of the searches. */
  add(reports: readonly SearchReport[]): void {
    const depth = reports.find(({ optimal }) => optimal)?.length ?? Infinity;
    const noTotals = (): Totals => ({ expanded: 0, generated: 0, branching: 0, isShort: false });
    const group = this.depths.get(depth) ?? { boards: 0, totals: reports.map(noTotals) };
    this.depths.set(depth, group);
    group.boards++;
    for (const [place, { expanded, generated, branching, status }] of reports.entries()) {
      const totals = group.totals[place];
      totals.expanded += expanded;
      totals.generated += generated;
      totals.branching += branching ?? Number.NaN;
      totals.isShort ||= status === "stopped";
    }
  }

  text(): string {
    const groups = [...this.depths].sort(([a], [b]) => a - b);
    const means = (title: string, cell: (totals: Totals, boards: number) => string): string[] => [
      `${title}, by solution depth`,
      ...table([
        ["Depth", "Boards", ...this.searches],
        ...groups.map(([depth, { boards, totals }]) => [
          depth === Infinity ? "unproven" : String(depth),
          figure(boards),
          ...totals.map((each) => cell(each, boards)),
        ]),
      ]),
      "",
    ];
    const nodes = (counter: "expanded" | "generated") => (totals: Totals, boards: number) =>
      (totals.isShort ? ">" : "") + figure(totals[counter] / boards, 1);
    const hasFloors = groups.some(([, { totals }]) => totals.some(({ isShort }) => isShort));
    return [
      ...means("Mean nodes expanded", nodes("expanded")),
      ...means("Mean nodes generated", nodes("generated")),
      ...means("Mean effective branching factor", ({ branching }, boards) =>
        Number.isNaN(branching) ? "-" : (branching / boards).toFixed(2),
      ),
      ...(hasFloors ? ["A > marks a mean that takes in a search that stopped.", ""] : []),
    ].join("\n");
  }
}
