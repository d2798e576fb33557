import { CONVENTIONS } from "../puzzle/moves.js";
import { yieldThread } from "../runtime/yield.js";
import { onlyNews, type Progress } from "../solver/budget.js";
import { type Job, Solver } from "../solver/solver.js";
import { requireChoices } from "./input.js";
import { requireKnownOptions } from "./option-names.js";
import type { SearchOptions } from "./options.js";

const DEFAULT_SECONDS = 5;

type Listener = (progress: Progress) => void;

/** One for each cache folder, so that calls share tables and threads. Idle threads let the process exit. */
const solvers = new Map<string | undefined, Solver>();

/** Runs a search for a caller of the library, on the terms that all of them share. */
export async function searching<Options extends SearchOptions, Answer>(
  options: Options,
  search: (solver: Solver, choices: Options & { readonly seconds: number }, job: Job) => Promise<Answer>,
): Promise<Answer> {
  requireKnownOptions(options);
  const { seconds = DEFAULT_SECONDS, cacheDir = process.env.CACHE_DIR || undefined, signal, onProgress } = options;
  if (!(Number.isFinite(seconds) && seconds > 0)) throw new RangeError("seconds must be a number above 0");
  requireChoices<SearchOptions>(options, { convention: CONVENTIONS });
  signal?.throwIfAborted();
  // The caller may change its object as soon as the call returns.
  const choices = { ...options, seconds };
  const failure = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
  const job = { signal: stop, onProgress: onProgress && newsFor(onProgress, stop, failure) };

  await yieldThread();
  stop.throwIfAborted();
  const answer = await search(solverFor(cacheDir), choices, job);
  // This also keeps the caller's signal from being collected, which `AbortSignal.any` does not.
  signal?.throwIfAborted();
  stop.throwIfAborted();
  return answer;
}

function solverFor(cacheDir: string | undefined): Solver {
  const solver = solvers.get(cacheDir) ?? new Solver({ cacheDir, maxQueue: Infinity, sparesCaller: true });
  solvers.set(cacheDir, solver);
  return solver;
}

/** One call may run several searches, whose reports repeat each other. A listener that throws ends the call. */
function newsFor(listener: Listener, stop: AbortSignal, failure: AbortController): Listener {
  return onlyNews((progress) => {
    try {
      if (!stop.aborted) listener(progress);
    } catch (error) {
      failure.abort(error);
    }
  });
}
