import { SEARCH_DIED, type SearchChoices } from "../library/solve.js";
import { counted } from "../library/words.js";
import { formatBoard, formatLetters } from "../notation/write.js";
import { cellCount, type Puzzle } from "../puzzle/board.js";
import { type Convention, translate } from "../puzzle/moves.js";
import type { HeuristicScore } from "../solver/search/compare.js";
import { type QueueSearchName, usesHeuristic, variantOf } from "../solver/search/rules.js";
import { type RecordRequest, Trace, type TraceNode } from "../solver/search/trace.js";
import { ASTAR_MAX_CELLS } from "../solver/sizes.js";
import type { Solver } from "../solver/solver.js";
import { variantLines } from "./compare-text.js";

export interface TraceFlags {
  readonly search?: QueueSearchName;
  readonly steps?: number;
}

const DEFAULT_STEPS = 20;

const NAMES: Record<QueueSearchName, string> = {
  astar: "A*",
  bfs: "Breadth-first search",
  dfs: "Depth-first search",
  ucs: "Uniform-cost search",
  greedy: "Greedy search",
};

const NUMBERS: Record<Trace["key"], string> = {
  g: "g is moves made",
  h: "g is moves made, h the estimate of moves left",
  f: "g is moves made, h the estimate of moves left, f = g + h",
};

/** The first steps of a search of a solvable board, and the nodes that it expands with each heuristic. */
export async function traceText(
  solver: Solver,
  puzzle: Puzzle,
  choices: SearchChoices,
  flags: TraceFlags,
): Promise<string> {
  const request = searchOf(puzzle, choices, flags);
  const [{ search }, { steps = DEFAULT_STEPS }, { convention = "blank" }] = [request, flags, choices];
  if (cellCount(puzzle.board) > ASTAR_MAX_CELLS) {
    return `No trace: it shows ${NAMES[search]}, which takes up to ${ASTAR_MAX_CELLS} cells.`;
  }
  const recording = await solver.record({ ...request, steps });
  if (!recording.ok) return SEARCH_DIED;
  const text = new TraceText(new Trace(recording.value), convention).lines().join("\n");
  if (!usesHeuristic(search)) return text;
  const scores = await solver.compareHeuristics(request);
  return [text, "", ...(scores.ok ? scoreLines(scores.value) : [SEARCH_DIED])].join("\n");
}

/** The search that `--trace` and `--tree` both show. */
export function searchOf(puzzle: Puzzle, choices: SearchChoices, flags: TraceFlags): Omit<RecordRequest, "steps"> {
  const { heuristic = "manhattan", variant = variantOf(), seconds } = choices;
  return { ...puzzle, search: flags.search ?? "astar", heuristic, variant, seconds };
}

/** Its name and its rules. */
export function searchHeading({ recording: { search, run, variant } }: Trace, convention: Convention): string[] {
  return [
    usesHeuristic(search) ? `${NAMES[search]} with the heuristic "${run.heuristic}".` : `${NAMES[search]}.`,
    ...variantLines(variant, convention, [search]),
  ];
}

class TraceText {
  private readonly trace: Trace;
  private readonly convention: Convention;
  /** From a node's id to the number that it is shown by, which counts the nodes as they are generated. */
  private readonly numbers = new Map([[0, 0]]);

  constructor(trace: Trace, convention: Convention) {
    this.trace = trace;
    this.convention = convention;
  }

  lines(): string[] {
    return [
      ...searchHeading(this.trace, this.convention),
      `${NUMBERS[this.trace.key]}. A star marks the solution's path.`,
      ...Array.from({ length: this.trace.steps }, (_, done) => `\n${this.stepLines(done + 1).join("\n")}`),
      "",
      this.ending(),
    ];
  }

  private stepLines(step: number): string[] {
    const { trace, numbers } = this;
    const { children, queue, queueSize, closedSize } = trace.step(step);
    const taken = this.describe(trace.node(trace.takenAt(step)));
    const path = trace.isSolvedAt(step)
      ? [`  Path: ${formatLetters(trace.run.moves ?? "", this.convention) || "no moves"}`]
      : [];
    if (children.length === 0) return [`Step ${step}: take ${taken}`, "  This is the goal.", ...path];
    for (const { id } of children) numbers.set(id, numbers.size);
    const front = queue.map((node) => `#${numbers.get(node.id)} ${trace.keyOf(node)}`);
    const more = queueSize > front.length ? [`${queueSize - front.length} more`] : [];
    return [
      `Step ${step}: expand ${taken}`,
      ...children.map((child) => `  ${translate(child.move ?? "U", this.convention)} -> ${this.made(child)}`),
      `  queue (${queueSize}): ${[...front, ...more].join(", ")}; closed: ${closedSize}`,
      ...path,
    ];
  }

  private describe(node: TraceNode): string {
    const name = `#${this.numbers.get(node.id)}`.padEnd(4);
    return `${name} ${formatBoard(node.board)}  ${this.trace.numbersOf(node)}${node.onPath ? "  *" : ""}`;
  }

  private made(child: TraceNode): string {
    const fates = {
      new: "",
      repeat: "  dropped: a repeat",
      shorter: `  a shorter way: replaces the queued node with g=${child.replacedG}`,
      goal: "  the goal",
    };
    return this.describe(child) + fates[child.fate];
  }

  private ending(): string {
    const { steps, allSteps, recording } = this.trace;
    const { run, search } = recording;
    const cut = steps < allSteps ? `The first ${counted(steps, "step")}; --steps shows more. ` : "";
    const how = run.limit ? `ran out of ${run.limit}` : "reached the goal";
    return `${cut}${NAMES[search]} ${how} after expanding ${counted(run.expanded, "node")}.`;
  }
}

function scoreLines(scores: readonly HeuristicScore[]): string[] {
  const row = (name: string, count: string): string => name.padEnd(16) + count.padStart(14);
  return [
    row("Heuristic", "Nodes expanded"),
    ...scores.map(({ heuristic, expanded, finished }) =>
      row(heuristic, (finished ? "" : "over ") + expanded.toLocaleString("en")),
    ),
  ];
}
