import { isMainThread } from "node:worker_threads";

// Imported for this check, ahead of `canvas`, which aborts the whole process if a worker is ended while it draws.
if (!isMainThread) {
  throw new Error(
    "slidewise/pictures works on the main thread only. Draw there, or in a child process; a worker can import slidewise.",
  );
}
