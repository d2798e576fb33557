import type { Board, Size } from "../../puzzle/board.js";
import type { GoalName } from "../../puzzle/goals.js";
import type { Convention, Move } from "../../puzzle/moves.js";

/* What a text may not exceed, and all that can be wrong with one. */

/** Characters in one board, and so in one line of a file. A drawn 10x10 takes about 1,100. */
export const MAX_BOARD_TEXT = 20_000;
/** Brackets open at once. A board in a list in a call in an object takes five. */
export const MAX_NESTING = 32;
export const MAX_MOVES = 20_000;
/** Leaves room for every move to be a numbered, quoted word. */
export const MAX_MOVES_TEXT = 500_000;
/** Characters in a replay link, and bytes that it inflates to. The most moves with their times take under half. */
export const MAX_LINK_SIZE = 500_000;

type Fault<Code, Details = unknown> = Readonly<{ code: Code } & Details>;

/** Which of the two typed boards is at fault. */
export type Subject = "board" | "goal";

export type ForeignForm = "coordinates" | "letters" | "pddl";

/** What can be wrong with the text of one board. Every `token` is short and safe to show. */
export type BoardFault =
  | Fault<"no-board">
  | Fault<"board-too-long", { limit: number }>
  | Fault<"board-too-deep", { limit: number }>
  | Fault<"stray-text", { token: string }>
  | Fault<"many-boards">
  /** A board follows the start under a label that may or may not mean its goal. */
  | Fault<"unclear-label", { token: string }>
  | Fault<"flattened-pair">
  | Fault<"foreign-form", { form: ForeignForm }>
  | Fault<"uneven-row", { row: number; found: number; expected: number }>
  | Fault<"odd-cell-count", { count: number }>
  | Fault<"wrong-cell-count", { count: number; size: Size }>
  | Fault<"side-out-of-range", { found: Size }>
  | Fault<"wrong-size", { found: Size; size: Size }>
  | Fault<"ambiguous-size", { count: number; sizes: readonly Size[] }>
  | Fault<"two-readings", { readings: readonly [Board, Board] }>
  | Fault<"no-blank">
  /** Beside the blank, a cell holds a sign that is no usual one for it. */
  | Fault<"wall", { token: string }>
  /** There is a 0 and a sign for the blank, and the `highest` tile is not there. */
  | Fault<"counted-from-zero", { highest: number }>
  | Fault<"missing-tile", { tile: number; size: Size }>
  /** In this and the next two, nothing is `missing` where the board has a cell too many. */
  | Fault<"many-blanks", { missing: readonly number[] }>
  | Fault<"repeated-tile", { tile: number; missing: readonly number[] }>
  | Fault<"tile-out-of-range", { token: string; highest: number; missing: readonly number[] }>;

/** Exchanging the two tiles of `swap` makes the board solvable. `movesReach` is where moves given with it lead. */
type WaysOut = { swap: readonly [number, number]; reachable: readonly GoalName[]; movesReach?: GoalName };

/** What words beside a board speak of, or hold, that could change the puzzle. */
export type Topic = "board" | "blank" | "goal" | "option" | "order" | "row" | "tile";
export type RemarkProblem = Fault<"doubtful-remark", { topic: Topic; token: string }>;

export type InputProblem =
  | (BoardFault & { readonly subject: Subject })
  | PathProblem
  | RemarkProblem
  | Fault<"bad-size", { token: string }>
  | Fault<"unknown-goal", { token: string }>
  | Fault<"scramble-size">
  | Fault<"goal-size", { board: Size; goal: Size }>
  | Fault<"unsolvable", { board: Board; goal: Board } & WaysOut>
  | Fault<"no-moves">
  | Fault<"moves-too-long", { limit: number }>
  | Fault<"too-many-moves", { limit: number }>
  | Fault<"unknown-move", { token: string; at: number }>
  | Fault<"mixed-moves">
  | Fault<"moves-as-cells">
  /** A solution is a list of boards, and number `at` in it is no board. */
  | Fault<"bad-listed-board", { at: number; size: Size }>
  | StartProblem
  | LinkProblem;

/** Why moves with no board do not show their start. */
type StartProblem =
  | Fault<"solution-size">
  | Fault<"solution-needs-board">
  | Fault<"solution-two-starts", { starts: Readonly<Record<Convention, Board>> }>
  /** Undone from the goal, move `at` leaves the board. With `fitsOtherWay`, none does in the other convention. */
  | Fault<"solution-misfit", { size: Size; at: number; typed: string; convention: Convention; fitsOtherWay: boolean }>;

/** None of these quotes the link. */
type LinkProblem =
  | Fault<"link-damaged">
  | Fault<"link-too-large", { limit: number }>
  | Fault<"link-size", { found: Size }>
  | Fault<"link-many-solves">;

/** A move as it was `typed`. If it has a count, there is `room` for only so many of its `slides`. */
type Counted = { readonly typed?: string; readonly count?: { readonly slides: number; readonly room: number } };

/** `at` counts the moves as typed, from 1. `board` is the position in which that move fails. */
export type PathProblem =
  /** `move` is named in `convention`. With `legalOtherWay`, every move is legal in the other one. */
  | (Fault<"move-off-board", { at: number; move: Move; convention: Convention; board: Board; legalOtherWay: boolean }> &
      Counted)
  | Fault<"move-no-such-tile", { at: number; tile: number; highest: number }>
  | Fault<"move-tile-stuck", { at: number; tile: number; board: Board }>
  /** Sliding the tile is `way` in `convention`, which is not the direction typed. */
  | Fault<"move-wrong-way", { at: number; tile: number; way: Move; typed?: string; convention?: Convention }>
  /** In a list of boards, no slide leads from `board` to the `next`. */
  | Fault<"move-no-slide", { at: number; board: Board; next: Board }>
  | Fault<"move-two-readings", { at: number }>
  | Fault<"move-tiles-joined", { at: number }>;
