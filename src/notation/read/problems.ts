import type { Board, Size } from "../../puzzle/board.js";
import type { GoalName } from "../../puzzle/goals.js";
import type { Convention, Move } from "../../puzzle/moves.js";

/** Which of the two typed boards is at fault. */
export type Subject = "board" | "goal";

/** What can be wrong with the text of one board. Every `token` is short and safe to show. */
export type BoardFault =
  | { readonly code: "no-board" }
  | { readonly code: "board-too-long"; readonly limit: number }
  | { readonly code: "board-too-deep"; readonly limit: number }
  | { readonly code: "stray-text"; readonly token: string }
  | { readonly code: "many-boards" }
  | { readonly code: "uneven-row"; readonly row: number; readonly found: number; readonly expected: number }
  | { readonly code: "odd-cell-count"; readonly count: number }
  | { readonly code: "wrong-cell-count"; readonly count: number; readonly size: Size }
  | { readonly code: "side-out-of-range"; readonly found: Size }
  | { readonly code: "wrong-size"; readonly found: Size; readonly size: Size }
  | { readonly code: "ambiguous-size"; readonly count: number; readonly sizes: readonly Size[] }
  | { readonly code: "two-readings"; readonly readings: readonly [Board, Board] }
  | { readonly code: "no-blank" }
  | { readonly code: "many-blanks"; readonly missing: readonly number[] }
  | { readonly code: "repeated-tile"; readonly tile: number; readonly missing: readonly number[] }
  | {
      readonly code: "tile-out-of-range";
      readonly token: string;
      readonly highest: number;
      readonly missing: readonly number[];
    };

export type BoardProblem = BoardFault & { readonly subject: Subject };

export type PuzzleProblem =
  | { readonly code: "bad-size"; readonly token: string }
  | { readonly code: "unknown-goal"; readonly token: string }
  | { readonly code: "goal-size"; readonly board: Size; readonly goal: Size }
  | {
      readonly code: "unsolvable";
      readonly board: Board;
      readonly goal: Board;
      /** Two tiles whose exchange makes the board solvable. */
      readonly swap: readonly [number, number];
      readonly reachable: readonly GoalName[];
    };

export type MovesProblem =
  | { readonly code: "no-moves" }
  | { readonly code: "moves-too-long"; readonly limit: number }
  | { readonly code: "too-many-moves"; readonly limit: number }
  | { readonly code: "unknown-move"; readonly token: string; readonly at: number }
  | { readonly code: "mixed-moves" };

/** `at` counts the moves as typed, from 1. `board` is the position in which that move fails. */
export type PathProblem =
  | {
      readonly code: "move-off-board";
      readonly at: number;
      /** As typed, that is, in `convention`. */
      readonly move: Move;
      readonly convention: Convention;
      readonly board: Board;
      /** Whether every move is legal in the other convention. */
      readonly legalOtherWay: boolean;
    }
  | { readonly code: "move-no-such-tile"; readonly at: number; readonly tile: number; readonly highest: number }
  | { readonly code: "move-tile-stuck"; readonly at: number; readonly tile: number; readonly board: Board }
  | { readonly code: "move-tiles-joined"; readonly at: number };

export type InputProblem = BoardProblem | PuzzleProblem | MovesProblem | PathProblem;
