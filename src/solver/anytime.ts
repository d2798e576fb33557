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
/** The nodes that IDA* expands before the first beam, */
const HEAD_START = { withTables: 4_000_000, without: 50_000 };
/** and then for each node of a beam. */
const PROVER_TURN = { withTables: 25, inReach: 2, outOfReach: 0.04 };

/**
 * IDA* raises the lower bound and beam search lowers the upper one, in turns, until they meet or time is up. Turns are
 * measured in nodes, not by the clock, so which of the two ends it does not depend on the machine or the threads.
 */
export function solveAnytime(
  puzzle: Puzzle,
  heuristic: HeuristicName,
  budget: Budget,
  tables?: Tables,
): Omit<Solved, "ms"> {
  const start = positionOf(puzzle);
  const prover = new IdaStar(start, heuristic, tables);
  const strong = heuristic === "patterns";
  let proverWork = HEAD_START[strong ? "withTables" : "without"];
  let proof = prover.run(budget.share(0.5), Infinity, proverWork);
  if (proof) return { ...proven(proof), ...prover.counters };

  const shortener = new Shortener(start, budget.bytes);
  const floor = lowerBound(puzzle);
  const bound = (): number => Math.max(floor, prover.lowerBound);
  const gap = (): number => shortener.moves.length - bound();
  // A short budget may have cut the head start, to leave time for one beam. The rest of it is made up here.
  shortener.step(budget.alone());
  budget.report({ lowerBound: bound(), length: shortener.moves.length });
  proof = prover.run(budget, Infinity, proverWork);
  while (!proof && gap() > 0 && !budget.isSpent()) {
    const turn = PROVER_TURN[strong ? "withTables" : gap() <= CLOSABLE_GAP ? "inReach" : "outOfReach"];
    // Other threads go to the one that has most of the work.
    const [beamBudget, proverBudget] = turn > 1 ? [budget.alone(), budget] : [budget, budget.alone()];
    const before = shortener.counters.expanded;
    shortener.step(beamBudget);
    budget.report({ lowerBound: bound(), length: shortener.moves.length });
    proverWork += turn * (shortener.counters.expanded - before);
    proof = prover.run(proverBudget, shortener.moves.length, proverWork);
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
