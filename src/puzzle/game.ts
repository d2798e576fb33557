import type { Board } from "./board.js";
import { after, type Move } from "./moves.js";

export interface Action {
  readonly kind: "move" | "undo" | "restart" | "hint" | "solution" | "quit";
  /** The slides that it made: an undo's count as moves too. */
  readonly moves: readonly Move[];
}

export interface LoggedAction extends Action {
  readonly at: number;
  /** Unique among all actions, so that a request delivered twice counts once. */
  readonly requestId: string;
}

export type Status = "playing" | "solved" | "quit";

/** Where a game stands. All of it derives from the start and the log. */
export interface GameState {
  readonly board: Board;
  readonly status: Status;
  /** The slides since the last restart, which lead from the start to `board`. */
  readonly path: readonly Move[];
  /** Those before a restart included. */
  readonly allMoves: number;
  /** How many actions have changed the position. Buttons use it to say which position they were drawn for. */
  readonly version: number;
  /** The move or undo that led to `board`. */
  readonly last?: Action;
  /** The command that an undo would take back. */
  readonly undoable?: readonly Move[];
  readonly helped: boolean;
  readonly restarted: boolean;
  readonly finishedAt?: number;
}

export function stateOf(start: Board, log: readonly LoggedAction[], isFinish: (board: Board) => boolean): GameState {
  const changes = log.filter(changesPosition);
  const attempt = lastAttempt(changes);
  const path = attempt.flatMap(({ moves }) => moves);
  const board = after(start, path);
  const solved = isFinish(board);
  return {
    board,
    status: solved ? "solved" : log.at(-1)?.kind === "quit" ? "quit" : "playing",
    path,
    allMoves: changes.reduce((sum, { moves }) => sum + moves.length, 0),
    version: changes.length,
    last: attempt.at(-1),
    undoable: commandsNotUndone(attempt).at(-1),
    helped: log.some(({ kind }) => kind === "hint" || kind === "solution"),
    restarted: attempt.length < changes.length,
    finishedAt: solved ? changes.at(-1)?.at : undefined,
  };
}

/** The position that the game had at an earlier version. */
export function positionAt(start: Board, log: readonly Action[], version: number): Board {
  const attempt = lastAttempt(log.filter(changesPosition).slice(0, version));
  return after(
    start,
    attempt.flatMap(({ moves }) => moves),
  );
}

export function changesPosition({ kind }: Action): boolean {
  return kind === "move" || kind === "undo" || kind === "restart";
}

function lastAttempt(changes: readonly Action[]): Action[] {
  return changes.slice(changes.findLastIndex(({ kind }) => kind === "restart") + 1);
}

function commandsNotUndone(attempt: readonly Action[]): (readonly Move[])[] {
  const commands: (readonly Move[])[] = [];
  for (const { kind, moves } of attempt) {
    if (kind === "move") commands.push(moves);
    else commands.pop();
  }
  return commands;
}
