import { type Convention, otherConvention } from "../../../puzzle/moves.js";
import type { Bounds } from "../../../puzzle/review.js";
import { count, number } from "./phrases.js";

export const solution = {
  optimal: (moves: number): string => `${count(moves, "move")}, proven optimal.`,
  bounded: ({ lower, upper }: Bounds): string => `${count(upper, "move")}; none is shorter than ${number(lower)}.`,
  none: "This board is already solved: 0 moves.",
  short: (moves: string): string => `Short form: ${moves}`,
  attached: "The moves are too long for a message, so they are in the attached file.",
  oneOf: (ways: number): string =>
    ways === 1 ? "It is the only shortest solution." : `It is one of ${number(ways)} shortest solutions.`,
  multi: {
    optimal: (moves: number): string => `${count(moves, "multi-tile move")}, proven optimal.`,
    bounded: ({ lower, upper }: Bounds): string =>
      `${count(upper, "multi-tile move")}; none is shorter than ${number(lower)}.`,
    counting: (moves: number): string =>
      `A run of one letter counts once. Counting every letter, as games do, it takes ${count(moves, "move")}.`,
  },
};

export const replay = {
  title: (moves: number): string => `Replay of ${count(moves, "move")}`,
  multiTitle: (moves: number): string => `Replay of ${count(moves, "multi-tile move")}`,
  counter: (done: number, total: number): string => `Move ${done} of ${total}`,
  jumps: "To fit the upload limit, tiles jump instead of sliding.",
  tooLarge: "The replay is too large to upload here, even without in-between frames.",
  busy: "Too many replays are waiting to be drawn. Ask again in a moment.",
  textTheme: "Your theme is text, which sends no pictures. Choose another in /settings for a replay.",
};

export const check = {
  undone: "The start is what undoing the moves from the goal leaves.",
  illegal: "❌ Not legal.",
  unfinished: (moves: number, end: string): string =>
    `❌ Legal, but not a solution: after ${count(moves, "move")} the board is ${end}.`,
  optimal: (moves: number): string => `✅ Legal, reaches the goal, and is shortest: ${count(moves, "move")}.`,
  longer: (moves: number): string => `☑️ Legal, and reaches the goal in ${count(moves, "move")}, but is not shortest.`,
  unproven: (moves: number): string =>
    `☑️ Legal, and reaches the goal in ${count(moves, "move")}. Whether that is shortest is not proven.`,
  shortest: (moves: number): string => `The shortest solution takes ${count(moves, "move")}.`,
  asShort: (ways: number): string =>
    ways === 1 ? "Only one solution is that short." : `${number(ways)} different solutions are that short.`,
  detour: (at: number, move: string): string => `Move ${at}, ${move}, is the first to leave an optimal path.`,
  someDetour: (at: number, move: string): string =>
    `Move ${at}, ${move}, leaves an optimal path; an earlier one may too.`,
  better: (move: string): string => `${move} stays on one.`,
  betterTile: (tile: number): string => `Tile ${tile} stays on one.`,
  partWay: (cells: number): string => `It does so after ${count(cells, "cell")}.`,
  numbers: { counts: "The numbers were read as counts.", tiles: "The numbers were read as tiles." },
  goesFurther: (convention: Convention, at: number): string =>
    `They were read as ${convention} moves, which goes further: as ${otherConvention(convention)} moves they fail at move ${at}.`,
  switched: (convention: Convention): string => `These work only as ${convention} moves, so they were read that way.`,
  solvesOtherWay: (convention: Convention): string => `As ${convention} moves they would solve the board.`,
  otherGoal: (name: string, convention: Convention): string =>
    `As ${convention} moves they reach another goal, ${name}. If you meant that one, choose it as the goal.`,
};
