import { type Convention, MOVES, type Move, translate } from "../../puzzle/moves.js";

export const SEARCHES = ["bfs", "dfs", "ucs", "iddfs", "greedy", "astar", "idastar"] as const;
export type SearchName = (typeof SEARCHES)[number];

/** Those that keep a queue, and so run the loop in best-first.ts. The other two are in deepening.ts. */
export const QUEUE_SEARCHES = ["bfs", "dfs", "ucs", "greedy", "astar"] as const;
export type QueueSearchName = (typeof QUEUE_SEARCHES)[number];

/** Among equal priorities: the deepest node and then the first in; the first in; the last in. */
export const TIES = ["deep", "first", "last"] as const;
export type Ties = (typeof TIES)[number];

export const GOAL_TESTS = ["expand", "generate"] as const;
export type GoalTest = (typeof GOAL_TESTS)[number];

/** The choices that courses make differently. Each of them changes the counters. */
export interface Variant {
  /** The blank's four moves, in the order that successors are tried. */
  readonly order: readonly Move[];
  readonly ties: Ties;
  readonly goalTest: GoalTest;
}

export function variantOf({ order = MOVES, ties = "deep", goalTest = "expand" }: Partial<Variant> = {}): Variant {
  return { order, ties, goalTest };
}

/** All that tells one search with a queue from another. */
export interface Rules extends Variant {
  /** The node with the lowest leaves the queue first. */
  priority(node: Readonly<Record<"g" | "h" | "f", number>>): number;
  /** Whether a board is queued again when a shorter way to it turns up. */
  readonly takesShorter: boolean;
  readonly findsShortest: boolean;
}

const PRIORITIES: Record<QueueSearchName, Rules["priority"]> = {
  astar: (node) => node.f,
  ucs: (node) => node.g,
  greedy: (node) => node.h,
  // All nodes tie, so the queue is a plain line for one and a stack for the other.
  bfs: () => 0,
  dfs: () => 0,
};

export function rulesOf(search: QueueSearchName, { order, ties, goalTest }: Variant = variantOf()): Rules {
  return {
    priority: PRIORITIES[search],
    ties: search === "bfs" ? "first" : search === "dfs" ? "last" : ties,
    // A stack gives back the last successor first, so they go on in reverse.
    order: search === "dfs" ? order.toReversed() : order,
    goalTest,
    takesShorter: search === "astar" || search === "ucs",
    findsShortest: findsShortest(search),
  };
}

export function hasQueue(search: SearchName): search is QueueSearchName {
  return search !== "iddfs" && search !== "idastar";
}

/** The others have no priorities, so the choice of `ties` means nothing to them. */
export function usesTies(search: SearchName): boolean {
  return search === "ucs" || search === "greedy" || search === "astar";
}

export function usesHeuristic(search: SearchName): boolean {
  return search === "greedy" || search === "astar" || search === "idastar";
}

/** `iddfs` reaches a node as soon as it has made it, so the two tests are the same to it. */
export function usesGoalTest(search: SearchName): boolean {
  return search !== "iddfs";
}

/** The options that some searches ignore, by the names that people type. */
const USED_BY = { heuristic: usesHeuristic, ties: usesTies, "goal-test": usesGoalTest };
export type SearchOption = keyof typeof USED_BY;
export type GivenOptions = { readonly heuristic?: string } & Partial<Omit<Variant, "order">>;

/** Each option that was given, with those of the searches that ignore it, if any do. */
export function ignoredOptions(
  searches: readonly SearchName[],
  { heuristic, ties, goalTest }: GivenOptions,
): { option: SearchOption; searches: SearchName[] }[] {
  const given = { heuristic, ties, "goal-test": goalTest };
  return (Object.keys(given) as SearchOption[])
    .map((option) => ({ option, searches: searches.filter((search) => !USED_BY[option](search)) }))
    .filter(({ option, searches }) => given[option] !== undefined && searches.length > 0);
}

/**
 * Whether every solution that it finds is a shortest one. On this puzzle that holds for either goal test. A node is
 * expanded only when no solution is shorter than its g, and a goal among its successors is one move deeper; but the
 * lengths of a board's solutions are all odd or all even, so no solution is just one move too long.
 */
function findsShortest(search: SearchName): boolean {
  return search !== "dfs" && search !== "greedy";
}

/** Reads an order of successors, such as `ULDR` or `up, left, down, right`, whose letters are in `convention`. */
export function readOrder(text: string, convention: Convention): Move[] | undefined {
  const letters = text
    .toUpperCase()
    .replace(/UP|DOWN|LEFT|RIGHT/g, (word) => word[0])
    .replace(/[\s,;>-]/g, "");
  if ([...letters].sort().join("") !== "DLRU") return undefined;
  return [...letters].map((letter) => translate(letter as Move, convention));
}
