import { BLANK } from "../../../puzzle/board.js";
import { type Pen, paint } from "../raster/canvas.js";
import type { Raster, Rect } from "../raster/raster.js";
import { box, centreOf, disc, inset } from "../raster/shapes.js";
import { textWidth, write } from "../raster/text.js";
import { type Theme, type TileColours, tileColours } from "../themes.js";
import type { Look } from "./looks.js";
import { paintCompass, paintSwap, paintTick, paintTrail } from "./marks.js";
import { paintLegs } from "./route.js";

export interface TileOrder {
  readonly look: Look;
  readonly theme: Theme;
  readonly side: number;
  readonly homeRow: number;
  /** This tile's part of the photo, as RGBA. */
  readonly piece?: Raster;
}

/** A 10x10 board may be shown at half size, where this is still 11 px. */
const SMALLEST_TEXT = 22;

/** One cell as RGBA, with its share of the gaps around it. */
export function cellPixels(order: TileOrder): Raster {
  return paint(cellOf(order), order.piece ?? order.theme.tray, (pen) => paintCell(pen, order));
}

/** In layers, so that no mark hides a number. The cell's corner is at the pen's origin. */
export function paintCell(pen: Pen, order: TileOrder): void {
  const { look, theme, side, piece } = order;
  const colours = look.state === "dimmed" ? theme.dimmed : tileColours(theme, order.homeRow, look.state === "home");
  if (look.state === "joined" || look.state === "whole") {
    if (look.state === "joined" && look.tile !== BLANK) paintNumberTag(pen, order, cellOf(order), colours);
    return;
  }
  if (look.tile === BLANK) paintWell(pen, order);
  else if (piece) paintPhotoFrame(pen, order);
  else paintFace(pen, order, colours);
  if (isRinged(look)) paintRing(pen, order);
  if (look.legs) paintLegs(pen, look.legs, side, theme);
  if (look.tile === BLANK) paintHub(pen, order);
  else if (piece) paintNumberTag(pen, order, outlineOf(order).rect, colours);
  else paintNumber(pen, order, colours);
  if (look.swap) paintSwap(pen, side, look.swap, theme.accent, theme.tray);
  if (look.awaits) paintFlag(pen, order, look.awaits);
  if (look.turn) paintTurn(pen, order, look.turn);
}

function cellOf({ side }: TileOrder): Rect {
  return { x: 0, y: 0, width: side, height: side };
}

function isRinged({ swap, chosen, awaits }: Look): boolean {
  return Boolean(swap || chosen || awaits);
}

function isPlaced({ state }: Look): boolean {
  return state === "home" || state === "dimmed";
}

/** Photo tiles sit closer and squarer, to keep the picture readable. A ringed piece shrinks inside its ring. */
function outlineOf(order: TileOrder): { rect: Rect; radius: number } {
  const { side, piece, look } = order;
  const ringed = isRinged(look);
  const gap = ringed ? ringWidth(side) * 1.6 + 1 : side * (piece ? 0.014 : 0.036);
  return { rect: inset(cellOf(order), Math.round(gap)), radius: side * (ringed ? 0.1 : piece ? 0.06 : 0.14) };
}

function ringWidth(side: number): number {
  return Math.max(side < 64 ? 3 : 4, Math.round(side * 0.035));
}

/** A tile stands on a lip until it is home, where it lies flat inside a rim. */
function topOf(order: TileOrder): { rect: Rect; radius: number } {
  const { look, side } = order;
  const { rect, radius } = outlineOf(order);
  const rim = Math.max(2, Math.round(side * 0.025));
  if (isPlaced(look)) return { rect: inset(rect, rim), radius: radius - rim };
  return { rect: { ...rect, height: rect.height - Math.round(side * 0.055) }, radius };
}

function paintFace(pen: Pen, order: TileOrder, { face, edge, ink }: TileColours): void {
  const { look, side } = order;
  const { rect, radius } = outlineOf(order);
  const top = topOf(order);
  box(pen, rect, radius, edge);
  box(pen, top.rect, top.radius, face);
  const tick = side * (side < 100 ? 0.064 : 0.058);
  if (isPlaced(look)) paintTick(pen, { x: rect.x + rect.width - tick * 2.3, y: rect.y + tick * 2.1 }, tick, ink);
  if (look.trail) paintTrail(pen, top.rect, look.trail, ink);
}

