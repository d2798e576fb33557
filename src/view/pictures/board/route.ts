// The blank's route is one line through the cells. Each cell paints its own legs of it, so a replay can use it up.
import { type Board, blankCell } from "../../../puzzle/board.js";
import { type Move, neighbour, opposite } from "../../../puzzle/moves.js";
import type { Pen } from "../raster/canvas.js";
import type { Point } from "../raster/raster.js";
import { around, path, turned } from "../raster/shapes.js";
import type { Theme } from "../themes.js";
import { QUARTER_TURNS } from "./marks.js";

/** Where the route crosses a side of a cell. `lane` is the way from that side's middle, as a share of its length. */
interface Gate {
  readonly side: Move;
  readonly lane: number;
}

/** One visit to a cell. The first has no way in, and the last no way out. */
export interface Leg {
  readonly cell: number;
  readonly entry?: Gate;
  readonly exit?: Gate;
}

const OUTWARD = { U: { x: 0, y: -1 }, D: { x: 0, y: 1 }, L: { x: -1, y: 0 }, R: { x: 1, y: 0 } } as const;

/** Crossings of the same side get lanes of their own, so that a route that circles can still be followed. */
export function legsOf(board: Board, route: readonly Move[]): Leg[] {
  const cells = [blankCell(board)];
  for (const move of route) {
    const next = neighbour(board, cells[cells.length - 1], move);
    if (next === undefined) break;
    cells.push(next);
  }
  const crossings = new Map<string, number[]>();
  for (let at = 0; at < cells.length - 1; at++) {
    const side = String([cells[at], cells[at + 1]].sort());
    crossings.set(side, [...(crossings.get(side) ?? []), at]);
  }
  const lanes: number[] = [];
  for (const moves of crossings.values()) {
    const spacing = Math.min(0.3, 0.7 / moves.length);
    for (const [place, at] of moves.entries()) lanes[at] = (place - (moves.length - 1) / 2) * spacing;
  }
  return cells.map((cell, at) => ({
    cell,
    entry: at > 0 ? { side: opposite(route[at - 1]), lane: lanes[at - 1] } : undefined,
    exit: at < lanes.length ? { side: route[at], lane: lanes[at] } : undefined,
  }));
}

/** The outline in the tray's colour keeps the line clear on any tile or photo. */
export function paintLegs(pen: Pen, legs: readonly Leg[], side: number, theme: Theme): void {
  const width = Math.max(4, side * 0.04);
  const line = { colour: theme.text, width };
  const outline = { colour: theme.tray, width: width * 2.1 };
  const place = ({ side: toward, lane }: Gate, depth = 0): Point => {
    const { x, y } = OUTWARD[toward];
    const along = (outward: number): number => side * (0.5 + (outward === 0 ? lane : outward * (0.5 - depth)));
    return { x: along(x), y: along(y) };
  };
  const middle = { x: side / 2, y: side / 2 };
  for (const { entry, exit } of legs) {
    if (!exit) continue;
    const [from, bend] = entry ? [place(entry), place(entry, 0.22)] : [middle, middle];
    const [lastBend, to] = [place(exit, 0.22), place(exit)];
    for (const stroke of [outline, line]) {
      path(pen, [from], stroke);
      pen.bezierCurveTo(bend.x, bend.y, lastBend.x, lastBend.y, to.x, to.y);
      pen.stroke();
    }
  }
  // Each arrowhead sits astride a side, and the two cells paint half of it each.
  const head = around({ x: 0, y: 0 }, width * 2, [1, 0], [-0.7, 0.95], [-0.7, -0.95], [1, 0]);
  const paintHead = (gate: Gate, toward: Move): void =>
    turned(pen, place(gate), QUARTER_TURNS[toward], () => {
      path(pen, head, { colour: theme.tray, width: width * 1.1 });
      path(pen, head, theme.text);
    });
  for (const { entry, exit } of legs) {
    if (entry) paintHead(entry, opposite(entry.side));
    if (exit) paintHead(exit, exit.side);
  }
}
