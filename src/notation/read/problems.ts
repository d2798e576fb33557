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
  | Fault<"foreign-form", { form: ForeignForm }>
  | Fault<"uneven-row", { row: number; found: number; expected: number }>
  | Fault<"odd-cell-count", { count: number }>
  | Fault<"wrong-cell-count", { count: number; size: Size }>
  | Fault<"side-out-of-range", { found: Size }>
  | Fault<"wrong-size", { found: Size; size: Size }>
  | Fault<"ambiguous-size", { count: number; sizes: readonly Size[] }>
  | Fault<"two-readings", { readings: readonly [Board, Board] }>
  | Fault<"no-blank">
  | Fault<"missing-tile", { tile: number; size: Size }>
  /** In this and the next two, nothing is `missing` where the board has a cell too many. */
  | Fault<"many-blanks", { missing: readonly number[] }>
  | Fault<"repeated-tile", { tile: number; missing: readonly number[] }>
  | Fault<"tile-out-of-range", { token: string; highest: number; missing: readonly number[] }>;

/** Exchanging the two tiles of `swap` makes the board solvable. `movesReach` is where moves given with it lead. */
type WaysOut = { swap: readonly [number, number]; reachable: readonly GoalName[]; movesReach?: GoalName };

export type InputProblem =
  | (BoardFault & { readonly subject: Subject })
  | PathProblem
  | Fault<"bad-size", { token: string }>
  | Fault<"unknown-goal", { token: string }>
  | Fault<"scramble-size">
  | Fault<"goal-size", { board: Size; goal: Size }>
  | Fault<"unsolvable", { board: Board; goal: Board } & WaysOut>
  | Fault<"no-moves">
  | Fault<"moves-too-long", { limit: number }>
  | Fault<"too-many-moves", { limit: number }>
  | Fault<"unknown-move", { token: string; at: number }>
  | Fault<"mixed-moves">;

/** `at` counts the moves as typed, from 1. `board` is the position in which that move fails. */
export type PathProblem =
  /** `move` is as typed, in `convention`. With `legalOtherWay`, every move is legal in the other one. */
  | Fault<"move-off-board", { at: number; move: Move; convention: Convention; board: Board; legalOtherWay: boolean }>
  | Fault<"move-no-such-tile", { at: number; tile: number; highest: number }>
  | Fault<"move-tile-stuck", { at: number; tile: number; board: Board }>
  /** The tile can only go `way`, which is not the direction typed. */
  | Fault<"move-wrong-way", { at: number; tile: number; way: Move }>
  | Fault<"move-two-readings", { at: number }>
  | Fault<"move-tiles-joined", { at: number }>;
