import { type Board, type Puzzle, sameBoard } from "../puzzle/board.js";
import { type GoalName, nameOfGoal } from "../puzzle/goals.js";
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
  /** The moves miss the goal that was asked for, and reach another that has a name. */
  readonly otherGoal?: OtherGoal;
}

export interface OtherGoal {
  readonly name: GoalName;
  /** The one in which the moves reach it. */
  readonly convention: Convention;
}

/** `given` is named for this request, and binds. Without it, `preferred` is tried first, and then the other. */
export interface Conventions {
  readonly given?: Convention;
  readonly preferred?: Convention;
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

/** The board that moves from the goal make. Out of a corner, only one convention has a legal first move. */
export function scrambled(goal: Board, typed: TypedMoves, conventions: Conventions = {}): Result<Puzzle, PathProblem> {
  const { given, preferred = "blank" } = conventions;
  const first = walk(goal, typed, given ?? preferred);
  const mayTurn = !given && first.problem?.code === "move-off-board" && first.problem.at === 1;
  const { end, problem } = mayTurn ? walk(goal, typed, otherConvention(preferred)) : first;
  return problem ? fail(problem) : ok({ board: end, goal });
}

/** Judges moves as a solution. Unless a convention binds, those that solve the board only in the other are accepted. */
export function playBack(puzzle: Puzzle, typed: TypedMoves, { given, preferred = "blank" }: Conventions): Playback {
  const named = typed.kind === "directions" ? typed.convention : undefined;
  const first = playBackIn(puzzle, typed, named ?? given ?? preferred);
  if (first.solves) return first;
  const other = named ? first : playBackIn(puzzle, typed, otherConvention(first.convention));
  if (other.solves) return given ? { ...first, solvesOtherWay: true } : { ...other, switched: true };
  const otherGoal = goalReachedBy(first) ?? goalReachedBy(other);
  return otherGoal ? { ...first, otherGoal } : first;
}

function goalReachedBy({ legal, end, convention }: Playback): OtherGoal | undefined {
  const name = legal ? nameOfGoal(end) : undefined;
  return name && { name, convention };
}

function playBackIn({ board, goal }: Puzzle, typed: TypedMoves, convention: Convention): Playback {
  const { typedLength, ...path } = walk(board, typed, convention, goal);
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

/** The board chooses among the readings: the one that solves it, or the one that is legal, or the one that goes furthest. */
function walk(board: Board, typed: TypedMoves, convention: Convention, goal?: Board): Walk {
  const walks = [typed, ...(typed.rivals ?? [])].map((reading) => walkAs(board, reading, convention));
  const [legal, ...others] = walks.filter(({ problem }) => !problem);
  if (!legal) return walks.reduce((furthest, next) => (next.moves.length > furthest.moves.length ? next : furthest));
  const solving = goal && [legal, ...others].find(({ end }) => sameBoard(end, goal));
  if (solving || others.every(({ end }) => sameBoard(end, legal.end))) return solving ?? legal;
  return { moves: [], end: board, typedLength: walks[0].typedLength, problem: { code: "move-two-readings", at: 1 } };
}

function walkAs(board: Board, typed: TypedMoves, convention: Convention): Walk {
  if (typed.kind === "directions")
    return walkDirections(board, typed.directions, typed.convention ?? convention, !typed.convention);
  // Where no tile has two digits, `856` can only be three tiles. Elsewhere `12` is one, and `121` is unclear.
  if (!typed.joined || board.cells.length <= 10) return walkTiles(board, typed.tiles, typed.ways);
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

function walkTiles(board: Board, tiles: readonly number[], ways?: readonly Move[]): Walk {
  const moves: Move[] = [];
  let end = board;
  const stopped = (problem: PathProblem): Walk => ({ moves, end, typedLength: tiles.length, problem });
  for (const [index, tile] of tiles.entries()) {
    const at = index + 1;
    const slide = movesForTile(end, tile);
    if (!slide.ok) {
      return slide.problem.code === "no-such-tile"
        ? stopped({ code: "move-no-such-tile", at, tile, highest: slide.problem.highest })
        : stopped({ code: "move-tile-stuck", at, tile, board: end });
    }
    const way = translate(slide.value[0], "tile");
    if (ways && ways[index] !== way) return stopped({ code: "move-wrong-way", at, tile, way });
    moves.push(...slide.value);
    end = after(end, slide.value);
  }
  return { moves, end, typedLength: tiles.length };
}
