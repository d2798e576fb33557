import type { Board } from "./board.js";
import { after, type Move } from "./moves.js";

export type Help = "hint" | "solution";

export interface Action {
  readonly kind: "move" | "undo" | "restart" | "quit" | Help;
  /** The slides that it made: an undo's count as moves too. */
  readonly moves: readonly Move[];
  /** The milliseconds before each slide, by the player's own device; 0 if left off the end. They rank nobody. */
  readonly times?: readonly number[];
}

export interface LoggedAction extends Action {
  readonly at: number;
  /** Unique among all actions, so that a request delivered twice counts once. */
  readonly key: string;
}

export type Status = "playing" | "solved" | "quit";

/** Where a game stands. All of it derives from the start and the log, and it is all that the next action needs. */
export interface GameState {
  readonly board: Board;
  readonly status: Status;
  /** The slides since the last restart, which lead from the start to `board`. */
  readonly path: readonly Move[];
  /** Those before a restart included. */
  readonly allMoves: number;
  /** How many actions have changed the position. An intent names the one that it was made on. */
  readonly version: number;
  readonly logLength: number;
  /** The move or undo that led to `board`. */
  readonly last?: Action;
  /** The commands that undos would take back, each as a comma and its letters: `,U,LL`. */
  readonly undoStack: string;
  readonly helped: boolean;
  /** The help that was logged since the position last changed. */
  readonly helpHere?: Help;
  readonly restarted: boolean;
  /** True once any action has come with `times`. */
  readonly isTimed: boolean;
  readonly finishedAt?: number;
}

export function firstState(start: Board): GameState {
  const counts = { allMoves: 0, version: 0, logLength: 0 };
  const flags = { helped: false, restarted: false, isTimed: false };
  return { board: start, status: "playing", path: [], undoStack: "", ...counts, ...flags };
}

/** It leaves the finish to the game's mode. */
export function stateAfter(start: Board, state: GameState, { kind, moves, times }: Action): GameState {
  const logged = { ...state, logLength: state.logLength + 1 };
  if (kind === "quit") return { ...logged, status: "quit" };
  if (kind === "hint" || kind === "solution") return { ...logged, helped: true, helpHere: kind };
  const moved = { ...logged, version: state.version + 1, helpHere: undefined };
  if (kind === "restart") return { ...moved, board: start, path: [], last: undefined, undoStack: "", restarted: true };
  const { undoStack } = state;
  return {
    ...moved,
    board: after(state.board, moves),
    path: state.path.concat(moves),
    allMoves: state.allMoves + moves.length,
    last: { kind, moves },
    undoStack: kind === "move" ? `${undoStack},${moves.join("")}` : undoStack.slice(0, undoStack.lastIndexOf(",")),
    isTimed: state.isTimed || times !== undefined,
  };
}

/** The command that an undo would take back. */
export function undoable({ undoStack }: GameState): Move[] | undefined {
  return undoStack ? ([...undoStack.slice(undoStack.lastIndexOf(",") + 1)] as Move[]) : undefined;
}
