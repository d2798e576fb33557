import { type Board, type Puzzle, sameBoard } from "../puzzle/board.js";
import { after, type Convention, type Move, movesForTile, otherConvention, play, translate } from "../puzzle/moves.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { PathProblem, TypedMoves } from "./read/index.js";

export interface Path {
  /** The blank's moves. */
  readonly moves: Move[];
  readonly end: Board;
}

/** If a move is illegal, `moves` and `end` stop just before it. */
export interface Playback extends Path {
  readonly legal: boolean;
  readonly solves: boolean;
  /** Single slides; or, if a move is illegal, the moves as typed. */
  readonly length: number;
  /** Counted from 1. */
  readonly firstBadMove: number | null;
  readonly problem?: PathProblem;
  /** The one that the moves were judged by. */
  readonly convention: Convention;
  /** No convention was given, and the moves solve the board only in the one not preferred. */
  readonly switched: boolean;
  /** A convention was given, and the moves solve the board only in the other. */
  readonly solvesOtherWay: boolean;
}

interface Walk extends Path {
  readonly typedLength: number;
  readonly problem?: PathProblem;
}

/** Plays all of the typed moves, or names the first bad one. */
export function followMoves(board: Board, typed: TypedMoves, convention: Convention): Result<Path, PathProblem> {
  const { moves, end, problem } = walk(board, typed, convention);
  return problem ? fail(problem) : ok({ moves, end });
}

/**
 * `given` is a convention named for this request. Without it, `preferred` is tried first, and moves that solve the
 * board only the other way round are accepted.
 */
export function playBack(
  puzzle: Puzzle,
  typed: TypedMoves,
  { given, preferred = "blank" }: { given?: Convention; preferred?: Convention },
): Playback {
  if (typed.kind === "directions" && typed.convention) return playBackIn(puzzle, typed, typed.convention);
  const first = playBackIn(puzzle, typed, given ?? preferred);
  if (first.solves || typed.kind === "tiles") return first;
  const other = playBackIn(puzzle, typed, otherConvention(first.convention));
  if (!other.solves) return first;
  return given ? { ...first, solvesOtherWay: true } : { ...other, switched: true };
}

function playBackIn({ board, goal }: Puzzle, typed: TypedMoves, convention: Convention): Playback {
  const { typedLength, ...path } = walk(board, typed, convention);
  const legal = path.problem === undefined;
  return {
    ...path,
    legal,
    solves: legal && sameBoard(path.end, goal),
    length: legal ? path.moves.length : typedLength,
    firstBadMove: path.problem?.at ?? null,
    convention,
    switched: false,
    solvesOtherWay: false,
  };
}

function walk(board: Board, typed: TypedMoves, convention: Convention): Walk {
  if (typed.kind === "directions")
    return walkDirections(board, typed.directions, typed.convention ?? convention, !typed.convention);
  // Where no tile has two digits, `856` can only be three tiles. Elsewhere `12` is one, and `121` is unclear.
  if (!typed.joined || board.cells.length <= 10) return walkTiles(board, typed.tiles);
  if (typed.tiles.length === 2) return walkTiles(board, [Number(typed.tiles.join(""))]);
  return { moves: [], end: board, typedLength: typed.tiles.length, problem: { code: "move-tiles-joined", at: 1 } };
}

function walkDirections(board: Board, directions: readonly Move[], convention: Convention, mayBeOther: boolean): Walk {
  const movesIn = (named: Convention): Move[] => directions.map((direction) => translate(direction, named));
  const moves = movesIn(convention);
  const played = play(board, moves);
  if (played.ok) return { moves, end: played.value, typedLength: moves.length };
  const { at, board: end } = played.problem;
  const legalOtherWay = mayBeOther && play(board, movesIn(otherConvention(convention))).ok;
  return {
    moves: moves.slice(0, at - 1),
    end,
    typedLength: moves.length,
    problem: { code: "move-off-board", at, move: directions[at - 1], convention, board: end, legalOtherWay },
  };
}

function walkTiles(board: Board, tiles: readonly number[]): Walk {
  const moves: Move[] = [];
  let end = board;
  for (const [index, tile] of tiles.entries()) {
    const slide = movesForTile(end, tile);
    if (!slide.ok) {
      const problem: PathProblem =
        slide.problem.code === "no-such-tile"
          ? { code: "move-no-such-tile", at: index + 1, tile, highest: slide.problem.highest }
          : { code: "move-tile-stuck", at: index + 1, tile, board: end };
      return { moves, end, typedLength: tiles.length, problem };
    }
    moves.push(...slide.value);
    end = after(end, slide.value);
  }
  return { moves, end, typedLength: tiles.length };
}
