import { BLANK, type Board, columnOf, placesOf, rowOf } from "../../../puzzle/board.js";
import type { Trace } from "../../../solver/search/trace.js";
import type { Pen } from "../raster/canvas.js";
import { box, centreOf, disc, inset } from "../raster/shapes.js";
import { textWidth, write } from "../raster/text.js";
import { type Theme, tileColours } from "../themes.js";
import type { Placed } from "./layout.js";

/** The smallest that a phone can read. */
export const TEXT_SIZE = 20;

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
  const seam = { x: centreOf(rect).x + shift, y: rect.y + rect.height + 15 };
  const colour = node.fate === "repeat" ? theme.quietText : theme.text;
  write(pen, lead, seam, { size: TEXT_SIZE, colour: theme.quietText, align: "right" });
  write(pen, value, seam, { size: TEXT_SIZE, colour, weight: "Bold", align: "left" });
}
