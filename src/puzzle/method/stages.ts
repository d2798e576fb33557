import { type Board, blankCell, columnOf, manhattanDistance, type Puzzle, rowOf, sameBoard } from "../board.js";
import { after, type Move, reversed } from "../moves.js";
import {
  type Area,
  type Line,
  type LineName,
  layoutOf,
  layoutTowards,
  sameLine,
  sidesOf,
  wholeBoard,
  without,
} from "./layout.js";
import { movesOf } from "./parts.js";
import {
  finalTurn,
  methodSteps,
  nextStep,
  openPart,
  type Step,
  type Stepper,
  stepOn,
  type Technique,
} from "./steps.js";

/** The moves from one finished row or column to the next, in the order that the player finished them. */
export interface Stage {
  /** The final turn has none. */
  readonly line?: LineName;
  readonly played: number;
  /** What the method takes to finish the same line from the same position. */
  readonly method: number;
}

/** Move number `at` took a tile out of a finished line, and all was whole again after move `mendedAt`. */
export interface Breakage {
  readonly line: LineName;
  readonly at: number;
  readonly mendedAt: number;
}

export interface StageReview {
  readonly stages: readonly Stage[];
  readonly breakages: readonly Breakage[];
  /** What the method takes for the whole game. */
  readonly method: number;
  /** None if the game was as short as the method, or if no technique would have made it shorter. */
  readonly advice?: Advice;
}

/**
 * The technique that would have saved the most. `saves` is no more than was lost on it, and no more than the method
 * saves over the whole game, both from the start and from the first place where moves were lost on it.
 */
export interface Advice {
  readonly technique: Technique;
  readonly saves: number;
}

/** Moves beyond the method's on one technique, beginning at `from`. */
interface Loss {
  readonly technique: Technique;
  readonly from: Moment;
  readonly moves: number;
}

/** A position, and how many moves were played before it. */
interface Moment {
  readonly at: number;
  readonly board: Board;
}

interface Span {
  readonly line?: Line;
  readonly from: Moment;
  /** The first time that only the line's last two were missing. */
  readonly lastTwo: Moment;
  readonly to: number;
}

/** For legal moves that end at the goal. It searches nothing but the method's routes, so it serves every size. */
export function reviewByStage(puzzle: Puzzle, moves: readonly Move[], next: Stepper = nextStep): StageReview {
  const { goal } = puzzle;
  const { spans, breakages, last } = divide(puzzle, moves);
  const methodFrom = (board: Board): Move[] => movesOf(methodSteps({ board, goal }, next));
  const whole = methodFrom(puzzle.board);
  // The method may work on two lines by turns, so even its own moves can differ from its way to finish just one.
  const isMethod = whole.join() === moves.join();
  const losses: Loss[] = [];
  const stages = spans.map((span): Stage => {
    const stepsFrom = ({ board }: Moment): Step[] => stepsToFinish({ board, goal }, last, span.line);
    const [played, steps] = [span.to - span.from.at, stepsFrom(span.from)];
    const method = isMethod ? played : movesOf(steps).length;
    if (played > method) losses.push(...lossesIn(span, steps, stepsFrom(span.lastTwo)));
    return { line: span.line && nameOf(span.line), played, method };
  });
  const savedFrom = ({ at, board }: Moment): number => moves.length - at - methodFrom(board).length;
  return { stages, breakages, method: whole.length, advice: adviceOn(losses, moves.length - whole.length, savedFrom) };
}

/** The same stages, without weighing them against the method. */
export function stagesOf(puzzle: Puzzle, moves: readonly Move[]): Omit<Stage, "method">[] {
  return divide(puzzle, moves).spans.map(({ line, from, to }) => ({
    line: line && nameOf(line),
    played: to - from.at,
  }));
}

/** A line's single tiles and its ending are weighed apart, and neither is blamed for more than the stage lost. */
function lossesIn({ from, lastTwo, to }: Span, steps: readonly Step[], ending: readonly Step[]): Loss[] {
  const inAll = to - from.at - movesOf(steps).length;
  const singles = steps.filter(({ technique }) => technique === "one-tile");
  const onSingles = singles.length > 0 ? lastTwo.at - from.at - movesOf(singles).length : 0;
  const onEnding = to - lastTwo.at - movesOf(ending).length;
  const losses: Loss[] = [
    { technique: "one-tile", from, moves: Math.min(onSingles, inAll) },
    ...ending.slice(0, 1).map(({ technique }) => ({ technique, from: lastTwo, moves: Math.min(onEnding, inAll) })),
  ];
  return losses.filter(({ moves }) => moves > 0);
}

