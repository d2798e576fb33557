import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import type { Heuristic } from "../heuristics/heuristic.js";
import { type Position, roundUpToParity } from "../position.js";
import type { Finding } from "../types.js";
import { NO_NODE, NODE_BYTES, Nodes, pack, unpack } from "./nodes.js";
import { Queue } from "./queue.js";

/** A* stops rather than hold more nodes than this. */
export const ASTAR_MAX_NODES = 1 << 23;
/** What that many nodes take, with two 4-byte slots each in the hash table. */
export const ASTAR_MAX_MEGABYTES = (ASTAR_MAX_NODES * (NODE_BYTES + 8)) / 2 ** 20;

const EXPANSIONS_BETWEEN_CLOCK_CHECKS = 256;

/** Sees a search as it runs. Nodes are known by number. */
export interface Observer {
  started(node: number, h: number): void;
  /** A successor of the node that is being expanded. A repeat that is dropped has no number. */
  generated(node: number | undefined, move: Move, h: number): void;
  /** The node was taken from the queue, and expanded unless it is the goal. Returns whether to keep observing. */
  stepped(node: number, queue: Pick<Queue, "size" | "front">, closedSize: number): boolean;
}

export interface AStarOptions {
  readonly budget: Budget;
  readonly maxNodes?: number;
  readonly observer?: Observer;
}

/** A* on a solvable board of up to 16 cells. */
export function aStar(start: Position, heuristic: Heuristic, options: AStarOptions): Finding {
  return new AStar(start, heuristic, options.observer).run(options.budget, options.maxNodes ?? ASTAR_MAX_NODES);
}

class AStar {
  private readonly start: Position;
  private readonly heuristic: Heuristic;
  private observer: Observer | undefined;
  private readonly nodes = new Nodes();
  private readonly queue = new Queue(this.nodes);
  /** The board of the node in hand, unpacked. `tiles` is the part that the board fills. */
  private readonly cells = new DataView(new ArrayBuffer(16));
  private readonly tiles: Uint8Array;
  private expanded = 0;
  private generated = 0;
  private reopened = 0;

  constructor(start: Position, heuristic: Heuristic, observer?: Observer) {
    this.start = start;
    this.heuristic = heuristic;
    this.observer = observer;
    this.tiles = new Uint8Array(this.cells.buffer, 0, start.grid.count);
    const [low, high, h] = [pack(start.tiles, 0), pack(start.tiles, 8), heuristic.estimate(start.tiles)];
    const root = this.nodes.add(this.nodes.slotOf(low, high), low, high, 0, h, start.blank, 0);
    this.queue.push(root, 0, h);
    observer?.started(root, h);
  }

  run(budget: Budget, maxNodes: number): Finding {
    const { nodes, queue } = this;
    const goal = this.tiles.map((_, cell) => cell);
    const [goalLow, goalHigh] = [pack(goal, 0), pack(goal, 8)];
    for (;;) {
      const node = queue.pop();
      if (nodes.low(node) === goalLow && nodes.high(node) === goalHigh) return this.solved(node);
      if (!nodes.reserve(maxNodes)) return this.stopped(node, "memory");
      if ((this.expanded + 1) % EXPANSIONS_BETWEEN_CLOCK_CHECKS === 0 && budget.isSpent()) {
        return this.stopped(node, "time");
      }
      this.expand(node);
      if (this.observer) this.report(node);
    }
  }

  private expand(node: number): void {
    const { nodes, tiles, observer, heuristic } = this;
    const { home } = this.start;
    const { neighbours, exits } = this.start.grid;
    const low = nodes.low(node);
    const high = nodes.high(node);
    const blank = nodes.blank(node);
    const g = nodes.g(node) + 1;
    const before = nodes.h(node);
    let moves = exits[blank];
    // The way back is always a repeat, so only an observer needs a closer look at it.
    if (g > 1 && !observer) {
      moves ^= 1 << (nodes.move(node) ^ 1);
      this.generated++;
    }
    unpack(low, high, this.cells);
    this.expanded++;
    for (; moves !== 0; moves &= moves - 1) {
      const move = 31 - Math.clz32(moves & -moves);
      const cell = neighbours[blank * 4 + move];
      this.generated++;
      const tile = tiles[cell];
      tiles[blank] = tile;
      tiles[cell] = home;
      const h = heuristic.afterSlide(before, tiles, cell, blank);
      tiles[blank] = home;
      tiles[cell] = tile;
      const atBlank = (tile ^ home) << (blank * 4);
      const atCell = (tile ^ home) << (cell * 4);
      const childLow = low ^ (blank < 8 ? atBlank : 0) ^ (cell < 8 ? atCell : 0);
      const childHigh = high ^ (blank < 8 ? 0 : atBlank) ^ (cell < 8 ? 0 : atCell);
      const child = this.offer(childLow, childHigh, g, h, cell, move);
      observer?.generated(child === NO_NODE ? undefined : child, MOVES[move], h);
    }
  }

  /** Queues a board unless it is already known by a path that is no longer. */
  private offer(low: number, high: number, g: number, h: number, blank: number, move: number): number {
    const { nodes, queue } = this;
    const slot = nodes.slotOf(low, high);
    const known = nodes.inSlot(slot);
    if (known !== NO_NODE) {
      if (nodes.g(known) <= g) return NO_NODE;
      // Only an inconsistent heuristic can find a shorter way to a closed board.
      if (nodes.isWaiting(known)) queue.remove(known);
      else this.reopened++;
    }
    const child = nodes.add(slot, low, high, g, h, blank, move);
    queue.push(child, g, h);
    return child;
  }

  private report(node: number): void {
    if (!this.observer?.stepped(node, this.queue, this.expanded - this.reopened)) this.observer = undefined;
  }

  private solved(goal: number): Finding {
    const { nodes, tiles, expanded, generated } = this;
    this.report(goal);
    unpack(nodes.low(goal), nodes.high(goal), this.cells);
    const moves: Move[] = [];
    for (let node = goal; nodes.g(node) > 0; node = nodes.inSlot(nodes.slotOf(pack(tiles, 0), pack(tiles, 8)))) {
      const blank = nodes.blank(node);
      const earlier = this.start.grid.neighbours[blank * 4 + (nodes.move(node) ^ 1)];
      tiles[blank] = tiles[earlier];
      tiles[earlier] = this.start.home;
      moves.push(MOVES[nodes.move(node)]);
    }
    moves.reverse();
    return { status: "solved", algorithm: "astar", moves, lowerBound: moves.length, expanded, generated };
  }

  /** Some node of a shortest solution is always waiting, so the lowest f is a bound. */
  private stopped(lowest: number, limit: "time" | "memory"): Finding {
    const { nodes, expanded, generated } = this;
    const lowerBound = roundUpToParity(this.start, nodes.g(lowest) + nodes.h(lowest));
    return { status: "stopped", algorithm: "astar", limit, lowerBound, expanded, generated };
  }
}
