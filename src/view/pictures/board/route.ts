// The blank's route is one line through the cells. Each cell paints its own legs of it, so a replay can use it up.
import { type Move, opposite } from "../../../puzzle/moves.js";
import type { Pen } from "../raster/canvas.js";
import type { Point } from "../raster/raster.js";
import { around, path, turned } from "../raster/shapes.js";
import type { Theme } from "../themes.js";
import { type Gate, type Leg, placeOfGate } from "./legs.js";
import { QUARTER_TURNS } from "./marks.js";

/** The outline in the tray's colour keeps the line clear on any tile or photo. */
export function paintLegs(pen: Pen, legs: readonly Leg[], side: number, theme: Theme): void {
  const width = Math.max(4, side * 0.04);
  const line = { colour: theme.text, width };
  const outline = { colour: theme.tray, width: width * 2.1 };
  const place = (gate: Gate, depth = 0): Point => {
    const { x, y } = placeOfGate(gate, depth);
    return { x: side * x, y: side * y };
  };
  const middle = { x: side / 2, y: side / 2 };
  const dots = { colour: theme.text, width: width * 0.75, dash: [0.1, width * 1.7] };
  const rims = { ...dots, colour: theme.tray, width: width * 1.2 };
  // The latest legs first, so that the earlier ones lie on top.
  for (const { entry, exit } of legs.toReversed()) {
    if (!exit) continue;
    const [from, bend] = entry ? [place(entry), place(entry, 0.22)] : [middle, middle];
    const [lastBend, to] = [place(exit, 0.22), place(exit)];
    for (const stroke of exit.isSolid ? [outline, line] : [rims, dots]) {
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
    if (entry?.isSolid) paintHead(entry, opposite(entry.side));
    if (exit?.isSolid) paintHead(exit, exit.side);
  }
}
