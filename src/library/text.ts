import { replayLink } from "../notation/link.js";
import { readMovesOrNone } from "../notation/read/index.js";
import * as write from "../notation/write.js";
import { type Board, type Size, sameBoard } from "../puzzle/board.js";
import { CONVENTIONS, type Convention, type Move, play, translate } from "../puzzle/moves.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { orThrow, pathOf, puzzleOf, requireChoices } from "./input.js";
import type { BoardInput, MovesInput } from "./options.js";
import { type InvalidReport, invalid, type SolvedReport } from "./reports.js";

/** What `solve` reports, which knows the convention of its own moves. */
export type ReportedMoves = Pick<SolvedReport, "moves" | "convention" | "metric"> & { readonly goal?: string };

/** The blank's moves, as a list or as text; or a report. */
export type Directions = readonly Move[] | string | ReportedMoves;

export function readBoard(board: BoardInput, size?: string | Size): Result<Board, InvalidReport> {
  const puzzle = puzzleOf(board, { size, goal: "standard" });
  return puzzle.ok ? ok(puzzle.value.board) : fail(invalid(puzzle.problem));
}

/** Plays typed moves on `board`, which tile numbers need. Gives the blank's moves and the board that they end at. */
export function readMoves(
  moves: MovesInput,
  board: BoardInput,
  convention: Convention = "blank",
): Result<{ moves: Move[]; end: Board }, InvalidReport> {
  requireChoices({ convention }, { convention: CONVENTIONS });
  const start = isBoard(board) ? ok(board) : readBoard(board);
  if (!start.ok) return start;
  const path = pathOf(moves, start.value, convention);
  return path.ok ? path : fail(invalid(path.problem));
}

/** `1 2 3/4 5 6/7 8 0` */
export function formatBoard(board: BoardInput): string {
  return write.formatBoard(isBoard(board) ? board : orThrow(puzzleOf(board, { goal: "standard" })).board);
}

/** One letter a move, named in `convention`: by default a report's own, or else the blank's. */
export function formatMoves(moves: Directions, convention?: Convention): string {
  return write.formatMoves(...inConvention(moves, convention));
}

/** The same, with runs as counts: `RRDLUUU` is `R2DLU3`. */
export function formatShortMoves(moves: Directions, convention?: Convention): string {
  return write.formatShortMoves(...inConvention(moves, convention));
}

/** A Slidysim replay link. The moves must take the board to the standard goal. */
export function formatLink(board: BoardInput, moves: Directions): string {
  const puzzle = orThrow(puzzleOf(board, {}));
  const [path] = inConvention(moves);
  const end = play(puzzle.board, path);
  const link = end.ok && sameBoard(end.value, puzzle.goal) && replayLink(puzzle, path);
  if (!link) throw new RangeError("A replay link needs at least one move, and must end at the standard goal");
  return link;
}

function inConvention(given: Directions, wanted?: Convention): [readonly Move[], Convention | undefined] {
  if (typeof given === "string") return [blankMovesIn(given, "blank"), wanted];
  if ("status" in given && given.status !== "solved") throw new RangeError("Only a solved report has moves");
  if ("moves" in given) return [blankMovesIn(given.moves, given.convention), wanted ?? given.convention];
  return [given, wanted];
}

function blankMovesIn(text: string, convention: Convention): Move[] {
  const typed = orThrow(readMovesOrNone(text));
  if (typed.kind !== "directions") throw new RangeError("Tile numbers need a board: pass them through readMoves first");
  return typed.directions.map((direction) => translate(direction, typed.convention ?? convention));
}

function isBoard(board: BoardInput): board is Board {
  return typeof board === "object" && board !== null && "cells" in board;
}
