import type { Puzzle } from "../../puzzle/board.js";
import type { Metric, Move } from "../../puzzle/moves.js";
import type { Bounds } from "../../puzzle/review.js";
import type { PictureTheme } from "./themes.js";

export interface Picture {
  readonly bytes: Buffer;
  readonly extension: "png" | "jpg" | "webp" | "gif";
}

export interface Photo {
  /** The cache key: one id always stands for the same bytes. */
  readonly id: string;
  /** The stored copy. It is asked for only on a cache miss, and undefined falls back to plain tiles. */
  load(): Promise<Buffer | undefined>;
}

/** What a step of the method is about. Tiles are given by their numbers. */
export interface Guide {
  /** Dimmed, as work that is done. */
  readonly finished?: readonly number[];
  /** Ringed, each with a flag on its home. */
  readonly tiles?: readonly number[];
  /** The blank's moves from `board`. In a replay, whose first moves they should be, the line is used up as it goes. */
  readonly route?: readonly Move[];
  /** Tiles to tap, each once. They are ringed, and badged with their turns. */
  readonly taps?: readonly number[];
}

export interface Owned {
  /** Who asked for the picture. One owner's pictures wait for each other, and never hold up another's. */
  readonly owner?: string;
}

export interface Scene extends Puzzle, Owned {
  readonly theme: PictureTheme;
  readonly photo?: Photo;
  /** The blank's moves in the last command. The tiles of its last straight run are marked. */
  readonly lastMoves?: readonly Move[];
  /** The blank's move to suggest. */
  readonly hint?: Move;
  readonly guide?: Guide;
}

export interface Replay extends Scene {
  /** Legal moves of the blank, from `board`. */
  readonly moves: readonly Move[];
  /** How the counter counts them; `single` if left out. */
  readonly metric?: Metric;
  readonly maxBytes: number;
  /** Such as "Move 3 of 31". */
  counter(done: number, total: number): string;
}

export interface Animation extends Picture {
  /** False if in-between frames were dropped, so that tiles jump. */
  readonly smooth: boolean;
}

export interface ReviewLabels {
  /** The heading, such as "Distance to the goal". */
  readonly title: string;
  /** Under the horizontal axis, such as "Moves played". */
  readonly moves: string;
  /** The keys, such as "Your game", "Optimal", "Lost ground" and "Not proven". */
  readonly played: string;
  readonly optimal: string;
  readonly lost: string;
  readonly unproven: string;
  /** Above the board, such as "Move 7: left" and "Better: up". Unused without a mistake. */
  readonly mistake: string;
  readonly better: string;
}

/** The position before a move that lost ground. Both moves are the blank's. */
export interface Mistake extends Puzzle {
  /** The number of the move, from 1. The chart marks it. */
  readonly at?: number;
  readonly played: Move;
  readonly better?: Move;
}

export interface ReviewView extends Owned {
  /** One for the start, then one after each move. */
  readonly distances: readonly Bounds[];
  readonly theme: PictureTheme;
  readonly labels: ReviewLabels;
  readonly mistake?: Mistake;
}

export interface EfficiencyLabels {
  /** The heading, such as "Efficiency over time". */
  readonly title: string;
  /** The keys, such as "On your own", "With help" and "Recent average". */
  readonly unhelped: string;
  readonly helped: string;
  readonly average: string;
  /** A short date for the horizontal axis, from a point's `at`. */
  date(at: number): string;
}

export interface EfficiencyPoint {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Optimal length over moves made, from 0 to 1. */
  readonly efficiency: number;
  readonly helped: boolean;
}

export interface EfficiencyView extends Owned {
  readonly points: readonly EfficiencyPoint[];
  readonly theme: PictureTheme;
  readonly labels: EfficiencyLabels;
}
