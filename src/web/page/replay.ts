import type { Board } from "../../puzzle/board.js";
import { after, reversed } from "../../puzzle/moves.js";
import type { Replay } from "../protocol.js";

/** The start is shown for so long before the first move. */
const LEAD_MS = 600;
/** A longer pause is cut to this: nobody wants to watch a lunch break. */
const LONGEST_PAUSE_MS = 3_000;

/** Plays a finished game back at the player's own pace. */
export class Playback {
  board: Board;
  /** How many moves have been made. */
  done = 0;
  private frame: number | undefined;
  /** When each move is due, from the start of the playback. */
  private readonly due: number[] = [];

  constructor(
    readonly replay: Replay,
    private readonly changed: () => void,
  ) {
    this.board = replay.start;
    for (const [index, time] of replay.times.entries()) {
      this.due.push(
        index === 0 ? LEAD_MS : this.due[index - 1] + Math.min(time - replay.times[index - 1], LONGEST_PAUSE_MS),
      );
    }
  }

  get isPlaying(): boolean {
    return this.frame !== undefined;
  }

  /** By the player's own clock. */
  get elapsedMs(): number {
    return this.replay.times[this.done - 1] ?? 0;
  }

  play(): void {
    if (this.done === this.due.length) this.goTo(0);
    const began = performance.now() - (this.due[this.done - 1] ?? 0);
    const tick = (): void => {
      const before = this.done;
      while (this.due[this.done] <= performance.now() - began) this.goTo(this.done + 1);
      this.frame = this.done < this.due.length ? requestAnimationFrame(tick) : undefined;
      if (this.done !== before) this.changed();
    };
    tick();
    this.changed();
  }

  /** Stops there. */
  seek(done = this.done): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.goTo(Math.min(Math.max(done, 0), this.due.length));
    this.changed();
  }

  private goTo(done: number): void {
    const { moves } = this.replay;
    const way = done < this.done ? reversed(moves.slice(done, this.done)) : moves.slice(this.done, done);
    this.board = after(this.board, way);
    this.done = done;
  }
}
