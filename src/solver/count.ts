import { MOVES, type Move } from "../puzzle/moves.js";
import { Budget } from "./budget.js";
import { LinearConflict } from "./heuristics.js";
import { type BoundedSearch, WHOLE_TREE } from "./idastar/branch.js";
import { PatternSearch } from "./idastar/pattern-search.js";
import { PlainSearch } from "./idastar/plain-search.js";
import { shortestInMulti } from "./multi/multi.js";
import { type Position, positionOf } from "./position.js";
import { isSmall } from "./sizes.js";
import { buildAutomaton } from "./tables/automaton.js";
import type { Tables } from "./tables/tables.js";
import type { Count, CountRequest } from "./types.js";

/** How many solutions a count lists. */
export const MOST_LISTED = 1000;
/** Solutions come in any order, so the list is sorted and trimmed each time that it has grown by this many. */
const SORTED_EVERY = 250;

/** Gives each shortest solution once, and in the end says whether it got through them all. */
type Listing = Generator<Move[], boolean>;

/** Counts the shortest solutions of a board whose distance is proven. Small boards are counted whatever the budget. */
export function count(request: CountRequest, tables?: Tables, given = Budget.of(request)): Count {
  if (request.length === 0) return { count: 1, solutions: [[]] };
  const budget = isSmall(request.board) ? Budget.UNLIMITED : given.silent();
  const start = positionOf(request);
  const listing =
    request.metric === "multi"
      ? shortestInMulti(start, budget)
      : wholeRound(searchFor(start, tables), request.length, budget);
  let solutions: Move[][] = [];
  for (let found = 0; ; found++) {
    const next = listing.next();
    if (next.done) return { count: next.value ? found : null, solutions: firstOf(solutions) };
    if (solutions.push(next.value) === MOST_LISTED + SORTED_EVERY) solutions = firstOf(solutions);
  }
}

/** A round of IDA* at the shortest length, which does not stop at a solution, meets every one. */
function* wholeRound(search: BoundedSearch, length: number, budget: Budget): Listing {
  search.begin(length, WHOLE_TREE);
  do {
    const found = search.advance();
    if (found === "exhausted") return true;
    if (found !== "unfinished") yield found;
  } while (!budget.isSpent());
  return false;
}

function searchFor(start: Position, tables?: Tables): BoundedSearch {
  const counters = { expanded: 0, generated: 0 };
  if (!tables) return new PlainSearch(start, new LinearConflict(start), counters);
  // The tables' own automaton keeps just one of several ways to a board. This one only forbids taking a move back.
  return new PatternSearch(start, { ...tables, automaton: buildAutomaton(tables.layout.grid, 2) }, counters);
}

/** As a dictionary would order them, if its alphabet were U, D, L, R. */
function firstOf(solutions: Move[][]): Move[][] {
  const compare = (a: Move[], b: Move[]): number => {
    const at = a.findIndex((move, index) => move !== b[index]);
    return MOVES.indexOf(a[at]) - MOVES.indexOf(b[at]);
  };
  return solutions.sort(compare).slice(0, MOST_LISTED);
}
