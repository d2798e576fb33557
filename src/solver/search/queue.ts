import type { Node } from "./node.js";
import { NO_TICKET, type PackedNodes, QUEUED, REPLACED, Words } from "./packed.js";
import type { PackedBoard } from "./packed-board.js";
import type { Rules } from "./rules.js";

/** More than any g, so that depth only ever decides between equal priorities. */
const DEPTHS = 2 ** 23;
const FIRST_LINES = 1024;

/**
 * The nodes that wait to be expanded, also called the frontier or the open list. Thousands of them share a few dozen
 * ranks, so in place of a heap there is a line for each rank, and the lines are kept in order, the best last.
 * A line is a ring of linked nodes, held by its last node, whose link leads to the first.
 */
export class PriorityQueue {
  /** A replaced node stays in its line and is passed over when its turn comes, but it does not count. */
  size = 0;
  private lines = 0;
  private readonly ranks: Words;
  private readonly lasts: Words;
  private readonly nodes: PackedNodes;
  private readonly rules: Rules;

  constructor(nodes: PackedNodes, rules: Rules) {
    this.ranks = new Words(FIRST_LINES, nodes.capacity);
    this.lasts = new Words(FIRST_LINES, nodes.capacity);
    this.nodes = nodes;
    this.rules = rules;
  }

  isEmpty(): boolean {
    return this.size === 0;
  }

  /** The g with which this board waits, if it does. */
  costOf(board: PackedBoard): number | undefined {
    return this.nodes.costIn(QUEUED, board);
  }

  /** If the node's board is waiting already, the node replaces it. */
  add(node: Node): void {
    const { nodes, rules } = this;
    if (this.costOf(node.board) === undefined) this.size++;
    else nodes.moveTo(REPLACED, nodes.ticketOf(node.board));
    const rank = rules.priority(node) * DEPTHS - (rules.ties === "deep" ? node.g : 0);
    this.join(this.lineFor(rank), nodes.pack(node));
  }

  takeBest(): Node {
    let ticket = this.takeFirst();
    while (this.nodes.isIn(REPLACED, ticket)) ticket = this.takeFirst();
    this.size--;
    return this.nodes.unpack(ticket);
  }

  /** The tickets of up to `most` nodes, in the order that they would be taken. The queue stays as it is. */
  front(most: number): number[] {
    const front: number[] = [];
    for (let line = this.lines - 1; line >= 0 && front.length < most; line--) {
      let ticket = this.lasts.array[line];
      do {
        ticket = this.nodes.next(ticket);
        if (!this.nodes.isIn(REPLACED, ticket)) front.push(ticket);
      } while (ticket !== this.lasts.array[line] && front.length < most);
    }
    return front;
  }

  release(): void {
    this.ranks.release();
    this.lasts.release();
  }

  /** Finds the line by halving, and opens an empty one if no node of this rank is waiting. */
  private lineFor(rank: number): number {
    const ranks = this.ranks.array;
    // A good move leads to a node that beats all those waiting.
    let line = this.lines > 0 && rank < ranks[this.lines - 1] ? this.lines : 0;
    for (let end = this.lines; line < end; ) {
      const middle = (line + end) >> 1;
      if (ranks[middle] > rank) line = middle + 1;
      else end = middle;
    }
    if (line === this.lines || ranks[line] !== rank) this.open(line, rank);
    return line;
  }

  private open(line: number, rank: number): void {
    const ranks = this.ranks.growTo(this.lines + 1);
    const lasts = this.lasts.growTo(this.lines + 1);
    for (let later = this.lines++; later > line; later--) {
      ranks[later] = ranks[later - 1];
      lasts[later] = lasts[later - 1];
    }
    ranks[line] = rank;
    lasts[line] = NO_TICKET;
  }

  /** A newcomer goes between the last node and the first. It becomes the last, unless the last in goes first. */
  private join(line: number, ticket: number): void {
    const { nodes } = this;
    const last = this.lasts.array[line];
    nodes.link(ticket, last === NO_TICKET ? ticket : nodes.next(last));
    if (last !== NO_TICKET) nodes.link(last, ticket);
    if (last === NO_TICKET || this.rules.ties !== "last") this.lasts.array[line] = ticket;
  }

  private takeFirst(): number {
    const { nodes } = this;
    const last = this.lasts.array[this.lines - 1];
    const first = nodes.next(last);
    if (first === last) this.lines--;
    else nodes.link(last, nodes.next(first));
    return first;
  }
}
