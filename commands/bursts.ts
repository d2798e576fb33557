import { LRUCache } from "lru-cache";

/**
 * A button names what it will slide, which is true only of the position that it was drawn for. The exception is a burst
 * of presses on one message: there the player is ahead of the picture. Memory is enough for this, since all the presses
 * on one message come to one process, and a burst that is forgotten only has its next press redraw the board.
 */
export class Bursts {
  /** Presses on the message alone have taken its game from the one version to the other. */
  private readonly runs = new LRUCache<string, { since: number; until: number }>({ max: 10_000 });

  versionMeant(message: string, shown: number): number {
    const run = this.runs.get(message);
    return run && shown >= run.since && shown <= run.until ? run.until : shown;
  }

  note(message: string, from: number, until: number): void {
    const run = this.runs.get(message);
    this.runs.set(message, { since: run?.until === from ? run.since : from, until });
  }
}
