import type { Lesson } from "../../../puzzle/method/course.js";
import type { Convention, Move } from "../../../puzzle/moves.js";
import { method, tileList } from "./method.js";
import { count, DIRECTION } from "./phrases.js";

const TITLES: Record<Lesson, string> = {
  moves: "What a move is",
  "one-tile": method.name("one-tile", "row"),
  "last-two": "The last two of a row or column",
  "stuck-in-corner": method.name("stuck-in-corner", "row"),
  "last-two-rows": method.name("last-two-rows", "column"),
  "crossed-pair": method.name("crossed-pair", "column"),
  "final-turn": method.name("final-turn", "row"),
  "3x3": "A whole 3x3",
  "4x4": "A whole 4x4",
};

const TEXTS: Record<Lesson, string> = {
  moves:
    "One cell is empty: the blank. A move slides a tile next to the blank into it, so the two swap places. " +
    "Put the tiles in order, row by row, with the blank last. A tile's place in that order is its **home**.",
  "one-tile":
    "Solve the top row first, from the left, a tile at a time. To move a tile one cell, take the blank to that cell " +
    "without touching the tile, and slide the tile in. Then go round the tile and do it again. " +
    "A zigzag is quicker than a straight line. Keep the blank away from finished tiles, and ignore all the others.",
  "last-two":
    "With 1, 2 and 3 home, 4 cannot get in without pushing 3 out. So the last two go in together: " +
    "**park** 3 on 4's home, bring 4 just below it, take the blank round to 3's home, and slide both in. " +
    "It works as well with 4 parked on 3's home. For a column, the second tile waits to the right of the first.",
  "stuck-in-corner":
    "Sometimes parking 3 leaves 4 on 3's home, as in 1 2 4 3. That is a dead end: 4 cannot leave while 3 stays. " +
    "Let 3 go, and take 4 two rows down, out of the way. Park 3 again without touching 4, and finish as before.",
  "last-two-rows":
    "Rows stop working when two are left: finish one, and the other has no room to change its order. " +
    "So solve these two a **column** at a time, from the left. Park 9 on 13's home, bring 13 just to its right, " +
    "take the blank round to 9's home, and slide both in. Then do the same with 10 and 14.",
  "crossed-pair":
    "A column has its dead end too: with 9 parked on 13's home, 13 may be shut in above it. " +
    "Take 13 two columns to the right, out of the way. Park 9 again without touching 13, and finish as before.",
  "final-turn":
    "Three tiles are left, in the last 2x2. They can only go round, so keep the blank going round that square, " +
    "always the same way, until they are home. The shorter way round takes six moves at most.",
  "3x3":
    "Now put it together. Bring 1 home. Turn 2 and 3 in together. That leaves two rows, so turn in their first " +
    "column, 4 and 7. End with the final turn.",
  "4x4":
    "Solve the first row: 1, then 2, then 3 and 4 together. Solve the second in the same way. Then take the last two " +
    "rows by columns, 9 with 13 and 10 with 14, and end with the final turn. A larger board only has more rows.",
};

export const course = {
  title: (lesson: Lesson): string => TITLES[lesson],
  number: (lesson: number, lessons: number): string => `Lesson ${lesson} of ${lessons}`,
  text: (lesson: Lesson): string => TEXTS[lesson],
  controls: {
    blank: "Your arrows, and commands such as `/move left`, name where the **blank** goes.",
    tile: "Your arrows, and commands such as `/move left`, name where the **tile** goes.",
  } as Record<Convention, string>,
  example: "An example:",
  /** `direction` is as the player names it. */
  move: (tile: number, direction: Move, convention: Convention): string =>
    convention === "blank"
      ? `The blank goes ${DIRECTION[direction]}, and swaps with tile ${tile}`
      : `Tile ${tile} slides ${DIRECTION[direction]}, into the blank`,
  drills: "In a drill any route counts. Par is what the method takes.",
  progress: (done: number, needed: number): string => `Drills done: ${done} of ${needed}`,
  passed: "Lesson passed",
  complete: "🎓 You have finished the course. `/puzzle new size:5` is solved in just the same way.",
  choose: "Go to a lesson",
  solveAll: "Put all the tiles in order, with the blank last",
  par: (moves: number): string => `par ${moves}`,
  upNext: (aim: string, technique: string): string => `Next: ${aim} (${technique.toLowerCase()}).`,
  displaced: (tiles: readonly number[]): string =>
    `⚠️ Put ${tileList(tiles)} back too: finished tiles must end at home.`,
  done: (moves: number): string => `Done in ${count(moves, "move")}!`,
  againstPar: (par: number, over: number): string =>
    over === 0 ? "That is par." : `That is ${Math.abs(over)} ${over > 0 ? "over" : "under"} the par of ${par}.`,
  kept: "Your game is kept, and comes back when you finish or leave the drill.",
  left: "You have left the drill. `/learn` carries on with the course.",
  returned: "Typed moves now reach your earlier game again.",
  offer:
    "🎓 Going round in circles? Any board can be solved a row at a time, with a few tricks. " +
    "`/learn` teaches them, and `/hint level:method` shows the next step on this board. You will not be asked again.",
  buttons: {
    practise: "Try it yourself",
    nextDrill: "Next drill",
    oneMore: "One more drill",
    nextLesson: "Next lesson",
    lesson: "Lesson",
    leave: "Leave",
    learn: "Learn to solve",
    showStep: "Show me the next step",
    levels: { move: "Optimal", method: "Method" },
  },
};
