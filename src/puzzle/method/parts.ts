import type { Board } from "../board.js";
import { after, type Move, positionsAlong, tileMovedBy } from "../moves.js";

/** `blank` is what is left of `behind` once its tile is in place: only the blank has still to go round. */
export type PairKind = "away" | "park" | "behind" | "blank" | "turn";

/** One thing to do, which a sentence can say. A `slide` is the one move that ends a step. */
export type Part = { readonly tile: number; readonly moves: readonly Move[] } & (
  | { readonly kind: "home" | "round" | "slide" }
  /** `other` is the second tile of the pair, and `inward` leads from their line into the rest of the board. */
  | { readonly kind: PairKind; readonly other: number; readonly inward: Move }
);

export function movesOf(parts: readonly { readonly moves: readonly Move[] }[]): Move[] {
  return parts.flatMap(({ moves }) => moves);
}

/** What is left of parts that begin at `start`, after `done` of their moves. Each is named for what it has yet to do. */
export function partsLeft(start: Board, parts: readonly Part[], done = 0): Part[] {
  const left: Part[] = [];
  let board = start;
  let toSkip = done;
  for (const part of parts) {
    const moves = part.moves.slice(toSkip);
    if (moves.length > 0) left.push(renamed(after(board, part.moves.slice(0, toSkip)), { ...part, moves }));
    board = after(board, part.moves);
    toSkip = Math.max(0, toSkip - part.moves.length);
  }
  return left;
}

function renamed(board: Board, part: Part): Part {
  const positions = positionsAlong(board, part.moves);
  const slid = part.moves.map((move, index) => tileMovedBy(positions[index], move) ?? part.tile);
  if (part.kind === "behind") return slid.includes(part.tile) ? part : { ...part, kind: "blank" };
  const endsStep = part.kind === "home" || part.kind === "round" || part.kind === "turn";
  return endsStep && slid.length === 1 ? { kind: "slide", tile: slid[0], moves: part.moves } : part;
}
