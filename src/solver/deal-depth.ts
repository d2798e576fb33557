import { type Board, cellCount, type Size, withCells } from "../puzzle/board.js";
import { after, legalMoves, type Move, opposite } from "../puzzle/moves.js";
import type { Random } from "../puzzle/scramble.js";
import type { Band } from "./deal.js";
import type { Distances, Stepwise } from "./distances.js";

/*
 * Boards at a known distance from the goal. Where there are few enough to list, they are drawn from the list, and
 * elsewhere a walk climbs to one. Both go only by the random numbers and by true distances, never by a clock or by
 * which solution a search finds. So a seed gives the same boards on every machine.
 */

export interface BoardAtDistance {
  readonly board: Board;
  readonly distance: number;
}

/** All the boards in a band of distances. */
export interface Pack {
  readonly count: number;
  at(place: number): BoardAtDistance;
}

/** How far a climb may slip below its highest point, which lets it leave a peak. */
const SLACK = 3;
/** After this many walks in a row that set no record, a climb begins again. */
const PATIENCE = 40;
const BOARDS_BETWEEN_PAUSES = 256;

export function packOf(distances: Distances, { min, max }: Band): Pack {
  const first = distances.countNearer(min);
  return { count: distances.countNearer(max + 1) - first, at: (place) => distances.at(first + place) };
}

/** For any size: a breadth-first search out to the band's end. It gives up at a distance that has over `most` boards. */
export function* packNear(goal: Board, { min, max }: Band, most: number): Stepwise<Pack | undefined> {
  const keyOf = (board: Board): string => String.fromCharCode(...board.cells);
  const boardOf = (key: string): Board =>
    withCells(
      goal,
      Array.from(key, (tile) => tile.charCodeAt(0)),
    );
  const found: [key: string, distance: number][] = [];
  let [nearer, layer] = [new Set<string>(), new Set([keyOf(goal)])];
  for (let distance = 0; ; distance++) {
    if (distance >= min) for (const key of layer) found.push([key, distance]);
    if (distance === max) break;
    // No two neighbours are equally far, so a neighbour that is not nearer is further.
    const further = new Set<string>();
    for (const [place, key] of [...layer].entries()) {
      if (place % BOARDS_BETWEEN_PAUSES === 0) yield layer.size / most;
      const board = boardOf(key);
      for (const move of legalMoves(board)) {
        const next = keyOf(after(board, [move]));
        if (!nearer.has(next)) further.add(next);
      }
      if (further.size > most) return undefined;
    }
    [nearer, layer] = [layer, further];
  }
  return { count: found.length, at: (place) => ({ board: boardOf(found[place][0]), distance: found[place][1] }) };
}

/** Draws each board of the pack once, all equally likely: a Fisher-Yates shuffle that stores only what it has moved. */
export function drawing(pack: Pack, random: Random): () => BoardAtDistance {
  const moved = new Map<number, number>();
  let left = pack.count;
  return () => {
    const place = random(left--);
    const drawn = moved.get(place) ?? place;
    moved.set(place, moved.get(left) ?? left);
    return pack.at(drawn);
  };
}

/** Past this, on a size too large to list, boards grow rare or their proofs slow. */
export function deepestClimb(size: Size): number {
  if (size.width === 4 && size.height === 4) return 66;
  if (cellCount(size) !== 12) return 40;
  return Math.min(size.width, size.height) === 2 ? 64 : 45;
}

/** A move changes the distance by one, so a walk as long as what is still missing cannot overshoot. */
export async function climb(
  goal: Board,
  depth: number,
  random: Random,
  distanceOf: (board: Board) => Promise<number>,
): Promise<Board> {
  for (;;) {
    let here: BoardAtDistance = { board: goal, distance: 0 };
    for (let record = 0, walks = 0; walks < PATIENCE; walks++) {
      const board = wander(here.board, depth - here.distance, random);
      const distance = await distanceOf(board);
      if (distance === depth) return board;
      if (distance >= record - SLACK) here = { board, distance };
      if (distance > record) [record, walks] = [distance, 0];
    }
  }
}

/** Random moves that never turn straight back. They favour no heuristic, so the boards are fair to all. */
function wander(start: Board, length: number, random: Random): Board {
  let board = start;
  for (let made = 0, back: Move | undefined; made < length; made++) {
    const choices = legalMoves(board).filter((move) => move !== back);
    const move: Move = choices[random(choices.length)];
    [board, back] = [after(board, [move]), opposite(move)];
  }
  return board;
}