function paintNumber(pen: Pen, order: TileOrder, { face, ink }: TileColours): void {
  const size = Math.max(SMALLEST_TEXT, outlineOf(order).rect.width * 0.495);
  const halo = order.look.legs && { colour: face, width: size * 0.32 };
  write(pen, String(order.look.tile), centreOf(topOf(order).rect), { size, colour: ink, weight: "Bold", halo });
}

/** The photo is the ground, so this covers what lies outside the tile. */
function paintPhotoFrame(pen: Pen, order: TileOrder): void {
  const { look, side, theme } = order;
  const { rect, radius } = outlineOf(order);
  if (look.state === "dimmed") box(pen, cellOf(order), 0, `${theme.tray}b8`);
  pen.beginPath();
  pen.rect(0, 0, side, side);
  pen.roundRect(rect.x, rect.y, rect.width, rect.height, radius);
  pen.fillStyle = theme.tray;
  pen.fill("evenodd");
  if (look.trail) paintTrail(pen, rect, look.trail, theme.text, theme.tray);
}

/** The tag is opaque, so the number's contrast does not depend on the photo. */
function paintNumberTag(pen: Pen, { look, side }: TileOrder, tile: Rect, { face, ink }: TileColours): void {
  const size = Math.max(SMALLEST_TEXT, Math.round(side * 0.16));
  const text = String(look.tile);
  const height = Math.round(size * (side < 100 ? 1.1 : 1.3));
  const width = Math.max(height, Math.round(textWidth(pen, text, size, "Bold") + size * 0.3));
  const margin = Math.round(side * (side < 100 ? 0.02 : 0.035));
  const tag = { x: tile.x + margin, y: tile.y + margin, width, height };
  box(pen, { ...tag, width: width + (isPlaced(look) ? size * 0.7 : 0) }, height * 0.3, face);
  write(pen, text, centreOf(tag), { size, colour: ink, weight: "Bold" });
  if (isPlaced(look)) paintTick(pen, { x: tag.x + width + size * 0.22, y: centreOf(tag).y }, size * 0.25, ink);
}

function paintWell(pen: Pen, order: TileOrder): void {
  const { theme, side, look } = order;
  const { rect, radius } = outlineOf(order);
  const width = Math.max(2, Math.round(side * 0.02));
  box(pen, cellOf(order), 0, theme.tray);
  box(pen, rect, radius, theme.well);
  if (!isRinged(look)) box(pen, inset(rect, width / 2), radius - width / 2, { colour: theme.quietText, width });
}

function paintHub(pen: Pen, order: TileOrder): void {
  const { theme, side, look } = order;
  const centre = centreOf(cellOf(order));
  if (look.legs) disc(pen, centre, side * 0.27, theme.well);
  paintCompass(pen, centre, side * 0.24, theme.text);
}

/** A whole ring on a tile that should move, and a broken one on the place where it goes. */
function paintRing(pen: Pen, order: TileOrder): void {
  const { theme, side, look } = order;
  const width = ringWidth(side);
  const isWhole = look.chosen || (look.swap && look.tile !== BLANK);
  const dash = isWhole ? [] : [width * 1.4, width * 2.2];
  box(pen, inset(cellOf(order), width / 2 + 1), side * 0.14, { colour: theme.accent, width, dash });
}

/** The corner of a cell in which a flag names the tile that belongs there. The flag paints all of it. */
export function flagRect(side: number): Rect {
  const height = Math.max(SMALLEST_TEXT + 1, Math.round(side * 0.25));
  const width = Math.round(height * 1.45);
  return { x: side - width, y: side - height, width, height };
}

function paintFlag(pen: Pen, { side, theme }: TileOrder, tile: number): void {
  const rect = flagRect(side);
  const size = Math.max(SMALLEST_TEXT, rect.height * 0.8);
  box(pen, rect, 0, theme.tray);
  box(pen, inset(rect, side < 100 ? 1 : 2), rect.height * 0.2, theme.accent);
  write(pen, String(tile), centreOf(rect), { size, colour: theme.tray, weight: "Bold" });
}

/** A disc, so that it is not taken for a tile's number, and in the corner that a photo's tag leaves free. */
function paintTurn(pen: Pen, { side, theme }: TileOrder, turn: number): void {
  const radius = Math.max(12, side * 0.16);
  const centre = { x: side - radius - 1, y: side - radius - 1 };
  disc(pen, centre, radius + 1, theme.tray);
  disc(pen, centre, radius - 1, theme.accent);
  write(pen, String(turn), centre, { size: Math.max(20, radius * 1.45), colour: theme.tray, weight: "Bold" });
}
