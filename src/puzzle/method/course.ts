import { type Board, isSolvable, type Puzzle, sameBoard, withCells } from "../board.js";
import { namedGoal } from "../goals.js";
import { after, legalMoves, type Move, opposite } from "../moves.js";
import { type Random, scramble } from "../scramble.js";
import { layoutOf, sidesOf } from "./layout.js";
import { movesOf } from "./pair.js";
import { methodSteps, nextStep, type Step, stepOn, TECHNIQUES, type Technique } from "./steps.js";

/** In the order that they are taught. These names are stored, and typed after `/learn lesson:`. */
export const LESSONS = ["moves", ...TECHNIQUES, "3x3", "4x4"] as const;
export type Lesson = (typeof LESSONS)[number];

interface Syllabus {
  /** The board that the lesson is shown on, row by row. Drills have its size. */
  readonly example: readonly number[];
  /** One for each drill that passes the lesson: the tiles that are finished before it begins. */
  readonly drills: readonly (readonly number[])[];
  /** A drill with a lower par would teach nothing. */
  readonly leastPar: number;
}

const ROW = [1, 2, 3, 4];
const HALF = [...ROW, 5, 6, 7, 8];

const SYLLABUS: Record<Lesson, Syllabus> = {
  moves: { example: [1, 2, 3, 0, 4, 6, 7, 5, 8], drills: [[], []], leastPar: 3 },
  "one-tile": { example: [9, 14, 6, 11, 12, 0, 3, 8, 5, 15, 1, 2, 13, 7, 10, 4], drills: [[], [1]], leastPar: 8 },
  "last-two": {
    example: [1, 2, 9, 12, 14, 6, 0, 3, 8, 11, 4, 5, 13, 7, 15, 10],
    drills: [
      [1, 2],
      [...ROW, 5, 6],
      [1, 5],
    ],
    leastPar: 9,
  },
  "stuck-in-corner": {
    example: [1, 2, 4, 3, 14, 6, 0, 9, 8, 12, 11, 5, 13, 7, 15, 10],
    drills: [
      [1, 2],
      [...ROW, 5, 6],
    ],
    leastPar: 9,
  },
  "last-two-rows": { example: [...HALF, 15, 14, 13, 11, 10, 0, 9, 12], drills: [HALF, [...HALF, 9, 13]], leastPar: 7 },
  "crossed-pair": { example: [...HALF, 13, 0, 15, 12, 9, 10, 14, 11], drills: [HALF, [...HALF, 9, 13]], leastPar: 9 },
  "final-turn": { example: [...HALF, 9, 10, 15, 11, 13, 14, 12, 0], drills: [[...HALF, 9, 10, 13, 14]], leastPar: 4 },
  "3x3": { example: [5, 1, 6, 4, 7, 2, 8, 0, 3], drills: [[]], leastPar: 24 },
  "4x4": { example: [13, 12, 4, 7, 3, 2, 1, 14, 15, 0, 6, 8, 10, 5, 11, 9], drills: [[]], leastPar: 70 },
};

/** How many drills of each lesson a player has finished. */
export type Progress = Readonly<Partial<Record<Lesson, number>>>;

export function drillsToPass(lesson: Lesson): number {
  return SYLLABUS[lesson].drills.length;
}

export function isPassed(progress: Progress, lesson: Lesson): boolean {
  return (progress[lesson] ?? 0) >= drillsToPass(lesson);
}

/** The first lesson not yet passed, looking onward from `from` and then from the start. None once all are. */
export function nextLesson(progress: Progress, from: Lesson = LESSONS[0]): Lesson | undefined {
  return [...LESSONS.slice(LESSONS.indexOf(from)), ...LESSONS].find((lesson) => !isPassed(progress, lesson));
}

export function exampleOf(lesson: Lesson): Puzzle {
  const cells = SYLLABUS[lesson].example;
  const size = { width: Math.sqrt(cells.length), height: Math.sqrt(cells.length) };
  return { board: withCells(size, cells), goal: namedGoal("standard", size) };
}

