import { type Board, type Puzzle, withCells } from "../../puzzle/board.js";
import { after, MOVES, type Move } from "../../puzzle/moves.js";
import { Budget } from "../budget.js";
import { isSmall } from "../sizes.js";
import type { Tables } from "../tables/tables.js";
import type { Watcher } from "./best-first.js";
import { quickBound, type SearchRequest, type SearchRun, timedSearch } from "./compare.js";
import type { Node } from "./node.js";
import { unpackBoard } from "./packed-board.js";
import type { PriorityQueue } from "./queue.js";
import { type QueueSearchName, rulesOf, type Variant } from "./rules.js";

/** No search of a 3x3 board takes more steps, since no board is expanded twice. */
export const WHOLE_SMALL_SEARCH = 181_440;
/** How much of the queue's front each step keeps. */
const FRONT = 6;
/** What a recording takes besides its columns and its moves. */
const OBJECT_BYTES = 2048;

/**
 * What became of a successor. It is queued if its board is `new`, or in place of a waiting node to which it is a
 * `shorter` way. A `repeat` is dropped. Only a test on generation finds the `goal` among the successors.
 */
const FATES = ["absent", "new", "shorter", "repeat", "goal"] as const;
export type Fate = Exclude<(typeof FATES)[number], "absent">;

export interface RecordRequest extends SearchRequest {
  readonly search: QueueSearchName;
  /** How many steps to record. The search goes on past them, to its end or its budget. */
  readonly steps: number;
}

/**
 * A search as it ran, in 56 bytes a step. Step 1 takes the start from the queue. The start's id is 0, and a successor's
 * is 4 times the step that made it, plus its move's index in `MOVES`. `Trace` reads it.
 */
export interface Recording extends Puzzle {
  readonly search: QueueSearchName;
  readonly variant: Variant;
  /** The whole search, also past the steps that were recorded. */
  readonly run: SearchRun;
  /** How many were recorded. */
  readonly steps: number;
  readonly columns: Columns;
}

type Columns = ReturnType<typeof emptyColumns>;

function emptyColumns(steps: number) {
  const rows = steps + 1;
  return {
    // By step: the node that was taken, and then the queue that was left. The front's first is the next to be taken.
    low: new Int32Array(rows),
    high: new Int32Array(rows),
    g: new Int32Array(rows),
    queueSize: new Int32Array(rows),
    front: new Int32Array(rows * FRONT),
    /** By g: the step that took the solution's node of that depth, or 0. */
    path: new Int32Array(rows),
    // By id.
    h: new Uint8Array(rows * 4),
    fate: new Uint8Array(rows * 4),
    replacedG: new Uint8Array(rows * 4),
  };
}

/** Runs a search that keeps a queue, and records its first steps. */
export function recordSearch(request: RecordRequest, tables?: Tables, budget = Budget.of(request)): Recording {
  const { board, goal, search, variant } = request;
  const recorder = new Recorder(request.steps);
  // This one takes milliseconds, so it reaches the goal however busy the machine is.
  const isQuick = isSmall(board) && search === "astar" && request.heuristic === "manhattan";
  const left = isQuick ? Budget.UNLIMITED : budget.without(recorder.bytes);
  const run = timedSearch(request, tables, left, recorder);
  const columns = recorder.finish(run.moves);
  const lowerBound = run.length === run.lowerBound ? run.lowerBound : Math.max(run.lowerBound, quickBound(request));
  return { board, goal, search, variant, run: { ...run, lowerBound }, steps: recorder.steps, columns };
}

/** What a recording weighs, for a cache. */
export function bytesOf({ columns, run }: Recording): number {
  return bytesIn(columns) + (run.length ?? 0) + OBJECT_BYTES;
}

function bytesIn(columns: Columns): number {
  return Object.values(columns).reduce((bytes, column) => bytes + column.byteLength, 0);
}

class Recorder implements Watcher {
  steps = 0;
  private readonly mostSteps: number;
  private readonly columns: Columns;
  /** From the queue's ticket for a node to its id. The start has the first. */
  private readonly ids: Int32Array;
  private tickets = 1;

