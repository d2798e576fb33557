import { BLANK, type Board, columnOf, placesOf, rowOf } from "../../../puzzle/board.js";
import { type Convention, translate } from "../../../puzzle/moves.js";
import type { Trace, TraceNode } from "../../../solver/search/trace.js";
import { paintTick } from "../board/marks.js";
import type { Pen } from "../raster/canvas.js";
import type { Point, Rect } from "../raster/raster.js";
import { around, box, centreOf, cross, disc, inset, path, type Stroke } from "../raster/shapes.js";
import { textWidth, write } from "../raster/text.js";
import { type Colour, type Theme, tileColours } from "../themes.js";
import type { Placed } from "./layout.js";
import { LABEL_RISE, SCORE_DROP } from "./tree-layout.js";

/** The smallest that a phone can read. */
export const TEXT_SIZE = 20;
const LABEL_HEIGHT = 22;
const MARK_WIDTH = 14;

/** A dropped repeat loses its colours. */
export function paintBoard(pen: Pen, { node: { board, fate }, rect }: Placed, goal: Board, theme: Theme): void {
  const size = { width: rect.width / board.width, height: rect.height / board.height };
  const homes = placesOf(goal);
  for (const [cell, tile] of board.cells.entries()) {
    const corner = { x: rect.x + columnOf(board, cell) * size.width, y: rect.y + rowOf(board, cell) * size.height };
    const face = inset({ ...corner, ...size }, 0.5);
    if (tile === BLANK) {
      disc(pen, centreOf(face), 3.5, theme.quietText);
      continue;
    }
    const atHome = cell === homes[tile];
    const colours =
      fate === "repeat"
        ? { face: theme.well, ink: theme.quietText }
        : tileColours(theme, rowOf(goal, homes[tile]), atHome);
    // There is no room for a tick, so a tile at home is the rounder one.
    box(pen, face, size.height * (atHome ? 0.32 : 0.12), colours.face);
    write(pen, String(tile), centreOf(face), { size: TEXT_SIZE, colour: colours.ink, weight: "Bold" });
  }
}

/** Under the board, with the number that matters to this search in bold: `2+6=8` for A*, else `h=6` or `g=2`. */
export function paintScore(pen: Pen, { node, rect }: Placed, key: Trace["key"], theme: Theme): void {
  const [lead, value] = [key === "f" ? `${node.g}+${node.h}=` : `${key}=`, String(node[key])];
  const shift = (textWidth(pen, lead, TEXT_SIZE) - textWidth(pen, value, TEXT_SIZE, "Bold")) / 2;
  const seam = { x: centreOf(rect).x + shift, y: rect.y + rect.height + SCORE_DROP };
  const colour = node.fate === "repeat" ? theme.quietText : theme.text;
  write(pen, lead, seam, { size: TEXT_SIZE, colour: theme.quietText, align: "right" });
  write(pen, value, seam, { size: TEXT_SIZE, colour, weight: "Bold", align: "left" });
}

export function edgeStroke({ onPath }: TraceNode, theme: Theme): Stroke {
  return onPath ? { colour: theme.good, width: 5 } : { colour: theme.quietText, width: 2 };
}

export function labelCentre(board: Rect): Point {
  return { x: centreOf(board).x, y: board.y - LABEL_RISE };
}

/** The move that led to a node, with the step that took it if one has, or else a mark for what became of it. */
export function paintLabel(
  pen: Pen,
  { node, rect }: Placed,
  takenAt: number | undefined,
  convention: Convention,
  theme: Theme,
): void {
  const text = `${node.move ? translate(node.move, convention) : ""} ${takenAt ?? ""}`.trim();
  const mark = takenAt ? undefined : MARKS[node.fate];
  const [fill, ink] = labelColours(node, theme);
  const width = textWidth(pen, text, TEXT_SIZE, "Bold") + (mark ? MARK_WIDTH + 4 : 0) + 14;
  const { x, y } = labelCentre(rect);
  box(pen, { x: x - width / 2, y: y - LABEL_HEIGHT / 2, width, height: LABEL_HEIGHT }, LABEL_HEIGHT / 2, fill);
  write(pen, text, { x: x - width / 2 + 7, y }, { size: TEXT_SIZE, colour: ink, weight: "Bold", align: "left" });
  mark?.(pen, { x: x + width / 2 - 7 - MARK_WIDTH / 2, y }, ink);
}

function labelColours({ fate, onPath }: TraceNode, theme: Theme): [fill: Colour, ink: Colour] {
  if (onPath) return [theme.good, theme.tray];
  if (fate === "repeat") return [theme.bad, theme.tray];
  return fate === "shorter" ? [theme.accent, theme.tray] : [theme.rule, theme.text];
}

const MARKS: { [Each in TraceNode["fate"]]?: (pen: Pen, centre: Point, colour: Colour) => void } = {
  repeat: (pen, centre, colour) => cross(pen, centre, 4.5, { colour, width: 3 }),
  shorter: (pen, centre, colour) => path(pen, around(centre, 7, [-1, -0.7], [1, -0.7], [0, 0.9]), colour),
  goal: (pen, centre, colour) => paintTick(pen, centre, 6, colour),
};
