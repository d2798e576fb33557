// Pictures of other apps' boards, drawn for the tests and the benchmark.
import sharp from "sharp";
import { rowsOf } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { font, paint } from "../../src/view/pictures/raster/canvas.js";
import { seededRandom } from "./random.js";

export function dealt(width, height, seed) {
  return scramble(namedGoal("standard", { width, height }), seededRandom(seed));
}

/** What the reader takes. */
export async function pixelsOf(bytes) {
  const { data, info } = await sharp(bytes)
    .removeAlpha()
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

function image(width, height, ground, draw) {
  const { data } = paint({ width, height }, ground, draw);
  return sharp(Buffer.from(data), { raw: { width, height, channels: 4 } }).png({ compressionLevel: 1 });
}

function text(pen, words, x, y, size, colour, weight = "Medium") {
  pen.font = font(size, weight);
  pen.fillStyle = colour;
  pen.fillText(words, x - pen.measureText(words).width / 2, y + size * 0.3);
}

function tile(pen, x, y, side, colour) {
  pen.beginPath();
  pen.roundRect(x + side * 0.04, y + side * 0.04, side * 0.92, side * 0.92, side * 0.1);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * An app's screen, with a clock, a score and buttons around one or more grids. A grid is a board, or rows of any
 * texts. The result is a sharp image, to be cropped, turned or saved.
 */
export function appScreen(grids, style = {}) {
  const { width = 360, ground = "#fafafa", face = "#1565c0", ink = "#ffffff", digits = 0.42, write = String } = style;
  const tables = [grids]
    .flat()
    .map((grid) => grid.rows ?? rowsOf(grid).map((row) => row.map((n) => (n ? write(n) : ""))));
  const sides = tables.map((rows) => (0.9 * width) / Math.max(3, rows[0].length, rows.length));
  const unit = width / 18;
  const tall = tables.reduce((total, rows, at) => total + rows.length * sides[at] + 1.3 * unit, 9 * unit);
  return image(width, style.height ?? Math.round(tall), ground, (pen) => {
    text(pen, "12:45", 2 * unit, 0.7 * unit, 0.7 * unit, "#808080");
    text(pen, "83%", 16 * unit, 0.7 * unit, 0.7 * unit, "#808080");
    text(pen, "Moves 14      Time 2:07      Best 9", 9 * unit, 3 * unit, unit, "#808080");
    let top = 5 * unit;
    for (const [at, rows] of tables.entries()) {
      const side = sides[at];
      for (const [row, labels] of rows.entries()) {
        for (const [column, label] of labels.entries()) {
          if (label === "") continue;
          const [x, y] = [(width - labels.length * side) / 2 + column * side, top + row * side];
          tile(pen, x, y, side, typeof face === "function" ? face(label) : face);
          text(pen, label, x + side / 2, y + side / 2, digits * side, ink, style.weight);
        }
      }
      top += rows.length * side + 1.3 * unit;
    }
    text(pen, "New game        3 x 3        Undo", 9 * unit, top + 2 * unit, unit, "#808080");
  });
}

/** Lines of text with every character as wide as the next. */
export function terminal(lines) {
  return image(420, 22 * lines.length + 30, "#101010", (pen) => {
    for (const [row, line] of lines.entries()) {
      for (const [column, character] of [...line].entries()) {
        text(pen, character, 15 + 10 * column, 22 + 22 * row, 17, "#d0d0d0");
      }
    }
  });
}

/** Stands in for a photo. */
export function artwork(seed, width = 480, height = 480) {
  const below = seededRandom(seed);
  return image(width, height, "#667788", (pen) => {
    for (let shape = 0; shape < 260; shape++) {
      pen.beginPath();
      pen.arc(below(width), below(height), 6 + below(shape < 60 ? 110 : 28), 0, 2 * Math.PI);
      pen.fillStyle = `rgb(${below(256)},${below(256)},${below(256)})`;
      pen.fill();
    }
  })
    .blur(1.2)
    .toBuffer();
}

/** An app's screen with a picture cut into tiles. `frame` is the part of it that is used. */
export async function picturePuzzle(whole, { board, goal }, { frame, gap = 2, side = 72 } = {}) {
  const size = { width: board.width * side, height: board.height * side };
  const used = await (frame ? sharp(whole).extract(frame) : sharp(whole)).resize(size).png().toBuffer();
  const place = (cell) => ({ left: (cell % board.width) * side, top: Math.floor(cell / board.width) * side });
  const tiles = [];
  for (const [cell, number] of board.cells.entries()) {
    if (number === 0) continue;
    const piece = { ...place(goal.cells.indexOf(number)), width: side - gap, height: side - gap };
    const { left, top } = place(cell);
    tiles.push({ input: await sharp(used).extract(piece).toBuffer(), left: left + 25, top: top + 90 });
  }
  const screen = image(size.width + 50, size.height + 170, "#202830", (pen) => {
    pen.fillStyle = "#3050a0";
    pen.fillRect(0, 0, size.width + 50, 50);
    text(pen, "Moves 14", 80, 25, 20, "#ffffff");
  });
  return screen.composite(tiles).jpeg({ quality: 80 }).toBuffer();
}
