import { cellCount } from "../puzzle/board.js";
import type { Budget } from "./budget.js";
import { compareHeuristics } from "./search/compare.js";
import { variantOf } from "./search/rules.js";
import { Trace as Reader, recordSearch } from "./search/trace.js";
import { ASTAR_MAX_CELLS } from "./sizes.js";
import { unsupported } from "./strategy.js";
import type { Tables } from "./tables/tables.js";
import type { CompareRequest, HeuristicScore, Trace, TraceRequest, Unsupported } from "./types.js";

const A_STAR = { search: "astar", variant: variantOf() } as const;

/** The first steps of A* on a solvable board, as lists of nodes and steps. */
export function trace(request: TraceRequest, tables?: Tables, budget?: Budget): Trace | Unsupported {
  const refusal = unsupported({ ...request, algorithm: "astar" });
  if (refusal) return refusal;
  const reader = new Reader(recordSearch({ ...request, ...A_STAR }, tables, budget));
  const all = Array.from({ length: reader.steps }, (_, done) => reader.step(done + 1));
  const made = [reader.node(0), ...all.flatMap(({ children }) => children)];
  const indexes = new Map(made.map(({ id }, index) => [id, index]));
  const indexOf = ({ id }: { id: number }): number => indexes.get(id) ?? 0;
  const nodes = made.map(({ board, parent, move, g, h, fate, onPath }) => {
    return { board, parent: indexes.get(parent ?? -1), move, g, h, dropped: fate === "repeat", onPath };
  });
  const steps = all.map(({ taken = made[0], children, queue, queueSize, closedSize }) => {
    return { node: indexOf(taken), children: children.map(indexOf), queue: queue.map(indexOf), queueSize, closedSize };
  });
  const outcome = { ...reader.recording.ending, algorithm: "astar", ms: 0 } as const;
  return { heuristic: request.heuristic, nodes, steps, outcome };
}

/** A* with each heuristic on a solvable board, weakest first. There are none for a board too large for A*. */
export function compare(request: CompareRequest, tables?: Tables, budget?: Budget): HeuristicScore[] {
  if (cellCount(request.board) > ASTAR_MAX_CELLS) return [];
  return compareHeuristics({ ...request, ...A_STAR, heuristic: "manhattan" }, tables, budget);
}
