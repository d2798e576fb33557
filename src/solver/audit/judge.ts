import { manhattanDistance } from "../../puzzle/board.js";
import { after, legalMoves } from "../../puzzle/moves.js";
import type { Stepwise } from "../distances.js";
import type { Estimate, Estimates } from "./estimates.js";
import { type Formula, formulasFor } from "./formulas.js";

export interface Judgement {
  readonly boards: number;
  /** Pairs of boards that are one move apart and both have a value. */
  readonly pairs: number;
  readonly overestimates: number;
  readonly inconsistencies: number;
  /** The one nearest the goal. */
  readonly overestimate?: Estimate;
  /** The pair nearest the goal. The first has the higher value. */
  readonly inconsistency?: { readonly high: Omit<Estimate, "distance">; readonly low: Omit<Estimate, "distance"> };
  readonly mean: { readonly h: number; readonly manhattan: number; readonly distance: number };
  /** The plainest known formula that gives every one of the values. */
  readonly formula?: Formula;
}

/** A heuristic in floating point may miss a whole number by its rounding. */
const ROUNDING = 1e-9;
const BOARDS_BETWEEN_PAUSES = 1024;

/** Admissible: h never exceeds the distance. Consistent: a move never changes h by more than 1. */
export function* judge(estimates: Estimates, count: number): Stepwise<Judgement> {
  const found = { boards: 0, pairs: 0, overestimates: 0, inconsistencies: 0 };
  const sums = { h: 0, manhattan: 0, distance: 0 };
  let overestimate: Judgement["overestimate"];
  let inconsistency: Judgement["inconsistency"];
  let formulas = formulasFor(estimates.goal, yield* firstZeroIn(estimates));

  for (const estimate of estimates) {
    const { board, h, distance } = estimate;
    if (++found.boards % BOARDS_BETWEEN_PAUSES === 0) yield found.boards / count;
    sums.h += h;
    sums.manhattan += manhattanDistance(board, estimates.goal);
    sums.distance += distance;
    formulas = formulas.filter((formula) => formula.estimate(board) === h);
    if (h > distance + ROUNDING) {
      found.overestimates++;
      overestimate ??= estimate;
    }
    for (const neighbour of neighboursOf(estimate, estimates)) {
      // Each pair is met from both of its ends, and counted from the one that is an even number of moves away.
      const isCounted = distance % 2 === 0;
      if (isCounted) found.pairs++;
      if (Math.abs(h - neighbour.h) <= 1 + ROUNDING) continue;
      if (isCounted) found.inconsistencies++;
      inconsistency ??= h > neighbour.h ? { high: estimate, low: neighbour } : { high: neighbour, low: estimate };
    }
  }
  const { boards } = found;
  const mean = { h: sums.h / boards, manhattan: sums.manhattan / boards, distance: sums.distance / boards };
  return { ...found, overestimate, inconsistency, mean, formula: formulas.at(0) };
}

function neighboursOf({ board }: Estimate, estimates: Estimates): Omit<Estimate, "distance">[] {
  return legalMoves(board).flatMap((move) => {
    const neighbour = after(board, [move]);
    const h = estimates.get(neighbour);
    return h === undefined ? [] : { board: neighbour, h };
  });
}

/** A heuristic that aims at the wrong board gives that one 0. */
function* firstZeroIn(estimates: Estimates): Stepwise<Estimate["board"] | undefined> {
  let boards = 0;
  for (const { board, h } of estimates) {
    if (h === 0) return board;
    if (++boards % BOARDS_BETWEEN_PAUSES === 0) yield 0;
  }
  return undefined;
}
