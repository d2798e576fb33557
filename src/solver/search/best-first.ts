import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { roundUpToParity } from "../position.js";
import { type Ending, type Limit, newCounters } from "./ending.js";
import { type Node, type SearchProblem, undoing } from "./node.js";
import { CLOSED, MOST_BYTES_A_NODE, PackedNodes } from "./packed.js";
import type { PackedBoard } from "./packed-board.js";
import { PriorityQueue } from "./queue.js";
import type { Rules } from "./rules.js";

/** A search stops rather than take more memory than this, or than its budget allows. */
export const MOST_MEGABYTES = 256;

const EXPANSIONS_BETWEEN_CLOCK_CHECKS = 256;

/** Sees a search as it runs. */
export interface Watcher {
  /** A successor was queued or dropped. `known` is the g with which its board was met before, if it was. */
  judged(child: Node, isQueued: boolean, known: number | undefined): void;
  /** The search is done with a node that it took. If that ends it, `goal` is the node or one of its successors. */
  stepped(node: Node, queue: Pick<PriorityQueue, "size" | "front">, goal?: Node): void;
}

/**
 * A*, and under other rules breadth-first, depth-first, uniform-cost and greedy search, on a solvable board of up to
 * 16 cells. docs/a-star.md walks through it.
 */
export class BestFirstSearch {
  private readonly problem: SearchProblem;
  private readonly rules: Rules;
  private readonly budget: Budget;
  private readonly watcher: Watcher | undefined;
  private readonly nodes: PackedNodes;
  private readonly queue: PriorityQueue;
  private readonly closed: ClosedSet;
  private readonly counters = newCounters();

  static run(problem: SearchProblem, rules: Rules, budget: Budget, watcher?: Watcher): Ending {
    const search = new BestFirstSearch(problem, rules, budget, watcher);
    try {
      return search.search();
    } finally {
      search.queue.release();
      search.nodes.release();
    }
  }

  private constructor(problem: SearchProblem, rules: Rules, budget: Budget, watcher?: Watcher) {
    this.problem = problem;
    this.rules = rules;
    this.budget = budget;
    this.watcher = watcher;
    const bytes = Math.min(budget.bytes, MOST_MEGABYTES * 2 ** 20);
    this.nodes = new PackedNodes(Math.floor(bytes / MOST_BYTES_A_NODE), problem.position.grid.count);
    this.queue = new PriorityQueue(this.nodes, rules);
    this.closed = new ClosedSet(this.nodes);
  }

  private search(): Ending {
    const { problem, rules, queue, closed, counters } = this;
    queue.add(problem.start);
    while (!queue.isEmpty()) {
      const node = queue.takeBest();
      if (problem.isGoal(node)) return this.solved(node, node);
      const limit = this.limitReached(node);
      if (limit) return this.stopped(node, limit);

      closed.add(node);
      counters.expanded++;
      for (const child of problem.successors(node)) {
        counters.generated++;
        if (rules.goalTest === "generate" && problem.isGoal(child)) return this.solved(node, child);
        if (this.isNewOrShorter(child, node)) this.enqueue(child);
      }
      this.watcher?.stepped(node, queue);
    }
    throw new RangeError("The search was given a board that cannot be solved");
  }

  /** None of our heuristics ever finds a shorter way to a closed board. One that did would have it expanded again. */
  private isNewOrShorter(child: Node, parent: Node): boolean {
    // One successor in three just takes the last move back, and needs no looking up.
    const isWayBack = parent.g > 0 && child.move === undoing(parent.move);
    const known = isWayBack ? parent.g - 1 : (this.closed.costOf(child.board) ?? this.queue.costOf(child.board));
    const isWanted = known === undefined || (this.rules.takesShorter && child.g < known);
    this.watcher?.judged(child, isWanted, known);
    return isWanted;
  }

  private enqueue(child: Node): void {
    const { queue, counters } = this;
    queue.add(child);
    if (queue.size > counters.maxFrontier) counters.maxFrontier = queue.size;
    if (child.g > counters.maxDepth) counters.maxDepth = child.g;
  }

  /** A node keeps no pointer to its parent. Taking its move back gives a board, which the closed set knows. */
  private pathTo(goal: Node): Move[] {
    const moves: Move[] = [];
    for (let node = goal; node.g > 0; node = this.closed.nodeOf(this.problem.boardBefore(node))) {
      moves.push(MOVES[node.move]);
    }
    return moves.reverse();
  }

  private solved(taken: Node, goal: Node): Ending {
    this.watcher?.stepped(taken, this.queue, goal);
    const maxDepth = Math.max(this.counters.maxDepth, goal.g);
    const lowerBound = this.rules.findsShortest ? goal.g : 0;
    const { expanded, generated, maxFrontier } = this.counters;
    return { status: "solved", moves: this.pathTo(goal), lowerBound, expanded, generated, maxFrontier, maxDepth };
  }

  private stopped(taken: Node, limit: Limit): Ending {
    return { status: "stopped", limit, lowerBound: this.boundAt(taken), ...this.counters };
  }

  private limitReached(taken: Node): Limit | undefined {
    if (this.nodes.count + MOVES.length >= this.nodes.capacity) return "memory";
    if ((this.counters.expanded + 1) % EXPANSIONS_BETWEEN_CLOCK_CHECKS !== 0) return undefined;
    this.budget.report({ lowerBound: this.boundAt(taken) });
    return this.budget.isSpent() ? "time" : undefined;
  }

  /** Some node of a shortest solution is always waiting, so no solution is shorter than the lowest f. */
  private boundAt(taken: Node): number {
    return roundUpToParity(this.problem.position, this.rules.findsShortest ? taken.f : 0);
  }
}

/** The nodes that have been expanded. They stay packed where they waited, with a mark. */
class ClosedSet {
  private readonly nodes: PackedNodes;

  constructor(nodes: PackedNodes) {
    this.nodes = nodes;
  }

  add(node: Node): void {
    this.nodes.moveTo(CLOSED, this.nodes.ticketOf(node.board));
  }

  /** The g with which this board was expanded, if it was. */
  costOf(board: PackedBoard): number | undefined {
    return this.nodes.costIn(CLOSED, board);
  }

  nodeOf(board: PackedBoard): Node {
    return this.nodes.unpack(this.nodes.ticketOf(board));
  }
}
