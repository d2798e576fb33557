import { type Board, isSolvable, type Puzzle, rowsOf, sameBoard, withCells } from "../board.js";
import { namedGoal } from "../goals.js";
import { after, legalMoves, type Move, opposite, tileMovedBy } from "../moves.js";
import { type Random, scramble } from "../scramble.js";
import { movesOf, type Part } from "./parts.js";
import { methodSteps, nextStep, type Step, type Stepper, TECHNIQUES, type Technique } from "./steps.js";
import { taughtStep } from "./taught.js";

/** The lessons whose drills are whole games, which a review can take. */
export const WHOLE_BOARDS = ["3x3", "4x4"] as const;
/** In the order that they are taught. These names are stored, and typed after `/learn lesson:`. */
export const LESSONS = ["moves", ...TECHNIQUES, ...WHOLE_BOARDS] as const;
export type Lesson = (typeof LESSONS)[number];

/** The first tiles of each row. */
type Preset = readonly (readonly number[])[];

interface Syllabus {
  /** The board that the lesson is shown on, row by row. Drills have its size. */
  readonly example: readonly number[];
  /** One for each drill that passes the lesson. The other tiles are shuffled. */
  readonly drills: readonly Preset[];
  /** The least and the most. A shorter drill teaches nothing, and a longer one is mostly fetching tiles. */
  readonly par: readonly [number, number];
}

const TOP = [1, 2, 3, 4];
const HALF = [TOP, [5, 6, 7, 8]];

const SYLLABUS: Record<Lesson, Syllabus> = {
  moves: { example: [1, 2, 3, 0, 4, 6, 7, 5, 8], drills: [[], []], par: [3, 4] },
  "one-tile": { example: [9, 14, 6, 11, 12, 0, 3, 8, 5, 15, 1, 2, 13, 7, 10, 4], drills: [[], [[1]]], par: [8, 16] },
  "last-two": {
    example: [1, 2, 9, 12, 14, 6, 0, 3, 8, 11, 4, 5, 13, 7, 15, 10],
    drills: [[[1, 2]], [TOP, [5, 6]], [[1], [5]]],
    par: [9, 18],
  },
  "stuck-in-corner": {
    example: [1, 2, 4, 3, 14, 6, 0, 9, 8, 12, 11, 5, 13, 7, 15, 10],
    drills: [[[1, 2, 4, 3]], [TOP, [5, 6, 8, 7]]],
    par: [9, 22],
  },
  "last-two-rows": {
    example: [...HALF.flat(), 15, 14, 13, 11, 10, 0, 9, 12],
    drills: [HALF, [...HALF, [9], [13]]],
    par: [7, 18],
  },
  "crossed-pair": {
    example: [...HALF.flat(), 13, 0, 15, 12, 9, 10, 14, 11],
    drills: [
      [...HALF, [13], [9]],
      [...HALF, [9, 14], [13, 10]],
    ],
    par: [9, 22],
  },
  "final-turn": {
    example: [...HALF.flat(), 9, 10, 15, 11, 13, 14, 12, 0],
    drills: [[...HALF, [9, 10], [13, 14]]],
    par: [4, 6],
  },
  "3x3": { example: [5, 1, 6, 4, 7, 2, 8, 0, 3], drills: [[]], par: [24, 40] },
  "4x4": { example: [13, 12, 4, 7, 3, 2, 1, 14, 15, 0, 6, 8, 10, 5, 11, 9], drills: [[]], par: [70, 110] },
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
export interface Task {
  readonly lesson?: Lesson;
  readonly start: Board;
  readonly goal: Board;
}

/** How steps are chosen. A drill keeps to the order that is taught, but for the first, which has taught none yet. */
export function stepperIn({ lesson, start }: Task): Stepper {
  if (lesson === undefined || lesson === "moves") return nextStep;
  // The drill that begins without tile 2 is the one about the last two of a column.
  const first = lesson === "last-two" && start.cells[1] !== 2 ? "column" : "row";
  return (puzzle) => taughtStep(puzzle, first);
}

export function aimIn(task: Task): Aim {
  const { lesson, start, goal } = task;
  const step = isTechnique(lesson) ? stepperIn(task)({ board: start, goal }) : undefined;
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
  const next = stepperIn({ lesson, start: start.board, goal: start.goal });
  return isTechnique(lesson) ? [next(start)].filter((step) => step !== undefined) : methodSteps(start, next);
}

export function parOf(lesson: Lesson, start: Puzzle): number {
  return movesOf(stepsOfDrill(lesson, start)).length;
}

/** One page of an example: some moves of one part of a step, and the board before them. */
export interface Beat {
  readonly board: Board;
  readonly step: Step;
  readonly part: Part;
  readonly moves: readonly Move[];
}

/** A beat is a whole part, but in the first lesson one move, and in the second one cell of the tile's way home. */
export function beatsOf(lesson: Lesson): Beat[] {
  const beats: Beat[] = [];
  let { board } = exampleOf(lesson);
  for (const step of stepsOfDrill(lesson, exampleOf(lesson))) {
    for (const part of step.parts) {
      let moves: Move[] = [];
      for (const [index, move] of part.moves.entries()) {
        const slidesTile = tileMovedBy(after(board, moves), move) === part.tile;
        moves.push(move);
        if (lesson === "moves" || (lesson === "one-tile" && slidesTile) || index === part.moves.length - 1) {
          beats.push({ board, step, part, moves });
          [board, moves] = [after(board, moves), []];
        }
      }
    }
  }
  return beats;
}

/** A fresh drill for a player who has finished `done` of this lesson's. Boards are drawn until one fits. */
export function dealDrill(lesson: Lesson, done: number, random: Random): Puzzle {
  const { drills, par } = SYLLABUS[lesson];
  const [least, most] = par;
  const preset = drills[done % drills.length];
  const { goal, board: example } = exampleOf(lesson);
  for (;;) {
    const board = lesson === "moves" ? walk(goal, least + (done % 2), random) : shuffleRest(goal, preset, random);
    if (!isSolvable(board, goal) || sameBoard(board, example)) continue;
    const steps = stepsOfDrill(lesson, { board, goal });
    const { length } = movesOf(steps);
    if (length >= least && length <= most && isAsTaught(lesson, steps[0], preset)) return { board, goal };
  }
}

/** Luck has finished no tile, and of a pair it is the first that gets parked, as in the lesson's words. */
function isAsTaught(lesson: Lesson, { technique, tiles, parts, finished }: Step, preset: Preset): boolean {
  if (lesson === "moves") return true;
  return (
    technique === (isTechnique(lesson) ? lesson : "one-tile") &&
    finished.every((tile) => preset.flat().includes(tile)) &&
    parts.every((part) => part.kind !== "turn" || part.other === tiles[0])
  );
}

function shuffleRest(goal: Board, preset: Preset, random: Random): Board {
  const rest = scramble(goal, random).cells.filter((tile) => !preset.flat().includes(tile));
  let next = 0;
  const cells = rowsOf(goal).flatMap((tiles, row) => tiles.map((_, column) => preset[row]?.[column] ?? rest[next++]));
  return withCells(goal, cells);
}

function walk(goal: Board, length: number, random: Random): Board {
  const moves: Move[] = [];
  while (moves.length < length) {
    const onward = legalMoves(after(goal, moves)).filter((move) => opposite(move) !== moves.at(-1));
    moves.push(onward[random(onward.length)]);
  }
  return after(goal, moves);
}
