import { BLANK, type Board, blankCell, columnOf, rowOf, type Size, withCells } from "./board.js";
import { fail, ok, type Result } from "./result.js";

/** Where the blank goes, in the order that searches try. */
export const MOVES = ["U", "D", "L", "R"] as const;
export type Move = (typeof MOVES)[number];

/** Whether a direction names where the blank goes or where the tile goes. */
export const CONVENTIONS = ["blank", "tile"] as const;
export type Convention = (typeof CONVENTIONS)[number];

/** `at` counts from 1; `move` is the blank's, and `board` is where it could not be made. */
export interface IllegalMove {
  readonly code: "illegal-move";
  readonly at: number;
  readonly move: Move;
  readonly board: Board;
}

export type TileProblem =
  | { readonly code: "no-such-tile"; readonly tile: number; readonly highest: number }
  | { readonly code: "tile-not-in-line"; readonly tile: number };

const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" } as const;

export function opposite(move: Move): Move {
  return OPPOSITE[move];
}

export function otherConvention(convention: Convention): Convention {
  return convention === "blank" ? "tile" : "blank";
}

/** Between the blank's move and its name in a convention. It is its own inverse, so it serves both ways. */
export function translate(move: Move, convention: Convention): Move {
  return convention === "blank" ? move : opposite(move);
}

/** The moves that take back `moves`. */
export function reversed(moves: readonly Move[]): Move[] {
  return moves.map(opposite).reverse();
}

/** The cell one step away, or undefined past the edge. */
export function neighbour(size: Size, cell: number, move: Move): number | undefined {
  switch (move) {
    case "U":
      return cell >= size.width ? cell - size.width : undefined;
    case "D":
      return rowOf(size, cell) < size.height - 1 ? cell + size.width : undefined;
    case "L":
      return columnOf(size, cell) > 0 ? cell - 1 : undefined;
    case "R":
      return columnOf(size, cell) < size.width - 1 ? cell + 1 : undefined;
  }
}

export function legalMoves(board: Board): Move[] {
  const blank = blankCell(board);
  return MOVES.filter((move) => neighbour(board, blank, move) !== undefined);
}

/** The tile that `move` would slide, or undefined at the edge. */
export function tileMovedBy(board: Board, move: Move): number | undefined {
  const cell = neighbour(board, blankCell(board), move);
  return cell === undefined ? undefined : board.cells[cell];
}

/** Plays all of the moves, or names the first that leaves the board. */
export function play(board: Board, moves: readonly Move[]): Result<Board, IllegalMove> {
  const cells = [...board.cells];
  let blank = blankCell(board);
  for (let index = 0; index < moves.length; index++) {
    const next = neighbour(board, blank, moves[index]);
    if (next === undefined) {
      return fail({ code: "illegal-move", at: index + 1, move: moves[index], board: withCells(board, cells) });
    }
    cells[blank] = cells[next];
    cells[next] = BLANK;
    blank = next;
  }
  return ok(withCells(board, cells));
}

/** For moves already known to be legal: anything else is a bug, and throws. */
export function after(board: Board, moves: readonly Move[]): Board {
  const played = play(board, moves);
  if (!played.ok) throw new RangeError(`Move ${played.problem.at} of a trusted path leaves the board`);
  return played.value;
}

/** The start, then the board after each of the legal `moves`. */
export function positionsAlong(board: Board, moves: readonly Move[]): Board[] {
  const positions = [board];
  for (const move of moves) positions.push(after(positions[positions.length - 1], [move]));
  return positions;
}

/** The moves that slide `tile`, and any tiles between it and the blank. */
export function movesForTile(board: Board, tile: number): Result<Move[], TileProblem> {
  const cell = board.cells.indexOf(tile);
  if (tile === BLANK || cell < 0) return fail({ code: "no-such-tile", tile, highest: board.cells.length - 1 });
  const blank = blankCell(board);
  const down = rowOf(board, cell) - rowOf(board, blank);
  const right = columnOf(board, cell) - columnOf(board, blank);
  if (down !== 0 && right !== 0) return fail({ code: "tile-not-in-line", tile });
  const move = down < 0 ? "U" : down > 0 ? "D" : right < 0 ? "L" : "R";
  return ok(new Array<Move>(Math.abs(down + right)).fill(move));
}

/** How moves are counted: each tile moved one cell, or each slide of any number of tiles in a line. */
export const METRICS = ["single", "multi"] as const;
export type Metric = (typeof METRICS)[number];

/** The multi-tile moves of a path, which are its runs of equal letters: `UUR` is `UU` and `R`. */
export function slidesOf(moves: readonly Move[]): Move[][] {
  const slides: Move[][] = [];
  for (const [index, move] of moves.entries()) {
    if (move === moves[index - 1]) slides[slides.length - 1].push(move);
    else slides.push([move]);
  }
  return slides;
}

export function lengthIn(metric: Metric, moves: readonly Move[]): number {
  return metric === "multi" ? moves.filter((move, index) => move !== moves[index - 1]).length : moves.length;
}
