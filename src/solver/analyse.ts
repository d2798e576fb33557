import type { Board } from "../puzzle/board.js";
import { after, type Move, opposite, positionsAlong } from "../puzzle/moves.js";
import { type Analysis, lostMoves } from "../puzzle/review.js";
import { solveAnytime } from "./anytime.js";
import { Budget } from "./budget.js";
import { lowerBound } from "./heuristics.js";
import { IdaStar } from "./idastar/idastar.js";
import { positionOf } from "./position.js";
import { hasPatterns, isSmall, strongestHeuristic } from "./sizes.js";
import type { Tables } from "./tables/tables.js";
import type { AnalyseRequest } from "./types.js";

/** What is known of one board. A path that comes back to a board shares its place. */
interface Place {
  readonly board: Board;
  lower: number;
  upper: number;
  /** The first step of a solution of at most `upper` moves. */
  onward?: { readonly move: Move; readonly place: Place };
}

/** The distance to the goal all along a path: exact where the budget allows, and always on small boards. */
export function analyse(request: AnalyseRequest, tables?: Tables, given = Budget.of(request)): Analysis {
  const { board, goal } = request;
  const budget = isSmall(board) ? Budget.UNLIMITED : given;
  const survey = new Survey(request);
  survey.spread();
  survey.proveFromEnd(budget.share(hasPatterns(board) ? 0.9 : 0.4), tables);
  const [start] = survey.path;
  if (start.lower < start.upper) {
    const solved = solveAnytime({ board, goal }, strongestHeuristic(board), budget, tables);
    survey.learn(start, solved.moves, solved.lowerBound);
  }
  survey.spread();
  const best = solutionFrom(start);
  const distances = survey.path.map(({ lower, upper }) => ({ lower, upper }));
  // A move is proven lost only between two exact distances, so the way onward from there is a shortest one.
  const [better, ...laterBetter] = lostMoves({ distances }).map((at) => survey.path[at - 1].onward?.move ?? null);
  return { distances, best, better: better ?? undefined, laterBetter };
}

function solutionFrom(start: Place): Move[] {
  const moves: Move[] = [];
  for (let step = start.onward; step; step = step.place.onward) moves.push(step.move);
  return moves;
}

class Survey {
  readonly path: readonly Place[];
  private readonly goal: Board;
  private readonly moves: readonly Move[];
  private readonly places = new Map<string, Place>();

  constructor({ board, goal, moves }: AnalyseRequest) {
    this.goal = goal;
    this.moves = moves;
    this.placeOf(goal).upper = 0;
    this.path = positionsAlong(board, moves).map((position) => this.placeOf(position));
  }

  /** With the next position exact, this one is a step nearer or a step further: one round of IDA* tells which. */
  proveFromEnd(budget: Budget, tables?: Tables): void {
    for (let index = this.moves.length - 1; index >= 0; index--) {
      const place = this.path[index];
      relate(place, this.moves[index], this.path[index + 1]);
      if (place.lower === place.upper) continue;
      if (budget.isSpent()) return;
      const position = positionOf({ board: place.board, goal: this.goal });
      // The way through the move that was played is already counted in `place.upper`.
      const known = { lowerBound: place.lower, useless: this.moves[index] };
      const search = new IdaStar(position, strongestHeuristic(this.goal), tables, known);
      const shorter = search.run(budget.silent(), place.upper);
      place.lower = search.lowerBound;
      if (shorter) this.learn(place, shorter, shorter.length);
    }
  }

  /** Records a solution from `start`, for every board that it passes through. */
  learn(start: Place, moves: readonly Move[], lower: number): void {
    const along = [start];
    start.lower = Math.max(start.lower, lower);
    for (const move of moves) {
      const previous = along[along.length - 1];
      const place = this.placeOf(after(previous.board, [move]));
      place.lower = Math.max(place.lower, previous.lower - 1);
      along.push(place);
    }
    for (let index = moves.length - 1; index >= 0; index--) relate(along[index], moves[index], along[index + 1]);
  }

  /** Passes bounds both ways along the path, and along the start's solution, until none improves. */
  spread(): void {
    const { path, moves } = this;
    for (let changed = true; changed; ) {
      this.learn(path[0], solutionFrom(path[0]), 0);
      changed = false;
      for (let at = moves.length - 1; at >= 0; at--) changed = relate(path[at], moves[at], path[at + 1]) || changed;
      for (const [at, move] of moves.entries()) changed = relate(path[at + 1], opposite(move), path[at]) || changed;
    }
  }

  private placeOf(board: Board): Place {
    const key = String.fromCharCode(...board.cells);
    const place = this.places.get(key) ?? { board, lower: lowerBound({ board, goal: this.goal }), upper: Infinity };
    this.places.set(key, place);
    return place;
  }
}

/** Tightens a place's bounds by those of the neighbour that `move` leads to, and says whether that changed them. */
function relate(place: Place, move: Move, neighbour: Place): boolean {
  const raises = neighbour.lower - 1 > place.lower;
  const shortens = neighbour.upper + 1 < place.upper;
  if (raises) place.lower = neighbour.lower - 1;
  if (shortens) {
    place.upper = neighbour.upper + 1;
    place.onward = { move, place: neighbour };
  }
  return raises || shortens;
}
