// The shape of the blank's route, which pictures and the web board both draw. It must load nothing of Node's.
import { type Board, blankCell } from "../../../puzzle/board.js";
import { type Move, neighbour, opposite } from "../../../puzzle/moves.js";

/** Where the route crosses a side of a cell. `lane` is the way from that side's middle, as a share of its length. */
export interface Gate {
  readonly side: Move;
  readonly lane: number;
  /** A line that crosses itself cannot be followed, so it is solid only until it would, and dotted from there on. */
  readonly isSolid: boolean;
}

/** One visit to a cell. The first has no way in, and the last no way out. */
export interface Leg {
  readonly cell: number;
  readonly entry?: Gate;
  readonly exit?: Gate;
}

/** Crossings of the same side get lanes of their own, so that a route that circles can still be followed. */
export function legsOf(board: Board, route: readonly Move[]): Leg[] {
  const cells = [blankCell(board)];
  for (const move of route) {
    const next = neighbour(board, cells[cells.length - 1], move);
    if (next === undefined) break;
    cells.push(next);
  }
  const crossings = new Map<string, number[]>();
  for (let at = 0; at < cells.length - 1; at++) {
    const side = String([cells[at], cells[at + 1]].sort());
    crossings.set(side, [...(crossings.get(side) ?? []), at]);
  }
  const solid = solidMoves(cells);
  const lanes: number[] = [];
  for (const moves of crossings.values()) {
    // The first crossing has the middle, and later ones lie to either side of it by turns.
    const spacing = Math.min(0.2, 0.7 / moves.length);
    for (const [place, at] of moves.entries()) lanes[at] = Math.ceil(place / 2) * (place % 2 ? spacing : -spacing);
  }
  const gate = (side: Move, at: number): Gate => ({ side, lane: lanes[at], isSolid: at < solid });
  return cells.map((cell, at) => ({
    cell,
    entry: at > 0 ? gate(opposite(route[at - 1]), at - 1) : undefined,
    exit: at < lanes.length ? gate(route[at], at) : undefined,
  }));
}

/** The line may come back to the side of a cell that it has been in, but not by turning straight round. */
function solidMoves(cells: readonly number[]): number {
  const again = cells.findIndex((cell, at) => cells.indexOf(cell) < at);
  if (again < 0) return cells.length - 1;
  return cells[again] === cells[again - 2] ? again - 1 : again;
}

const OUTWARD = { U: { x: 0, y: -1 }, D: { x: 0, y: 1 }, L: { x: -1, y: 0 }, R: { x: 1, y: 0 } } as const;

/** From the top left of its cell, in cells, and `depth` inside it. */
export function placeOfGate({ side, lane }: Gate, depth = 0): { x: number; y: number } {
  const along = (outward: number): number => 0.5 + (outward === 0 ? lane : outward * (0.5 - depth));
  return { x: along(OUTWARD[side].x), y: along(OUTWARD[side].y) };
}
