/** A board of up to 16 cells, four bits a cell: the first eight, and the rest. */
export interface PackedBoard {
  readonly low: number;
  readonly high: number;
}

export function packBoard(tiles: Uint8Array): PackedBoard {
  const words = [0, 0];
  for (let cell = 0; cell < tiles.length; cell++) words[cell >> 3] |= tiles[cell] << (cell * 4);
  return { low: words[0], high: words[1] };
}

/** Fills `tiles`, and gives it back. */
export function unpackBoard(board: PackedBoard, tiles: Uint8Array): Uint8Array {
  for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = tileAt(board, cell);
  return tiles;
}

export function sameBoard(a: PackedBoard, b: PackedBoard): boolean {
  return a.low === b.low && a.high === b.high;
}

export function swapCells(board: PackedBoard, a: number, b: number): PackedBoard {
  // Flipping the bits in which the two tiles differ turns each into the other.
  const difference = tileAt(board, a) ^ tileAt(board, b);
  const atA = difference << (a * 4);
  const atB = difference << (b * 4);
  return {
    low: board.low ^ (a < 8 ? atA : 0) ^ (b < 8 ? atB : 0),
    high: board.high ^ (a < 8 ? 0 : atA) ^ (b < 8 ? 0 : atB),
  };
}

/** A shift counts modulo 32, so cell 8 starts again at bit 0. */
function tileAt({ low, high }: PackedBoard, cell: number): number {
  return ((cell < 8 ? low : high) >> (cell * 4)) & 15;
}
