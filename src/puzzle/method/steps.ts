import { BLANK, blankCell, columnOf, isSolvable, type Puzzle, rowOf, sameBoard } from "../board.js";
import { after, type Move } from "../moves.js";
import { cellsOf, type Layout, type Line, type LineName, layoutOf, layoutTowards, sidesOf } from "./layout.js";
import { movesOf, type Part, partsForPair } from "./pair.js";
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
  /** The tiles that are done before it, which it leaves alone. */
  readonly finished: readonly number[];
}

/** All of the steps from a solvable board to its goal. */
export function methodSteps({ board, goal }: Puzzle): Step[] {
  const steps: Step[] = [];
  for (let step = nextStep({ board, goal }); step; step = nextStep({ board, goal })) {
    steps.push(step);
    board = after(board, step.moves);
  }
  return steps;
}

/** What a person would do next on a solvable board, or undefined at the goal. It depends on the position alone. */
export function nextStep(puzzle: Puzzle): Step | undefined {
  const { board, goal } = puzzle;
  if (sameBoard(board, goal)) return undefined;
  if (!isSolvable(board, goal)) throw new RangeError("The method needs a solvable board");
  const layout = layoutOf(puzzle);
  // Where the blank's home is off the edge, luck can finish tiles beyond it, and the next position would then be read
  // as heading for another 2x2. Such a step gives way to one on another side, or else carries on until its work is safe.
  const isSafe = ({ moves, tiles }: Step): boolean => {
    const { finished } = layoutOf({ board: after(board, moves), goal });
    return [...layout.finished, ...tiles.map((tile) => goal.cells.indexOf(tile))].every((cell) => finished.has(cell));
  };
  for (const step of stepsIn(puzzle, layout)) if (isSafe(step)) return step;
  let [step] = stepsIn(puzzle, layout);
  while (!isSafe(step)) {
    const next = { board: after(board, step.moves), goal };
    const [onward] = stepsIn(next, layoutTowards(next, layout.last));
    step = joined(step, onward);
  }
  return step;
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
  const { board, goal } = puzzle;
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
  const avoid = new Set([...layout.finished, ...line.cells.filter((cell) => !open.includes(cell))]);
  const about = { line: { axis: line.axis, index: line.index }, finished: [...avoid].map((cell) => goal.cells[cell]) };

  if (open.length > 2) {
    const home = sideOf(open[0]) < 0 ? open[0] : open[open.length - 1];
    const tile = goal.cells[home];
    return { technique: "one-tile", tiles: [tile], ...run("home", puzzle, { tile, to: [home], avoid }), ...about };
  }
  const parts = partsForPair(puzzle, { cells: open, inward: line.inward, avoid });
  const [plain, stuck]: Technique[] =
    line.cells.length > 2 ? ["last-two", "stuck-in-corner"] : ["last-two-rows", "crossed-pair"];
  const technique = parts.some(({ kind }) => kind === "away") ? stuck : plain;
  return { technique, tiles: open.map((cell) => goal.cells[cell]), moves: movesOf(parts), parts, ...about };
}

/** A line without the tiles that are home at either end of it. */
export function openPart({ board, goal }: Puzzle, { cells }: Line): readonly number[] {
  const isAway = (cell: number): boolean => board.cells[cell] !== goal.cells[cell];
  return cells.some(isAway) ? cells.slice(cells.findIndex(isAway), cells.findLastIndex(isAway) + 1) : [];
}

/** Three tiles in a 2x2 can only go round, so when one of them and the blank are home, all are. */
export function finalTurn(puzzle: Puzzle, { last, finished }: Layout): Step {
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
  return { moves, parts: [{ kind, tile: errand.tile, moves }] };
}

function joined(first: Step, second: Step): Step {
  const parts = [...first.parts, ...second.parts];
  const tiles = [...first.tiles, ...second.tiles];
  return { ...second, tiles, parts, moves: movesOf(parts), finished: first.finished };
}
