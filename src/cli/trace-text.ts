import { SEARCH_DIED, type SearchChoices } from "../library/solve.js";
import { counted } from "../library/words.js";
import { formatBoard } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import { type Convention, translate } from "../puzzle/moves.js";
import { ASTAR_MAX_CELLS } from "../solver/sizes.js";
import type { Solver } from "../solver/solver.js";
import type { HeuristicScore, Trace, TraceNode, TraceStep } from "../solver/types.js";

const QUEUE_SHOWN = 6;

/** The first steps of A* on a solvable board, and the nodes that it expands with each heuristic. */
export async function traceText(
  solver: Solver,
  puzzle: Puzzle,
  choices: SearchChoices,
  steps: number,
): Promise<string> {
  const { heuristic = "manhattan", convention = "blank", seconds } = choices;
  const trace = await solver.trace({ ...puzzle, heuristic, steps, seconds });
  if (!trace.ok) return SEARCH_DIED;
  if ("status" in trace.value) return `No trace: it shows A*, which takes up to ${ASTAR_MAX_CELLS} cells.`;
  const scores = await solver.compare({ ...puzzle, seconds });
  const table = scores.ok ? scoreLines(scores.value) : [SEARCH_DIED];
  return [...traceLines(trace.value, convention), "", ...table].join("\n");
}

function traceLines(trace: Trace, convention: Convention): string[] {
  return [
    `A* with the heuristic "${trace.heuristic}". Letters name where the ${convention} goes.`,
    "g is moves made, h the estimate of moves left, f = g + h. A star marks the solution's path.",
    ...trace.steps.flatMap((step, index) => ["", ...stepLines(trace.nodes, step, index + 1, convention)]),
    "",
    endingOf(trace),
  ];
}

function stepLines(nodes: readonly TraceNode[], step: TraceStep, number: number, convention: Convention): string[] {
  const describe = (index: number): string => {
    const { board, g, h, dropped, onPath } = nodes[index];
    const mark = dropped ? "  dropped: a repeat" : onPath ? "  *" : "";
    return `${`#${index}`.padEnd(4)} ${formatBoard(board)}  g=${g} h=${h} f=${g + h}${mark}`;
  };
  if (step.children.length === 0) return [`Step ${number}: take ${describe(step.node)}`, "  This is the goal."];
  const front = step.queue.slice(0, QUEUE_SHOWN).map((index) => `#${index} f=${nodes[index].g + nodes[index].h}`);
  const more = step.queueSize > front.length ? [`${step.queueSize - front.length} more`] : [];
  return [
    `Step ${number}: expand ${describe(step.node)}`,
    ...step.children.map((index) => `  ${translate(nodes[index].move ?? "U", convention)} -> ${describe(index)}`),
    `  queue (${step.queueSize}): ${[...front, ...more].join(", ")}; closed: ${step.closedSize}`,
  ];
}

function endingOf({ steps, outcome }: Trace): string {
  const cut = steps.at(-1)?.children.length ? `The first ${counted(steps.length, "step")}; --steps shows more. ` : "";
  const ending = outcome.status === "solved" ? "reached the goal" : `ran out of ${outcome.limit}`;
  return `${cut}A* ${ending} after expanding ${counted(outcome.expanded, "node")}.`;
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
