import type { Convention, Move } from "../../../puzzle/moves.js";
import type { Bounds } from "../../../puzzle/review.js";
import { ago } from "../ago.js";
import { count, DIRECTION, number } from "./phrases.js";

export const buttons = {
  undo: "Undo",
  hint: "Hint",
  type: "Type",
  retype: "Correct the moves",
  restart: "Restart",
  flip: "Reverse arrows",
  wholePhoto: "Whole picture",
  back: "Previous game",
  earlierDaily: "Unfinished daily",
  play: "Play it",
  playBoard: "Play this board",
  anyway: "Take the help anyway",
  showAnyway: "Show me anyway",
  useGoal: (name: string): string => `Use the ${name} goal`,
  useSwappedGoal: (a: number, b: number): string => `Use the goal with ${a} and ${b} exchanged`,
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
    blank: "Arrows swap the blank (the gap) with the tile named.",
    tile: "Arrows slide the tile named into the blank (the gap).",
  } as Record<Convention, string>,
  tap: "Tap a tile in the blank's row or column to slide it.",
  gridTooBig: "This board is too wide or too high for a grid of buttons, so it has arrows.",
  replaced: "Your last game is kept for `/puzzle resume`.",
  notices: {
    firstIsEasy: "Your first board of this size is an easy one.",
    photoRemoved: "The photo was taken off this board.",
    photoGone: "The photo is no longer stored, so the tiles show numbers. `/puzzle new picture:` takes it again.",
    olderPhotoDropped:
      "To make room for this photo, your oldest photo game has lost its own, and goes on with numbers.",
  },
  photoHidden: "Your theme is text, so the photo is not shown. `/settings` changes that.",
  costsRank: {
    tries:
      "That counts as help with the daily board. Your results so far stand, but no later try would be ranked. To keep trying for fewer moves, leave it until the day ends.",
    race: "That counts as help with a race's board: no attempt that you finish from now on would be ranked. To be ranked, play without it.",
    quiz: "That counts as asking the solver about an open quiz, and would void your answer to it. To keep that, wait for the reveal.",
    daily:
      "That counts as help with the daily board: a finish would count for your streak, but not be ranked. To be ranked, play without it.",
  },
  tookRank: {
    tries:
      "⚠️ That gives away a daily board, so this counted as help: your results so far stand, but no later try is ranked.",
    race: "⚠️ That gives away an open race's board, so this counted as help: any attempt that you have yet to finish is not ranked.",
    quiz: "⚠️ That gives away an open quiz, so your answer to it is void.",
    daily:
      "⚠️ That gives away a daily board, so this counted as help: a finish counts for your streak, but is not ranked.",
  },
  sealed: "No Share for now: this could give away a daily, a race or a quiz that is still open.",
  form: {
    title: "Type or paste moves",
    label: "Moves",
    example: "RDLU, R2 D, up left, or tile numbers: 5 8",
    tooLate: "The form could not open in time. Press ⌨️ again, or use `/move path`.",
  },
  askRestart: {
    score: (moves: number): string =>
      `Restart? The board goes back to its start, but your ${count(moves, "move")} and your time still count.`,
    work: (moves: number): string =>
      `Restart? Your ${count(moves, "move")} cannot be brought back, and a restarted game never counts as optimal.`,
  },
  others: "You have other unfinished games too.",
  chooseOther: "Go back to one",
  begun: (minutes: number): string => `Begun ${ago("en", minutes)}`,
  retry: "This is where a move lost ground. Any optimal move is right.",
  optimalMove: "✅ That was optimal.",
  lostMove: "❌ That was not optimal. Undo it, or `/puzzle restart`, and try another.",
  par: (moves: number): string => `Optimal: ${count(moves, "move")}`,
  unranked: "Helped: a finish counts for your streak, but is not ranked",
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
  /** `board` is a code span. */
  followed: (moves: number, board: string): string =>
    `⚠️ This game follows ${count(moves, "move")} of the answer that you were given about ${board}, so it counts as helped.`,
  time: (time: string): string => `Time ${time}`,
  helped: "with help",
  unhelped: "no help",
  streak: (days: number): string => `Streak: ${count(days, "day")}`,
  score: (moves: number, optimal: number): string => `${count(moves, "move")} (optimal ${number(optimal)})`,
  strip: (movesEach: number, unproven: boolean): string =>
    `Blue is good and orange wasted${unproven ? "; white is unproven" : ""}.${movesEach > 1 ? ` A square is ${movesEach} moves.` : ""}`,
};

export const hint = {
  slide: (tile: number, direction: Move): string => `Slide tile ${tile} ${DIRECTION[direction]} into the gap.`,
  how: (command: string): string => `Press ▶️, or type ${command}.`,
  wasOutdated: "The game had moved on since the last hint, so nothing moved. This hint is for the board as it stands.",
  exact: (moves: number): string => `The goal is exactly ${count(moves, "move")} away.`,
  optimal: (moves: number): string =>
    `That is optimal: no way is shorter. ${count(moves, "move")} to go, this one included.`,
  unproven: ({ lower, upper }: Bounds): string =>
    `Not proven optimal: these hints lead home in ${count(upper, "move")}; none is shorter than ${number(lower)}.`,
};
