import type { InputProblem } from "../../../notation/read/index.js";
import type { Topic } from "../../../notation/read/problems.js";
import { formatBoard, formatSize } from "../../../notation/write.js";
import { BLANK, cellCount, MAX_SIDE, MIN_SIDE } from "../../../puzzle/board.js";
import { GOAL_NAMES, nameOfGoal } from "../../../puzzle/goals.js";
import { otherConvention } from "../../../puzzle/moves.js";
import { count } from "./phrases.js";

/** Sets off a board, a size, a move or someone's own text: a code span in Discord, quotes in a terminal. */
type Literal = (text: string) => string;

type InputWords = {
  [Code in InputProblem["code"]]: (problem: Extract<InputProblem, { code: Code }>, literal: Literal) => string;
};

const EXAMPLE = "1 2 3/4 5 6/7 0 8";
const DIRECTION = { U: "up", D: "down", L: "left", R: "right" } as const;
const FOREIGN = { coordinates: "as coordinates for each tile", letters: "with letters for tiles", pddl: "in PDDL" };

const DOUBT: Record<Topic, (literal: Literal) => string> = {
  board: (literal) =>
    `hold another board. If it is the goal, write ${literal("Goal:")} before it, outside any comment.`,
  goal: (literal) =>
    `speak of the goal in a way that Slidewise does not follow. Give it with the option ${literal("goal")}: ${list([...GOAL_NAMES.map(literal), "a board"], "or")}.`,
  blank: (literal) =>
    `say something of the blank that the board does not show. Write 0 for the blank, and number the tiles from 1. If they say where it should end, give the option ${literal("goal")}.`,
  tile: () =>
    "seem to say what a tile stands for. Write 0 for the blank, and number the tiles from 1: all of them slide.",
  row: () => "hold what looks like one more row of the board. If it is one, put it with the others and nothing else.",
  order: () => "speak of the order of the cells. Write the tiles row by row, from the top left.",
  option: () => "look like an option, which is not applied there. Give it apart from the board.",
};

