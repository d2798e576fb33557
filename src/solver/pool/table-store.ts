import { ok, type Result } from "../../puzzle/result.js";
import { removeLeftovers } from "../../runtime/leftovers.js";
import { Semaphore } from "../../runtime/semaphore.js";
import { cachePath, DRAFT_NAME } from "../tables/cache.js";
import type { Layout } from "../tables/layout.js";
import type { Tables } from "../tables/tables.js";
import type { PoolProblem } from "../types.js";
import type { Workers } from "./workers.js";

export interface TableEvents {
  /** Only while tables are really being built. `done` runs from 0 to 1. */
  onTables?(progress: { name: string; done: number }): void;
  onWarning?(warning: { code: "cache-damaged" | "cache-unwritable"; path: string }): void;
}

type Listener = (done: number) => void;

interface Loading {
  readonly result: Promise<Result<Tables, PoolProblem>>;
  readonly listeners: Set<Listener>;
}

/** A build holds the tables, and three working copies of the largest. */
function buildingBytes({ size, groups }: Layout): number {
  return size + 3 * Math.max(...groups.map((group) => group.size));
}

/**
 * Loads or builds each set of tables once, and keeps it, at the cost of the shared memory. All goals together need only
 * thirteen sets. This work has threads of its own, so that it neither waits for searches nor holds them up.
 */
export class TableStore {
  private readonly workers: Workers;
  private readonly folder: string;
  private readonly events: TableEvents;
  private readonly memory: Semaphore;
  private readonly reader = new Semaphore(1);
  private readonly builder = new Semaphore(1);
  private readonly sets = new Map<string, Loading>();

  constructor(workers: Workers, folder: string, events: TableEvents, memory = new Semaphore(Infinity)) {
    this.workers = workers;
    this.folder = folder;
    this.events = events;
    this.memory = memory;
  }

  async get(layout: Layout, onProgress: Listener): Promise<Result<Tables, PoolProblem>> {
    const { result, listeners } = this.sets.get(layout.name) ?? this.begin(layout);
    listeners.add(onProgress);
    try {
      return await result;
    } finally {
      listeners.delete(onProgress);
    }
  }

  private begin(layout: Layout): Loading {
    const listeners = new Set<Listener>([(done) => this.events.onTables?.({ name: layout.name, done })]);
    const result = this.load(layout, (done) => {
      for (const listener of listeners) listener(done);
    });
    // After a failure, the next request tries again.
    const forget = (): boolean => this.sets.delete(layout.name);
    result.then((loaded) => loaded.ok || forget(), forget);
    this.sets.set(layout.name, { result, listeners });
    return { result, listeners };
  }

  private async load(layout: Layout, report: Listener): Promise<Result<Tables, PoolProblem>> {
    const path = cachePath(this.folder, layout);
    const [cached] = await Promise.all([
      this.reader.lend(1, () => this.workers.run("read", { layout, path })),
      removeLeftovers(this.folder, DRAFT_NAME),
    ]);
    if (!cached.ok) return cached;
    if (typeof cached.value !== "string") return this.keep(cached.value);
    if (cached.value === "damaged") this.events.onWarning?.({ code: "cache-damaged", path });
    return this.builder.lend(1, () => this.memory.lend(buildingBytes(layout), () => this.build(layout, path, report)));
  }

  private async build(layout: Layout, path: string, report: Listener): Promise<Result<Tables, PoolProblem>> {
    const built = await this.workers.run("build", { layout, path }, { onNews: report, last: true });
    if (!built.ok) return built;
    report(1);
    if (!built.value.saved) this.events.onWarning?.({ code: "cache-unwritable", path });
    return this.keep(built.value.tables);
  }

  private keep(tables: Tables): Result<Tables, never> {
    this.memory.shrink(tables.entries.buffer.byteLength);
    return ok(tables);
  }
}
