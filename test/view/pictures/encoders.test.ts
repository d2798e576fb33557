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
