import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Heuristic } from "../heuristics.js";
import { OFF_BOARD, type Position } from "../position.js";
import { type PackedBoard, packBoard, sameBoard, swapCells, unpackBoard } from "./packed-board.js";

/** A board, and what the search knows of the way through it. */
export interface Node {
  readonly board: PackedBoard;
  /** The blank's cell. */
  readonly blank: number;
  /** The moves made so far. */
  readonly g: number;
  /** The estimate of the moves still to make. */
  readonly h: number;
  /** g + h: the estimate of a whole solution through this node. */
  readonly f: number;
  /** The move that led here, as an index into `MOVES`. It means nothing at the start. */
  readonly move: number;
}

/** The puzzle as a search sees it: a start, a goal test, and the successors of a node. */
export class SearchProblem {
  readonly position: Position;
  readonly start: Node;
  private readonly goal: PackedBoard;
  private readonly heuristic: Heuristic;
  private readonly movesFrom: readonly number[][];
  /** Where a board is laid out cell by cell, for the heuristic to read. */
  private readonly tiles: Uint8Array;

  constructor(position: Position, heuristic: Heuristic, order: readonly Move[]) {
    const { tiles, blank } = position;
    const h = heuristic.estimate(tiles);
    this.position = position;
    this.start = { board: packBoard(tiles), blank, g: 0, h, f: h, move: 0 };
    // Each tile is named after its home cell, so the goal is always 0, 1, 2 and so on.
    this.goal = packBoard(tiles.map((_, cell) => cell));
    this.heuristic = heuristic;
    this.movesFrom = movesByCell(position, order);
    this.tiles = tiles.slice();
  }

  isGoal(node: Node): boolean {
    return sameBoard(node.board, this.goal);
  }

  successors(node: Node): Node[] {
    const tiles = unpackBoard(node.board, this.tiles);
    return this.movesFrom[node.blank].map((move) => {
      const blank = this.blankAfter(node, move);
      swap(tiles, node.blank, blank);
      const g = node.g + 1;
      const h = this.heuristic.afterSlide(node.h, tiles, blank, node.blank);
      swap(tiles, node.blank, blank);
      return { board: swapCells(node.board, node.blank, blank), blank, g, h, f: g + h, move };
    });
  }

  /** The board of the node's parent, found by taking the node's move back. */
  boardBefore(node: Node): PackedBoard {
    return swapCells(node.board, node.blank, this.blankAfter(node, undoing(node.move)));
  }

  private blankAfter(node: Node, move: number): number {
    return this.position.grid.neighbours[node.blank * 4 + move];
  }
}

/** For each cell of the blank, the moves that stay on the board, in the given order and as indexes into `MOVES`. */
export function movesByCell({ grid }: Position, order: readonly Move[]): number[][] {
  const moves = order.map((move) => MOVES.indexOf(move));
  const byCell: number[][] = [];
  for (let cell = 0; cell < grid.count; cell++)
    byCell.push(moves.filter((move) => grid.neighbours[cell * 4 + move] !== OFF_BOARD));
  return byCell;
}

/** `MOVES` lists each move beside its opposite. */
export function undoing(move: number): number {
  return move % 2 === 0 ? move + 1 : move - 1;
}

export function swap(tiles: Uint8Array, a: number, b: number): void {
  const tile = tiles[a];
  tiles[a] = tiles[b];
  tiles[b] = tile;
}
