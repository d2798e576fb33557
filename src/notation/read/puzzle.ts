import {
  BLANK,
  type Board,
  isSolvable,
  manhattanDistance,
  type Puzzle,
  type Size,
  sameSize,
  swapCells,
} from "../../puzzle/board.js";
import { GOAL_NAMES, type GoalName, namedGoal } from "../../puzzle/goals.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { type Conventions, scrambled } from "../playback.js";
import type { Reading } from "./board.js";
import { type Entry, readEntry } from "./entry.js";
import { goalCalled } from "./labels.js";
import { hasLink, readLink } from "./link.js";
import { isScramble, readMoves } from "./moves.js";
import { type InputProblem, MAX_BOARD_TEXT, MAX_NESTING, type Subject } from "./problems.js";
import { type Texts, textsInJson } from "./record.js";
import { doubtIn } from "./remarks.js";
import { readSize, WIDTH_BY_HEIGHT } from "./size.js";
import { plainText, shownToken } from "./text.js";

/** `goal` and `size` are options given apart from the board's text, and overrule what that says. */
export interface TypedPuzzle extends Texts {
  /** Of two boards with no labels, the second is the goal. */
  readonly pairs?: boolean;
  /** For a board given as a scramble. */
  readonly conventions?: Conventions;
}

type Read<Value> = Result<Value, InputProblem>;

