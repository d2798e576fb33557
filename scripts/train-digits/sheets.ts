// Draws sheets of tiles in every style that we can think of, and notes where each character lies.
import { createCanvas, type CanvasRenderingContext2D as Pen } from "canvas";
import sharp from "sharp";
import type { Box, Pixels } from "../../src/vision/pixels.js";
import { seededRandom } from "../../test/support/random.js";
import { LATIN_FAMILIES, PERSIAN_FAMILIES } from "./fonts.js";

export interface Character extends Box {
  readonly text: string;
}

export interface Sheet {
  readonly pixels: Pixels;
  /** The characters of each tile. */
  readonly words: readonly (readonly Character[])[];
}

export const below = seededRandom(15);
export const between = (least: number, most: number): number => least + ((most - least) * below(2 ** 20)) / 2 ** 20;
export const chance = (share: number): boolean => between(0, 1) < share;
const pick = <Item>(items: ArrayLike<Item>): Item => items[below(items.length)];

const TILES = 6;
const LARGEST_CELL = 130;
const LETTERS = "aAbBcCdDeEfFGhHJkKLmMnNpPQrRsStTuUvVwWxXyYzZ";
const SIGNS = "#%&*+<=>?@[]{}()/|_-:!";

const [pen, stencil] = [0, 1].map(() => createCanvas(TILES * LARGEST_CELL, TILES * LARGEST_CELL).getContext("2d"));

type Colour = readonly number[];
const css = (colour: Colour): string => `rgb(${colour.map(Math.round).join(",")})`;
const brightness = ([red, green, blue]: Colour): number => 0.3 * red + 0.59 * green + 0.11 * blue;

function anyColour(): Colour {
  const grey = pick([0, 255, between(0, 255)]);
  return [0, 1, 2].map(() => (chance(0.5) ? grey : between(0, 255)));
}

function colourAgainst(ground: Colour, contrast: number): Colour {
  const colour = anyColour();
  return Math.abs(brightness(colour) - brightness(ground)) >= contrast ? colour : colourAgainst(ground, contrast);
}

export async function drawSheet(): Promise<Sheet> {
  const size = 9 * (58 / 9) ** between(0, 1);
  const cell = Math.ceil(size * between(1.7, 2.2));
  const side = TILES * cell;
  const ground = anyColour();
  pen.fillStyle = css(ground);
  pen.fillRect(0, 0, side, side);
  if (chance(0.25)) scribble(side, size, 150);
  const words = [];
  for (let at = 0; at < TILES * TILES; at++) {
    const tile = { x: (at % TILES) * cell, y: Math.floor(at / TILES) * cell, width: cell, height: cell };
    words.push(drawTile(tile, size));
  }
  return { pixels: await wear(side, size), words };
}

function drawTile(tile: Box, size: number): Character[] {
  const face = anyColour();
  const gap = tile.width * between(0, 0.08);
  pen.beginPath();
  pen.roundRect(tile.x + gap, tile.y + gap, tile.width - 2 * gap, tile.height - 2 * gap, pick([0, gap, size]));
  pen.fillStyle = chance(0.25) ? shading(tile, face, 50) : css(face);
  pen.fill();
  pen.lineWidth = between(0.5, size / 10);
  pen.strokeStyle = css(anyColour());
  if (chance(0.3)) pen.stroke();
  const isPhoto = chance(0.1);
  if (isPhoto || chance(0.1)) {
    pen.save();
    pen.clip();
    pen.translate(tile.x, tile.y);
    scribble(tile.width, size, isPhoto ? 25 : 2);
    pen.restore();
    return [];
  }
  const isPersian = chance(0.22);
  const text = isPersian ? digits(pick(["۱۲۳۴۵۶۷۸۹", "۱۲۳۴۵۶۷۸۹", "۱۲۳۴۵۶۷۸۹", "١٢٣٤٥٦٧٨٩"])) : latinText();
  const font = `${Math.round(size * (isPersian ? 1.15 : 1))}px ${pick(pick(isPersian ? PERSIAN_FAMILIES : LATIN_FAMILIES))}`;
  return drawText(tile, text, font, size, face);
}

function digits(set: string): string {
  return chance(0.3) ? pick(set) : (chance(0.25) ? set.replace("0", "")[0] : pick(set)) + pick(set);
}

function latinText(): string {
  if (chance(0.8)) return digits("0123456789");
  const set = chance(0.8) ? LETTERS : SIGNS;
  return pick(set) + pick(set);
}