  constructor(mostSteps: number) {
    this.mostSteps = mostSteps;
    this.columns = emptyColumns(mostSteps);
    this.columns.queueSize[0] = 1;
    this.ids = new Int32Array(mostSteps * 4 + 2);
  }

  get bytes(): number {
    return bytesIn(this.columns) + this.ids.byteLength;
  }

  judged(child: Node, isQueued: boolean, known: number | undefined): void {
    if (this.steps === this.mostSteps) return;
    const id = this.note(child, !isQueued ? "repeat" : known === undefined ? "new" : "shorter");
    if (!isQueued) return;
    this.ids[++this.tickets] = id;
    this.columns.replacedG[id] = known ?? 0;
  }

  stepped(node: Node, queue: Pick<PriorityQueue, "size" | "front">, goal?: Node): void {
    if (this.steps === this.mostSteps) return;
    if (goal && goal !== node) this.note(goal, "goal");
    const { columns } = this;
    const step = ++this.steps;
    if (step === 1) columns.h[0] = node.h;
    columns.low[step] = node.board.low;
    columns.high[step] = node.board.high;
    columns.g[step] = node.g;
    columns.queueSize[step] = queue.size;
    for (const [place, ticket] of queue.front(FRONT).entries()) columns.front[step * FRONT + place] = this.ids[ticket];
  }

  /** The columns, cut to the steps that were taken. */
  finish(solution?: string): Columns {
    if (solution !== undefined) this.markPath(solution);
    const columns = emptyColumns(this.steps);
    for (const name of Object.keys(columns) as (keyof Columns)[]) {
      columns[name].set(this.columns[name].subarray(0, columns[name].length));
    }
    return columns;
  }

  /** A child is taken after its parent, so one pass follows the moves as far as they were recorded. */
  private markPath(moves: string): void {
    const { front, path } = this.columns;
    let [wanted, g] = [0, 0];
    for (let step = 1; step <= this.steps; step++) {
      if (front[(step - 1) * FRONT] !== wanted) continue;
      path[g] = step;
      wanted = step * 4 + MOVES.indexOf(moves[g++] as Move);
    }
  }

  private note(child: Node, fate: Fate): number {
    const id = (this.steps + 1) * 4 + child.move;
    this.columns.h[id] = child.h;
    this.columns.fate[id] = FATES.indexOf(fate);
    return id;
  }
}

export interface TraceNode {
  readonly id: number;
  readonly board: Board;
  /** The start has neither parent nor move. */
  readonly parent?: number;
  readonly move?: Move;
  readonly g: number;
  readonly h: number;
  readonly f: number;
  readonly fate: Fate;
  /** For a `shorter` way: the g of the node that it replaced. */
  readonly replacedG: number;
  /** Whether the search's solution passes through it. */
  readonly onPath: boolean;
}

/** Why a node left the queue before the one behind it. */
export type Reason = "alone" | "priority" | "deeper" | "first" | "last";

export interface TraceStep {
  /** Step 0, before the search begins, takes none. */
  readonly taken?: TraceNode;
  /** In the order that they were made. The goal has none. */
  readonly children: readonly TraceNode[];
  /** The front of the queue after this step, the next to be taken first. */
  readonly queue: readonly TraceNode[];
  readonly queueSize: number;
  readonly closedSize: number;
}

/** Reads any step of a recording, without going through those before it. */
export class Trace {
  readonly recording: Recording;
  readonly steps: number;
  readonly run: SearchRun;
  private readonly columns: Columns;

  constructor(recording: Recording) {
    this.recording = recording;
    this.steps = recording.steps;
    this.run = recording.run;
    this.columns = recording.columns;
  }

  /** How many steps the whole search took. */
  get allSteps(): number {
    const { length, expanded } = this.run;
    const takesGoal = length === 0 || (length !== undefined && this.recording.variant.goalTest === "expand");
    return expanded + (takesGoal ? 1 : 0);
  }

