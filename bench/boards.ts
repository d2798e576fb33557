import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatBoard, restoreBoard } from "../src/notation/write.js";
import { type Puzzle, sameBoard } from "../src/puzzle/board.js";
import { type GoalName, namedGoal } from "../src/puzzle/goals.js";
import { after } from "../src/puzzle/moves.js";
import { scramble } from "../src/puzzle/scramble.js";
import type { Solver } from "../src/solver/solver.js";
import { solve } from "../src/solver/strategy.js";
import type { Tables } from "../src/solver/tables/tables.js";
import type { Outcome, Solved, SolveRequest } from "../src/solver/types.js";
import type { BenchOptions } from "./main.js";
import { skipped } from "./report.js";

export interface Published extends Puzzle {
  /** Of the published solution. */
  readonly length: number;
}

/** The boards of a published file, or none, with a line that says so. */
export function publishedBoards(
  { boards }: BenchOptions,
  file: string,
  goalName: GoalName,
  column = "optimal",
): Published[] {
  if (!boards || !existsSync(join(boards, file))) {
    skipped(file, "give --boards a folder that holds it");
    return [];
  }
  const [header, ...rows] = readFileSync(join(boards, file), "utf8")
    .split(/\r?\n/)
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => line.split("\t"));
  return rows.map((row) => {
    const board = restoreBoard(row[header.indexOf("board")]);
    return { board, goal: namedGoal(goalName, board), length: Number(row[header.indexOf(column)]) };
  });
}

/** New ones in every run, so that no tuning can fit them. */
export function freshBoards(width: number, height: number, count: number, goalName: GoalName = "standard"): Puzzle[] {
  const goal = namedGoal(goalName, { width, height });
  const random = (limit: number): number => Math.floor(Math.random() * limit);
  return Array.from({ length: count }, () => ({ board: scramble(goal, random), goal }));
}

export function solveAndReplay(request: SolveRequest, tables?: Tables): Solved {
  return replayed(request, solve(request, tables));
}

export async function solveInPool(solver: Solver, request: SolveRequest, threads = 1): Promise<Solved> {
  const answer = await solver.solve(request, { threads });
  if (!answer.ok) throw new Error(`The pool refused a search: ${JSON.stringify(answer)}`);
  return replayed(request, answer.value);
}

/** No figure counts unless its solution really reaches the goal. */
function replayed(request: SolveRequest, outcome: Outcome): Solved {
  if (outcome.status === "solved" && sameBoard(after(request.board, outcome.moves), request.goal)) return outcome;
  throw new Error(`No working solution for ${formatBoard(request.board)}`);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Processor time, which other programs on the machine disturb less than they do the clock. */
export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}
