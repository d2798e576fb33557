import { randomBytes } from "node:crypto";
import sharp, { type Sharp } from "sharp";
import { appScreen, dealt } from "../../test/support/screenshots.js";

/** Tiled noise, so that a file is as large as a camera's. */
async function grainy(width: number, height: number, grain: number): Promise<Sharp> {
  const noise = sharp(randomBytes(128 * 128 * 3), { raw: { width: 128, height: 128, channels: 3 } });
  const input = await noise
    .resize(128 * grain)
    .png()
    .toBuffer();
  return flat(width, height).composite([{ input, tile: true }]);
}

function flat(width: number, height: number): Sharp {
  return sharp({ create: { width, height, channels: 4, background: "#805030" } });
}

const phone = { quality: 80, optimiseCoding: false };
const deep = (picture: Sharp): Sharp => picture.toColourspace("rgb16").png({ compressionLevel: 1 });

/** The costliest pictures of each kind that the bot takes, and two that it refuses for their memory. */
export const PHOTOS = {
  "12 MP JPEG": { taken: true, make: async () => (await grainy(4032, 3024, 4)).jpeg(phone) },
  "200 MP JPEG": { taken: true, make: async () => (await grainy(16320, 12240, 6)).jpeg(phone) },
  "24 MP progressive JPEG": { taken: true, make: async () => flat(5656, 4242).jpeg({ progressive: true }) },
  "27 MP 16-bit PNG": { taken: true, make: async () => deep(flat(6000, 4500)) },
  "50 MP progressive JPEG": { taken: false, make: async () => flat(8160, 6144).jpeg({ progressive: true }) },
  "12 MP interlaced 16-bit PNG": { taken: false, make: async () => deep(flat(4032, 3024)).png({ progressive: true }) },
};

/** A 3x3 board in some app, at the size of a phone's screen. */
export async function screenshot(): Promise<Buffer> {
  return sharp(await appScreen(dealt(3, 3, 1)).toBuffer())
    .resize(1080, 2400, { fit: "contain" })
    .png()
    .toBuffer();
}

export async function photo(name: keyof typeof PHOTOS): Promise<Buffer> {
  return (await PHOTOS[name].make()).toBuffer();
}