/** Board, goal and size together. The board may be a scramble or a replay link; the goal is a name or a board. Any parity passes. */
export function readPuzzle(typed: TypedPuzzle): Read<Puzzle> {
  const [text, goalText, sizeText] = [typed.board, given(typed.goal), given(typed.size)];
  if (hasLink(text)) {
    const replay = readLink(text);
    return replay.ok ? readPuzzle({ ...typed, board: replay.value.text }) : replay;
  }
  const isObject = text.length <= MAX_BOARD_TEXT && /^\s*\{\s*"/.test(text) && text.split("{").length <= MAX_NESTING;
  const record = isObject && textsInJson(text, goalText !== undefined);
  const remarks = record && [...(typed.remarks ?? []), ...(record.remarks ?? [])];
  if (record && remarks)
    return readPuzzle({ ...typed, ...record, remarks, goal: goalText ?? record.goal, size: sizeText ?? record.size });
  const size = sizeText === undefined ? ok(undefined) : readSize(sizeText);
  if (!size.ok) return size;
  const readAt = (shape?: Size, entry = readEntry(text, shape, typed.pairs)): [Read<Board>, Read<Board | GoalName>] => [
    about("board", entry.reading),
    goalIn(goalText ?? entry.goal, shape),
  ];
  const entry = readEntry(text, size.value, typed.pairs);
  const [board, goal] = readAt(size.value, entry);
  const puzzle = joined(board, goal);
  if (!board.ok && isScramble(text)) return unlessDoubted(readScramble(typed), typed, { remarks: commentsIn(text) });
  if (puzzle.ok || size.value) return unlessDoubted(puzzle, typed, entry);
  // A plain list of cells has no shape of its own, and takes the other's.
  const shapes = [board, goal].flatMap((read) => (read.ok && typeof read.value === "object" ? read.value : []));
  const fitted = shapes.map((shape) => joined(...readAt(shape)));
  return unlessDoubted(
    fitted.find((read) => read.ok || puzzle.problem.code === "ambiguous-size") ?? puzzle,
    typed,
    entry,
  );
}

/** The puzzle, if all that was left out of its texts is harmless. */
function unlessDoubted(read: Read<Puzzle>, typed: TypedPuzzle, entry: Partial<Entry>): Read<Puzzle> {
  const goal = given(typed.goal);
  const onGoal = goal && /\d/.test(goal) && /\p{L}/u.test(goal) ? readEntry(goal).remarks : [];
  const remarks = [entry.remarks, onGoal, typed.remarks].flatMap((some) => some ?? []);
  if (!read.ok || remarks.length === 0) return read;
  const count = read.value.board.cells.length;
  const problem = doubtIn(remarks, {
    ...read.value,
    hasGoal: goal !== undefined || entry.goal !== undefined || entry.role === "goal",
    isBlankGuessed: new RegExp(count < 10 ? `${count}` : `\\b${count}\\b`).test(entry.cells?.[0] ?? ""),
    convention: typed.conventions?.given ?? typed.conventions?.preferred ?? "blank",
  });
  return problem ? fail(problem) : read;
}

function commentsIn(scramble: string): string[] {
  return scramble.match(/(?:#(?!\d)|\/\/).*|^.*[:=]/gm) ?? [];
}

export function readBoard(text: string, size?: Size): Read<Board> {
  return about("board", readEntry(text, size).reading);
}

/** For a deal with no board: the goal at the given size, else the typed goal's own size, else 3x3. */
export function readGoal(typed: Omit<Texts, "board">): Read<Board> {
  const size = typed.size?.trim() ? readSize(typed.size) : ok(undefined);
  if (!size.ok) return size;
  const goal = goalIn(given(typed.goal), size.value);
  return goal.ok ? ok(goalAt(goal.value, size.value ?? { width: 3, height: 3 })) : goal;
}

/** Moves from the goal. They show no size, so one must come from elsewhere. */
function readScramble({ board, goal, size, conventions }: TypedPuzzle): Read<Puzzle> {
  const stated = given(size) ?? WIDTH_BY_HEIGHT.exec(plainText(board))?.[0];
  if (!stated && goalCalled(given(goal) ?? "standard")) return fail({ code: "scramble-size" });
  const [from, moves] = [readGoal({ goal, size: stated }), readMoves(plainText(board).replace(WIDTH_BY_HEIGHT, ""))];
  if (!from.ok) return from;
  return moves.ok ? scrambled(from.value, moves.value, conventions) : moves;
}

function joined(board: Read<Board>, named: Read<Board | GoalName>): Read<Puzzle> {
  if (!board.ok) return board;
  if (!named.ok) return named;
  const goal = goalAt(named.value, board.value);
  if (sameSize(board.value, goal)) return ok({ board: board.value, goal });
  return fail({ code: "goal-size", board: board.value, goal });
}

/** A goal's text is a name or a board, with or without a label. One found beside the board may be read already. */
function goalIn(typed: Entry["goal"] = "standard", size?: Size): Read<Board | GoalName> {
  if (typeof typed === "object") return about("goal", typed);
  const name = typed.length > MAX_BOARD_TEXT ? undefined : goalCalled(plainText(typed));
  if (name) return ok(name);
  const { reading, goal = typed } = readEntry(typed, size);
  if (reading.ok || reading.problem.code !== "no-board") return goalIn(typeof goal === "object" ? goal : reading);
  return goal === typed ? fail({ code: "unknown-goal", token: shownToken(typed) }) : goalIn(goal);
}

function goalAt(goal: Board | GoalName, size: Size): Board {
  return typeof goal === "string" ? namedGoal(goal, size) : goal;
}

function about(subject: Subject, reading: Reading): Read<Board> {
  return reading.ok ? reading : fail({ ...reading.problem, subject });
}

/** An option left empty is an option not given. */
function given(text?: string): string | undefined {
  return text?.trim() ? text : undefined;
}

/** Refuses by parity, with the ways out: a swap that mends the board, and the named goals that it does reach. */
export function requireSolvable(puzzle: Puzzle, movesReach?: GoalName): Result<Puzzle, InputProblem> {
  const { board, goal } = puzzle;
  if (isSolvable(board, goal)) return ok(puzzle);
  const reachable = GOAL_NAMES.filter((name) => isSolvable(board, namedGoal(name, board)));
  return fail({ code: "unsolvable", board, goal, swap: likeliestSwap(puzzle), reachable, movesReach });
}

/** Any two tiles would do. The pair that leaves the board nearest its goal is the likeliest slip of the hand. */
function likeliestSwap({ board, goal }: Puzzle): [number, number] {
  const cells = [...board.cells.keys()].filter((cell) => board.cells[cell] !== BLANK);
  const swaps = cells.flatMap((a, index) =>
    cells.slice(index + 1).map((b) => ({ a, b, distance: manhattanDistance(swapCells(board, a, b), goal) })),
  );
  const { a, b } = swaps.reduce((best, swap) => (swap.distance < best.distance ? swap : best));
  return [Math.min(board.cells[a], board.cells[b]), Math.max(board.cells[a], board.cells[b])];
}
