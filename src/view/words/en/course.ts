import type { Lesson } from "../../../puzzle/method/course.js";
import type { Convention, Move } from "../../../puzzle/moves.js";
import { method, tileList } from "./method.js";
import { count, DIRECTION } from "./phrases.js";

const TITLES: Record<Lesson, string> = {
  moves: "What a move is",
  "one-tile": method.name("one-tile", "row"),
  "last-two": method.name("last-two", "row"),
  "stuck-in-corner": method.name("stuck-in-corner", "row"),
  "last-two-rows": method.name("last-two-rows", "column"),
  "crossed-pair": method.name("crossed-pair", "column"),
  "final-turn": method.name("final-turn", "row"),
  "3x3": "A whole 3x3",
  "4x4": "A whole 4x4",
};

const TEXTS: Record<Lesson, string> = {
  moves:
    "A move slides a tile into the empty cell, the **blank**. Put the tiles in order, row by row, with the blank last. " +
    "A tile's place in that order is its **home**.",
  "one-tile":
    "Solve the top row first, from the left.\n" +
    "- Take the blank round to the side of the tile that faces its home.\n" +
    "- Slide the tile in, and repeat. A zigzag is quicker than a straight line.\n" +
    "Keep the blank off finished tiles. The others may go anywhere.",
  "last-two":
    "With 1, 2 and 3 home, 4 cannot get in. So the last two go in together:\n" +
    "- **Park** 3 on 4's home.\n" +
    "- Bring 4 just below it.\n" +
    "- Take the blank round to 3's home.\n" +
    "- Slide 3 home, then 4.\n" +
    "A column is the same, on its side.",
  "stuck-in-corner":
    "In 1 2 4 3, tile 3 is parked, but 4 is shut in beside it. To get it out:\n" +
    "- Let 3 go, and take 4 two rows down.\n" +
    "- Park 3 again, without moving 4.\n" +
    "- Finish as before: 4 below 3, the blank to 3's home, and slide both in.",
  "last-two-rows":
    "With two rows left, solve them together, a **column** at a time from the left:\n" +
    "- Park 9 on 13's home.\n" +
    "- Bring 13 just to its right.\n" +
    "- Take the blank round to 9's home.\n" +
    "- Slide 9 home, then 13.\n" +
    "Then do the same with 10 and 14.",
  "crossed-pair":
    "Here 9 is parked, but 13 is shut in above it. To get it out:\n" +
    "- Let 9 go, and take 13 two columns to the right.\n" +
    "- Park 9 again, without moving 13.\n" +
    "- Finish as before: 13 right of 9, the blank to 9's home, and slide both in.",
  "final-turn":
    "Three tiles are left, in the last 2x2. They can only go round, so keep the blank going round that square, " +
    "always the same way, until they are home. The shorter way round takes six moves at most.",
  "3x3":
    "Now put it together:\n" +
    "- Bring 1 home.\n" +
    "- Turn 2 and 3 in together.\n" +
    "- Two rows are left, so turn in their first column, 4 and 7.\n" +
    "- End with the final turn.",
  "4x4":
    "A larger board only has more of the same:\n" +
    "- Row 1: bring 1 home, then 2, then 3 and 4 together. Row 2 is the same.\n" +
    "- The last two rows, by columns: 9 with 13, then 10 with 14.\n" +
    "- End with the final turn.",
};

export const course = {
  title: (lesson: Lesson): string => TITLES[lesson],
  number: (lesson: number, lessons: number): string => `Lesson ${lesson} of ${lessons}`,
  text: (lesson: Lesson): string => TEXTS[lesson],
  controls: {
    blank: "Arrows and `/move left` name where the **blank** goes.",
    tile: "Arrows and `/move left` name where the **tile** goes.",
  } as Record<Convention, string>,
  ticks: "A tick marks a tile that is home.",
  blankInText: "The blank is written 0 or \\_.",
  example: (page: number, pages: number): string => `Example, page ${page} of ${pages}`,
  /** `direction` is as the player names it. */
  move: (tile: number, direction: Move, convention: Convention): string =>
    convention === "blank"
      ? `The blank goes ${DIRECTION[direction]}, and swaps with tile ${tile}`
      : `Tile ${tile} slides ${DIRECTION[direction]}, into the blank`,
  /** `direction` is the tile's. */
  nudge: (tile: number, direction: Move): string =>
    `Take the blank round, and slide tile ${tile} ${DIRECTION[direction]}`,
  drills: "Any route counts. Par is how many moves this course's method takes.",
  pastAim: "That is for the whole board. The drill asks for less, and Method shows the way to it.",
  progress: (done: number, needed: number): string => `Drills done: ${done} of ${needed}`,
  passed: "Lesson passed",
  complete: "🎓 You have finished the course. Any size goes the same way: try `/puzzle new size:5`.",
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
  returned: "Your earlier game is as you left it. `/puzzle show` brings it back.",
  spared:
    "The drill is over, so that command did nothing. Your earlier game is back, and commands reach it from now on.",
  offer:
    "🎓 Going round in circles? Any board can be solved a row at a time, with a few tricks. " +
    "`/learn` teaches them, and `/hint level:method` shows the next step on this board. You will not be asked again.",
  buttons: {
    practise: "Try it yourself",
    example: "Step by step",
    previous: "Back",
    next: "Next",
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
