import { BLANK, type Board, cellDistance, type Puzzle, placesOf, rowsOf, withCells } from "./board.js";

/**
 * Whether a solution of one puzzle can be rewritten, move for move, as a solution of the other. That is so if they
 * differ only by the names of the tiles, by turning or mirroring the frame, or by an exchange of start and goal.
 */
export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return (
    one.board.cells.length === other.board.cells.length &&
    spread(one) === spread(other) &&
    puzzleKey(one) === puzzleKey(other)
  );
}

/** No disguise changes how far a tile is from home. That tells most puzzles apart, for a fraction of a key's cost. */
function spread({ board, goal }: Puzzle): number {
  const homes = placesOf(goal);
  return board.cells.reduce((sum, tile, cell) => sum + cellDistance(board, cell, homes[tile]) ** 5, 0);
}

/** The same text for a puzzle in every such disguise, so that a database can look it up. It is stored: keep its form. */
export function puzzleKey({ board, goal }: Puzzle): string {
  const goals = orientations(goal);
  const shapes = orientations(board).flatMap((turned, index) => [
    shapeOf({ board: turned, goal: goals[index] }),
    shapeOf({ board: goals[index], goal: turned }),
  ]);
  return shapes.sort()[0];
}

/** The puzzle without its tiles' names: for each cell, the cell where its tile belongs. */
function shapeOf({ board, goal }: Puzzle): string {
  const homes = placesOf(goal);
  return `${board.width}:${board.cells.map((tile) => (tile === BLANK ? "blank" : homes[tile]))}`;
}

/** Mirroring and transposing by turns passes through all eight ways to lay a frame down. */
function orientations(board: Board): Board[] {
  const found = [board];
  while (found.length < 8) found.push((found.length % 2 ? mirrored : transposed)(found[found.length - 1]));
  return found;
}

export function mirrored(board: Board): Board {
  return withCells(
    board,
    rowsOf(board).flatMap((row) => row.reverse()),
  );
}

export function transposed(board: Board): Board {
  const rows = rowsOf(board);
  const cells = rows[0].flatMap((_, column) => rows.map((row) => row[column]));
  return { width: board.height, height: board.width, cells };
}
