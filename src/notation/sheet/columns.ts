import { fail, ok, type Result } from "../../puzzle/result.js";
import { readMoves } from "../read/index.js";
import { RepeatReader } from "./repeats.js";

/* Finds what each column of a sheet is. Forms ask in whole sentences, so the cells count as well as the header. */

/** A column that is looked for. */
export interface Wanted {
  /** The header that settles it. */
  readonly name: string;
  /** Words that a header for it is likely to hold. */
  readonly words: RegExp;
  /** Headers of other columns whose cells look the same. */
  readonly never?: RegExp;
  /** Whether a cell is plainly of this kind. */
  fits(cell: string): boolean;
}

/** With no size, a plain list of cells may be a board of two shapes. The row's own size or goal can still settle it. */
export function boardColumn(size?: string): Wanted {
  const reader = new RepeatReader();
  const fits = (cell: string): boolean => {
    // Moves would pass for a scramble.
    if (!/\d\D*\d\D*\d/.test(cell) || /^[\s\dUDLR]*[UDLR][\s\dUDLR]*$/i.test(cell)) return false;
    const read = reader.read({ board: cell, size });
    return read.ok || read.problem.code === "ambiguous-size";
  };
  return { name: "board", words: /board|state|puzzle|start|initial|position|scramble|صفحه|حالت|جدول/i, fits };
}

export const MOVES_COLUMN: Wanted = {
  name: "moves",
  words: /move|solution|answer|path|action|حرکت|پاسخ|جواب|مسیر|راه/i,
  fits: isMovesCell,
};

/** A lone number may be a tile, but is likelier a count or an id. */
function isMovesCell(cell: string): boolean {
  const moves = readMoves(cell);
  return moves.ok && (moves.value.kind === "directions" || /\d[\s,]+\d/.test(cell));
}

/** These apply to their own row. */
const SETTINGS = {
  goal: /^(?:(?:the )?(?:goal|target)|هدف)(?:[ _-]?(?:board|state|position))?$/i,
  size: /^(?:board )?size$/i,
  convention: /^convention$/i,
};
export type Setting = keyof typeof SETTINGS;

/** Places in a row. */
export type Columns = { readonly board: number; readonly answer: number } & { readonly [Name in Setting]?: number };

export type ColumnProblem =
  | { readonly code: "no-column"; readonly name: string }
  | { readonly code: "two-columns"; readonly name: string; readonly headers: readonly string[] };

export function columnsIn(
  headers: readonly string[],
  sample: readonly (readonly string[])[],
  board: Wanted,
  answer: Wanted,
): Result<Columns, ColumnProblem> {
  const [goal, size, convention] = Object.values(SETTINGS).map((pattern) => {
    const place = headers.findIndex((header) => pattern.test(header));
    return place < 0 ? undefined : place;
  });
  const free = [...headers.keys()].filter((place) => ![goal, size, convention].includes(place));
  // `Starting position` and `Moves from the start` both speak of the start, but only one holds boards.
  const best = (wanted: Wanted, places: readonly number[]): Result<number, ColumnProblem> => {
    const scores = places.map((place) => scoreOf(wanted, headers[place], sample, place));
    const winners = places.filter((_, at) => scores[at] > 0 && scores[at] === Math.max(...scores));
    if (winners.length === 1) return ok(winners[0]);
    const { name } = wanted;
    if (winners.length === 0) return fail({ code: "no-column", name });
    return fail({ code: "two-columns", name, headers: winners.map((place) => headers[place]) });
  };
  const boards = best(
    board,
    free.filter((place) => headers[place].toLowerCase() !== answer.name),
  );
  if (!boards.ok) return boards;
  const answers = best(
    answer,
    free.filter((place) => place !== boards.value),
  );
  return answers.ok ? ok({ board: boards.value, answer: answers.value, goal, size, convention }) : answers;
}

/** Best is a header that fits, with a cell to back it. Next come the very name alone, and then most of the cells alone. */
function scoreOf(wanted: Wanted, header: string, sample: readonly (readonly string[])[], place: number): number {
  if (wanted.never?.test(header)) return 0;
  const cells = sample.map((row) => row[place] ?? "").filter((cell) => cell.trim() !== "");
  const fitting = cells.filter((cell) => wanted.fits(cell)).length;
  if (header.toLowerCase() === wanted.name) return fitting > 0 ? 5 : 3;
  if (wanted.words.test(header)) return fitting > 0 ? 4 : 1;
  return fitting * 2 > cells.length ? 2 : 0;
}
