import type { Board } from "../../puzzle/board.js";
import type { BoardAtDistance } from "../deal-depth.js";
import { type Distances, rankOf } from "../distances.js";

export interface Estimate extends BoardAtDistance {
  readonly h: number;
}

/** What someone's heuristic gives for some or all of the boards that can reach one goal. */
export interface Estimates extends Iterable<Estimate> {
  readonly goal: Board;
  get(board: Board): number | undefined;
}

/** Takes the same memory for any number of boards. */
export class SmallEstimates implements Estimates {
  readonly goal: Board;
  private readonly byRank: Float64Array;

  constructor(private readonly distances: Distances) {
    this.goal = distances.goal;
    this.byRank = new Float64Array(distances.count * 2).fill(Number.NaN);
  }

  get(board: Board): number | undefined {
    const h = this.byRank[rankOf(board.cells)];
    return Number.isNaN(h) ? undefined : h;
  }

  set(board: Board, h: number): void {
    this.byRank[rankOf(board.cells)] = h;
  }

  /** Nearest the goal first. */
  *[Symbol.iterator](): Iterator<Estimate> {
    for (let place = 0; place < this.distances.count; place++) {
      const { board, distance } = this.distances.at(place);
      const h = this.get(board);
      if (h !== undefined) yield { board, distance, h };
    }
  }
}

/** For a size with too many boards to list. Each board's distance takes a search. */
export class LargeEstimates implements Estimates {
  private readonly byCells = new Map<string, Estimate>();

  constructor(
    readonly goal: Board,
    private readonly distanceOf: (board: Board) => Promise<number>,
  ) {}

  get(board: Board): number | undefined {
    return this.byCells.get(board.cells.join())?.h;
  }

  async set(board: Board, h: number): Promise<void> {
    this.byCells.set(board.cells.join(), { board, h, distance: await this.distanceOf(board) });
  }

  /** Nearest the goal first. */
  [Symbol.iterator](): Iterator<Estimate> {
    return [...this.byCells.values()].sort((a, b) => a.distance - b.distance).values();
  }
}