export function isTechnique(lesson?: Lesson): lesson is Technique {
  return TECHNIQUES.some((technique) => technique === lesson);
}

/** What a drill asks for. It follows from the lesson and the drill's first position. */
export interface Aim {
  /** To bring home. */
  readonly tiles: readonly number[];
  /** To have in place at the end, as they are at the start. */
  readonly finished: readonly number[];
}

/** A game, which is a drill if it has a lesson. */
interface Task {
  readonly lesson?: Lesson;
  readonly start: Board;
  readonly goal: Board;
}

export function aimIn({ lesson, start, goal }: Task): Aim {
  const step = isTechnique(lesson) ? nextStep({ board: start, goal }) : undefined;
  return step ?? { tiles: goal.cells.filter(Boolean), finished: [] };
}

/** Any route counts, even one that moves finished tiles and puts them back. */
export function isReached({ tiles, finished }: Aim, puzzle: Puzzle): boolean {
  return awayFromHome([...tiles, ...finished], puzzle).length === 0;
}

export function awayFromHome(tiles: readonly number[], { board, goal }: Puzzle): number[] {
  return tiles.filter((tile) => board.cells[goal.cells.indexOf(tile)] !== tile);
}

/** How the method does a lesson's example or drill. */
export function stepsOfDrill(lesson: Lesson, start: Puzzle): Step[] {
  return isTechnique(lesson) ? [nextStep(start)].filter((step) => step !== undefined) : methodSteps(start);
}

export function parOf(lesson: Lesson, start: Puzzle): number {
  return movesOf(stepsOfDrill(lesson, start)).length;
}

/** The next step in any game. A drill's keeps to the lines of its aim, even where luck has favoured another. */
export function stepIn(task: Task, board: Board): Step | undefined {
  const puzzle = { board, goal: task.goal };
  if (!isTechnique(task.lesson)) return nextStep(puzzle);
  const { tiles, finished } = aimIn(task);
  const wanted = new Set([...tiles, ...finished].map((tile) => task.goal.cells.indexOf(tile)));
  const layout = layoutOf(puzzle);
  const sides = sidesOf(board, layout.left, layout.last);
  const side = sides.find(({ cells }) => cells.every((cell) => wanted.has(cell))) ?? sides.at(0);
  return side ? stepOn(puzzle, layout, side) : nextStep(puzzle);
}

/** A fresh drill for a player who has finished `done` of this lesson's. Boards are drawn until one fits. */
export function dealDrill(lesson: Lesson, done: number, random: Random): Puzzle {
  const { drills, leastPar } = SYLLABUS[lesson];
  const finished = drills[done % drills.length];
  const { goal, board: example } = exampleOf(lesson);
  const fits = (board: Board): boolean => {
    if (!isSolvable(board, goal) || sameBoard(board, example)) return false;
    const steps = stepsOfDrill(lesson, { board, goal });
    const par = movesOf(steps).length;
    if (par < leastPar) return false;
    if (!isTechnique(lesson)) return lesson !== "moves" || par <= leastPar + 1;
    return steps[0].technique === lesson && steps[0].finished.length === finished.length;
  };
  for (;;) {
    const board = lesson === "moves" ? walk(goal, leastPar + (done % 2), random) : shuffleRest(goal, finished, random);
    if (fits(board)) return { board, goal };
  }
}

function shuffleRest(goal: Board, finished: readonly number[], random: Random): Board {
  const rest = scramble(goal, random).cells.filter((tile) => !finished.includes(tile));
  let next = 0;
  return withCells(
    goal,
    goal.cells.map((tile) => (finished.includes(tile) ? tile : rest[next++])),
  );
}

function walk(goal: Board, length: number, random: Random): Board {
  const moves: Move[] = [];
  while (moves.length < length) {
    const onward = legalMoves(after(goal, moves)).filter((move) => opposite(move) !== moves.at(-1));
    moves.push(onward[random(onward.length)]);
  }
  return after(goal, moves);
}