function drawText(tile: Box, text: string, font: string, size: number, face: Colour): Character[] {
  const ink = colourAgainst(face, pick([35, 70, 110]));
  const turn = chance(0.3) ? between(-0.25, 0.25) : 0;
  const slant = chance(0.25) ? between(-0.25, 0.15) : 0;
  const [wide, tall] = chance(0.4) ? [between(0.75, 1.15), between(0.8, 1.1)] : [1, 1];
  const spacing = size * (chance(0.35) ? between(-0.12, 0) : between(0, 0.06));
  const effect = pick(["none", "none", "none", "none", "none", "shadow", "outline", "bold", "shaded"]);
  const [effectColour, reach] = [css(colourAgainst(ink, 60)), size * between(0.02, 0.07)];
  const [nudgeX, nudgeY] = [between(-1, 1), between(-1, 1)];
  for (const each of [pen, stencil]) each.font = font;
  const widths = [...text].map((character) => pen.measureText(character).width + spacing);
  const left = -widths.reduce((a, b) => a + b) / 2;
  const place = (on: Pen, at: number, draw: (character: string, x: number, y: number) => void): void => {
    on.save();
    on.translate(tile.x + tile.width / 2 + nudgeX, tile.y + tile.height / 2 + nudgeY);
    on.rotate(turn);
    on.transform(wide, 0, slant, tall, 0, 0);
    draw(text[at], left + (at === 0 ? 0 : widths[0]), size * 0.35);
    on.restore();
  };
  pen.lineJoin = "round";
  pen.lineWidth = effect === "bold" ? reach / 2 : 2 * reach;
  pen.strokeStyle = effect === "bold" ? css(ink) : effectColour;
  pen.fillStyle = effectColour;
  for (const at of widths.keys()) {
    if (effect === "shadow") place(pen, at, (character, x, y) => pen.fillText(character, x + reach, y + reach));
    if (effect === "outline" || effect === "bold") place(pen, at, (...where) => pen.strokeText(...where));
  }
  const middle = { x: -size, y: -size / 2, width: 2 * size, height: size };
  pen.fillStyle = effect === "shaded" ? shading(middle, ink, 45) : css(ink);
  return widths.flatMap((_, at) => {
    place(pen, at, (...where) => pen.fillText(...where));
    stencil.clearRect(tile.x, tile.y, tile.width, tile.height);
    place(stencil, at, (...where) => stencil.fillText(...where));
    const box = inkIn(tile);
    return box.width > 0 ? [{ ...box, text: text[at] }] : [];
  });
}

function inkIn({ x, y, width, height }: Box): Box {
  const { data } = stencil.getImageData(x, y, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < 70) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    top = Math.min(top, Math.floor(at / width));
    bottom = Math.floor(at / width) + 1;
  }
  return { x: x + left, y: y + top, width: right - left, height: bottom - top };
}

function shading({ x, y, width, height }: Box, colour: Colour, depth: number) {
  const gradient = pen.createLinearGradient(x, y, x + pick([0, width]), y + height);
  for (const stop of [0, between(0.2, 0.8), 1]) {
    const shift = between(-depth, depth);
    gradient.addColorStop(stop, css(colour.map((value) => Math.max(0, Math.min(255, value + shift)))));
  }
  return gradient;
}

/** Stands in for icons and photos. */
function scribble(side: number, size: number, count: number): void {
  for (let shape = 0; shape < count; shape++) {
    const [x, y, reach] = [between(0, side), between(0, side), size * between(0.1, 0.7)];
    const near = (value: number): number => value + between(-reach, reach);
    pen.fillStyle = pen.strokeStyle = css(anyColour());
    pen.lineWidth = between(0.5, size / 6);
    pen.beginPath();
    const kind = below(4);
    if (kind === 0) pen.arc(x, y, reach, 0, 2 * Math.PI);
    else if (kind === 1) pen.rect(x, y, reach * between(0.4, 2), reach * between(0.4, 2));
    else pen.moveTo(x, y);
    for (let leg = 0; kind > 1 && leg < 3; leg++) pen.quadraticCurveTo(near(x), near(y), near(x), near(y));
    if (chance(0.7)) pen.fill();
    else pen.stroke();
  }
}

/** As a picture is worn on its way here: by a lens, by scaling, and by JPEG. */
async function wear(side: number, size: number): Promise<Pixels> {
  const { data } = pen.getImageData(0, 0, side, side);
  const grain = chance(0.15) ? 6 + below(20) : 0;
  for (let at = 0; grain > 0 && at < data.length; at++) if (at % 4 < 3) data[at] += below(grain) - grain / 2;
  let image = sharp(data, { raw: { width: side, height: side, channels: 4 } }).removeAlpha();
  if (chance(0.35)) image = image.blur(between(0.35, 0.35 + size / 28));
  if (chance(0.45)) image = sharp(await image.jpeg({ quality: 30 + below(60) }).toBuffer());
  return { width: side, height: side, data: await image.raw().toBuffer() };
}