  /** Which of a node's numbers to show beside it: the one that orders the queue, or else its depth. */
  get key(): "f" | "g" | "h" {
    const { search } = this.recording;
    return search === "astar" ? "f" : search === "greedy" ? "h" : "g";
  }

  /** Such as `f=6`. */
  keyOf(node: TraceNode): string {
    return `${this.key}=${node[this.key]}`;
  }

  /** All the numbers that this search has for a node, such as `g=2 h=4 f=6`. */
  numbersOf({ g, h, f }: TraceNode): string {
    return { f: `g=${g} h=${h} f=${f}`, h: `g=${g} h=${h}`, g: `g=${g}` }[this.key];
  }

  /** Whether the search ends at the goal in this step. */
  isSolvedAt(step: number): boolean {
    return this.run.length !== undefined && step === this.allSteps;
  }

  step(step: number): TraceStep {
    const { front, queueSize } = this.columns;
    const waiting = front.subarray(step * FRONT, step * FRONT + Math.min(FRONT, queueSize[step]));
    return {
      taken: step > 0 ? this.node(this.takenAt(step)) : undefined,
      children: this.madeAt(step).map((id) => this.node(id)),
      queue: Array.from(waiting, (id) => this.node(id)),
      queueSize: queueSize[step],
      closedSize: Math.min(step, this.run.expanded),
    };
  }

  node(id: number): TraceNode {
    const { columns, run } = this;
    const step = Math.floor(id / 4);
    const parentG = columns.g[step];
    const [g, h] = [id === 0 ? 0 : parentG + 1, columns.h[id]];
    const about = { id, g, h, f: g + h, replacedG: columns.replacedG[id] };
    if (id === 0) return { ...about, board: this.recording.board, fate: "new", onPath: columns.path[0] > 0 };
    const move = MOVES[id % 4];
    return {
      ...about,
      board: after(this.boardAt(step), [move]),
      parent: this.takenAt(step),
      move,
      fate: FATES[columns.fate[id]] as Fate,
      onPath: columns.path[parentG] === step && run.moves?.[parentG] === move,
    };
  }

  /** All the successors of a node's parent, itself among them. */
  siblingsOf({ id }: TraceNode): TraceNode[] {
    return this.madeAt(Math.floor(id / 4)).map((sibling) => this.node(sibling));
  }

  /** The id of the node that this step took. */
  takenAt(step: number): number {
    return this.columns.front[(step - 1) * FRONT];
  }

  /** The ids of the successors that this step made, in order. */
  private madeAt(step: number): number[] {
    const { order } = rulesOf(this.recording.search, this.recording.variant);
    return order.map((move) => step * 4 + MOVES.indexOf(move)).filter((id) => this.columns.fate[id] !== 0);
  }

  /** The step that took this node, if that is no later than `until`. */
  turnOf(id: number, until: number): number | undefined {
    for (let step = Math.floor(id / 4) + 1; step <= until; step++) if (this.takenAt(step) === id) return step;
    return undefined;
  }

  /** The first step after this one that takes a node of the solution. */
  nextOnPath(step: number): number | undefined {
    return this.columns.path.find((later) => later > step);
  }

  /** For a step from 1. The rival is the node that was second in the queue. */
  reasonFor(step: number): { readonly reason: Reason; readonly rival?: TraceNode } {
    const [taken, rival] = this.step(step - 1).queue;
    if (!rival) return { reason: "alone" };
    const { priority, ties } = rulesOf(this.recording.search, this.recording.variant);
    if (priority(taken) < priority(rival)) return { reason: "priority", rival };
    return { reason: ties !== "deep" ? ties : taken.g > rival.g ? "deeper" : "first", rival };
  }

  /** The search names each tile after its home cell, so the goal gives the real names back. */
  private boardAt(step: number): Board {
    const { goal } = this.recording;
    const packed = { low: this.columns.low[step], high: this.columns.high[step] };
    const homes = unpackBoard(packed, new Uint8Array(goal.cells.length));
    return withCells(
      goal,
      Array.from(homes, (home) => goal.cells[home]),
    );
  }
}
