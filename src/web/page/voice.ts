// What a screen reader is told of the board.
import { type Board, blankCell, columnOf, rowOf, rowsOf } from "../../puzzle/board.js";
import { type Move, opposite, tileMovedBy } from "../../puzzle/moves.js";
import type { PageWords } from "../../view/words/page.js";
import { make, part } from "./dom.js";

/** Of a burst of moves only the last is spoken, or the speech would fall ever further behind. */
const PAUSE_MS = 150;
let timer: number | undefined;

export function say(text: string): void {
  clearTimeout(timer);
  // A new element is spoken even if its words are the same as before.
  timer = setTimeout(() => part("voice").replaceChildren(make("p", "", text)), PAUSE_MS);
}

/** `board` is the position after the blank's `move`. */
export function sayMove(words: PageWords, board: Board, move: Move): void {
  const blank = blankCell(board);
  const tile = tileMovedBy(board, opposite(move)) ?? 0;
  say(words.slid(tile, opposite(move), rowOf(board, blank) + 1, columnOf(board, blank) + 1));
}

export function sayBoard(words: PageWords, board: Board): void {
  say(
    rowsOf(board)
      .map((tiles, row) => words.row(row + 1, tiles))
      .join(" "),
  );
}
