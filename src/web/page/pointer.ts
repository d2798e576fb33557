import { type Move, movesForTile, opposite } from "../../puzzle/moves.js";
import type { BoardView } from "./board.js";

/** A finger that has gone this many pixels is swiping, not tapping. */
const SWIPE = 14;

export interface PointerListener {
  /** The blank's moves. They may be against the edge. */
  slide(moves: readonly Move[]): void;
  hovers(): boolean;
}

interface Stroke {
  /** Where it began, or last slid. */
  readonly x: number;
  readonly y: number;
  readonly hasSlid: boolean;
}

/** Taps, clicks, swipes and hovering. Tiles are found by where they belong, so one that is still sliding is no matter. */
export function listenToPointers(view: BoardView, listener: PointerListener): void {
  const { element } = view;
  const strokes = new Map<number, Stroke>();

  /** The moves that slide the tile at a point, if it is in line with the blank. */
  function movesAt(x: number, y: number): readonly Move[] | undefined {
    const { board } = view;
    const box = element.getBoundingClientRect();
    if (!board || x < box.left || x >= box.right || y < box.top || y >= box.bottom) return undefined;
    const column = Math.floor(((x - box.left) / box.width) * board.width);
    const row = Math.floor(((y - box.top) / box.height) * board.height);
    const moves = movesForTile(board, board.cells[row * board.width + column]);
    return moves.ok ? moves.value : undefined;
  }

  function slideAt(x: number, y: number): boolean {
    const moves = movesAt(x, y);
    if (moves) listener.slide(moves);
    return moves !== undefined;
  }

  /** Tiles follow the finger, whatever the convention. A long stroke slides again and again. */
  function swipe(stroke: Stroke, { pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const [right, down] = [x - stroke.x, y - stroke.y];
    const cell = element.clientWidth / (view.board?.width ?? 1);
    if (Math.max(Math.abs(right), Math.abs(down)) < (stroke.hasSlid ? Math.max(cell * 1.5, 110) : SWIPE)) return;
    const move = opposite(Math.abs(right) > Math.abs(down) ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U");
    const pushed = stroke.hasSlid ? undefined : movesAt(stroke.x, stroke.y);
    listener.slide(pushed?.[0] === move ? pushed : [move]);
    strokes.set(pointerId, { x, y, hasSlid: true });
  }

  element.addEventListener("pointerdown", (event) => {
    const { pointerId, pointerType, button, clientX: x, clientY: y } = event;
    if (button !== 0) return;
    // A mouse need not wait for the release, which would cost it a tenth of a second.
    if ((pointerType === "mouse" || listener.hovers()) && slideAt(x, y)) return;
    element.setPointerCapture(pointerId);
    strokes.set(pointerId, { x, y, hasSlid: false });
  });
  element.addEventListener("pointermove", (event) => {
    const stroke = strokes.get(event.pointerId);
    if (!listener.hovers()) return stroke && swipe(stroke, event);
    // A fast hand crosses several cells between two frames.
    const path = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of path.length > 0 ? path : [event]) slideAt(clientX, clientY);
  });
  element.addEventListener("pointerup", ({ pointerId }) => {
    const stroke = strokes.get(pointerId);
    strokes.delete(pointerId);
    if (stroke && !stroke.hasSlid && !listener.hovers()) slideAt(stroke.x, stroke.y);
  });
  element.addEventListener("pointercancel", ({ pointerId }) => strokes.delete(pointerId));
  // A screen reader presses a tile with no pointer.
  element.addEventListener("click", ({ detail, target }) => {
    const tile = (target as Element).closest("button")?.value;
    const moves = detail === 0 && view.board ? movesForTile(view.board, Number(tile)) : undefined;
    if (moves?.ok) listener.slide(moves.value);
  });
  // The focus stays on the board, and not on a tile that the space bar would then press.
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    element.focus({ preventScroll: true });
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on a double tap in spite of `touch-action`.
  element.addEventListener("touchend", (event) => event.preventDefault());
}
