import { type Board, blankCell, type Puzzle, sameBoard } from "../puzzle/board.js";
import { type GoalName, nameOfGoal } from "../puzzle/goals.js";
import { after, type Convention, type Move, movesForTile, otherConvention, play, translate } from "../puzzle/moves.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { TypedMoves, TypedStep } from "./read/moves.js";
import type { PathProblem } from "./read/problems.js";
import { formatBoard } from "./write.js";

export interface Path {
  /** The blank's moves. */
  readonly moves: Move[];
  readonly end: Board;
}

/** If a move is illegal, `moves` and `end` stop just before it. */
export interface Playback extends Path {
  readonly written: Written;
  readonly legal: boolean;
  readonly solves: boolean;
  /** Single slides; or, if a move is illegal, the moves as typed. */
  readonly length: number;
  /** Counted from 1, with a count standing for that many moves. The `problem` counts them as typed. */
  readonly firstBadMove: number | null;
  readonly problem?: PathProblem;
  /** The one that the moves were judged by. */
  readonly convention: Convention;
  /** No convention was given, and the moves solve the board, or go further, in the one not preferred. */
  readonly switched: boolean;
  /** If they were switched for going further: the typed move at which they fail in the one preferred. */
  readonly preferredFailsAt?: number;
  /** What the numbers beside directions were taken for, where they could be either. */
  readonly numbers?: "counts" | "tiles";
  /** A convention was given, and the moves solve the board only in the other. */
  readonly solvesOtherWay: boolean;
  /** The moves miss the goal that was asked for, and reach another that has a name. */
  readonly otherGoal?: OtherGoal;
}

/** The moves as they were written, so that a verdict can name one. */
export type Written = { readonly kind: TypedMoves["kind"]; readonly steps: readonly TypedStep[] };

/** Move number `at` as typed. Of its `slides`, `earlier` come before the one in question. */
export type TypedMove = TypedStep & { readonly at: number; readonly earlier: number };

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
  readonly written: Written;
  readonly typedLength: number;
  readonly problem?: PathProblem;
  /** The one that its directions are in, if it has any. */
  readonly convention?: Convention;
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

/** Judges moves as a solution. Unless a convention binds, the one in which they solve or go further is taken. */
export function playBack(puzzle: Puzzle, typed: TypedMoves, conventions: Conventions): Playback {
  const { given, preferred = "blank" } = conventions;
  const named = typed.kind === "directions" ? typed.convention : undefined;
  const tried = named ?? given ?? preferred;
  const first = playBackIn(puzzle, typed, tried);
  if (first.solves) return first;
  const other = named ? first : playBackIn(puzzle, typed, otherConvention(tried));
  if (other.solves) return given ? { ...first, solvesOtherWay: true } : { ...other, switched: true };
  const isFurther = !given && first.problem?.code !== "move-two-readings" && reachOf(other) > reachOf(first);
  const chosen = isFurther ? { ...other, switched: true, preferredFailsAt: reachOf(first) } : first;
  const otherGoal = goalReachedBy(first) ?? goalReachedBy(other);
  return otherGoal ? { ...chosen, otherGoal } : chosen;
}

/** The typed move that holds single slide number `slide`. Both count from 1. */
export function typedMoveAt({ steps }: Written, slide: number): TypedMove {
  let [index, earlier] = [0, slide - 1];
  while (earlier >= steps[index].slides) earlier -= steps[index++].slides;
  return { ...steps[index], at: index + 1, earlier };
}

function reachOf({ problem }: { readonly problem?: PathProblem }): number {
  return problem?.at ?? Infinity;
}

function goalReachedBy({ legal, end, convention }: Playback): OtherGoal | undefined {
  const name = legal ? nameOfGoal(end) : undefined;
  return name && { name, convention };
}

function playBackIn({ board, goal }: Puzzle, typed: TypedMoves, convention: Convention): Playback {
  const { typedLength, ...path } = walk(board, typed, convention, goal);
  const { problem, moves, written } = path;
  const legal = problem === undefined;
  const mayBeEither = new Set(readingsOf(typed).map(({ kind }) => kind)).size > 1;
  return {
    ...path,
    legal,
    solves: legal && sameBoard(path.end, goal),
    length: legal ? moves.length : typedLength,
    firstBadMove: problem?.code === "move-off-board" ? moves.length + 1 : (problem?.at ?? null),
    convention: path.convention ?? convention,
    switched: false,
    solvesOtherWay: false,
    ...(mayBeEither && { numbers: written.kind === "tiles" ? "tiles" : "counts" }),
  };
}

function readingsOf(typed: TypedMoves): TypedMoves[] {
  return [typed, ...(typed.rivals ?? [])];
}

