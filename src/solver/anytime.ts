import type { Puzzle } from "../puzzle/board.js";
import type { Move } from "../puzzle/moves.js";
import type { Budget } from "./budget.js";
import { lowerBound } from "./heuristics.js";
import { IdaStar } from "./idastar/idastar.js";
import { Shortener } from "./inexact/shortener.js";
import { positionOf } from "./position.js";
import type { Tables } from "./tables/tables.js";
import type { HeuristicName, Solved } from "./types.js";

/** Without tables, a proof is in reach only if the bound is this close to the best solution. */
const CLOSABLE_GAP = 10;
/** How long IDA*'s turn is, for each millisecond of the beam's. */
const PROVER_TURN = { withTables: 10, inReach: 1.5, outOfReach: 0.05 };

/** IDA* raises the lower bound and beam search lowers the upper one, in turns, until they meet or time is up. */
export function solveAnytime(
  puzzle: Puzzle,
  heuristic: HeuristicName,
  budget: Budget,
  tables?: Tables,
): Omit<Solved, "ms"> {
  const start = positionOf(puzzle);
  const prover = new IdaStar(start, heuristic, tables);
  const strong = heuristic === "patterns";
  let proof = prover.run(strong ? budget.share(0.5, 500) : budget.share(0.03, 50));
  if (proof) return { ...proven(proof), ...prover.counters };

  const shortener = new Shortener(start, budget.bytes);
  const floor = lowerBound(puzzle);
  const bound = (): number => Math.max(floor, prover.lowerBound);
  const gap = (): number => shortener.moves.length - bound();
  while (!proof && gap() > 0 && !budget.isSpent()) {
    const began = performance.now();
    shortener.step(budget);
    budget.report({ lowerBound: bound(), length: shortener.moves.length });
    const turn = PROVER_TURN[strong ? "withTables" : gap() <= CLOSABLE_GAP ? "inReach" : "outOfReach"];
    proof = prover.run(budget.share(1, turn * (performance.now() - began)), shortener.moves.length);
  }

  const expanded = prover.counters.expanded + shortener.counters.expanded;
  const generated = prover.counters.generated + shortener.counters.generated;
  if (proof) return { ...proven(proof), expanded, generated };
  const { moves, algorithm } = shortener;
  return { status: "solved", algorithm, moves, lowerBound: bound(), expanded, generated };
}

function proven(moves: readonly Move[]): Omit<Solved, "ms" | "expanded" | "generated"> {
  return { status: "solved", algorithm: "idastar", moves, lowerBound: moves.length };
}
