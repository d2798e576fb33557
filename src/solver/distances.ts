import { BLANK, type Board, cellCount, type Size, withCells } from "../puzzle/board.js";
import { gridOf, OFF_BOARD } from "./position.js";

/** Ten cells have 1,814,400 solvable boards. The next size, twelve, has 132 times as many. */
export const MOST_SURVEYED_CELLS = 10;

/** Long work on the calling thread. It pauses every few milliseconds, with the share that is done. */
export type Stepwise<Value> = Generator<number, Value>;

const BOARDS_BETWEEN_PAUSES = 4096;
const UNREACHED = 255;

export function canSurvey(size: Size): boolean {
  return cellCount(size) <= MOST_SURVEYED_CELLS;
}

/** Half of all arrangements can reach a goal. */
export function solvableCount(size: Size): bigint {
  let count = 1n;
  for (let factor = 3; factor <= cellCount(size); factor++) count *= BigInt(factor);
  return count;
}

/** Every board that can reach a goal, with its true distance. A board's place counts the boards that come before it. */
export class Distances {
  /** A breadth-first search from the goal. Boards come nearest first, and then in the order of their cells. */
  static *survey(goal: Board): Stepwise<Distances> {
    const { neighbours } = gridOf(goal);
    const ranks = new Uint32Array(Number(solvableCount(goal)));
    const byRank = new Uint8Array(ranks.length * 2).fill(UNREACHED);
    const starts = [0];
    ranks[0] = rankOf(goal.cells);
    byRank[ranks[0]] = 0;
    for (let place = 0, found = 1; place < found; starts.push(place)) {
      ranks.subarray(place, found).sort();
      for (const end = found; place < end; place++) {
        if (place % BOARDS_BETWEEN_PAUSES === 0) yield place / ranks.length;
        const cells = cellsOf(ranks[place], goal.cells.length);
        const blank = cells.indexOf(BLANK);
        for (let move = 0; move < 4; move++) {
          const cell = neighbours[blank * 4 + move];
          if (cell === OFF_BOARD) continue;
          cells[blank] = cells[cell];
          cells[cell] = BLANK;
          const rank = rankOf(cells);
          cells[cell] = cells[blank];
          if (byRank[rank] !== UNREACHED) continue;
          byRank[rank] = starts.length;
          ranks[found++] = rank;
        }
      }
    }
    return new Distances(goal, ranks, byRank, starts);
  }

  private constructor(
    readonly goal: Board,
    private readonly ranks: Uint32Array,
    private readonly byRank: Uint8Array,
    /** By distance, the first place; and last, the count. */
    private readonly starts: readonly number[],
  ) {}

  get count(): number {
    return this.ranks.length;
  }

  get deepest(): number {
    return this.starts.length - 2;
  }

  /** How many boards are nearer than this, which is also the place of the first that is not. */
  countNearer(distance: number): number {
    return this.starts[distance] ?? this.count;
  }

  at(place: number): { readonly board: Board; readonly distance: number } {
    const rank = this.ranks[place];
    return { board: withCells(this.goal, cellsOf(rank, this.goal.cells.length)), distance: this.byRank[rank] };
  }
}

/** An arrangement's place among all of them in dictionary order: each cell counts the smaller tiles after it. */
export function rankOf(cells: readonly number[]): number {
  let rank = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    rank *= cells.length - cell;
    for (let later = cell + 1; later < cells.length; later++) rank += Number(cells[later] < cells[cell]);
  }
  return rank;
}

/** The inverse of `rankOf`. From the last cell back, each tile makes room for itself among those after it. */
function cellsOf(rank: number, count: number): number[] {
  const cells = new Array<number>(count);
  for (let cell = count - 1, rest = rank; cell >= 0; cell--) {
    cells[cell] = rest % (count - cell);
    rest = Math.floor(rest / (count - cell));
    for (let later = cell + 1; later < count; later++) cells[later] += Number(cells[later] >= cells[cell]);
  }
  return cells;
}
