import { setImmediate as nextLoop } from "node:timers/promises";
import pLimit from "p-limit";

/** All who share one `timeSlices` get this much of each round of the event loop, however many they are. */
const SLICE_MS = 8;

/** Gives a function to await before each few milliseconds of work. Its callers go on in order of asking. */
export function timeSlices(): () => Promise<void> {
  const oneAtATime = pLimit(1);
  let sliceStart = -Infinity;
  return () =>
    oneAtATime(async () => {
      // A tick comes after all pending promises, so by then the caller before has done its work.
      await new Promise(process.nextTick);
      if (Math.abs(performance.now() - sliceStart) < SLICE_MS) return;
      await nextLoop();
      sliceStart = performance.now();
    });
}

/** For long work that has to stay on the main thread: painting, SQLite, and the library's quick calls. */
export const yieldThread = timeSlices();
