import type { Convention, Move } from "../../../puzzle/moves.js";
import type { Bounds } from "../../../puzzle/review.js";
import { count, DIRECTION, number } from "./phrases.js";

export const buttons = {
  undo: "Undo",
  hint: "Hint",
  flipTo: { blank: "Move the blank", tile: "Move tiles" } as Record<Convention, string>,
  wholePhoto: "Whole picture",
  back: "Previous game",
  earlierDaily: "Unfinished daily",
  play: (direction: Move): string => `Play it: ${DIRECTION[direction]}`,
  playOtherWay: (convention: Convention): string => `Play as ${convention} moves`,
  newGame: "Start my own game",
  another: "Another game",
  review: "Review",
  replay: "Replay",
  retry: "Try it again",
  share: "Share",
  shareResult: "Share result",
  playDaily: "Play today's board",
  firstStep: "First",
  previousStep: "Back",
  nextStep: "Next",
  skipSteps: (steps: number): string => `+${steps}`,
  lastStep: "Last",
  erase: "Delete everything",
};

export const game = {
  difficulty: { easy: "easy", medium: "medium", hard: "hard" },
  daily: (size: string, day: string): string => `Daily ${size}, ${day}`,
  aim: "Put the tiles in order, with the blank last.",
  arrows: {
    blank: "The arrows move the blank, the marked piece. Each names the tile that it will swap with.",
    tile: "The arrows move a tile into the blank. Each names the tile that will slide.",
  } as Record<Convention, string>,
  tap: "Tap a tile in the blank's row or column to slide it.",
  gridTooBig: "This board has too many tiles for a grid of buttons, so it has arrows.",
  replaced: "Your previous game is kept: `/puzzle resume` returns to it.",
  retry: "This is where the first move lost ground. Any optimal move is right.",
  optimalMove: "✅ That was optimal.",
  lostMove: "❌ That lost ground. Undo it, or `/puzzle restart`, and try another.",
  par: (moves: number): string => `Optimal: ${count(moves, "move")}`,
  unranked: "Helped: it keeps your streak, but is not ranked",
  nextDaily: (time: string, wait: string): string => `Next board at ${time}, ${wait}`,
  quit: "Game ended. `/puzzle new` deals another.",
  leftDaily: "You have left the daily board. It is kept as it stands: `/puzzle resume` returns to it.",
  alt: "Rows are split by slashes, and 0 is the blank.",
  wholePhoto: "The finished picture",
};

export const finish = {
  solved: (moves: number): string => `Solved in ${count(moves, "move")}!`,
  perfect: "That is optimal: no solution is shorter.",
  secondTry: "No solution is shorter, but this was a second try, so it does not count as an optimal game.",
  over: (optimal: number, extra: number): string => `That is ${number(extra)} over the optimal ${number(optimal)}.`,
  between: ({ lower, upper }: Bounds): string =>
    `The best known takes ${number(upper)}; none is shorter than ${number(lower)}.`,
  time: (time: string): string => `Time ${time}`,
  helped: "with help",
  unhelped: "no help",
  streak: (days: number): string => `Streak: ${count(days, "day")}`,
  score: (moves: number, optimal: number): string => `${count(moves, "move")} (optimal ${number(optimal)})`,
  strip: (movesEach: number, unproven: boolean): string =>
    `Blue is good and orange wasted${unproven ? "; white is unproven" : ""}.${movesEach > 1 ? ` A square is ${movesEach} moves.` : ""}`,
};

export const hint = {
  move: (command: string, tile: number): string => `Type ${command} to slide tile ${tile}.`,
  exact: (moves: number): string => `The goal is exactly ${count(moves, "move")} away.`,
  optimal: (moves: number): string => `That is optimal: ${count(moves, "move")} to go, this one included.`,
  unproven: ({ lower, upper }: Bounds): string =>
    `Not proven optimal: these hints lead home in ${count(upper, "move")}; none is shorter than ${number(lower)}.`,
};
