import type { Budget } from "../budget.js";
import type { Heuristic } from "../heuristics.js";
import type { Position } from "../position.js";
import type { Finding } from "../types.js";
import { BestFirstSearch, type Watcher } from "./best-first.js";
import { DeepeningSearch } from "./deepening.js";
import type { Ending } from "./ending.js";
import { SearchProblem } from "./node.js";
import { hasQueue, rulesOf, type SearchName, type Variant, variantOf } from "./rules.js";

export interface SearchOptions {
  readonly budget: Budget;
  readonly variant?: Variant;
  /** It sees only a search that keeps a queue. */
  readonly watcher?: Watcher;
}

/** Any of the seven, on a solvable board of up to 16 cells. One that uses no heuristic must be given "none". */
export function runSearch(search: SearchName, start: Position, heuristic: Heuristic, options: SearchOptions): Ending {
  const { budget, variant = variantOf(), watcher } = options;
  if (!hasQueue(search)) return new DeepeningSearch(search, start, heuristic, variant, budget).run();
  const rules = rulesOf(search, variant);
  return BestFirstSearch.run(new SearchProblem(start, heuristic, rules.order), rules, budget, watcher);
}

/** A* as solving and hints use it. */
export function aStar(start: Position, heuristic: Heuristic, options: SearchOptions): Finding {
  const { maxFrontier, maxDepth, ...ending } = runSearch("astar", start, heuristic, options);
  return { algorithm: "astar", ...ending };
}
