import { availableParallelism } from "node:os";
import envPaths from "env-paths";
import { type Board, blankCell, type Puzzle } from "../puzzle/board.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { Analysis } from "../puzzle/review.js";
import { FairQueue } from "../runtime/fair-queue.js";
import type { Semaphore } from "../runtime/semaphore.js";
import { analyse } from "./analyse.js";
import { count } from "./count.js";
import { lowerBound } from "./heuristics.js";
import { type Following, Scheduler } from "./pool/scheduler.js";
import { type TableEvents, TableStore } from "./pool/table-store.js";
import type { AnswerOf, RequestOf, TaskName } from "./pool/tasks.js";
import type { Search } from "./pool/thread.js";
import { Workers } from "./pool/workers.js";
import type { Comparing, HeuristicScore, SearchRequest, SearchRun } from "./search/compare.js";
import { usesHeuristic } from "./search/rules.js";
import type { Recording, RecordRequest } from "./search/trace.js";
import { hasPatterns, isSmall } from "./sizes.js";
import { answerWithoutSearch, isQuick, needsTables, search } from "./strategy.js";
import { layoutOf } from "./tables/layout.js";
import type { Tables } from "./tables/tables.js";
import type { AnalyseRequest, Count, CountRequest, Outcome, PoolProblem, SolveRequest } from "./types.js";

export interface SolverOptions extends TableEvents {
  /** Where pattern tables are kept. The default is the system's cache folder. */
  cacheDir?: string;
  /** The default leaves one core to the main thread, and uses at most four. */
  workers?: number;
  /** How many jobs may wait, beyond one for each worker. */
  maxQueue?: number;
  /** Makes the pool one that players share: its searches split their time, and borrow their memory from this. */
  memory?: Semaphore;
  /**
   * Counting, analysing and multi-tile moves on a small board take milliseconds, but tens of them on cold code.
   * With this they leave the calling thread too, for one where they wait for no long search.
   */
  sparesCaller?: boolean;
}

export interface Job extends Following {
  /** Each owner has one job in the pool at a time. */
  owner?: string;
  /** Only while tables that this job waits for are being built. */
  onTables?(done: number): void;
}

type Timed = Puzzle & { readonly seconds: number };

const QUEUE_PER_WORKER = 32;
/** Places past that, which long searches cannot take. */
const PLACES_FOR_SHORT = 16;
/** Without tables, a proof is quick only this near the goal. */
const SHORT_DISTANCE = 40;
/** A small board's path of up to this many moves takes milliseconds to analyse. */
const QUICK_ANALYSIS_MOVES = 200;

/** Answers at once what is quick, and gives the rest to worker threads, which never keep an idle process alive. */
export class Solver {
  private readonly workers = new Workers();
  private readonly scheduler: Scheduler;
  private readonly aside: Scheduler | undefined;
  private readonly tables: TableStore;
  private readonly capacity: number;
  private readonly jobs: FairQueue;

  constructor(options: SolverOptions = {}) {
    const count = Math.max(1, options.workers ?? Math.min(4, availableParallelism() - 1));
    this.capacity = count + (options.maxQueue ?? count * QUEUE_PER_WORKER);
    this.jobs = new FairQueue({ atOnce: Infinity, inAll: this.capacity + PLACES_FOR_SHORT, perOwner: 1 });
    this.scheduler = new Scheduler(this.workers, count, options.memory);
    this.aside = options.sparesCaller ? new Scheduler(this.workers, 1) : undefined;
    const folder = options.cacheDir ?? envPaths("slidewise", { suffix: "" }).cache;
    this.tables = new TableStore(this.workers, folder, options, options.memory);
  }

  /** Jobs in the pool. One that waits for tables is waiting. */
  get load(): { running: number; waiting: number } {
    const { running } = this.scheduler;
    return { running, waiting: this.jobs.size - running };
  }

  async solve(request: SolveRequest, job?: Job): Promise<Result<Outcome, PoolProblem>> {
    job?.signal?.throwIfAborted();
    const answer = answerWithoutSearch(request);
    if (answer) return ok(answer);
    const { algorithm, heuristic, metric, variant } = request;
    const posted = { algorithm, heuristic, metric, variant, ...essentials(request) };
    if (!isQuick(request)) return this.submit("solve", posted, needsTables(request), job);
    return (metric === "multi" && this.setAside("solve", posted, job)) || ok(search(request));
  }

