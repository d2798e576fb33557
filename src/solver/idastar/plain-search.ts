import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Heuristic } from "../heuristics.js";
import { isSolved, OFF_BOARD, type Position } from "../position.js";
import type { Counters } from "../types.js";
import { type BoundedSearch, type Branch, WHOLE_TREE } from "./branch.js";

const STEPS_PER_SLICE = 2048;

/** The textbook search, for any size and heuristic. It never takes back the last move, and prunes nothing else. */
export class PlainSearch implements BoundedSearch {
  readonly estimate: number;
  private readonly start: Position;
  private readonly heuristic: Heuristic;
  private readonly counters: Counters;
  private readonly tiles: Uint8Array;
  private bound = 0;
  private branch = WHOLE_TREE;
  private depth = 0;
  /** The path, by depth: the blank's cell, the estimate, and how many of the four moves have been tried. */
  private blanks = new Int32Array(0);
  private estimates = new Int32Array(0);
  private tried = new Int32Array(0);

  constructor(start: Position, heuristic: Heuristic, counters: Counters) {
    this.estimate = heuristic.estimate(start.tiles);
    this.start = start;
    this.heuristic = heuristic;
    this.counters = counters;
    this.tiles = start.tiles.slice();
  }

  begin(bound: number, branch: Branch): void {
    this.bound = bound;
    this.branch = branch;
    this.depth = 0;
    this.tiles.set(this.start.tiles);
    this.blanks = new Int32Array(bound + 1).fill(this.start.blank);
    this.estimates = new Int32Array(bound + 1).fill(this.estimate);
    this.tried = new Int32Array(bound + 1);
  }

  advance(): Move[] | "exhausted" | "unfinished" {
    const { tiles, blanks, tried, bound } = this;
    for (let step = 0; step < STEPS_PER_SLICE; step++) {
      const { depth } = this;
      if (depth < bound && this.descend(depth)) continue;
      const isGoal = depth === bound && isSolved(tiles);
      if (depth === 0) return isGoal ? [] : "exhausted";
      tiles[blanks[depth]] = tiles[blanks[depth - 1]];
      tiles[blanks[depth - 1]] = this.start.home;
      this.depth--;
      if (isGoal) return Array.from(tried.subarray(0, depth), (count) => MOVES[count - 1]);
    }
    return "unfinished";
  }

  /** Makes the next untried move that stays within the bound, if there is one. */
  private descend(depth: number): boolean {
    const { tiles, blanks, estimates, tried, counters } = this;
    const { grid, home } = this.start;
    const { path, shared } = this.branch;
    const blank = blanks[depth];
    const earlier = depth > 0 ? blanks[depth - 1] : OFF_BOARD;
    if (tried[depth] === 0 && depth >= shared) counters.expanded++;
    for (let move = tried[depth]; move < 4; move++) {
      const cell = grid.neighbours[blank * 4 + move];
      if (cell === OFF_BOARD || cell === earlier || (depth < path.length && cell !== path[depth])) continue;
      if (depth + 1 >= shared) counters.generated++;
      tiles[blank] = tiles[cell];
      tiles[cell] = home;
      const estimate = this.heuristic.afterSlide(estimates[depth], tiles, cell, blank);
      if (depth + 1 + estimate <= this.bound) {
        tried[depth] = move + 1;
        blanks[depth + 1] = cell;
        estimates[depth + 1] = estimate;
        tried[depth + 1] = 0;
        this.depth++;
        return true;
      }
      tiles[cell] = tiles[blank];
      tiles[blank] = home;
    }
    return false;
  }
}
