import { rowsOf } from "../../../src/puzzle/board.js";

const rows = (board, cell, row, write = String) =>
  rowsOf(board)
    .map((tiles) => tiles.map((tile) => write(tile)).join(cell))
    .join(row);
const ours = (board) => rows(board, " ", "/");
const grid = (board) => rows(board, " ", "\n");
const padded = (board) => rows(board, " ", "\n", (tile) => String(tile).padStart(2));
const flat = (board) => board.cells.join(" ");
const table = (board) => `| ${rows(board, " | ", " |\n| ", (tile) => tile || " ")} |`;
const beside = ({ board, goal }, between) =>
  rowsOf(board)
    .map((row, at) => [row, rowsOf(goal)[at]].map((tiles) => tiles.map((tile) => `${tile}`.padStart(2)).join(" ")))
    .map((sides) => sides.join(between))
    .join("\n");

const each =
  (write, between = "\n") =>
  (puzzles) =>
    puzzles.map(write).join(between);
const under = (head, write) => (puzzles) => `${head(puzzles)}\n${write(puzzles)}`;
const count = (puzzles) => puzzles.length;
const cellNames = ([{ board }]) => board.cells.map((_, cell) => `pos${cell}`);

/**
 * Ways to write a file of puzzles of one size. A layout `withGoals` writes each goal too, one that is `square` shows
 * no rows, and one with margins needs at `least` three lines to show them.
 */
export const LAYOUTS = {
  "one a line": { write: each(({ board }) => ours(board)) },
  "plain lists": { square: true, write: each(({ board }) => flat(board)) },
  "nested lists": { write: each(({ board }) => JSON.stringify(rowsOf(board))) },
  grids: { write: each(({ board }) => grid(board), "\n\n") },
  "drawn grids with a gap": { square: true, write: each(({ board }) => table(board), "\n\n") },
  "grids with titles": { write: each(({ board }, at) => `Puzzle ${at + 1}\n${padded(board)}`, "\n\n") },
  "grids with size lines": { square: true, write: each(({ board }) => `${board.width}\n${padded(board)}`) },
  "grids with two-number size lines": {
    narrowest: 3,
    write: each(({ board }) => `${board.height} ${board.width}\n${grid(board)}`),
  },
  "a count, then grids": {
    square: true,
    write: under(
      count,
      each(({ board }) => grid(board)),
    ),
  },
  "a count, then lists": {
    square: true,
    write: under(
      count,
      each(({ board }) => flat(board), "\n\n"),
    ),
  },
  "a number before each": { square: true, least: 3, write: each(({ board }, at) => `${at + 1} ${flat(board)}`) },
  "a length after each": { square: true, least: 3, write: each(({ board }, at) => `${flat(board)} ${at * 2 + 2}`) },
  "Korf's table": {
    square: true,
    least: 3,
    write: each(({ board }, at) => `${at + 1}   ${flat(board)}   41   57   276,361,933`),
  },
  "a goal on the next line": { withGoals: true, write: each((p) => `${ours(p.board)}\nGoal: ${ours(p.goal)}`) },
  "labelled grids": { withGoals: true, write: each((p) => `From:\n${grid(p.board)}\nTo:\n${grid(p.goal)}`, "\n\n") },
  "an arrow": { withGoals: true, write: each((p) => `${ours(p.board)} -> ${ours(p.goal)}`) },
  "pairs of lines": { withGoals: true, pairs: true, write: each((p) => `${ours(p.board)}\n${ours(p.goal)}`) },
  "pairs of grids": { withGoals: true, pairs: true, write: each((p) => `${grid(p.board)}\n\n${grid(p.goal)}`, "\n\n") },
  "pairs on a line": {
    withGoals: true,
    pairs: true,
    square: true,
    write: each((p) => `${flat(p.board)}  ${flat(p.goal)}`),
  },
  "side by side": { withGoals: true, write: each((p) => `Start     Goal\n${beside(p, "     ")}`, "\n\n") },
  CSV: {
    withGoals: true,
    write: under(
      () => "id,initial_state,final_state",
      each((p, at) => `${at},${ours(p.board)},"${ours(p.goal)}"`),
    ),
  },
  "a column a cell": {
    square: true,
    write: under(
      (puzzles) => `${cellNames(puzzles)},cost`,
      each(({ board }) => `${board.cells},22`),
    ),
  },
  "a JSON array": { write: (puzzles) => JSON.stringify(puzzles.map(({ board }) => rowsOf(board))) },
  "JSON objects": {
    withGoals: true,
    write: (puzzles) =>
      JSON.stringify(
        puzzles.map((p) => ({ start: ours(p.board), target: ours(p.goal) })),
        null,
        1,
      ),
  },
};
