import type { ReadingWords } from "../../problems.js";
import { count, number } from "./phrases.js";

export const readingProblems: ReadingWords = {
  "picture-no-board": (_, literal) =>
    `I found no sliding puzzle in that picture. It should show one whole board, upright and sharp. If the tiles show a picture, also give the finished image as ${literal("whole")}. Or type the board.`,
  "picture-several-boards": () => "That picture shows more than one board. Crop it to the one that you mean.",
  "picture-needs-whole": (_, literal) =>
    `Those look like picture tiles, so I need the finished image too. Give it as ${literal("whole")}.`,
  "picture-not-of-whole": (_, literal) =>
    `I found no board made of pieces of ${literal("whole")}. It should be this puzzle's finished image, and the other picture should show all of the board. Are the two the wrong way round?`,
  "picture-cut-off": () => "Part of that board is cut off or covered. Take a picture that shows all of it.",
  "picture-may-be-cut-off": () => "That board may go on past the edge of the picture.",
  "picture-from-zero": () => "Those tiles count from 0, and mine from 1, so I have added 1 to each.",
  "picture-unsure": () => "I could not read that board with certainty.",
  "picture-and-board": (_, literal) => `Give ${literal("board")} or ${literal("picture")}, not both.`,
  "picture-missing": (_, literal) =>
    `${literal("whole")} is only the finished image. Give your screenshot too, as ${literal("picture")}.`,
  "picture-has-goal": (_, literal) =>
    `The finished image is the goal, so give ${literal("whole")} or ${literal("goal")}, not both.`,
  "picture-reading-off": (_, literal) =>
    `This bot's host has turned pictures off. Type the board, as in ${literal("/solve board:4 1 3/7 2 6/0 5 8")}.`,
  "picture-tiles-barred": () => "This server does not allow photo boards, so send picture tiles in a DM with the bot.",
  "picture-or-text": () => "That message has no picture and no text. Use this on one that shows a board.",
};

export const reading = {
  asRead: "This is the board as I read it. If it is not yours, correct it with ✏️.",
  isThisIt: "Is this your board?",
  confirm: "Yes, solve it",
  correct: "Correct the board",
  unsolvable: "This board cannot reach its goal.",
  misread: "It may be misread, so compare it with yours, and correct it with ✏️.",
  mistyped: "Compare it with yours, and correct it with ✏️.",
  otherGoals: "If it is right, your puzzle may have another goal. These are the ones that it can reach.",
  likePieces: "Look at pieces that are much alike. If all are right, the app has dealt a board that cannot be solved.",
  metric: { single: "A tap moves one tile", multi: "A tap can slide a row" },
  form: {
    title: "Correct the board",
    label: "Your board",
    description: "One row to a line, with 0 for the blank.",
    tooLate: "The form could not open in time. Press ✏️ again.",
  },
};

export const follow = {
  button: "Follow along",
  title: (first: number, last: number, total: number): string =>
    `${first === last ? `Tap ${number(first)}` : `Taps ${number(first)} to ${number(last)}`} of ${number(total)}`,
  tap: (tiles: string): string => `Tap ${tiles}`,
  tapAt: (tile: string, row: number, column: number): string => `Piece ${tile}: row ${row}, column ${column}`,
  now: "Start from the board shown here.",
  done: (taps: number): string => `Solved in ${count(taps, "tap")}!`,
  end: "Your board should now look like this.",
  multi: "A tap slides that tile, and all between it and the blank.",
  piecesGone: "Your finished image is no longer stored, so the tiles show numbers.",
  slipped: (command: string): string => `Slipped? Send a new screenshot with ${command} and go on from there.`,
  differs: "My board differs",
};
