// The only file that loads `canvas`. No worker may: it aborts the process if its thread is ended while it draws.
import { type CanvasRenderingContext2D, createCanvas, createImageData, FontFace, fonts } from "canvas";
import type { Size } from "../../../puzzle/board.js";
import { fontFile, WEIGHTS, type Weight } from "./font.js";
import type { Raster } from "./raster.js";

export type Pen = CanvasRenderingContext2D;

/** Not the font's own name, so that a copy installed on the system can never stand in for ours. */
const FAMILY = "Slidewise";

for (const [name, weight] of Object.entries(WEIGHTS)) {
  fonts.add(new FontFace(FAMILY, fontFile(name), { weight }));
}

export function font(pixels: number, weight: Weight): string {
  return `${WEIGHTS[weight]} ${Math.round(pixels)}px ${FAMILY}`;
}

/** A canvas that is used again and again, since the collector is slow to free the memory of one that is dropped. */
export class Surface {
  #canvas = createCanvas(1, 1);

  /** Starts a picture on a colour or an RGBA raster. */
  begin({ width, height }: Size, ground: string | Raster): Pen {
    const old = this.#canvas;
    // Setting a used canvas's size leaves its pen drawing wrongly, so a larger one replaces it.
    if (old.width < width || old.height < height) {
      this.#canvas = createCanvas(Math.max(width, old.width), Math.max(height, old.height));
    }
    const pen = this.#canvas.getContext("2d");
    // This undoes whatever the last picture left set.
    pen.restore();
    pen.save();
    pen.lineCap = "round";
    pen.lineJoin = "round";
    if (typeof ground === "string") {
      pen.fillStyle = ground;
      pen.fillRect(0, 0, width, height);
    } else {
      const { buffer, byteOffset, length } = ground.data;
      pen.putImageData(createImageData(new Uint8ClampedArray(buffer, byteOffset, length), width, height), 0, 0);
    }
    return pen;
  }

  /** The picture, as opaque RGBA. */
  read({ width, height }: Size): Raster {
    const { data } = this.#canvas.getContext("2d").getImageData(0, 0, width, height);
    return { width, height, depth: 4, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  }
}

const sketchpad = new Surface();

/** Paints something small, such as a sprite, in one go. For a whole page there is `drawPage`. */
export function paint(size: Size, ground: string | Raster, draw: (pen: Pen) => void): Raster {
  draw(sketchpad.begin(size, ground));
  return sketchpad.read(size);
}