/** `savedFrom` solves the rest of the game, so it is asked only about a technique that could still come first. */
function adviceOn(losses: readonly Loss[], overMethod: number, savedFrom: (at: Moment) => number): Advice | undefined {
  const totals = new Map<Technique, Loss>();
  for (const loss of losses) {
    const earlier = totals.get(loss.technique);
    totals.set(loss.technique, earlier ? { ...earlier, moves: earlier.moves + loss.moves } : loss);
  }
  let best: Advice | undefined;
  for (const { technique, from, moves } of [...totals.values()].sort((a, b) => b.moves - a.moves)) {
    const [most, toBeat] = [Math.min(moves, overMethod), best?.saves ?? 0];
    const saves = most > toBeat ? Math.min(most, savedFrom(from)) : 0;
    if (saves > toBeat) best = { technique, saves };
  }
  return best;
}

/** A stage ends when one more side is whole, along with all of those before it. */
function divide(
  { board: start, goal }: Puzzle,
  moves: readonly Move[],
): { spans: Span[]; breakages: Breakage[]; last: Area } {
  const home = blankCell(goal);
  const kept = { rows: [rowOf(goal, home)], columns: [columnOf(goal, home)] };
  const spans: Span[] = [];
  const breakages: Breakage[] = [];
  const done: Line[] = [];
  const nearlyDone = new Map<string, Moment>();
  let area = wholeBoard(goal);
  let from: Moment = { at: 0, board: start };
  let broken: Omit<Breakage, "mendedAt"> | undefined;

  for (let at = 0, board = start; at <= moves.length; board = after(board, moves.slice(at, ++at))) {
    const missing = (line: Line): number => openPart({ board, goal }, line).length;
    const damaged = done.find((line) => missing(line) > 0);
    if (damaged) {
      broken ??= { line: nameOf(damaged), at };
      continue;
    }
    if (broken) breakages.push({ ...broken, mendedAt: at });
    broken = undefined;

    for (let sides = sidesOf(goal, area, kept); sides.length > 0; sides = sidesOf(goal, area, kept)) {
      for (const side of sides) {
        if (missing(side) <= 2 && !nearlyDone.has(keyOf(side))) nearlyDone.set(keyOf(side), { at, board });
      }
      const line = sides.find((side) => missing(side) === 0);
      if (!line) break;
      if (at > from.at) spans.push({ line, from, lastTwo: nearlyDone.get(keyOf(line)) ?? from, to: at });
      done.push(line);
      area = without(area, line);
      from = { at, board };
      nearlyDone.clear();
    }
  }
  if (moves.length > from.at) spans.push({ from, lastTwo: from, to: moves.length });
  return { spans, breakages, last: area };
}

function stepsToFinish({ board, goal }: Puzzle, last: Area, line?: LineName): Step[] {
  if (!line) return sameBoard(board, goal) ? [] : [finalTurn({ board, goal }, layoutTowards({ board, goal }, last))];
  const layout = layoutTowards({ board, goal }, last);
  const side = sidesOf(board, layout.left, last).find((each) => sameLine(each, line));
  if (!side) return [];
  const step = stepOn({ board, goal }, layout, side);
  return [step, ...stepsToFinish({ board: after(board, step.moves), goal }, last, line)];
}

function nameOf({ axis, index }: LineName): LineName {
  return { axis, index };
}

function keyOf({ axis, index }: LineName): string {
  return `${axis} ${index}`;
}

/**
 * Whether the latest moves of `path`, which led to the board, have got nowhere: more of them than a step of the method
 * takes, with no tile finished and the others hardly nearer home.
 */
export function isWandering({ board, goal }: Puzzle, path: readonly Move[]): boolean {
  const stretch = 5 * (board.width + board.height);
  if (path.length < stretch) return false;
  const before = after(board, reversed(path.slice(-stretch)));
  const finished = (position: Board): number => layoutOf({ board: position, goal }).finished.size;
  const gained = manhattanDistance(before, goal) - manhattanDistance(board, goal);
  return finished(board) <= finished(before) && gained < stretch / 5;
}
