import {
  BLANK,
  type Board,
  blankCell,
  cellCount,
  manhattanDistance,
  type Puzzle,
  placesOf,
  sameBoard,
  sameSize,
  withCells,
} from "./board.js";
import { after, legalMoves, MOVES, type Move, neighbour, opposite, reversed } from "./moves.js";
import { mirrored, transposed } from "./symmetry.js";

/*
 * Whether a game followed an answer about some other board.
 *
 * All solutions end alike, so a shared ending proves nothing. What does is a long run of the answer's moves, from the
 * same positions, that begins near where the answer begins. The limits come from chance: a 3x3 has 181,440 positions,
 * so if ten questions are to mark an honest player less than once in 1,000 games, only about 18 of those positions
 * may count against any one game. Larger boards have so many that any long run will do. Part of that allowance goes to
 * the boards beside the player's position when they asked, which is how one who is stuck late in a game would ask.
 */

/** Legal moves that we gave for a puzzle. */
export interface Told extends Puzzle {
  readonly moves: readonly Move[];
}

/** How near an answer's board was to a ranked game: within reach of it, or beside its position. Least first. */
export const NEARNESS = ["far", "near", "beside"] as const;
export type Nearness = (typeof NEARNESS)[number];

/** A board that is played for a rank, and a length that none of its solutions is under. */
export interface Contested extends Puzzle {
  readonly shortest: number;
}

/** A run must be this share of the shortest solution, and at least this long. */
const SHARE = 2 / 3;
export const LEAST_RUN = 4;
/** The moves that a player may have made alone, added to those of the answer that they skipped. */
const SLACK = 3;
/** The same for an answer in disguise, of which none may be skipped: each disguise is one more chance of a false mark. */
const DISGUISED_SLACK = 2;
/** A board this few moves from where the player's game stands is beside it. */
const BESIDE = 2;
/** From this many cells on, a run of this length is no accident, in any disguise. */
const LARGE = { cells: 12, run: 16 };
/** Nobody plans further ahead than this without moving, and the search for it stays quick. */
const MOST_REACH = 12;

/** One way to read an answer as moves in a game, with a key for each move. */
export interface Reading {
  readonly keys: readonly number[];
  readonly isDisguised: boolean;
}

export function readingsOf(told: Told, goal: Board): Reading[] {
  return versionsOf(told, goal).map(({ board, moves, isDisguised }) => ({ keys: stepKeys(board, moves), isDisguised }));
}

/** For one game, a test of answers: it gives how many of an answer's moves the game followed, or 0 if it did not. */
export function followedIn(
  contested: Contested,
  moves: readonly Move[],
): (answer: readonly Reading[], wasBeside?: boolean) => number {
  const played = new Set(stepKeys(contested.board, moves));
  return (answer, wasBeside = false) => {
    const runs = answer.flatMap((reading) =>
      runsIn(reading.keys, played).filter(
        (run) => isTelling(run, reading.isDisguised, contested) || (wasBeside && isMostOf(run, reading)),
      ),
    );
    return Math.max(0, ...runs.map(({ length }) => length));
  };
}

/** Whether an answer about `asked` could be followed from the contested board. It needs no answer, and betrays none. */
export function isWithinReach(asked: Puzzle, { board, goal, shortest }: Contested): boolean {
  const reach = Math.min(MOST_REACH, Math.max(SLACK, Math.floor(shortest * (1 - SHARE))));
  const isLarge = cellCount(board) >= LARGE.cells;
  return versionsOf({ ...asked, moves: [] }, goal).some((version) =>
    isWithin(version.isDisguised && !isLarge ? DISGUISED_SLACK : reach, board, version.board),
  );
}

/** Whether `asked` is, with no disguise, a move or two from where a game stands. */
export function isBeside(asked: Puzzle, { board, goal }: Puzzle): boolean {
  return versionsOf({ ...asked, moves: [] }, goal).some(
    (version) => !version.isDisguised && isWithin(BESIDE, board, version.board),
  );
}

/** Moves of an answer in a row that the game has too, after `skipped` others. A detour does not break a run. */
interface Run {
  readonly skipped: number;
  readonly length: number;
}

