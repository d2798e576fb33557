import type { Move } from "../../../puzzle/moves.js";
import type { Pen } from "../raster/canvas.js";
import type { Point, Rect } from "../raster/raster.js";
import { around, centreOf, disc, path, turned } from "../raster/shapes.js";
import type { Colour } from "../themes.js";

// Every mark has a shape of its own, so that none depends on colour.

export const QUARTER_TURNS: Readonly<Record<Move, number>> = { R: 0, D: 1, L: 2, U: 3 };
const ORIGIN = { x: 0, y: 0 };

/** A tile at home. */
export function paintTick(pen: Pen, centre: Point, reach: number, colour: Colour): void {
  path(pen, around(centre, reach, [-1, 0.05], [-0.3, 0.75], [1, -0.7]), { colour, width: reach * 0.5 });
}

/** The blank: a hub with four arrowheads, like the buttons that move it. */
export function paintCompass(pen: Pen, centre: Point, reach: number, colour: Colour): void {
  disc(pen, centre, reach * 0.22, colour);
  for (const quarters of Object.values(QUARTER_TURNS)) {
    turned(pen, centre, quarters, () => {
      path(pen, around(ORIGIN, reach, [0.64, -0.3], [0.94, 0], [0.64, 0.3]), { colour, width: reach * 0.19 });
    });
  }
}

/** The last move: a wedge on the side that the tile came from, pointing the way it went. Bars would read as a 1. */
export function paintTrail(pen: Pen, face: Rect, side: Move, colour: Colour, halo?: Colour): void {
  const reach = (side === "U" || side === "D" ? face.height : face.width) / 2;
  const wedge = around(
    { x: reach, y: 0 },
    face.width,
    [-0.045, -0.085],
    [-0.125, 0],
    [-0.045, 0.085],
    [-0.045, -0.085],
  );
  turned(pen, centreOf(face), QUARTER_TURNS[side], () => {
    if (halo) path(pen, wedge, { colour: halo, width: face.width * 0.075 });
    path(pen, wedge, colour);
    path(pen, wedge, { colour, width: face.width * 0.025 });
  });
}

/**
 * A hint: a badge astride the edge between the tile and the blank, of which each cell holds half.
 * Its arrow has two heads, because one would contradict the words in one convention or the other.
 */
export function paintSwap(pen: Pen, side: number, toward: Move, colour: Colour, ground: Colour): void {
  const radius = side * 0.17;
  const edge = { x: side / 2, y: 0 };
  const stroke = { colour: ground, width: radius * 0.19 };
  turned(pen, { x: side / 2, y: side / 2 }, QUARTER_TURNS[toward], () => {
    disc(pen, edge, radius * 1.16, ground);
    disc(pen, edge, radius, colour);
    path(pen, around(edge, radius, [-0.6, 0], [0.6, 0]), stroke);
    path(pen, around(edge, radius, [-0.32, -0.32], [-0.64, 0], [-0.32, 0.32]), stroke);
  });
}
