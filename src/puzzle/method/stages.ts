import { type Board, blankCell, columnOf, manhattanDistance, type Puzzle, rowOf, sameBoard } from "../board.js";
import { after, type Move, reversed } from "../moves.js";
import { type Area, type Line, type LineName, layoutOf, layoutTowards, sidesOf, wholeBoard } from "./layout.js";
import { movesOf } from "./pair.js";
import { finalTurn, openPart, type Step, stepOn, type Technique } from "./steps.js";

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
  /** The technique on which the most moves were lost. None if the game was as short as the method. */
  readonly advice?: { readonly technique: Technique; readonly saves: number };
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
export function reviewByStage(puzzle: Puzzle, moves: readonly Move[]): StageReview {
  const { spans, breakages, last } = divide(puzzle, moves);
  const losses = new Map<Technique, number>();
  const lose = (technique: Technique, count: number): unknown =>
    losses.set(technique, (losses.get(technique) ?? 0) + count);

  const stages = spans.map(({ line, from, lastTwo, to }): Stage => {
    const stepsFrom = ({ board }: Moment): Step[] => stepsToFinish({ board, goal: puzzle.goal }, last, line);
    const [played, method] = [to - from.at, movesOf(stepsFrom(from)).length];
    const ending = stepsFrom(lastTwo);
    const lostAtEnd = ending.length > 0 ? to - lastTwo.at - movesOf(ending).length : 0;
    if (ending.length > 0) lose(ending[0].technique, lostAtEnd);
    lose("one-tile", played - method - lostAtEnd);
    return { line: line && nameOf(line), played, method };
  });

  const lost = stages.reduce((sum, { played, method }) => sum + played - method, 0);
  const [worst] = [...losses].sort(([, a], [, b]) => b - a);
  const advice = lost > 0 ? { technique: worst[0], saves: Math.min(worst[1], lost) } : undefined;
  return { stages, breakages, advice };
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
  const side = sidesOf(board, layout.left, last).find((each) => keyOf(each) === keyOf(line));
  if (!side) return [];
  const step = stepOn({ board, goal }, layout, side);
  return [step, ...stepsToFinish({ board: after(board, step.moves), goal }, last, line)];
}

function without({ rows, columns }: Area, { axis, index }: LineName): Area {
  const others = (lines: readonly number[]): number[] => lines.filter((line) => line !== index);
  return axis === "row" ? { rows: others(rows), columns } : { rows, columns: others(columns) };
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