/** The board chooses among the readings: the one that solves it, or the one that is legal, or the one that goes furthest. */
function walk(board: Board, typed: TypedMoves, convention: Convention, goal?: Board): Walk {
  const walks = readingsOf(typed).map((reading) => walkAs(board, reading, convention));
  const [legal, ...others] = walks.filter(({ problem }) => !problem);
  // Someone who names where tiles go has not meant the blank's way in `7 up`.
  const isLikely = (next: Walk): boolean => convention === "blank" || next.convention !== "blank";
  if (!legal) return walks.reduce((best, next) => (isLikely(next) && reachOf(next) > reachOf(best) ? next : best));
  const solving = goal && [legal, ...others].find(({ end }) => sameBoard(end, goal));
  if (solving || others.every(({ end }) => sameBoard(end, legal.end))) return solving ?? legal;
  return unplayed(board, walks[0].typedLength, { code: "move-two-readings", at: 1 });
}

function walkAs(board: Board, typed: TypedMoves, convention: Convention): Walk {
  if (typed.kind === "directions") return walkDirections(board, typed, typed.convention ?? convention);
  if (typed.kind === "boards") return walkBoards(board, typed.boards);
  // Where no tile has two digits, `856` can only be three tiles. Elsewhere `12` is one, and `121` is unclear.
  if (!typed.joined || board.cells.length <= 10) return walkTiles(board, typed);
  if (typed.tiles.length === 2) return walkTiles(board, { ...typed, tiles: [Number(typed.tiles.join(""))] });
  return unplayed(board, typed.tiles.length, { code: "move-tiles-joined", at: 1 });
}

function unplayed(board: Board, typedLength: number, problem: PathProblem): Walk {
  return { moves: [], end: board, written: { kind: "tiles", steps: [] }, typedLength, problem };
}

function walkDirections(board: Board, typed: TypedMoves & { kind: "directions" }, convention: Convention): Walk {
  const { kind, directions, steps } = typed;
  const movesIn = (named: Convention): Move[] => directions.map((direction) => translate(direction, named));
  const moves = movesIn(convention);
  const played = play(board, moves);
  const whole = { written: { kind, steps }, typedLength: moves.length, convention };
  if (played.ok) return { ...whole, moves, end: played.value };
  const { at: slide, board: end } = played.problem;
  const { at, text, slides, earlier: room } = typedMoveAt(whole.written, slide);
  const problem: PathProblem = {
    code: "move-off-board",
    at,
    move: directions[slide - 1],
    typed: text,
    ...(slides > 1 && { count: { slides, room } }),
    convention,
    board: end,
    legalOtherWay: !typed.convention && play(board, movesIn(otherConvention(convention))).ok,
  };
  return { ...whole, moves: moves.slice(0, slide - 1), end, problem };
}

function walkTiles(board: Board, { tiles, ways }: TypedMoves & { kind: "tiles" }): Walk {
  const texts = ways?.texts ?? tiles.map(String);
  const walked = walkSteps(board, "tiles", texts, (position, index) => {
    const [at, tile] = [index + 1, tiles[index]];
    const slide = movesForTile(position, tile);
    if (!slide.ok) {
      return slide.problem.code === "no-such-tile"
        ? fail({ code: "move-no-such-tile", at, tile, highest: slide.problem.highest })
        : fail({ code: "move-tile-stuck", at, tile, board: position });
    }
    if (!ways) return slide;
    const { directions, convention } = ways;
    const way = translate(slide.value[0], convention);
    return directions[index] === way
      ? slide
      : fail({ code: "move-wrong-way", at, tile, way, typed: texts[index], convention });
  });
  return { ...walked, convention: ways?.convention };
}

/** The list may begin with the start itself. The tile that moved is the one that stood where the blank is next. */
function walkBoards(board: Board, listed: readonly Board[]): Walk {
  const boards = sameBoard(listed[0], board) ? listed.slice(1) : listed;
  return walkSteps(board, "boards", boards.map(formatBoard), (position, index) => {
    const next = boards[index];
    const slide = movesForTile(position, position.cells[blankCell(next)]);
    return slide.ok && sameBoard(after(position, slide.value), next)
      ? slide
      : fail({ code: "move-no-slide", at: index + 1, board: position, next });
  });
}

/** For moves whose slides depend on the position that each is made in. */
function walkSteps(
  board: Board,
  kind: Written["kind"],
  texts: readonly string[],
  slidesAt: (position: Board, index: number) => Result<Move[], PathProblem>,
): Walk {
  const moves: Move[] = [];
  const steps: TypedStep[] = [];
  const walked = { moves, written: { kind, steps }, typedLength: texts.length };
  let end = board;
  for (const [index, text] of texts.entries()) {
    const slides = slidesAt(end, index);
    if (!slides.ok) return { ...walked, end, problem: slides.problem };
    moves.push(...slides.value);
    steps.push({ text, slides: slides.value.length });
    end = after(end, slides.value);
  }
  return { ...walked, end };
}
