import { type Puzzle, sameBoard } from "../board.js";
import { type Axis, sidesOf, wholeBoard, without } from "./layout.js";
import { partsAsTaught } from "./pair.js";
import { finalTurn, oneTile, type Step, twoTiles } from "./steps.js";

/**
 * The next step in the one order that the course teaches, for a goal with the blank last: rows from the top, each from
 * the left, then the last two rows by columns. It takes no notice of luck further on, so a learner always meets the
 * step that the lesson's words promise. With `first` as "column", the same on its side.
 */
export function taughtStep(puzzle: Puzzle, first: Axis = "row"): Step | undefined {
  const { board, goal } = puzzle;
  if (sameBoard(board, goal)) return undefined;
  let area = wholeBoard(goal);
  const last = { rows: area.rows.slice(-2), columns: area.columns.slice(-2) };
  const finished = new Set<number>();
  for (;;) {
    const sides = sidesOf(goal, area, last);
    const line = sides.find(({ axis }) => axis === first) ?? sides.at(0);
    if (!line) return finalTurn(puzzle, { last, finished });
    for (const cells of [...line.cells.slice(0, -2).map((cell) => [cell]), line.cells.slice(-2)]) {
      if (cells.some((cell) => board.cells[cell] !== goal.cells[cell])) {
        const target = { line, cells, finished };
        return cells.length === 1 ? oneTile(puzzle, target) : twoTiles(puzzle, target, partsAsTaught);
      }
      for (const cell of cells) finished.add(cell);
    }
    area = without(area, line);
  }
}