  async count(request: CountRequest, job?: Job): Promise<Result<Count, PoolProblem>> {
    job?.signal?.throwIfAborted();
    const { board, metric, length } = request;
    if (length === 0) return ok(count(request));
    const posted = { ...essentials(request), metric, length };
    if (isSmall(board)) return this.setAside("count", posted, job) ?? ok(count(request));
    return this.submit("count", posted, metric !== "multi", job);
  }

  async analyse(request: AnalyseRequest, job?: Job): Promise<Result<Analysis, PoolProblem>> {
    job?.signal?.throwIfAborted();
    const { board, moves } = request;
    const posted = { ...essentials(request), moves };
    if (!isSmall(board) || moves.length > QUICK_ANALYSIS_MOVES) return this.submit("analyse", posted, true, job);
    return this.setAside("analyse", posted, job) ?? ok(analyse(request));
  }

  /** Records the first `steps` steps of a search, which then runs on to its end or its budget. */
  record(request: RecordRequest, job?: Job): Promise<Result<Recording, PoolProblem>> {
    const { search, heuristic, variant, steps } = request;
    const wantsTables = heuristic === "patterns" && usesHeuristic(search);
    return this.submit("recordSearch", { ...essentials(request), search, heuristic, variant, steps }, wantsTables, job);
  }

  /** Several searches of one board, within one budget. */
  compareSearches(request: Comparing, job?: Job): Promise<Result<SearchRun[], PoolProblem>> {
    const { searches, heuristic, variant } = request;
    const wantsTables = heuristic === "patterns" && searches.some(usesHeuristic);
    return this.submit("compareSearches", { ...essentials(request), searches, heuristic, variant }, wantsTables, job);
  }

  /** One search with every heuristic that the board's size has, within one budget. */
  compareHeuristics(request: SearchRequest, job?: Job): Promise<Result<HeuristicScore[], PoolProblem>> {
    const { search, heuristic, variant } = request;
    return this.submit("compareHeuristics", { ...essentials(request), search, heuristic, variant }, true, job);
  }

  /** Loads or builds the tables that this goal will need, if any. A failure is left for the first search to meet. */
  async prepare(goal: Board): Promise<void> {
    await this.tablesFor(goal).catch(() => {});
  }

  /** Gives back the 20 MB that each idle thread holds. The next search starts a new one. */
  endIdleThreads(): Promise<void> {
    return this.workers.endIdle();
  }

  /** Unfinished jobs, and later ones that need the pool, end with `solver-died`. */
  close(): Promise<void> {
    return this.workers.close();
  }

  /** Undefined if quick work is for the calling thread. */
  private setAside<Name extends TaskName>(
    name: Name,
    request: Search<Name>["request"],
    job: Job = {},
  ): Promise<Result<AnswerOf<Name>, PoolProblem>> | undefined {
    return this.aside?.run({ name, request }, true, job);
  }

  private async submit<Name extends TaskName>(
    name: Name,
    request: RequestOf<Name> & Timed,
    wantsTables: boolean,
    job: Job = {},
  ): Promise<Result<AnswerOf<Name>, PoolProblem>> {
    const { owner, signal } = job;
    signal?.throwIfAborted();
    const mayBeShort = hasPatterns(request.goal) || lowerBound(request) <= SHORT_DISTANCE;
    if (owner !== undefined && this.jobs.has(owner)) return fail({ code: "solver-busy" });
    const run = async (): Promise<Result<AnswerOf<Name>, PoolProblem>> => {
      // Tables go on loading after a cancellation, for the next to ask.
      const tables = wantsTables ? await unlessAborted(this.tablesFor(request.goal, job), signal) : ok(undefined);
      return tables.ok ? this.scheduler.run({ name, request, tables: tables.value }, mayBeShort, job) : tables;
    };
    const hasPlace = mayBeShort || this.jobs.size < this.capacity;
    return (hasPlace && this.jobs.join(owner, run)) || fail({ code: "solver-full" });
  }

  /** A small board's tables are quicker to build on the spot than to load. */
  private async tablesFor(goal: Board, job?: Job): Promise<Result<Tables | undefined, PoolProblem>> {
    if (isSmall(goal) || !hasPatterns(goal)) return ok(undefined);
    return this.tables.get(layoutOf(goal, blankCell(goal)), (done) => job?.signal?.aborted || job?.onTables?.(done));
  }
}

/** A caller's object may carry more than its type says, and not all of that can be posted to a thread. */
function essentials({ board, goal, seconds }: Timed): Timed {
  return { board, goal, seconds };
}

function unlessAborted<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort, { once: true });
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
