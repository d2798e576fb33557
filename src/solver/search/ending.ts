import type { Move } from "../../puzzle/moves.js";

/** Searches add to these as they go. */
export interface SearchCounters {
  /** Nodes whose successors were made. It leaves out the goal. */
  expanded: number;
  /** Successors made, repeats among them. It leaves out the start. */
  generated: number;
  /** The most nodes that waited at once. A search with no queue counts the nodes on its path. */
  maxFrontier: number;
  /** The g of the deepest node that was queued or visited. */
  maxDepth: number;
}

export function newCounters(): SearchCounters {
  return { expanded: 0, generated: 0, maxFrontier: 1, maxDepth: 0 };
}

export type Limit = "time" | "memory";

/** How a search ended. It has proven that no solution is shorter than `lowerBound`. */
export type Ending = Readonly<SearchCounters> & { readonly lowerBound: number } & (
    | { readonly status: "solved"; readonly moves: readonly Move[] }
    | { readonly status: "stopped"; readonly limit: Limit }
  );
