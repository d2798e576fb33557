import { BLANK, type Puzzle, type Size } from "../board.js";
import { after, type Move, tileMovedBy } from "../moves.js";
import { movesOf, type PairKind, type Part } from "./parts.js";
import { type Errand, routeOf } from "./route.js";

/*
 * The last two tiles of a line cannot go in one after the other, so they go in together:
 *
 *     1 2 . 3      1 2 _ 3      1 2 3 4      Park 3 on 4's home. Bring 4 behind it.
 *     . . . .      . . . 4      . . . _      Take the blank to 3's home, and two moves turn both in.
 *
 * It works as well the other way round, with 4 parked on 3's home. If parking either tile shuts the other in the dead
 * end beside it, the other is first sent two cells away from the line.
 */

export interface Gap {
  /** Two cells side by side. */
  readonly cells: readonly number[];
  readonly inward: Move;
  readonly avoid: ReadonlySet<number>;
}

type Ingredient = Exclude<PairKind, "blank">;
type Recipe = readonly Ingredient[];

/** The first recipe that works is used, with whichever tile in front makes it shorter. */
const RECIPES: readonly Recipe[] = [
  ["park", "behind", "turn"],
  ["away", "park", "behind", "turn"],
  ["park", "away", "park", "behind", "turn"],
];

export function partsForPair(puzzle: Puzzle, gap: Gap): Part[] {
  const orders = [gap, reversedGap(gap)];
  const halfTurned = orders.map((order) => lastMoveOf(puzzle, order)).find(Boolean);
  return halfTurned ? [halfTurned] : byFirstRecipe(puzzle, orders);
}

/** The lessons park the first tile. The other way round is taken only where that tile is parked already. */
export function partsAsTaught(puzzle: Puzzle, gap: Gap): Part[] {
  const parts = partsForPair(puzzle, gap);
  return parts.some(({ kind }) => kind === "park" || kind === "away") ? byFirstRecipe(puzzle, [gap]) : parts;
}

function byFirstRecipe(puzzle: Puzzle, orders: readonly Gap[]): Part[] {
  for (const recipe of RECIPES) {
    const ways = orders.map((order) => follow(recipe, puzzle, order)).filter((parts) => parts !== undefined);
    if (ways.length > 0) return ways.reduce((best, way) => (movesOf(way).length < movesOf(best).length ? way : best));
  }
  throw new Error("No recipe brings the pair home");
}

function reversedGap(gap: Gap): Gap {
  return { ...gap, cells: gap.cells.toReversed() };
}

/** The front tile's home is the gap's first cell. Undefined if a tile gets trapped on the way. */
function follow(recipe: Recipe, { board: start, goal }: Puzzle, { cells, inward, avoid }: Gap): Part[] | undefined {
  const [near, far] = cells;
  const [front, back] = cells.map((cell) => goal.cells[cell]);
  const deeper = strideOf(goal, inward);
  const parts: Part[] = [];
  let board = start;
  for (const [index, kind] of recipe.entries()) {
    const alsoAvoid = (cell: number): Set<number> => new Set(avoid).add(cell);
    const errands: Record<Ingredient, () => Errand> = {
      away: () => ({ tile: back, to: [near + 2 * deeper, far + 2 * deeper], avoid }),
      park: () => ({
        tile: front,
        to: [far],
        avoid: recipe[index - 1] === "away" ? alsoAvoid(board.cells.indexOf(back)) : avoid,
      }),
      behind: () => ({ tile: back, to: [far + deeper], blankTo: near, avoid: alsoAvoid(far) }),
      turn: () => ({ tile: back, to: [far], avoid }),
    };
    const errand = errands[kind]();
    const moves = routeOf(board, errand);
    if (!moves) return undefined;
    const other = errand.tile === front ? back : front;
    if (moves.length > 0) parts.push({ kind, tile: errand.tile, other, inward, moves });
    board = after(board, moves);
  }
  return parts;
}

/** With the front tile home and the blank between the two, one move is left. */
function lastMoveOf({ board, goal }: Puzzle, { cells: [near, far], inward }: Gap): Part | undefined {
  const tile = goal.cells[far];
  const isHalfTurned = board.cells[near] === goal.cells[near] && board.cells[far] === BLANK;
  return isHalfTurned && tileMovedBy(board, inward) === tile ? { kind: "home", tile, moves: [inward] } : undefined;
}

/** What one step that way adds to a cell's number. */
function strideOf({ width }: Size, way: Move): number {
  return { U: -width, D: width, L: -1, R: 1 }[way];
}
