import { BLANK, type Board, cellCount, MAX_SIDE, type Size, sameBoard, sameSize } from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { type Cut, cutsOf } from "./cells.js";
import { BLANK_WORD, type Part } from "./labels.js";
import { bodiesOf } from "./margins.js";
import type { BoardFault } from "./problems.js";
import { gapIn, type Rows, rowsIn } from "./rows.js";
import { isPlayable, sizesWith } from "./size.js";
import { shownToken } from "./text.js";

/*
 * Makes a board of one part of a text. A board holds each tile exactly once, which is a strong check: a wrong way to
 * read a text almost never passes it. So each way is tried, and if none passes, the nearest names the fault.
 */

export type Reading = Result<Board, BoardFault>;

export interface Attempt {
  readonly reading: Reading;
  /** How far the cells are from being a board's: 0 if each tile is there once, 1 if none is. */
  readonly misfit: number;
  /** The stretches of the text that were read as cells. */
  readonly cells?: readonly string[];
}

/** A size `given` apart from the text binds. One `stated` in it may be either way round, and marked rows overrule it. */
export type SizeHints = { readonly given?: Size; readonly stated?: readonly Size[] };

const USUAL_BLANK = /^[-0_.*x?□⬜⬛]/iu;

export function boardIn(part: Part, hints: SizeHints = {}): Attempt {
  return best(attemptsAt(part, hints));
}

/** The first attempt that is whole, or else the nearest. */
export function best<Tried extends Attempt>(attempts: Iterable<Tried>): Tried {
  const failed: Tried[] = [];
  for (const attempt of attempts) {
    if (isWhole(attempt.reading)) return attempt;
    failed.push(attempt);
  }
  return failed.reduce((nearest, attempt) => (attempt.misfit < nearest.misfit ? attempt : nearest));
}

/** Each tile is there once. Only the shape may be in doubt. */
export function isWhole(reading: Reading): boolean {
  return reading.ok || reading.problem.code === "ambiguous-size" || reading.problem.code === "two-readings";
}

/** The reading, unless the text also reads as a different board. */
export function oneOf(reading: Reading, other: Reading): Reading {
  return reading.ok && other.ok && !sameBoard(reading.value, other.value)
    ? fail({ code: "two-readings", readings: [reading.value, other.value] })
    : reading;
}

function* attemptsAt(part: Part, hints: SizeHints): Generator<Attempt> {
  for (const { text, sizes, isGuess } of bodiesOf(part)) {
    for (const cut of cutsOf(text, part.isHex)) {
      const attempt = { ...shape(cut, { ...hints, stated: sizes ?? hints.stated }), cells: [text] };
      const isBorneOut = attempt.reading.ok || sizes?.some((size) => cellCount(size) === cut.cells.length);
      if (isBorneOut || !isGuess) yield attempt;
      if (isGuess || attempt.reading.ok) continue;
      if (attempt.reading.problem.code === "many-boards" || hasSignsForCells(cut)) return;
    }
  }
}

function shape(cut: Cut, hints: SizeHints): Attempt {
  const typed = cut.cells.map((cell) => cell.tile);
  const count = typed.length;
  const attempt = (tiles: readonly number[], reading: Reading): Attempt => ({
    reading,
    misfit: count < 4 ? 1 - count / 100 : missingTiles(tiles).length / tiles.length,
  });
  if (areManyBoards(typed)) return { reading: fail({ code: "many-boards" }), misfit: 0 };
  if (count > MAX_SIDE ** 2 * 2) return attempt(typed, fail({ code: "odd-cell-count", count }));
  const rows = rowsIn(cut);

  // With no blank written, it is the highest number, as in 1 to 9, or else a gap.
  const hasBlank = typed.includes(BLANK);
  const tiles = hasBlank ? typed : typed.map((tile) => (tile === count ? BLANK : tile));
  const reading = boardOf(tiles, sizeOf(count, rows, hints));
  const gap = hasBlank ? undefined : gapIn(cut, rows);
  if (gap) {
    const filled = typed.toSpliced(gap.cell, 0, BLANK);
    const gapped = boardOf(filled, chosenSize(gap.sizes, filled.length, hints));
    return reading.ok ? attempt(tiles, oneOf(reading, gapped)) : attempt(filled, gapped);
  }
  const extra = isWhole(reading) ? undefined : secondBlank(cut, reading);
  if (extra) return attempt(tiles, fail(extra));
  const isList = !rows || (!rows.breaker && rows.lengths.includes(1));
  const fault = isList && !(hasBlank ? isWhole(reading) : reading.ok) ? offByOne(typed, hints) : undefined;
  return attempt(tiles, fault ? fail(fault) : reading);
}

/** Signs that fill cells of an even grid, in no column of their own, are neither a frame nor separators. */
function hasSignsForCells(cut: Cut): boolean {
  const rows = rowsIn(cut);
  const [width] = rows?.lengths ?? [];
  if (!rows?.breaker || rows.lengths.some((length) => length !== width)) return false;
  const isSign = ({ text }: Cut["cells"][number]): boolean => /\D/.test(text);
  const isFull = (column: number): boolean => cut.cells.every((cell, at) => at % width !== column || isSign(cell));
  const signs = [...cut.cells.keys()].filter((at) => isSign(cut.cells[at]));
  const recurs = new Set(signs.map((at) => cut.cells[at].text)).size < signs.length;
  return recurs && !signs.some((at) => isFull(at % width));
}

