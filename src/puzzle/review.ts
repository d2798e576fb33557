import type { Board } from "./board.js";
import { after, type Move } from "./moves.js";

/** What is proven of one position's distance to the goal. It is exact when the two agree. */
export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

/** What the solver found out about a path that ends at the goal. */
export interface Analysis {
  /** One for the start, then one after each move. */
  readonly distances: readonly Bounds[];
  /** The shortest solution found from the start: `distances[0].upper` moves. */
  readonly best: readonly Move[];
  /** In place of the first move that is proven to lose ground, one that is proven to gain it. */
  readonly better?: Move;
  /** The same for each lost move after the first. A review stored in format 1 has none. */
  readonly laterBetter?: readonly (Move | null)[];
}

export type MoveGrade = "good" | "lost" | "unproven";

export function isExact({ lower, upper }: Bounds): boolean {
  return lower === upper;
}

/** Neighbouring positions differ by exactly one, so a move gains one step or loses one, which costs two moves. */
export function gradeMoves(distances: readonly Bounds[]): MoveGrade[] {
  return distances.slice(1).map((next, index) => {
    const before = distances[index];
    if (next.upper <= before.lower) return "good";
    return next.lower >= before.upper ? "lost" : "unproven";
  });
}

/** The numbers, from 1, of the moves that are proven to lose ground. */
export function lostMoves({ distances }: Pick<Analysis, "distances">): number[] {
  return gradeMoves(distances).flatMap((grade, index) => (grade === "lost" ? [index + 1] : []));
}

/** A move that is proven to lose ground: its number from 1, the position before it, and a move that gains. */
export interface Mistake {
  readonly at: number;
  readonly board: Board;
  readonly played: Move;
  /** None is better than a move that leaves the goal itself. */
  readonly better?: Move;
}

/** `index` counts the mistakes from 0. */
export function mistakeAt(
  start: Board,
  moves: readonly Move[],
  analysis: Analysis,
  index: number,
): Mistake | undefined {
  const at = lostMoves(analysis).at(index);
  if (at === undefined) return undefined;
  const better = index === 0 ? analysis.better : analysis.laterBetter?.[index - 1];
  return { at, board: after(start, moves.slice(0, at - 1)), played: moves[at - 1], better: better ?? undefined };
}
