import { availableParallelism } from "node:os";
import envPaths from "env-paths";
import { type Board, blankCell, type Puzzle } from "../puzzle/board.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { Analysis } from "../puzzle/review.js";
import { analyse } from "./analyse.js";
import type { Progress } from "./budget.js";
import { type TableEvents, TableStore } from "./pool/table-store.js";
import type { AnswerOf, RequestOf, TaskName } from "./pool/tasks.js";
import { Workers } from "./pool/workers.js";
import { hasPatterns, isSmall } from "./sizes.js";
import { answerWithoutSearch, heuristicOf, isQuick, search, unsupported } from "./strategy.js";
import { layoutOf } from "./tables/layout.js";
import type { Tables } from "./tables/tables.js";
import type {
  AnalyseRequest,
  CompareRequest,
  HeuristicScore,
  Outcome,
  PoolProblem,
  SolveRequest,
  Trace,
  TraceRequest,
  Unsupported,
} from "./types.js";

export interface SolverOptions extends TableEvents {
  /** Where pattern tables are kept. The default is the system's cache folder. */
  cacheDir?: string;
  /** The default leaves one core to the main thread, and uses at most four. */
  workers?: number;
  /** How many jobs may wait, beyond one for each worker. */
  maxQueue?: number;
}

export interface Job {
  /** Stops the search at once and frees its worker. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** When the proven bound rises or a shorter solution is found. */
  onProgress?(progress: Progress): void;
  /** Each owner has one job in the pool at a time. */
  owner?: string;
  /** Only while tables that this job waits for are being built. */
  onTables?(done: number): void;
}

const QUEUE_PER_WORKER = 8;
/** A small board's path of up to this many moves takes milliseconds to analyse. */
const QUICK_ANALYSIS_MOVES = 200;

/** Answers at once what is quick, and gives the rest to worker threads, which never keep an idle process alive. */
export class Solver {
  private readonly workers: Workers;
  private readonly tables: TableStore;
  private readonly capacity: number;
  private readonly owners = new Set<string>();
  private jobs = 0;
  private searching = 0;
  private readonly workerCount: number;

  constructor(options: SolverOptions = {}) {
    this.workerCount = Math.max(1, options.workers ?? Math.min(4, availableParallelism() - 1));
    this.capacity = this.workerCount + (options.maxQueue ?? this.workerCount * QUEUE_PER_WORKER);
    this.workers = new Workers(this.workerCount);
    const folder = options.cacheDir ?? envPaths("slidewise", { suffix: "" }).cache;
    this.tables = new TableStore(this.workers, folder, options);
  }

  /** Jobs in the pool. One that waits for tables is waiting. */
  get load(): { running: number; waiting: number } {
    const running = Math.min(this.searching, this.workers.running);
    return { running, waiting: this.jobs - running };
  }

  async solve(request: SolveRequest, job?: Job): Promise<Result<Outcome, PoolProblem>> {
    const answer = answerWithoutSearch(request);
    if (answer) return ok(answer);
    if (isQuick(request)) return ok(search(request));
    const { algorithm, heuristic } = request;
    return this.submit(
      "solve",
      { ...essentials(request), algorithm, heuristic },
      heuristicOf(request) === "patterns",
      job,
    );
  }

  async analyse(request: AnalyseRequest, job?: Job): Promise<Result<Analysis, PoolProblem>> {
    const { board, moves } = request;
    if (isSmall(board) && moves.length <= QUICK_ANALYSIS_MOVES) return ok(analyse(request));
    return this.submit("analyse", { ...essentials(request), moves }, true, job);
  }

  /** For a solvable board. Records the first `steps` steps of A*, then runs on to the end or the budget. */
  async trace(request: TraceRequest, job?: Job): Promise<Result<Trace | Unsupported, PoolProblem>> {
    const refusal = unsupported({ ...request, algorithm: "astar" });
    if (refusal) return ok(refusal);
    const { heuristic, steps } = request;
    return this.submit("trace", { ...essentials(request), heuristic, steps }, heuristic === "patterns", job);
  }

  /** For a solvable board. A* with every heuristic that its size supports, within one budget. */
  compare(request: CompareRequest, job?: Job): Promise<Result<HeuristicScore[], PoolProblem>> {
    return this.submit("compare", essentials(request), true, job);
  }

  /** Loads or builds the tables that this goal will need, if any. A failure is left for the first search to meet. */
  async prepare(goal: Board): Promise<void> {
    await this.tablesFor(goal).catch(() => {});
  }

  /** Unfinished jobs, and later ones that need the pool, end with `solver-died`. */
  close(): Promise<void> {
    return this.workers.close();
  }

  private async submit<Name extends Exclude<TaskName, "loadTables">>(
    name: Name,
    request: RequestOf<Name> & Puzzle & { readonly seconds: number },
    wantsTables: boolean,
    job: Job = {},
  ): Promise<Result<AnswerOf<Name>, PoolProblem>> {
    const { owner } = job;
    if (owner !== undefined && this.owners.has(owner)) return fail({ code: "solver-busy" });
    if (this.jobs >= this.capacity) return fail({ code: "solver-full" });
    if (owner !== undefined) this.owners.add(owner);
    this.jobs++;
    try {
      const tables = wantsTables ? await this.tablesFor(request.goal, job) : ok(undefined);
      if (!tables.ok) return tables;
      this.searching++;
      return await this.workers
        .run({ name, request, tables: tables.value, seconds: request.seconds })
        .finally(() => this.searching--);
    } finally {
      this.jobs--;
      if (owner !== undefined) this.owners.delete(owner);
    }
  }

  /** A small board's tables are quicker to build on the spot than to load. */
  private async tablesFor(goal: Board, job?: Job): Promise<Result<Tables | undefined, PoolProblem>> {
    if (isSmall(goal) || !hasPatterns(goal)) return ok(undefined);
    return this.tables.get(layoutOf(goal, blankCell(goal)), (done) => job?.onTables?.(done));
  }
}

/** A caller's object may carry more than its type says, and not all of that can be posted to a thread. */
function essentials({ board, goal, seconds }: CompareRequest): CompareRequest {
  return { board, goal, seconds };
}
