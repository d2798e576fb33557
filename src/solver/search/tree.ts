import type { Trace, TraceNode } from "./trace.js";

export interface TreeNode extends TraceNode {
  /** Counts the nodes as they are generated, from 0 for the start. */
  readonly number: number;
  /** The step that took it from the queue, if that step is in the tree. */
  takenAt?: number;
  /** A shorter way to its board took its place in the queue. */
  isReplaced?: boolean;
  /** In the order that they were made. */
  readonly children: TreeNode[];
}

/** Every node that the first steps of a search made, each under the node that it came from. */
export interface SearchTree {
  readonly trace: Trace;
  /** By `number`. */
  readonly nodes: readonly TreeNode[];
  readonly steps: number;
  /** Whether the search has more steps. */
  readonly isCut: boolean;
}

export function treeOf(trace: Trace, mostSteps = trace.steps): SearchTree {
  const steps = Math.min(mostSteps, trace.steps);
  const byId = new Map<number, TreeNode>();
  const waiting = new Map<string, TreeNode>();
  const add = (made: TraceNode): TreeNode => {
    const node = { ...made, number: byId.size, children: [] };
    byId.set(node.id, node);
    if (node.fate === "repeat") return node;
    const rival = waiting.get(node.board.cells.join());
    if (rival) rival.isReplaced = true;
    waiting.set(node.board.cells.join(), node);
    return node;
  };
  add(trace.node(0));
  for (let step = 1; step <= steps; step++) {
    const taken = byId.get(trace.takenAt(step)) as TreeNode;
    taken.takenAt = step;
    taken.children.push(...trace.step(step).children.map(add));
  }
  return { trace, nodes: [...byId.values()], steps, isCut: steps < trace.allSteps };
}
