import type { MessagePort } from "node:worker_threads";
import { analyse } from "../analyse.js";
import { Budget } from "../budget.js";
import { solve } from "../strategy.js";
import { readTables, writeTables } from "../tables/cache.js";
import type { Layout } from "../tables/layout.js";
import { buildTables, type Tables } from "../tables/tables.js";
import { compare, trace } from "../trace.js";

interface TablesRequest {
  readonly layout: Layout;
  readonly path: string;
  /** Gets the share that is done, while the tables are being built. */
  readonly progress: MessagePort;
}

export interface LoadedTables {
  readonly tables: Tables;
  readonly built: boolean;
  readonly warnings: readonly ("cache-damaged" | "cache-unwritable")[];
}

async function loadTables({ layout, path, progress }: TablesRequest): Promise<LoadedTables> {
  const cached = await readTables(path, layout);
  if (typeof cached !== "string") return { tables: cached, built: false, warnings: [] };
  const tables = buildTables(layout, (done) => progress.postMessage(done));
  const damaged = cached === "damaged" ? (["cache-damaged"] as const) : [];
  const unwritable = (await writeTables(path, tables)) ? [] : (["cache-unwritable"] as const);
  return { tables, built: true, warnings: [...damaged, ...unwritable] };
}

/** Each takes its request, then the tables and the budget if it has use for them. */
const functions = { solve, analyse, trace, compare, loadTables };

export type TaskName = keyof typeof functions;
export type RequestOf<Name extends TaskName> = Parameters<(typeof functions)[Name]>[0];
export type AnswerOf<Name extends TaskName> = Awaited<ReturnType<(typeof functions)[Name]>>;

export interface Task<Name extends TaskName> {
  readonly name: Name;
  readonly request: RequestOf<Name>;
  readonly tables?: Tables;
  readonly seconds?: number;
}

/** A fault in a task comes back as a value, which tells it from the death of the worker. */
export type Reply<Name extends TaskName> = { readonly answer: AnswerOf<Name> } | { readonly fault: unknown };

const tasks: {
  [Name in TaskName]: (
    request: RequestOf<Name>,
    tables: Tables | undefined,
    budget: Budget,
  ) => AnswerOf<Name> | Promise<AnswerOf<Name>>;
} = functions;

/** A worker's entry point. Nothing that it imports may load canvas, which crashes when two threads have it. */
export default async function perform<Name extends TaskName>({
  name,
  request,
  tables,
  seconds = Infinity,
}: Task<Name>): Promise<Reply<Name>> {
  try {
    return { answer: await tasks[name](request, tables, Budget.of({ seconds })) };
  } catch (fault) {
    return { fault };
  }
}
