export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Cells run row by row from the top left, and hold each number below width × height once. */
export interface Board extends Size {
  readonly cells: readonly number[];
}

/** A board and where it has to go. Both have the same size. */
export interface Puzzle {
  readonly board: Board;
  readonly goal: Board;
}

export const BLANK = 0;
export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
export const PLAYABLE_SIZES: readonly Size[] = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));

export function cellCount(size: Size): number {
  return size.width * size.height;
}

export function withCells({ width, height }: Size, cells: readonly number[]): Board {
  return { width, height, cells };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function sameBoard(a: Board, b: Board): boolean {
  return sameSize(a, b) && a.cells.every((tile, cell) => tile === b.cells[cell]);
}

export function blankCell(board: Board): number {
  return board.cells.indexOf(BLANK);
}

export function rowOf(size: Size, cell: number): number {
  return Math.floor(cell / size.width);
}

export function columnOf(size: Size, cell: number): number {
  return cell % size.width;
}

export function rowsOf({ width, height, cells }: Board): number[][] {
  const rows: number[][] = [];
  for (let row = 0; row < height; row++) rows.push(cells.slice(row * width, (row + 1) * width));
  return rows;
}

/** For each tile, the cell that holds it. */
export function placesOf(board: Board): number[] {
  const places = new Array<number>(board.cells.length);
  for (const [cell, tile] of board.cells.entries()) places[tile] = cell;
  return places;
}

export function swapCells(board: Board, a: number, b: number): Board {
  return withCells(board, board.cells.with(a, board.cells[b]).with(b, board.cells[a]));
}

export function cellDistance(size: Size, a: number, b: number): number {
  return Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(columnOf(size, a) - columnOf(size, b));
}

/** The blank is left out: counting it would overestimate. */
export function manhattanDistance(board: Board, goal: Board): number {
  const homes = placesOf(goal);
  return board.cells.reduce(
    (sum, tile, cell) => (tile === BLANK ? sum : sum + cellDistance(board, cell, homes[tile])),
    0,
  );
}

/** A slide is one swap and one step of the blank, so it flips both parities: they must agree from the start. */
export function isSolvable(board: Board, goal: Board): boolean {
  return permutationParity(board, goal) === cellDistance(board, blankCell(board), blankCell(goal)) % 2;
}

/** A cycle of n cells takes n - 1 swaps. */
function permutationParity(board: Board, goal: Board): number {
  const homes = placesOf(goal);
  const seen = new Array<boolean>(homes.length).fill(false);
  let cycles = 0;
  for (let first = 0; first < homes.length; first++) {
    if (!seen[first]) cycles++;
    for (let cell = first; !seen[cell]; cell = homes[board.cells[cell]]) seen[cell] = true;
  }
  return (homes.length - cycles) % 2;
}
