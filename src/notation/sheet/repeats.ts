import { LRUCache } from "lru-cache";
import { BLANK, type Puzzle, withCells } from "../../puzzle/board.js";
import { ok, type Result } from "../../puzzle/result.js";
import { type InputProblem, readPuzzle, type TypedPuzzle } from "../read/index.js";

/** A cell of a board of up to ten cells. */
const CELL = /[\d_]/g;

/**
 * Reads as `readPuzzle` does, and far sooner where a program has printed many small boards alike. Once a text has turned
 * out to be a board's cells in order, so is any other that has the same signs between the same number of digits.
 */
export class RepeatReader {
  private readonly forms = new LRUCache<string, Puzzle>({ max: 100 });

  read(typed: TypedPuzzle): Result<Puzzle, InputProblem> {
    const cells = (typed.board.match(CELL) ?? []).map((sign) => Number(sign) || BLANK);
    const form = [typed.board.replace(CELL, "0"), typed.goal, typed.size].join("\0");
    const known = this.forms.get(form);
    if (known && cells.every((tile, cell) => tile < cells.length && cells.indexOf(tile) === cell))
      return ok({ board: withCells(known.board, cells), goal: known.goal });
    const puzzle = readPuzzle(typed);
    if (puzzle.ok && puzzle.value.board.cells.join() === cells.join()) this.forms.set(form, puzzle.value);
    return puzzle;
  }
}
