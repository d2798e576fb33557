import { type Board, blankCell } from "../board.js";
import { MOVES, type Move, neighbour } from "../moves.js";

/** The one thing that the method ever does: take a tile somewhere, and leave some cells alone. */
export interface Errand {
  readonly tile: number;
  /** Any of these cells will do. */
  readonly to: readonly number[];
  /** Where the blank has to end, if that matters. */
  readonly blankTo?: number;
  readonly avoid: ReadonlySet<number>;
}

/**
 * The fewest moves that run the errand, or undefined if the tile is trapped.
 * Only the tile and the blank matter, so this breadth-first search has at most 100 × 100 states.
 */
export function routeOf(board: Board, { tile, to, blankTo, avoid }: Errand): Move[] | undefined {
  const count = board.cells.length;
  const start: Visit = { tile: board.cells.indexOf(tile), blank: blankCell(board) };
  const seen = new Uint8Array(count * count);
  const queue = [start];
  for (const visit of queue) {
    if (to.includes(visit.tile) && visit.blank === (blankTo ?? visit.blank)) return movesTo(visit);
    for (const move of MOVES) {
      const blank = neighbour(board, visit.blank, move);
      if (blank === undefined) continue;
      const cell = blank === visit.tile ? visit.blank : visit.tile;
      if (seen[cell * count + blank] || avoid.has(blank)) continue;
      seen[cell * count + blank] = 1;
      queue.push({ tile: cell, blank, from: { visit, move } });
    }
  }
  return undefined;
}

/** The cells of the tile and the blank, and how they got there. */
interface Visit {
  readonly tile: number;
  readonly blank: number;
  readonly from?: { readonly visit: Visit; readonly move: Move };
}

function movesTo(end: Visit): Move[] {
  const moves: Move[] = [];
  for (let step = end.from; step; step = step.visit.from) moves.push(step.move);
  return moves.reverse();
}