function runsIn(keys: readonly number[], played: ReadonlySet<number>): Run[] {
  const runs: Run[] = [];
  for (let skipped = 0, at = 0; at <= keys.length; at++) {
    if (played.has(keys[at])) continue;
    if (at - skipped >= LEAST_RUN) runs.push({ skipped, length: at - skipped });
    skipped = at + 1;
  }
  return runs;
}

function isTelling({ skipped, length }: Run, isDisguised: boolean, { board, shortest }: Contested): boolean {
  if (cellCount(board) >= LARGE.cells && length >= Math.max(LARGE.run, 2 * skipped)) return true;
  if (length < shortest * SHARE) return false;
  const alone = Math.max(0, shortest - length);
  return isDisguised ? skipped === 0 && alone <= DISGUISED_SLACK : skipped === 0 || skipped + alone <= SLACK;
}

/** Of an answer that was beside the game, however little of that game was left. */
function isMostOf({ skipped, length }: Run, { keys, isDisguised }: Reading): boolean {
  return !isDisguised && skipped <= BESIDE && length >= (keys.length - skipped) * SHARE;
}

interface Version extends Told {
  /** It had to be turned, or both renamed and played backwards. */
  readonly isDisguised: boolean;
}

/** Each way to read an answer as moves in a game with this goal: as it stands or with its tiles renamed, either way. */
function versionsOf(told: Told, goal: Board): Version[] {
  if (cellCount(told.board) !== cellCount(goal)) return [];
  const backwards = { board: told.goal, goal: told.board, moves: reversed(told.moves) };
  const literal = sameSize(told.board, goal) ? [backwards, ...(sameBoard(told.goal, goal) ? [] : [told])] : [];
  const renamed = [...turningsOf(told), ...turningsOf(backwards)]
    .filter((turned) => sameSize(turned.goal, goal) && blankCell(turned.goal) === blankCell(goal))
    .map((turned) => ({ ...renamedFor(turned, goal), isDisguised: turned !== told }));
  return [...literal.map((version) => ({ ...version, isDisguised: false })), ...renamed];
}

const MIRRORED = { U: "U", D: "D", L: "R", R: "L" } as const;
const TRANSPOSED = { U: "L", D: "R", L: "U", R: "D" } as const;

/** Mirroring and transposing by turns passes through all eight ways to lay a frame down. The first is `told` itself. */
function turningsOf(told: Told): Told[] {
  const found = [told];
  while (found.length < 8) {
    const { board, goal, moves } = found[found.length - 1];
    const [turn, names] = found.length % 2 ? [mirrored, MIRRORED] : [transposed, TRANSPOSED];
    found.push({ board: turn(board), goal: turn(goal), moves: moves.map((move) => names[move]) });
  }
  return found;
}

function renamedFor({ board, goal: own, moves }: Told, goal: Board): Told {
  const homes = placesOf(own);
  const cells = board.cells.map((tile) => goal.cells[homes[tile]]);
  return { board: withCells(board, cells), goal, moves };
}

/** A number for each move and the position that it is made from. It is a hash, but no run is made of collisions. */
export function stepKeys(board: Board, moves: readonly Move[]): number[] {
  const cells = [...board.cells];
  let blank = blankCell(board);
  let hash = cells.reduce((sum, tile, cell) => (tile === BLANK ? sum : sum ^ placeKey(tile, cell)), 0);
  return moves.map((move) => {
    const key = hash ^ MOVES.indexOf(move);
    const from = neighbour(board, blank, move) ?? blank;
    hash ^= placeKey(cells[from], from) ^ placeKey(cells[from], blank);
    cells[blank] = cells[from];
    blank = from;
    return key;
  });
}

/** The two low bits are left for the move. */
function placeKey(tile: number, cell: number): number {
  const mixed = Math.imul(tile * 128 + cell, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (again ^ (again >>> 13)) << 2;
}

/** Depth first, given up wherever the tiles are further from their places than the moves that are left. */
function isWithin(moves: number, board: Board, target: Board, back?: Move): boolean {
  const distance = manhattanDistance(board, target);
  if (distance === 0 || distance > moves) return distance === 0;
  return legalMoves(board).some(
    (move) => move !== back && isWithin(moves - 1, after(board, [move]), target, opposite(move)),
  );
}