/** Any sign passes for the blank, so two unlike blanks are more likely one blank and something else. */
function secondBlank({ cells }: Cut, reading: Reading): BoardFault | undefined {
  const texts = new Set(cells.flatMap(({ tile, text }) => (tile === BLANK ? text.replace(/^0+$/, "0") : [])));
  if (texts.size < 2) return undefined;
  const odd = [...texts].findLast((text) => !USUAL_BLANK.test(text) && !BLANK_WORD.test(text));
  if (odd && /\p{L}/u.test(odd)) return { code: "stray-text", token: shownToken(odd) };
  if (reading.ok || reading.problem.code !== "many-blanks" || reading.problem.missing.length === 0) return undefined;
  if (odd) return { code: "wall", token: shownToken(odd) };
  const highest = cells.length - 1;
  const lacksHighest = `${reading.problem.missing}` === `${highest}`;
  return texts.has("0") && lacksHighest ? { code: "counted-from-zero", highest } : undefined;
}

function boardOf(tiles: readonly number[], size: Result<Size, BoardFault>): Reading {
  if (!size.ok && size.problem.code !== "ambiguous-size") return size;
  const fault = tileFault(tiles);
  if (fault) return fail(fault);
  return size.ok ? ok({ width: size.value.width, height: size.value.height, cells: tiles }) : size;
}

function sizeOf(count: number, rows: Rows | undefined, hints: SizeHints): Result<Size, BoardFault> {
  const asList = chosenSize(sizesWith(count), count, hints);
  if (!rows) return asList;
  if (new Set(rows.lengths).size > 1) {
    const looksLikeRows = rows.lengths.length <= MAX_SIDE && rows.lengths.every((length) => length > 1);
    return rows.breaker || (!asList.ok && looksLikeRows) ? fail(unevenRow(rows.lengths, hints)) : asList;
  }
  const found = { width: rows.lengths[0], height: rows.lengths.length };
  if (!isPlayable(found)) return !rows.breaker && asList.ok ? asList : fail({ code: "side-out-of-range", found });
  const size = hints.given ?? (hints.stated?.every((stated) => cellCount(stated) !== count) ? hints.stated[0] : found);
  return sameSize(found, size) ? ok(found) : fail({ code: "wrong-size", found, size });
}

/** A list with a square number of cells is a square unless told otherwise. Any other list has two shapes or more. */
function chosenSize(sizes: readonly Size[], count: number, { given, stated }: SizeHints): Result<Size, BoardFault> {
  const wanted = given ? [given] : stated;
  const fitting = sizes.filter((size) => !wanted || wanted.some((other) => sameSize(size, other)));
  const size = fitting.length === 1 ? fitting[0] : fitting.find(({ width, height }) => width === height);
  if (fitting.length > 0) return size ? ok(size) : fail({ code: "ambiguous-size", count, sizes: fitting });
  if (!wanted) return fail({ code: "odd-cell-count", count });
  if (cellCount(wanted[0]) === count) return fail({ code: "wrong-size", found: sizes[0], size: wanted[0] });
  return fail({ code: "wrong-cell-count", count, size: wanted[0] });
}

/** The odd row out is the one that differs from most, or from the width that would make a square. */
function unevenRow(lengths: readonly number[], { given }: SizeHints): BoardFault {
  const likely = given?.width ?? Math.max(3, lengths.length);
  const votes = (width: number): number =>
    lengths.filter((length) => length === width).length + (width === likely ? 0.5 : 0);
  const expected = lengths.toSorted((a, b) => votes(b) - votes(a) || b - a)[0];
  const row = lengths.findIndex((length) => length !== expected);
  return { code: "uneven-row", row: row + 1, found: lengths[row], expected };
}

/** A list that is a board but for one cell, lost or added, is judged as that board: the nearest square, unless told. */
function offByOne(tiles: readonly number[], { given, stated }: SizeHints): BoardFault | undefined {
  const side = Math.max(2, Math.round(Math.sqrt(tiles.length)));
  const { width, height } = given ?? stated?.[0] ?? { width: side, height: side };
  const lack = width * height - tiles.length;
  const [tile, another] = missingTiles(tiles, width * height);
  if (lack === -1 && tile === undefined) return tileFault(tiles, width * height);
  if (lack !== 1 || another !== undefined) return undefined;
  return tile === BLANK ? { code: "no-blank" } : { code: "missing-tile", tile, size: { width, height } };
}

/** Names what keeps `tiles` from holding each number below `count` once. */
function tileFault(tiles: readonly number[], count = tiles.length): BoardFault | undefined {
  const missing = missingTiles(tiles, count);
  if (missing.length === 0 && tiles.length === count) return undefined;
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) < cell);
  if (repeated === BLANK) return { code: "many-blanks", missing };
  if (repeated !== undefined && repeated < count) return { code: "repeated-tile", tile: repeated, missing };
  return { code: "tile-out-of-range", token: shownToken(String(Math.max(...tiles))), highest: count - 1, missing };
}

function missingTiles(tiles: readonly number[], count = tiles.length): number[] {
  const present = new Set(tiles);
  return [...new Array(count).keys()].filter((tile) => !present.has(tile));
}

/** Whether these are the tiles of two or more whole boards, run together. */
function areManyBoards(tiles: readonly number[]): boolean {
  const boards = tiles.filter((tile) => tile === BLANK).length;
  if (boards < 2 || tiles.length < boards * 4 || tiles.length % boards !== 0) return false;
  return tiles.toSorted((a, b) => a - b).every((tile, place) => tile === Math.floor(place / boards));
}
