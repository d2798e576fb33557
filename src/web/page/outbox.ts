import { formatMoves, restoreMoves } from "../../notation/write.js";
import { type Board, sameBoard } from "../../puzzle/board.js";
import { after, type Move, play, reversed } from "../../puzzle/moves.js";
import { type Batch, type Command, MAX_BATCH_MOVES, MAX_GAP_MS, type Snapshot } from "../protocol.js";

/** The commands that the server has not confirmed, and the position that they follow. It outlives a reload. */
export interface Unsent {
  readonly version: number;
  readonly board: Board;
  readonly commands: readonly Command[];
}

function movesIn(commands: readonly Command[]): Move[] {
  return commands.flatMap(({ moves }) => restoreMoves(moves));
}

/**
 * The commands that still have to be sent, or undefined if the game has gone another way. An answer may have been lost,
 * so those that lead to the server's own version and position count as saved.
 */
function stillToSend({ version, board, commands }: Unsent, game: Snapshot): readonly Command[] | undefined {
  const saved = game.version - version;
  if (saved < 0 || saved > commands.length) return undefined;
  const reached = play(board, movesIn(commands.slice(0, saved)));
  return reached.ok && sameBoard(reached.value, game.board) ? commands.slice(saved) : undefined;
}

/** A game as the player sees it: the server's last snapshot, and then every command since, confirmed or not. */
export class Outbox {
  board: Board;
  moveCount: number;
  /** True if commands of the player's did not fit the snapshot, and were dropped. */
  readonly hasDropped: boolean;
  private readonly undoable: string[];
  private confirmed: { version: number; board: Board };
  private readonly commands: Command[] = [];
  /** How many of the commands are on their way. */
  private sent = 0;

  constructor(
    readonly game: Snapshot,
    private readonly serial: number,
    earlier?: Unsent,
  ) {
    this.board = game.board;
    this.moveCount = game.moveCount;
    this.undoable = [...game.undoable];
    this.confirmed = { version: game.version, board: game.board };
    const rest = earlier ? stillToSend(earlier, game) : [];
    this.hasDropped = !rest?.every(({ undo, moves, gap }) =>
      undo ? this.undo(gap) : this.slide(restoreMoves(moves), gap),
    );
  }

  get version(): number {
    return this.confirmed.version + this.commands.length;
  }

  get isOver(): boolean {
    const { status, aim, goal } = this.game;
    return status !== "playing" || aim.every((tile) => this.board.cells[goal.cells.indexOf(tile)] === tile);
  }

  get canUndo(): boolean {
    return this.undoable.length > 0 && !this.isOver;
  }

  get unsent(): Unsent | undefined {
    return this.commands.length > 0 ? { ...this.confirmed, commands: [...this.commands] } : undefined;
  }

  get unsentMoves(): number {
    return this.commands.reduce((sum, { moves }) => sum + moves.length, 0);
  }

  /** Gives the moves, if they could be made. */
  slide(moves: readonly Move[], gap: number): readonly Move[] | undefined {
    if (!this.add(moves, gap)) return undefined;
    this.undoable.push(formatMoves(moves));
    return moves;
  }

  undo(gap: number): readonly Move[] | undefined {
    const moves = reversed(restoreMoves(this.undoable.at(-1) ?? ""));
    if (!this.add(moves, gap, true)) return undefined;
    this.undoable.pop();
    return moves;
  }

  /** The next commands to send. No more moves are on their way at once than one batch holds. */
  takeBatch(): Batch | undefined {
    let room = MAX_BATCH_MOVES;
    const tooMany = this.commands.findIndex(({ moves }, index) => {
      room -= moves.length;
      return room < 0 && index > 0;
    });
    const commands = this.commands.slice(this.sent, tooMany < 0 ? undefined : tooMany);
    if (commands.length === 0) return undefined;
    const version = this.confirmed.version + this.sent;
    this.sent += commands.length;
    // The server knows what an undo takes back, and that may be a typed path of any length.
    const lean = commands.map((command) => (command.undo ? { ...command, moves: "" } : command));
    return { serial: this.serial, version, commands: lean };
  }

  confirm(version: number): void {
    const saved = this.commands.splice(0, version - this.confirmed.version);
    this.sent -= saved.length;
    this.confirmed = { version, board: after(this.confirmed.board, movesIn(saved)) };
  }

  private add(moves: readonly Move[], gap: number, undo?: true): boolean {
    const played = play(this.board, moves);
    if (this.isOver || moves.length === 0 || !played.ok) return false;
    this.board = played.value;
    this.moveCount += moves.length;
    this.commands.push({ moves: formatMoves(moves), undo, gap: Math.min(Math.round(gap), MAX_GAP_MS) });
    return true;
  }
}
