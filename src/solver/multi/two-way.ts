import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { OFF_BOARD, type Position, positionAfter } from "../position.js";
import type { Counters } from "../types.js";
import { BoardSet, NOT_FOUND } from "./board-set.js";

/** One end of the search. Its layer is the boards, numbered from `first` up to `end`, that are `radius` moves away. */
interface Side {
  readonly sign: 1 | -1;
  radius: number;
  first: number;
  end: number;
}

/** Set in a board's entry in `blanks` if the move that led to it was vertical. */
const CAME_VERTICALLY = 128;
const BOARDS_PER_LOOK_AT_CLOCK = 1024;

/**
 * Breadth-first search in multi-tile moves, from the board and from the goal, until the two meet. Estimates are weak
 * in this metric, and two searches of half the depth prove more than one guided search can.
 */
export class TwoWaySearch {
  /** Every shorter length has been ruled out. Once the sides have met, it is the length of the shortest solutions. */
  lowerBound = 1;
  /** Whether the search ran on past the first meeting to find them all. */
  knowsEverySolution = false;
  private readonly start: Position;
  private readonly counters: Counters;
  private readonly boards: BoardSet;
  /** By board: one more than its distance from the start, or the negative of that from the goal. */
  private readonly marks: Int8Array;
  private readonly blanks: Uint8Array;
  private readonly forward: Side;
  private readonly backward: Side;
  /** The boards on the start's side that shortest solutions pass through. */
  private readonly route = new Set<number>();

  /** For a solvable board that is not solved. */
  constructor(start: Position, bytes: number, counters: Counters) {
    this.start = start;
    this.counters = counters;
    this.boards = new BoardSet(start.grid.count, bytes, 2);
    this.marks = new Int8Array(this.boards.capacity);
    this.blanks = new Uint8Array(this.boards.capacity);
    this.forward = this.begin(start.tiles, 1);
    this.backward = this.begin(start.tiles.toSorted(), -1);
  }

  /** Runs once: until the sides meet, or time or memory runs out. */
  run(budget: Budget): void {
    const { forward, backward, boards, marks, route } = this;
    for (;;) {
      const side = forward.end - forward.first < backward.end - backward.first ? forward : backward;
      const first = boards.size;
      const finished = this.expandLayer(side, budget);
      this.knowsEverySolution = finished && route.size > 0;
      if (route.size > 0) break;
      // A layer that did not fit was still checked against the other side, so it counts toward the bound.
      if (finished) budget.report({ lowerBound: ++this.lowerBound });
      if (!finished || boards.size === boards.capacity) return;
      Object.assign(side, { radius: side.radius + 1, first, end: boards.size });
    }
    // A set's iterator also visits what is added on the way.
    for (const number of route) {
      for (const { number: earlier } of this.slidesFrom(this.positionAt(number))) {
        if (marks[earlier] === marks[number] - 1) route.add(earlier);
      }
    }
  }

  /** Whether the goal's side has reached the board that begins at `first` in `cells`. */
  isNearGoal(cells: Uint8Array, first: number): boolean {
    const { tiles } = this.boards;
    for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = cells[first + cell];
    const number = this.boards.find();
    return number !== NOT_FOUND && this.marks[number] < 0;
  }

  /** The shortest ways to the goal from a board near it, or from the start once the sides have met. Else none. */
  *solutionsFrom(position: Position): Generator<Move[]> {
    const left = this.movesLeft(this.numberOf(position));
    if (left === Infinity) return;
    if (left === 0) yield [];
    for (const { moves, number } of this.slidesFrom(position)) {
      if (this.movesLeft(number) !== left - 1) continue;
      for (const rest of this.solutionsFrom(this.positionAt(number))) yield [...moves, ...rest];
    }
  }

  private begin(tiles: Uint8Array, sign: 1 | -1): Side {
    this.boards.tiles.set(tiles);
    const first = this.boards.add();
    this.marks[first] = sign;
    this.blanks[first] = tiles.indexOf(this.start.home);
    return { sign, radius: 0, first, end: first + 1 };
  }

  private expandLayer(side: Side, budget: Budget): boolean {
    for (let number = side.first; number < side.end; number++) {
      if (number % BOARDS_PER_LOOK_AT_CLOCK === BOARDS_PER_LOOK_AT_CLOCK - 1 && budget.isSpent()) return false;
      this.counters.expanded++;
      // Two moves in a row along one line do no more than one can, so each move turns.
      const cameVertically = this.blanks[number] >= CAME_VERTICALLY;
      if (side.radius === 0 || !cameVertically) for (let move = 0; move < 2; move++) this.slide(side, number, move);
      if (side.radius === 0 || cameVertically) for (let move = 2; move < 4; move++) this.slide(side, number, move);
    }
    return true;
  }

  /** Takes the blank to the edge, and looks at the board after each step. */
  private slide({ sign, radius }: Side, parent: number, move: number): void {
    const { boards, marks, blanks, route } = this;
    const { tiles } = boards;
    const { grid, home } = this.start;
    boards.takeInHand(parent);
    let blank = blanks[parent] & ~CAME_VERTICALLY;
    for (let cell = grid.neighbours[blank * 4 + move]; cell !== OFF_BOARD; cell = grid.neighbours[cell * 4 + move]) {
      tiles[blank] = tiles[cell];
      tiles[cell] = home;
      blank = cell;
      this.counters.generated++;
      const known = boards.find();
      if (known !== NOT_FOUND) {
        if (marks[known] * sign < 0) route.add(sign > 0 ? parent : known);
      } else if (route.size === 0 && boards.size < boards.capacity) {
        const child = boards.add();
        marks[child] = sign * (radius + 2);
        blanks[child] = move < 2 ? cell | CAME_VERTICALLY : cell;
      }
    }
  }

  /** Infinite unless the board is on the goal's side or on the route. */
  private movesLeft(number: number): number {
    if (number === NOT_FOUND) return Infinity;
    const mark = this.marks[number];
    if (mark < 0) return -mark - 1;
    return this.route.has(number) ? this.lowerBound - (mark - 1) : Infinity;
  }

  /** The moves from a board to others that the search has reached. */
  private slidesFrom(position: Position): { moves: Move[]; number: number }[] {
    const { neighbours } = position.grid;
    const slides = [];
    for (const [index, move] of MOVES.entries()) {
      let moves: Move[] = [];
      for (let reached = position; neighbours[reached.blank * 4 + index] !== OFF_BOARD; ) {
        reached = positionAfter(reached, [move]);
        moves = [...moves, move];
        const number = this.numberOf(reached);
        if (number !== NOT_FOUND) slides.push({ moves, number });
      }
    }
    return slides;
  }

  private numberOf({ tiles }: Position): number {
    this.boards.tiles.set(tiles);
    return this.boards.find();
  }

  private positionAt(number: number): Position {
    this.boards.takeInHand(number);
    return { ...this.start, tiles: this.boards.tiles.slice(), blank: this.blanks[number] & ~CAME_VERTICALLY };
  }
}
