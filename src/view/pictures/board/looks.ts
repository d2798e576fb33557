import { BLANK, type Board, blankCell, placesOf, sameBoard } from "../../../puzzle/board.js";
import { type Move, neighbour, opposite } from "../../../puzzle/moves.js";
import type { Guide, Scene } from "../types.js";
import { type Leg, legsOf } from "./legs.js";

/** All that decides how one cell is drawn. */
export interface Look {
  readonly tile: number;
  /** The tile's cell in the goal. */
  readonly home: number;
  /** A photo in one piece is `joined` with its numbers, and `whole` without them. */
  readonly state: "away" | "home" | "dimmed" | "joined" | "whole";
  /** The side that the tile has just come from. */
  readonly trail?: Move;
  /** The side on which lies the piece that it should change places with. */
  readonly swap?: Move;
  /** The tile is one that a guide is about. */
  readonly chosen?: boolean;
  /** The chosen tile whose home this cell is. */
  readonly awaits?: number;
  /** The tile's turn to be tapped, from 1. */
  readonly turn?: number;
  /** This cell's parts of the blank's route. */
  readonly legs?: readonly Leg[];
}

export function looksOf(scene: Scene, hasPhoto: boolean): Look[] {
  const { board, goal, lastMoves = [], hint, guide } = scene;
  if (hasPhoto && sameBoard(board, goal)) return wholeLooks(goal, "whole");
  const trails = trailsOf(board, lastMoves);
  const swaps = swapsOf(board, hint);
  const looks = new Looks(scene);
  const legs = guide?.route ? legsOf(board, guide.route) : [];
  return board.cells.map((tile, cell) => ({
    trail: trails.get(cell),
    swap: swaps.get(cell),
    ...looks.resting(tile, cell, legs),
  }));
}

/** How tiles look under one goal and guide, wherever they are. */
export class Looks {
  readonly #goal: Board;
  readonly #homes: readonly number[];
  readonly #guide: Guide;

  constructor({ goal, guide = {} }: Scene) {
    this.#goal = goal;
    this.#homes = placesOf(goal);
    this.#guide = guide;
  }

  /** Between two cells, with only the marks that travel with the tile. */
  moving(tile: number): Look {
    return { tile, home: this.#homes[tile], state: "away", chosen: this.#isChosen(tile) };
  }

  resting(tile: number, cell: number, route: readonly Leg[]): Look {
    const isHome = tile !== BLANK && cell === this.#homes[tile];
    const state = !isHome ? "away" : this.#guide.finished?.includes(tile) ? "dimmed" : "home";
    const owner = this.#goal.cells[cell];
    const legs = route.filter((leg) => leg.cell === cell && (leg.entry || leg.exit));
    const turn = (this.#guide.taps ?? []).indexOf(tile) + 1;
    return {
      tile,
      home: this.#homes[tile],
      state,
      chosen: turn > 0 || this.#isChosen(tile),
      turn: turn || undefined,
      awaits: !isHome && this.#isChosen(owner) ? owner : undefined,
      legs: legs.length > 0 ? legs : undefined,
    };
  }

  #isChosen(tile: number): boolean {
    return tile !== BLANK && (this.#guide.tiles?.includes(tile) ?? false);
  }
}

export function wholeLooks(goal: Board, state: "joined" | "whole"): Look[] {
  return goal.cells.map((tile, home) => ({ tile, home, state }));
}

/** The tiles of the last straight run lie in a line behind the blank. */
function trailsOf(board: Board, moves: readonly Move[]): Map<number, Move> {
  const trails = new Map<number, Move>();
  const last = moves[moves.length - 1];
  let cell: number | undefined = blankCell(board);
  for (let index = moves.length - 1; index >= 0 && moves[index] === last; index--) {
    cell = neighbour(board, cell, opposite(last));
    if (cell === undefined) break;
    trails.set(cell, last);
  }
  return trails;
}

function swapsOf(board: Board, hint: Move | undefined): Map<number, Move> {
  const blank = blankCell(board);
  const cell = hint && neighbour(board, blank, hint);
  const swaps = new Map<number, Move>();
  return hint && cell !== undefined ? swaps.set(blank, hint).set(cell, opposite(hint)) : swaps;
}
