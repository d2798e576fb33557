import type { Board } from "../puzzle/board.js";
import type { Box } from "./pixels.js";

export interface Reading {
  readonly board: Board;
  /** Only for picture tiles, which are numbered in reading order of the whole, without the missing piece. */
  readonly pieces?: {
    readonly goal: Board;
    /** The part of the whole that the pieces were cut from. */
    readonly frame: Box;
  };
}

export type ReadingProblem<Guess = Reading> =
  | { readonly code: "picture-no-board" }
  | { readonly code: "picture-several-boards" }
  /** There is a grid of picture tiles, and no finished image to match them with. */
  | { readonly code: "picture-needs-whole" }
  | { readonly code: "picture-not-of-whole" }
  | { readonly code: "picture-cut-off" }
  /** The guess is a board by itself, but seems to be part of a larger one. */
  | { readonly code: "picture-may-be-cut-off"; readonly guess: Guess }
  /** Its tiles count from 0, so each is one higher in the guess. */
  | { readonly code: "picture-from-zero"; readonly guess: Guess }
  | { readonly code: "picture-unsure"; readonly guess: Guess };
