import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { isSolved, type Position, positionAfter } from "../position.js";
import type { Counters } from "../types.js";
import { BeamLayer } from "./beam-layer.js";
import { construct, peel, withoutBacktracking } from "./constructive.js";

/** A beam that has come no closer in this many moves is stuck. */
const PATIENCE = 100;
/** It paces itself for at least this many more moves. */
const LAST_STRETCH = 6;

export interface BeamOptions {
  /** The most nodes to keep at one depth. The beam narrows if it would otherwise miss the deadline. */
  readonly width: number;
  readonly budget: Budget;
  /** The length of the best solution so far. */
  readonly toBeat: number;
}

/**
 * On a large board a beam tends to leave small knots that it cannot see its way out of. When it is stuck, one line is
 * finished by construction, and the beam starts afresh on the smaller board.
 */
export function solveByBeam(start: Position, options: BeamOptions, counters: Counters): Move[] {
  if (start.grid.count === 4 || options.budget.isSpent()) return construct(start);
  const opening = beamSearch(start, options, counters);
  const reached = positionAfter(start, opening);
  if (isSolved(reached.tiles)) return opening;
  const { moves, rest } = peel(reached);
  const toBeat = options.toBeat - opening.length - moves.length;
  return withoutBacktracking([...opening, ...moves, ...solveByBeam(rest, { ...options, toBeat }, counters)]);
}

/** Breadth-first search that keeps only the best-ranked nodes. Gives the moves to the goal, or as near as it came. */
function beamSearch(start: Position, { width, budget, toBeat }: BeamOptions, counters: Counters): Move[] {
  const layer = new BeamLayer(start, width);
  const links: Int32Array[] = [];
  let nearest = { depth: 0, node: 0, rank: layer.bestRank };
  const [began, expandedBefore] = [performance.now(), counters.expanded];
  while (nearest.rank > 0 && links.length < Math.min(toBeat - 2, nearest.depth + PATIENCE) && !budget.isSpent()) {
    const expanded = counters.expanded - expandedBefore;
    const nodesLeft = (expanded / (performance.now() - began)) * budget.millisecondsLeft();
    const affordable = expanded > width ? Math.ceil(nodesLeft / (toBeat - links.length + LAST_STRETCH)) : width;
    links.push(layer.advance(Math.min(width, affordable), counters));
    if (layer.size === 0) break;
    if (layer.bestRank < nearest.rank) nearest = { depth: links.length, node: layer.best, rank: layer.bestRank };
  }
  return movesTo(links.slice(0, nearest.depth), nearest.node);
}

function movesTo(links: readonly Int32Array[], last: number): Move[] {
  const moves: Move[] = [];
  for (let depth = links.length - 1, node = last; depth >= 0; depth--) {
    moves.push(MOVES[links[depth][node] & 3]);
    node = links[depth][node] >> 2;
  }
  return moves.reverse();
}
