import type { InputProblem } from "../../../notation/read/index.js";
import { formatBoard, formatSize } from "../../../notation/write.js";
import { BLANK, cellCount, MAX_SIDE, MIN_SIDE } from "../../../puzzle/board.js";
import { GOAL_NAMES, nameOfGoal } from "../../../puzzle/goals.js";
import { otherConvention } from "../../../puzzle/moves.js";

/** Sets off a board, a size, a move or someone's own text: a code span in Discord, quotes in a terminal. */
type Literal = (text: string) => string;

type InputWords = {
  [Code in InputProblem["code"]]: (problem: Extract<InputProblem, { code: Code }>, literal: Literal) => string;
};

const EXAMPLE = "1 2 3/4 5 6/7 0 8";
const DIRECTION = { U: "up", D: "down", L: "left", R: "right" } as const;

export const inputWords: InputWords = {
  "no-board": ({ subject }, literal) =>
    `The ${subject} is empty, or has no tiles in it. Write it row by row with 0 for the blank, such as ${literal(EXAMPLE)}.`,
  "board-too-long": ({ subject, limit }) =>
    `The ${subject} is too long: the limit is ${count(limit, "character")}. Give only its tiles.`,
  "board-too-deep": ({ subject, limit }) =>
    `The ${subject} nests brackets too deeply: the limit is ${limit}. Give only its tiles.`,
  "stray-text": ({ subject, token }, literal) =>
    `The ${subject} has ${literal(token)} among its tiles. Use whole numbers, and 0 for the blank.`,
  "many-boards": ({ subject }) => `The text of the ${subject} holds more than one board. Give one at a time.`,
  "uneven-row": ({ subject, row, found, expected }) =>
    `Row ${row} of the ${subject} has ${count(found, "cell")} where ${expected} are expected. Make the rows equally long, and write 0 for the blank.`,
  "odd-cell-count": ({ subject, count: cells }) =>
    `The ${subject} has ${count(cells, "cell")}, and no size with sides from ${MIN_SIDE} to ${MAX_SIDE} has that many. Look for a tile too many or too few, and put spaces between the tiles.`,
  "wrong-cell-count": ({ subject, count: cells, size }, literal) =>
    `The ${subject} has ${count(cells, "cell")}, but the size ${literal(formatSize(size))} needs ${cellCount(size)}. Correct one of them.`,
  "side-out-of-range": ({ subject, found }, literal) =>
    `The ${subject} is ${literal(formatSize(found))}, but each side must be from ${MIN_SIDE} to ${MAX_SIDE}.`,
  "wrong-size": ({ subject, found, size }, literal) =>
    `The rows of the ${subject} make it ${literal(formatSize(found))}, but the size is ${literal(formatSize(size))}. A size gives the width first. Correct it or leave it out.`,
  "ambiguous-size": ({ subject, count: cells, sizes }, literal) =>
    `The ${subject} has ${cells} cells, so it could be ${list(sizes.map(formatSize).map(literal), "or")}. Give the size, width first, or put ${literal("/")} between the rows.`,
  "two-readings": ({ subject, readings }, literal) =>
    `The ${subject} can be read as ${list(readings.map(formatBoard).map(literal), "or")}. Give the one that you mean in that form.`,
  "no-blank": ({ subject }, literal) => `The ${subject} has no blank. Write ${literal("0")} where the gap is.`,
  "many-blanks": ({ subject, missing }) =>
    `The ${subject} has more than one blank, and lacks ${tiles(missing)}. Keep one blank, and use each tile once.`,
  "repeated-tile": ({ subject, tile, missing }) =>
    `The ${subject} has tile ${tile} more than once, and lacks ${tiles(missing)}. Use each tile once.`,
  "tile-out-of-range": ({ subject, token, highest, missing }, literal) =>
    `The ${subject} has ${literal(token)}, but its tiles run from 1 to ${highest}. It lacks ${tiles(missing)}.`,

  "bad-size": ({ token }, literal) =>
    `${literal(token)} is not a size. Give the width and then the height, each from ${MIN_SIDE} to ${MAX_SIDE}, such as ${literal("4x3")}, or ${literal("4")} for ${literal("4x4")}.`,
  "unknown-goal": ({ token }, literal) =>
    `No goal is called ${literal(token)}. Give ${list([...GOAL_NAMES.map(literal), "a board"], "or")}.`,
  "goal-size": ({ board, goal }, literal) =>
    `The board is ${literal(formatSize(board))} but the goal is ${literal(formatSize(goal))}. They must be the same size.`,
  unsolvable: ({ board, goal, swap, reachable }, literal) =>
    [
      `${literal(formatBoard(board))} cannot reach the goal ${literal(nameOfGoal(goal) ?? formatBoard(goal))}: it is unsolvable because its parity differs from the goal's, and no slide changes parity.`,
      `Swap tiles ${swap[0]} and ${swap[1]} to make it solvable.`,
      reachable.length > 0
        ? `As it stands, it can reach the goal ${list(reachable.map(literal), "or")}.`
        : "As it stands, it can reach none of the named goals.",
    ].join(" "),

  "no-moves": (_, literal) => `There are no moves. Write them as letters, such as ${literal("RDLU")}.`,
  "moves-too-long": ({ limit }) =>
    `The moves are too long: the limit is ${count(limit, "character")}. Write one letter a move.`,
  "too-many-moves": ({ limit }) => `There are too many moves: the limit is ${count(limit, "move")}.`,
  "unknown-move": ({ token, at }, literal) =>
    `Move ${at}, ${literal(token)}, is not a move. Use ${literal("U D L R")}, with counts as in ${literal("R2DLU3")}, or words, arrows or tile numbers.`,
  "mixed-moves": (_, literal) =>
    `The moves mix numbers and directions, and a number could be a tile or a count. Give only tile numbers, or put each count after its direction, as in ${literal("R2DLU3")}.`,

  "move-off-board": ({ at, move, convention, board, legalOtherWay }, literal) =>
    [
      convention === "blank"
        ? `Move ${at}, ${literal(move)}, is illegal: the blank cannot go ${DIRECTION[move]} in ${literal(formatBoard(board))}.`
        : `Move ${at}, ${literal(move)}, is illegal: no tile can go ${DIRECTION[move]} in ${literal(formatBoard(board))}.`,
      legalOtherWay
        ? `All of the moves are legal in the other convention, ${literal(otherConvention(convention))}, where a direction names where the ${otherConvention(convention)} goes.`
        : `Directions name where the ${convention} goes.`,
    ].join(" "),
  "move-no-such-tile": ({ at, tile, highest }) =>
    `Move ${at} is illegal: there is no tile ${tile}. The tiles run from 1 to ${highest}.`,
  "move-tile-stuck": ({ at, tile, board }, literal) =>
    `Move ${at} is illegal: tile ${tile} is not in the blank's row or column in ${literal(formatBoard(board))}.`,
  "move-tiles-joined": (_, literal) =>
    `Some tiles on this board have two digits, so put spaces between the tile numbers, as in ${literal("12 1 5")}.`,
};

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function list(items: readonly string[], last: "and" | "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
}

function tiles(missing: readonly number[]): string {
  const names = missing.slice(0, 6).map((tile) => (tile === BLANK ? "the blank" : `tile ${tile}`));
  return list(missing.length > names.length ? [...names, `${missing.length - names.length} more`] : names, "and");
}
