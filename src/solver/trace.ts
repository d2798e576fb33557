import type { Board } from "../puzzle/board.js";
import { after, type Move } from "../puzzle/moves.js";
import type { Observer } from "./astar/astar.js";
import type { Queue } from "./astar/queue.js";
import { Budget } from "./budget.js";
import { heuristicsFor } from "./sizes.js";
import { search, unsupported } from "./strategy.js";
import type { Tables } from "./tables/tables.js";
import type {
  CompareRequest,
  HeuristicScore,
  Trace,
  TraceNode,
  TraceRequest,
  TraceStep,
  Unsupported,
} from "./types.js";

/** How much of the queue's front each step shows. */
const QUEUE_SHOWN = 12;

/** Runs A* on a solvable board, and records its first steps. */
export function trace(request: TraceRequest, tables?: Tables, budget?: Budget): Trace | Unsupported {
  const forced = { ...request, algorithm: "astar" } as const;
  const refusal = unsupported(forced);
  if (refusal) return refusal;
  const recorder = new Recorder(request.board, request.steps);
  const outcome = search(forced, tables, budget, recorder);
  const path = outcome.status === "solved" ? recorder.nodesAlong(outcome.moves) : new Set();
  const nodes = recorder.nodes.map((node, index) => ({ ...node, onPath: path.has(index) }));
  return { heuristic: request.heuristic, nodes, steps: recorder.steps, outcome };
}

/** A* with each heuristic on a solvable board, weakest first. There are none for a board too large for A*. */
export function compare(request: CompareRequest, tables?: Tables, budget = Budget.of(request)): HeuristicScore[] {
  if (unsupported({ ...request, algorithm: "astar" })) return [];
  // The strong ones run first, and leave the time that they do not need to the weak.
  const scores = heuristicsFor(request.board)
    .reverse()
    .map((heuristic, done, all) => {
      const share = budget.share(1 / (all.length - done));
      const { expanded, status } = search({ ...request, algorithm: "astar", heuristic }, tables, share);
      return { heuristic, expanded, finished: status === "solved" };
    });
  return scores.reverse();
}

class Recorder implements Observer {
  readonly nodes: Omit<TraceNode, "onPath">[] = [];
  readonly steps: TraceStep[] = [];
  private readonly start: Board;
  private readonly mostSteps: number;
  /** From the search's number for a node to its index in `nodes`. */
  private readonly indexes: number[] = [];
  private successors: { node: number | undefined; move: Move; h: number }[] = [];

  constructor(start: Board, mostSteps: number) {
    this.start = start;
    this.mostSteps = mostSteps;
  }

  started(node: number, h: number): void {
    this.indexes[node] = this.nodes.push({ board: this.start, g: 0, h, dropped: false }) - 1;
  }

  generated(node: number | undefined, move: Move, h: number): void {
    this.successors.push({ node, move, h });
  }

  stepped(taken: number, queue: Pick<Queue, "size" | "front">, closedSize: number): boolean {
    if (this.steps.length >= this.mostSteps) return false;
    const parent = this.indexes[taken];
    const { board, g } = this.nodes[parent];
    const children = this.successors.map(({ node, move, h }) => {
      const child = { board: after(board, [move]), parent, move, g: g + 1, h, dropped: node === undefined };
      if (node !== undefined) this.indexes[node] = this.nodes.length;
      return this.nodes.push(child) - 1;
    });
    this.successors = [];
    const front = queue.front(QUEUE_SHOWN).map((node) => this.indexes[node]);
    this.steps.push({ node: parent, children, queue: front, queueSize: queue.size, closedSize });
    return true;
  }

  /** A child always comes after its parent, so one pass follows the moves as far as they were recorded. */
  nodesAlong(moves: readonly Move[]): Set<number> {
    const path = new Set([0]);
    for (const [index, { parent, move, g, dropped }] of this.nodes.entries()) {
      if (parent !== undefined && path.has(parent) && move === moves[g - 1] && !dropped) path.add(index);
    }
    return path;
  }
}
