import { setImmediate as nextLoop } from "node:timers/promises";

let lastTurn: Promise<void> = Promise.resolve();

/**
 * Await this before each stage of work on the calling thread, which then has a round of the event loop to itself.
 * A thousand quick calls, made at once or one after another, would otherwise hold the loop like one slow call.
 */
export function ownTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => nextLoop());
  return lastTurn;
}
