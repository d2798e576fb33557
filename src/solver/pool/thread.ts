import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parentPort } from "node:worker_threads";
import { Budget, onlyNews, type Progress } from "../budget.js";
import { type BranchPiece, Explorer } from "../idastar/idastar.js";
import { Resolver, type StretchPiece } from "../inexact/shortener.js";
import { readTables, writeTables } from "../tables/cache.js";
import type { Layout } from "../tables/layout.js";
import { buildTables, type Tables } from "../tables/tables.js";
import { type Call, Desk, Leader } from "./crew.js";
import { type AnswerOf, type RequestOf, TASKS, type TaskName } from "./tasks.js";

// What runs on a worker thread. Nothing that it imports may load canvas, which crashes when two threads have it.

export interface Search<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly request: RequestOf<Name> & { readonly seconds: number };
  readonly tables?: Tables;
}

/** What a thread may spend on its part in a search. */
export interface Means {
  readonly bytes: number;
  /** One number in shared memory, which the main thread may lower at any time. */
  readonly allowedMs: Float32Array;
}

interface SearchOrder extends Search, Means {
  readonly wantsProgress: boolean;
  /** The most helpers that it may call. */
  readonly helpers: number;
}

interface HelpOrder extends Means {
  readonly desk: SharedArrayBuffer;
  readonly helper: number;
  readonly tables?: Tables;
}

interface TablesOrder {
  readonly layout: Layout;
  readonly path: string;
}

type Tell<News> = (news: News) => void;

/** Less than this is not worth a collection. */
const NOTABLE_GARBAGE_BYTES = 8 * 2 ** 20;

const tasks: {
  [Name in TaskName]: (request: RequestOf<Name>, tables: Tables | undefined, budget: Budget) => AnswerOf<Name>;
} = TASKS;

function run<Name extends TaskName>({ name, request, tables }: Search<Name>, budget: Budget): AnswerOf<Name> {
  return tasks[name](request, tables, budget);
}

function search(order: SearchOrder, tell: Tell<Progress | Call>): unknown {
  const { request, bytes, allowedMs, wantsProgress, helpers } = order;
  const onProgress = wantsProgress ? onlyNews(tell) : undefined;
  const crew = helpers > 0 ? new Leader(helpers, tell) : undefined;
  return run(order, Budget.of({ seconds: request.seconds, bytes, allowedMs: () => allowedMs[0], onProgress, crew }));
}

function help({ desk, helper, tables, bytes, allowedMs }: HelpOrder): void {
  const budget = Budget.of({ seconds: Infinity, bytes, allowedMs: () => allowedMs[0] });
  const resolver = new Resolver();
  const perform = (piece: BranchPiece | StretchPiece): unknown =>
    piece.kind === "stretch"
      ? resolver.resolve(piece, budget)
      : new Explorer(piece.start, piece.heuristic, tables).explore(piece, budget);
  new Desk(desk).serve(helper, perform, budget);
}

let collect: (() => void) | undefined;

/** An idle thread never collects, so it would go on holding memory that has been lent to someone else. */
function collectGarbage(): void {
  if (!collect) setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc");
  collect?.();
}

async function build({ layout, path }: TablesOrder, tell: Tell<number>): Promise<{ tables: Tables; saved: boolean }> {
  const tables = buildTables(layout, tell);
  return { tables, saved: await writeTables(path, tables) };
}

const CHORES = { search, help, build, read: ({ layout, path }: TablesOrder) => readTables(path, layout) };

export type Chore = keyof typeof CHORES;
export type OrderOf<Kind extends Chore> = Parameters<(typeof CHORES)[Kind]>[0];
export type NewsOf<Kind extends Chore> = { search: Progress | Call; help: never; build: number; read: never }[Kind];
export type ValueOf<Kind extends Chore> = Awaited<ReturnType<(typeof CHORES)[Kind]>>;

export interface Message<Kind extends Chore> {
  readonly chore: Kind;
  readonly order: OrderOf<Kind>;
}

/** A fault comes back as a value, which tells it from the death of the thread. */
export type Reply<Kind extends Chore> = { readonly value: ValueOf<Kind> } | { readonly fault: unknown };

const chores: {
  [Kind in Chore]: (order: OrderOf<Kind>, tell: Tell<NewsOf<Kind>>) => ValueOf<Kind> | Promise<ValueOf<Kind>>;
} = CHORES;

async function perform<Kind extends Chore>({ chore, order }: Message<Kind>): Promise<Reply<Kind>> {
  try {
    const value = await chores[chore](order, (news) => parentPort?.postMessage({ news }));
    const isBorrowed = "bytes" in order && order.bytes < Infinity;
    if (isBorrowed && process.memoryUsage().arrayBuffers > NOTABLE_GARBAGE_BYTES) collectGarbage();
    return { value };
  } catch (fault) {
    return { fault };
  }
}

parentPort?.on("message", async (message: Message<Chore>) => parentPort?.postMessage(await perform(message)));
