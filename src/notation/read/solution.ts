import { BLANK, type Board, type Puzzle } from "../../puzzle/board.js";
import { CONVENTIONS, type Convention, otherConvention, play, reversed, translate } from "../../puzzle/moves.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { typedMoveAt } from "../playback.js";
import { readBoardList } from "./board-list.js";
import { goalCalled } from "./labels.js";
import { hasLink, type Replay, readLink } from "./link.js";
import { readMoves, type TypedMoves } from "./moves.js";
import { type InputProblem, MAX_MOVES_TEXT } from "./problems.js";
import { readGoal, readPuzzle, type TypedPuzzle } from "./puzzle.js";
import { WIDTH_BY_HEIGHT } from "./size.js";
import { plainText } from "./text.js";

/* A puzzle and the moves that are said to solve it: a board and moves, a replay link, or moves and a size. */

export type TypedSolution = Partial<TypedPuzzle> & { readonly moves?: string };

export interface Solution extends Pick<Replay, "moves" | "times"> {
  readonly puzzle: Puzzle;
  /** No board was given: the start is what undoing the moves leaves. */
  readonly isUndone?: boolean;
}

type Read<Value> = Result<Value, InputProblem>;
type Directions = TypedMoves & { kind: "directions" };

const NO_MOVES: Directions = { kind: "directions", directions: [], steps: [] };

/** A link may stand for the board, the moves, or both. */
export function readSolution(typed: TypedSolution): Read<Solution> {
  const board = typed.board?.trim() ? typed.board : undefined;
  const { moves = board && hasLink(board) ? board : undefined } = typed;
  if (moves === undefined) return fail({ code: "no-moves" });
  if (board === undefined && !hasLink(moves)) return undone(moves, typed);
  const puzzle = readPuzzle({ ...typed, board: board ?? moves });
  return puzzle.ok ? solutionOf(puzzle.value, moves) : puzzle;
}

/** For a puzzle that is read already. */
export function solutionOf(puzzle: Puzzle, text: string): Read<Solution> {
  if (hasLink(text)) {
    const replay = readLink(text);
    return replay.ok ? ok({ puzzle, moves: replay.value.moves, times: replay.value.times }) : replay;
  }
  const moves = readMovesOn(puzzle.board, text);
  return moves.ok ? ok({ puzzle, moves: moves.value }) : moves;
}

/** As `readMovesOrNone`, or a list of boards. */
export function readMovesOn(board: Board, text: string): Read<TypedMoves> {
  const moves = readMovesOrNone(text);
  if (text.length > MAX_MOVES_TEXT || (moves.ok && moves.value.kind === "directions")) return moves;
  const list = readBoardList(text, board);
  if (!list || !moves.ok || moves.value.kind !== "tiles") return list ?? moves;
  // The numbers are tiles to slide, unless the blank is among them or they make board after board.
  const hasBlank = moves.value.tiles.some((tile) => tile === BLANK || tile === board.cells.length);
  return hasBlank || (list.ok && list.value.boards.length > 1) ? list : moves;
}

/** No moves at all are the right answer to a solved board. */
export function readMovesOrNone(text: string): Read<TypedMoves> {
  const typed = readMoves(text);
  return !typed.ok && typed.problem.code === "no-moves" ? ok(NO_MOVES) : typed;
}

/** Out of a corner only one convention has a legal step back. Elsewhere both may fit, and then one must be named. */
function undone(text: string, { goal: goalText, size, conventions = {} }: TypedSolution): Read<Solution> {
  const plain = text.length > MAX_MOVES_TEXT ? text : plainText(text);
  const [written] = new RegExp(`^\\W{0,9}${WIDTH_BY_HEIGHT.source}`, "i").exec(plain) ?? [""];
  const moves = readMoves(plain.slice(written.length));
  if (!moves.ok) return moves;
  if (moves.value.kind !== "directions") return fail({ code: "solution-needs-board" });
  const stated = size?.trim() || WIDTH_BY_HEIGHT.exec(written)?.[0];
  if (!stated && goalCalled(goalText?.trim() || "standard")) return fail({ code: "solution-size" });
  const goal = readGoal({ goal: goalText, size: stated });
  if (!goal.ok) return goal;

  const { directions, steps, convention: named } = moves.value;
  const back = (convention: Convention): ReturnType<typeof play> =>
    play(goal.value, reversed(directions.map((direction) => translate(direction, convention))));
  const starts = { blank: back("blank"), tile: back("tile") };
  const bound = named ?? conventions.given;
  if (!bound && starts.blank.ok && starts.tile.ok)
    return fail({ code: "solution-two-starts", starts: { blank: starts.blank.value, tile: starts.tile.value } });
  const reach = (convention: Convention): number => {
    const start = starts[convention];
    return start.ok ? Infinity : start.problem.at;
  };
  const convention = bound ?? CONVENTIONS.reduce((best, next) => (reach(next) > reach(best) ? next : best));
  const start = starts[convention];
  if (start.ok) {
    const puzzle = { board: start.value, goal: goal.value };
    return ok({ puzzle, moves: { kind: "directions", directions, steps, convention }, isUndone: true });
  }
  const { at, text: typed } = typedMoveAt(moves.value, directions.length + 1 - start.problem.at);
  const fitsOtherWay = starts[otherConvention(convention)].ok;
  return fail({ code: "solution-misfit", size: goal.value, at, typed, convention, fitsOtherWay });
}
