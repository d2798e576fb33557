import { BLANK, type Board, blankCell, columnOf, isSolvable, type Puzzle, rowOf, sameBoard } from "../board.js";
import { after, type Move } from "../moves.js";
import {
  cellsOf,
  type Layout,
  type Line,
  type LineName,
  layoutOf,
  layoutsOf,
  layoutTowards,
  sameLine,
  sidesOf,
} from "./layout.js";
import { partsForPair } from "./pair.js";
import { movesOf, type Part, partsLeft } from "./parts.js";
import { type Errand, routeOf } from "./route.js";

export const TECHNIQUES = [
  "one-tile",
  "last-two",
  "stuck-in-corner",
  "last-two-rows",
  "crossed-pair",
  "final-turn",
] as const;
export type Technique = (typeof TECHNIQUES)[number];

export interface Step {
  readonly technique: Technique;
  /** The tiles that it brings home, for good. */
  readonly tiles: readonly number[];
  readonly moves: readonly Move[];
  /** The same moves, by what each run of them is for. */
  readonly parts: readonly Part[];
  /** The row or column in hand. The final turn has none. */
  readonly line?: LineName;
  /** The tiles that are done before it, which neither it nor a later step moves. */
  readonly finished: readonly number[];
}

/** A way to choose the next step. Undefined means that there is nothing left to do. */
export type Stepper = (puzzle: Puzzle, earlier?: Step) => Step | undefined;

/** All of the steps from a solvable board to its goal. */
export function methodSteps({ board, goal }: Puzzle, next: Stepper = nextStep): Step[] {
  const steps: Step[] = [];
  for (let step = next({ board, goal }); step; step = next({ board, goal })) {
    steps.push(step);
    board = after(board, step.moves);
  }
  return steps;
}

/**
 * What a person would do next on a solvable board, or undefined at the goal. It depends on the position alone, unless
 * it is told of an `earlier` step. Then it keeps that step's finished tiles and its aim, whatever luck has brought home.
 */
export function nextStep(puzzle: Puzzle, earlier?: Step): Step | undefined {
  const { board, goal } = puzzle;
  if (sameBoard(board, goal)) return undefined;
  if (!isSolvable(board, goal)) throw new RangeError("The method needs a solvable board");
  const layouts = layoutsOf(puzzle);
  const keeping = earlier ? layouts.filter((layout) => isFinishedIn(layout, goal, earlier.finished)) : [];
  for (const layout of keeping) {
    const step = earlier && stepLike(puzzle, layout, earlier);
    if (step) return madeSafe(puzzle, layout, step);
  }
  const [layout] = [...keeping, ...layouts];
  for (const step of stepsIn(puzzle, layout)) if (isSafe(puzzle, step)) return step;
  const [first] = stepsIn(puzzle, layout);
  return madeSafe(puzzle, layout, first);
}

/**
 * Where the blank's home is off the edge, luck can finish tiles beyond it, and the next position would then be read as
 * heading for another 2x2. Such a step gives way to one on another side, or else carries on until its work is safe.
 */
function isSafe({ board, goal }: Puzzle, { moves, tiles, finished }: Step): boolean {
  return isFinishedIn(layoutOf({ board: after(board, moves), goal }), goal, [...finished, ...tiles]);
}

function madeSafe(puzzle: Puzzle, { last }: Layout, first: Step): Step {
  let step = first;
  while (!isSafe(puzzle, step)) {
    const next = { board: after(puzzle.board, step.moves), goal: puzzle.goal };
    const [onward] = stepsIn(next, layoutTowards(next, last));
    step = joined(step, onward);
  }
  return step;
}

function isFinishedIn({ finished }: Layout, goal: Board, tiles: readonly number[]): boolean {
  return tiles.every((tile) => finished.has(goal.cells.indexOf(tile)));
}

/** A new route to the aim of `earlier`, if that is still ahead. One tile stays one, even if its line's end is home. */
function stepLike(puzzle: Puzzle, layout: Layout, earlier: Step): Step | undefined {
  const line = sidesOf(puzzle.board, layout.left, layout.last).find((side) => sameLine(side, earlier.line));
  const step = line && stepOn(puzzle, layout, line);
  if (!line || !step?.tiles.some((tile) => earlier.tiles.includes(tile))) return undefined;
  const home = puzzle.goal.cells.indexOf(earlier.tiles[0]);
  const staysSingle = earlier.tiles.length === 1 && puzzle.board.cells[home] !== earlier.tiles[0];
  return staysSingle && step.tiles.length > 1
    ? oneTile(puzzle, { line, cells: [home], finished: layout.finished })
    : step;
}

/** A step for each side. Rows come first, unless the player has got further than a corner with another side. */
function* stepsIn(puzzle: Puzzle, layout: Layout): Generator<Step> {
  const sides = sidesOf(puzzle.board, layout.left, layout.last);
  if (sides.length === 0) yield finalTurn(puzzle, layout);
  const progress = (line: Line): number => Math.max(1, tilesKept(puzzle, layout, line));
  for (const line of sides.sort((a, b) => progress(b) - progress(a))) yield stepOn(puzzle, layout, line);
}

