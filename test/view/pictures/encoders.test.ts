import { inflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { encodeIndexedPng } from "../../../src/view/pictures/raster/png.js";
import { gif } from "../../../src/view/pictures/replay/formats.js";
import { decode } from "../../support/pixels.js";
import { seededRandom } from "../../support/random.js";

/** The red of each entry is its index. */
const PALETTE = Uint8Array.from({ length: 768 }, (_, at) => (at % 3 === 0 ? at / 3 : 7));

async function asGif(raster) {
  const format = gif(raster, PALETTE);
  const frame = await format.encode({ rect: { x: 0, y: 0, ...raster }, ms: 100, draw: () => raster });
  return Buffer.concat([format.header(frame.length), frame, format.trailer]);
}

it.each([
  ["PNG", (raster) => encodeIndexedPng(raster, [{ pixels: raster, x: 0, y: 0 }], PALETTE)],
  ["GIF", asGif],
])("any pixels survive %s", async (_, encode) => {
  const shapes = [
    [1, 1, 256],
    [3, 5, 256],
    [301, 200, 256],
    [302, 400, 2],
    [600, 300, 1],
  ];
  for (const [width, height, colours] of shapes) {
    const random = seededRandom(1);
    const data = Uint8Array.from({ length: width * height }, () => random(colours));
    const pixels = await decode(await encode({ width, height, depth: 1, data }));
    expect([pixels.width, pixels.height]).toEqual([width, height]);
    expect(pixels.where(([red], x, y) => red !== data[y * width + x]).length).toBe(0);
  }
});

it("a PNG that shares rows of pieces with earlier ones has its own pixels and checksum", () => {
  const random = seededRandom(2);
  const sprite = () => ({ width: 5, height: 4, depth: 1, data: Uint8Array.from({ length: 20 }, () => random(256)) });
  const sprites = [sprite(), sprite()];
  for (let count = 0; count < 300; count++) {
    const [margin, width, height] = [random(3), 14 + random(2), 16 + random(2)];
    const pieces = [0, 1, 2, 3, 4, 5].map((cell) => ({
      pixels: sprites[random(2)],
      x: margin + 5 * (cell % 2),
      y: margin + 4 * (cell >> 1),
    }));
    const expected = Buffer.alloc((width + 1) * height);
    for (const { pixels, x, y } of pieces) {
      for (const [at, byte] of pixels.data.entries()) {
        expected[(y + Math.floor(at / 5)) * (width + 1) + 1 + x + (at % 5)] = byte;
      }
    }
    const png = encodeIndexedPng({ width, height }, pieces, PALETTE);
    const data = png.indexOf("IDAT") + 4;
    // zlib throws if the checksum is wrong.
    expect(inflateSync(png.subarray(data, data + png.readUInt32BE(data - 8))).equals(expected)).toBe(true);
  }
});
