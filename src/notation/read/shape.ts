import {
  BLANK,
  type Board,
  cellCount,
  MAX_SIDE,
  type Size,
  sameBoard,
  sameSize,
  withCells,
} from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import type { Cut } from "./cells.js";
import { gapIn } from "./gap.js";
import type { BoardFault } from "./problems.js";
import { isEven, type Rows, rowsIn } from "./rows.js";
import { isPlayable, sizesWith } from "./size.js";
import { areManyBoards, missingTiles, tileFault } from "./tiles.js";

export type Reading = Result<Board, BoardFault>;

/** A reading, and how far its cells are from being a board's: 0 if each tile is there once, 1 if none is. */
export interface Attempt {
  readonly reading: Reading;
  readonly misfit: number;
}

export interface SizeHints {
  /** Given apart from the text. It binds. */
  readonly given?: Size;
  /** Stated in the text, perhaps either way round. It shapes a plain list. */
  readonly stated?: readonly Size[];
}

/** Makes a board of the cells, or says why they are none. */
export function shape(cut: Cut, hints: SizeHints): Attempt {
  const typed = cut.cells.map((cell) => cell.tile);
  if (areManyBoards(typed)) return { reading: fail({ code: "many-boards" }), misfit: 0 };
  if (typed.length > MAX_SIDE ** 2 * 2) return attempt(typed, fail({ code: "odd-cell-count", count: typed.length }));
  const rows = rowsIn(cut);
  if (typed.includes(BLANK)) return attempt(typed, boardOf(typed, sizesFor(typed.length, rows, hints)));

  // With no blank written, it is the highest number, as in 1 to 9, or else a gap.
  const tiles = typed.map((tile) => (tile === typed.length ? BLANK : tile));
  const numbered = boardOf(tiles, sizesFor(tiles.length, rows, hints));
  const gap = gapIn(cut, rows);
  if (!gap) {
    const lacksBlank = !numbered.ok && !rows?.breaker && !tileFault(tiles) && isOneShort(tiles.length, hints);
    return attempt(tiles, lacksBlank ? fail({ code: "no-blank" }) : numbered);
  }
  const filled = typed.toSpliced(gap.cell, 0, BLANK);
  const gapped = boardOf(filled, chosenSize(gap.sizes, filled.length, hints));
  return numbered.ok ? attempt(tiles, oneOf(numbered.value, gapped)) : attempt(filled, gapped);
}

/** A board, unless the text also reads as a different one. */
export function oneOf(board: Board, other: Reading): Reading {
  return other.ok && !sameBoard(board, other.value)
    ? fail({ code: "two-readings", readings: [board, other.value] })
    : ok(board);
}

function attempt(tiles: readonly number[], reading: Reading): Attempt {
  const misfit = tiles.length < 4 ? 1 - tiles.length / 100 : missingTiles(tiles).length / tiles.length;
  return { reading, misfit };
}

function boardOf(tiles: readonly number[], size: Result<Size, BoardFault>): Reading {
  if (!size.ok && size.problem.code !== "ambiguous-size") return size;
  const fault = tileFault(tiles);
  if (fault) return fail(fault);
  return size.ok ? ok(withCells(size.value, tiles)) : size;
}

function sizesFor(count: number, rows: Rows | undefined, hints: SizeHints): Result<Size, BoardFault> {
  const asList = chosenSize(sizesWith(count), count, hints);
  if (!rows) return asList;
  if (!isEven(rows.lengths)) {
    const looksLikeRows = rows.lengths.length <= MAX_SIDE && rows.lengths.every((length) => length > 1);
    return rows.breaker || (!asList.ok && looksLikeRows) ? fail(unevenRow(rows.lengths, hints)) : asList;
  }
  const found = { width: rows.lengths[0], height: rows.lengths.length };
  if (!isPlayable(found)) return !rows.breaker && asList.ok ? asList : fail({ code: "side-out-of-range", found });
  return hints.given && !sameSize(found, hints.given)
    ? fail({ code: "wrong-size", found, size: hints.given })
    : ok(found);
}

/** A list with a square number of cells is a square unless told otherwise. Any other list has two shapes or more. */
function chosenSize(sizes: readonly Size[], count: number, { given, stated }: SizeHints): Result<Size, BoardFault> {
  const wanted = given ? [given] : stated;
  const fitting = wanted ? sizes.filter((size) => wanted.some((other) => sameSize(size, other))) : sizes;
  if (fitting.length === 0) {
    if (!wanted) return fail({ code: "odd-cell-count", count });
    return cellCount(wanted[0]) === count
      ? fail({ code: "wrong-size", found: sizes[0], size: wanted[0] })
      : fail({ code: "wrong-cell-count", count, size: wanted[0] });
  }
  const size = fitting.length === 1 ? fitting[0] : fitting.find(({ width, height }) => width === height);
  return size ? ok(size) : fail({ code: "ambiguous-size", count, sizes: fitting });
}

/** The odd row out is the one that differs from most, or from the width that would make a square. */
function unevenRow(lengths: readonly number[], { given }: SizeHints): BoardFault {
  const votes = (width: number): number =>
    lengths.filter((length) => length === width).length +
    (width === (given?.width ?? Math.max(3, lengths.length)) ? 0.5 : 0);
  const expected = lengths.toSorted((a, b) => votes(b) - votes(a) || b - a)[0];
  const row = lengths.findIndex((length) => length !== expected);
  return { code: "uneven-row", row: row + 1, found: lengths[row], expected };
}

function isOneShort(count: number, { given, stated }: SizeHints): boolean {
  const size = given ?? stated?.[0];
  return size ? cellCount(size) === count + 1 : count > 1 && Number.isInteger(Math.sqrt(count + 1));
}