export const inputWords: InputWords = {
  "no-board": ({ subject }, literal) =>
    `The ${subject} is empty, or has no tiles in it. Write it row by row with 0 for the blank, such as ${literal(EXAMPLE)}.`,
  "board-too-long": ({ subject, limit }) =>
    `The ${subject} is too long: the limit is ${count(limit, "character")}. Give only its tiles.`,
  "board-too-deep": ({ subject, limit }) =>
    `The ${subject} nests brackets too deeply: the limit is ${limit}. Give only its tiles.`,
  "stray-text": ({ subject, token }, literal) =>
    `The ${subject} has ${literal(token)} among its tiles. Use whole numbers, and 0 for the blank.`,
  "many-boards": ({ subject }, literal) =>
    `The text of the ${subject} holds more than one board. Give one at a time, or put ${literal("Goal:")} before the one that is the goal.`,
  "unclear-label": ({ token }, literal) =>
    `A second board follows the start, under ${literal(token)}. It could be the goal or another puzzle: call it ${literal("Goal")} or ${literal("Start")}.`,
  "flattened-pair": (_, literal) =>
    `The start and the goal stood side by side, and their rows have been joined into one line. Give one after the other, with 0 for the blank, as in ${literal("Start: 281463705 Goal: 123804765")}.`,
  "foreign-form": ({ subject, form }, literal) =>
    `The ${subject} is written ${FOREIGN[form]}, which Slidewise does not read. Write the tiles as numbers, row by row with 0 for the blank, such as ${literal(EXAMPLE)}.`,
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
    `The ${subject} has ${cells} cells, so it could be ${list(sizes.map(formatSize).map(literal), "or")}. Give the size, width first, or put ${literal("/")} between the rows.${Number.isInteger(Math.sqrt(cells + 1)) ? ` If it is meant to be square, tile ${cells} is missing.` : ""}${Number.isInteger(Math.sqrt(cells - 1)) ? " If it is meant to be square, it has one cell too many." : ""}`,
  "two-readings": ({ subject, readings }, literal) =>
    `The ${subject} can be read as ${list(readings.map(formatBoard).map(literal), "or")}. Give the one that you mean in that form.`,
  "no-blank": ({ subject }, literal) => `The ${subject} has no blank. Write ${literal("0")} where the gap is.`,
  wall: ({ subject, token }, literal) =>
    `The ${subject} has ${literal(token)} in a cell, and a blank as well. Slidewise has no walls or fixed cells: every cell but the blank holds a numbered tile.`,
  "counted-from-zero": ({ subject, highest }) =>
    `The ${subject} has both a 0 and a blank, and no tile ${highest}. If its tiles are counted from 0, add 1 to each and write 0 for the blank. If not, it has two blanks, and one should be tile ${highest}.`,
  "missing-tile": ({ subject, tile, size }, literal) =>
    `The ${subject} is one cell short of a ${literal(formatSize(size))}: tile ${tile} is missing. Add it, or give the size if you mean another.`,
  "many-blanks": ({ subject, missing }) =>
    `The ${subject} has more than one blank, and ${lacks(missing)}. Keep one blank, and use each tile once.`,
  "repeated-tile": ({ subject, tile, missing }) =>
    `The ${subject} has tile ${tile} more than once, and ${lacks(missing)}. Use each tile once.`,
  "tile-out-of-range": ({ subject, token, highest, missing }, literal) =>
    `The ${subject} has ${literal(token)}, but its tiles run from 1 to ${highest}. It ${lacks(missing)}.`,

  "doubtful-remark": ({ topic, token }, literal) =>
    `The words ${literal(token)} ${DOUBT[topic](literal)} If they do not matter, take them out.`,
  "bad-size": ({ token }, literal) =>
    `${literal(token)} is not a size. Give the width and then the height, each from ${MIN_SIDE} to ${MAX_SIDE}, such as ${literal("4x3")}, or ${literal("4")} for ${literal("4x4")}.`,
  "unknown-goal": ({ token }, literal) =>
    `No goal is called ${literal(token)}. Give ${list([...GOAL_NAMES.map(literal), "a board"], "or")}.`,
  "scramble-size": (_, literal) =>
    `These are moves, not a board. To scramble the goal with them, give the size too, such as ${literal("4x4")}.`,
  "goal-size": ({ board, goal }, literal) =>
    `The board is ${literal(formatSize(board))} but the goal is ${literal(formatSize(goal))}. They must be the same size.`,
  unsolvable: ({ board, goal, swap, reachable, movesReach }, literal) =>
    [
      `${literal(formatBoard(board))} is unsolvable: no slides take it to the goal ${literal(nameOfGoal(goal) ?? formatBoard(goal))}. Half of all boards are like that.`,
      "Imagine sliding the blank to its place, then sorting the tiles by lifting out two at a time and swapping them.",
      "Slides can do the work of an even number of such swaps, never an odd number, and this board needs an odd number. That odd or even is called parity.",
      `Swap tiles ${swap[0]} and ${swap[1]} to make it solvable.`,
      reachable.length > 0
        ? `As it stands, it can reach the goal ${list(reachable.map(literal), "or")}.`
        : "As it stands, it can reach none of the named goals.",
      ...(movesReach ? [`The moves given take it to ${literal(movesReach)}.`] : []),
    ].join(" "),

  "no-moves": (_, literal) => `There are no moves. Write them as letters, such as ${literal("RDLU")}.`,
  "moves-too-long": ({ limit }) =>
    `The moves are too long: the limit is ${count(limit, "character")}. Write one letter a move.`,
  "too-many-moves": ({ limit }) => `There are too many moves: the limit is ${count(limit, "move")}.`,
  "unknown-move": ({ token, at }, literal) =>
    `Move ${at}, ${literal(token)}, is not a move. Use ${literal("U D L R")}, with counts as in ${literal("R2DLU3")}, or words, arrows or tile numbers.`,
  "mixed-moves": (_, literal) =>
    `The moves have a number that is not a tile, a count or their length. Put each count after its direction, as in ${literal("R2DLU3")}, or each tile before it, as in ${literal("8 left")}.`,

  "moves-as-cells": (_, literal) =>
    `The moves look like coordinates, which do not say whether the row or the column comes first. Write directions, such as ${literal("RDLU")}, or the tiles to slide, or the board after each move.`,
  "bad-listed-board": ({ at, size }, literal) =>
    `The moves are a list of boards, but number ${at} in it is no ${literal(formatSize(size))} board with each tile once. Correct it, with 0 for the blank.`,

  "solution-size": (_, literal) =>
    `Give the board that the moves solve, or its size, such as ${literal("4x4")}: the start then follows from undoing them.`,
  "solution-needs-board": (_, literal) =>
    `Only directions, such as ${literal("R2DLU3")}, can be undone to find their start. Give the board too.`,
  "solution-two-starts": ({ starts }, literal) =>
    `The moves fit both conventions. They solve ${literal(formatBoard(starts.blank))} as moves of the blank, and ${literal(formatBoard(starts.tile))} as moves of the tile. Give the convention, or the board.`,
  "solution-misfit": ({ size, at, typed, convention, fitsOtherWay }, literal) =>
    `As moves of the ${convention}, these solve no ${literal(formatSize(size))} board: undone from the goal, move ${at}, ${literal(typed)}, leaves the board. ${fitsOtherWay ? `They fit the other convention, ${literal(otherConvention(convention))}.` : "Check the size, which gives the width first, and the moves from there on."}`,

  "link-damaged": () => "The replay link is damaged or cut short. Copy the whole link again.",
  "link-too-large": ({ limit }) =>
    `The replay link holds too much: the limit is ${count(limit, "byte")}, packed or unpacked. Give a link to one solve, or only its board and moves.`,
  "link-size": ({ found }, literal) =>
    `The replay is of a ${literal(formatSize(found))} board, but each side must be from ${MIN_SIDE} to ${MAX_SIDE}.`,
  "link-many-solves": () =>
    "There is more than one solve here, as in an average or a relay. Open one of them in Slidysim, and give its own link.",

  "move-off-board": ({ at, move, typed = move, count: run, convention, board, legalOtherWay }, literal) =>
    [
      `Move ${at}, ${literal(typed)}, is illegal: ${convention === "blank" ? "the blank cannot" : "no tile can"} go ${DIRECTION[move]} in ${literal(formatBoard(board))}.`,
      ...(run
        ? [`Its number was read as a count: ${count(run.slides, "slide")}, where there is room for ${run.room}.`]
        : []),
      legalOtherWay
        ? `All of the moves are legal in the other convention, ${literal(otherConvention(convention))}, where a direction names where the ${otherConvention(convention)} goes.`
        : `Directions name where the ${convention} goes.`,
    ].join(" "),
  "move-no-such-tile": ({ at, tile, highest }) =>
    `Move ${at} is illegal: there is no tile ${tile}. The tiles run from 1 to ${highest}.`,
  "move-tile-stuck": ({ at, tile, board }, literal) =>
    `Move ${at} is illegal: tile ${tile} is not in the blank's row or column in ${literal(formatBoard(board))}.`,
  "move-wrong-way": ({ at, tile, way, typed, convention = "tile" }, literal) =>
    [
      `Move ${at}${typed ? `, ${literal(typed)},` : ""} is illegal: there,`,
      convention === "tile"
        ? `tile ${tile} can only go ${DIRECTION[way]}.`
        : `the blank must go ${DIRECTION[way]} to slide tile ${tile}.`,
      `Each number was read as a tile, and each direction as where the ${convention} goes.`,
    ].join(" "),
  "move-no-slide": ({ at, board, next }, literal) =>
    `Move ${at} is illegal: no one slide leads from ${literal(formatBoard(board))} to the next board in the list, ${literal(formatBoard(next))}.`,
  "move-two-readings": (_, literal) =>
    `A number in the moves can be a count, or else a tile or their length, and the two lead to different boards. Write ${literal("L2")} for a count and ${literal("tile 2 left")} for a tile, and leave out the length.`,
  "move-tiles-joined": (_, literal) =>
    `Some tiles on this board have two digits, so put spaces between the tile numbers, as in ${literal("12 1 5")}.`,
};

function list(items: readonly string[], last: "and" | "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");
}

/** With no tile missing, what is wrong is a cell too many. */
function lacks(missing: readonly number[]): string {
  if (missing.length === 0) return "has one cell too many";
  const names = missing.slice(0, 6).map((tile) => (tile === BLANK ? "the blank" : `tile ${tile}`));
  return `lacks ${list(missing.length > names.length ? [...names, `${missing.length - names.length} more`] : names, "and")}`;
}