/**
 * A line's finished tiles, and its last two if they are home and can stay. A tile that is merely passing through its
 * home does not count, or a player who asked again in the middle of a step would be sent back and forth.
 */
function tilesKept(puzzle: Puzzle, { finished }: Layout, line: Line): number {
  const open = openPart(puzzle, line).length;
  const [atEnds, done] = [line.cells.length - open, line.cells.filter((cell) => finished.has(cell)).length];
  return open > 1 && atEnds - done > 1 ? atEnds : done;
}

/** The next step on one side of what is left. */
export function stepOn(puzzle: Puzzle, layout: Layout, line: Line): Step {
  const { board } = puzzle;
  // Negative before the two cells that are level with the last 2x2, and positive after them.
  const sideOf = (cell: number): number => {
    const [place, [first, second]] =
      line.axis === "row" ? [columnOf(board, cell), layout.last.columns] : [rowOf(board, cell), layout.last.rows];
    return place < first ? -1 : place > second ? 1 : 0;
  };
  let open = openPart(puzzle, line);
  if (open.length === 1) {
    // A lone hole cannot be filled: the neighbour that is not finished has to come out.
    const at = line.cells.indexOf(open[0]);
    const isBefore = at + 1 < line.cells.length && sideOf(line.cells[at + 1]) <= 0;
    open = isBefore ? line.cells.slice(at, at + 2) : line.cells.slice(at - 1, at + 1);
  }
  // Tiles at the line's far end are left alone where that helps, but they are not finished: a later step may need them out.
  const target = { line, finished: layout.finished, spared: line.cells.filter((cell) => !open.includes(cell)) };
  if (open.length === 2) return twoTiles(puzzle, { ...target, cells: open });
  return oneTile(puzzle, { ...target, cells: [sideOf(open[0]) < 0 ? open[0] : open[open.length - 1]] });
}

/** The cells of a line that a step is to fill, and the cells that it must keep the blank off. */
export interface Target {
  readonly line: Line;
  readonly cells: readonly number[];
  readonly finished: ReadonlySet<number>;
  readonly spared?: readonly number[];
}

export function oneTile(puzzle: Puzzle, target: Target): Step {
  const errand = { tile: puzzle.goal.cells[target.cells[0]], to: target.cells, avoid: avoidedBy(target) };
  return { technique: "one-tile", ...run("home", puzzle, errand), ...aimOf(puzzle, target) };
}

export function twoTiles(puzzle: Puzzle, target: Target, findParts = partsForPair): Step {
  const { line, cells } = target;
  const parts = partsLeft(puzzle.board, findParts(puzzle, { cells, inward: line.inward, avoid: avoidedBy(target) }));
  const [plain, stuck]: Technique[] =
    line.cells.length > 2 ? ["last-two", "stuck-in-corner"] : ["last-two-rows", "crossed-pair"];
  const technique = parts.some(({ kind }) => kind === "away") ? stuck : plain;
  return { technique, moves: movesOf(parts), parts, ...aimOf(puzzle, target) };
}

function avoidedBy({ finished, spared = [] }: Target): Set<number> {
  return new Set([...finished, ...spared]);
}

function aimOf({ goal }: Puzzle, { line, cells, finished }: Target): Pick<Step, "tiles" | "line" | "finished"> {
  return {
    tiles: cells.map((cell) => goal.cells[cell]),
    line: { axis: line.axis, index: line.index },
    finished: [...finished].map((cell) => goal.cells[cell]),
  };
}

/** A line without the tiles that are home at either end of it. */
export function openPart({ board, goal }: Puzzle, { cells }: Line): readonly number[] {
  const isAway = (cell: number): boolean => board.cells[cell] !== goal.cells[cell];
  return cells.some(isAway) ? cells.slice(cells.findIndex(isAway), cells.findLastIndex(isAway) + 1) : [];
}

/** Three tiles in a 2x2 can only go round, so when one of them and the blank are home, all are. */
export function finalTurn(puzzle: Puzzle, { last, finished }: Pick<Layout, "last" | "finished">): Step {
  const { goal } = puzzle;
  const tiles = cellsOf(goal, last)
    .map((cell) => goal.cells[cell])
    .filter((tile) => tile !== BLANK);
  const errand = { tile: tiles[0], to: [goal.cells.indexOf(tiles[0])], blankTo: blankCell(goal), avoid: finished };
  const done = [...finished].map((cell) => goal.cells[cell]);
  return { technique: "final-turn", tiles, ...run("round", puzzle, errand), finished: done };
}

function run(kind: "home" | "round", { board }: Puzzle, errand: Errand): Pick<Step, "moves" | "parts"> {
  const moves = routeOf(board, errand);
  if (!moves) throw new Error(`Tile ${errand.tile} has no way home`);
  return { moves, parts: partsLeft(board, [{ kind, tile: errand.tile, moves }]) };
}

function joined(first: Step, second: Step): Step {
  const parts = [...first.parts, ...second.parts];
  const tiles = [...first.tiles, ...second.tiles];
  return { ...second, tiles, parts, moves: movesOf(parts), finished: first.finished };
}
