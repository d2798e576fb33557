import { LRUCache } from "lru-cache";
import sharp from "sharp";
import { formatSize } from "../../../notation/write.js";
import type { Size } from "../../../puzzle/board.js";
import type { Raster } from "../raster/raster.js";
import type { Photo } from "../types.js";
import { cellSide } from "./layout.js";

const CACHE_BYTES = 8 * 2 ** 20;

const decoded = new LRUCache<string, Raster>({ maxSize: CACHE_BYTES, sizeCalculation: ({ data }) => data.length });
const decoding = new Map<string, Promise<Raster | undefined>>();

/** The photo as RGBA, scaled to cover the board's cells. Requests that arrive together share one decode. */
export async function photoPixels(photo: Photo, board: Size): Promise<Raster | undefined> {
  const key = `${formatSize(board)} ${photo.id}`;
  const known = decoded.get(key) ?? decoding.get(key);
  if (known) return known;
  const pending = decode(photo, board).finally(() => decoding.delete(key));
  decoding.set(key, pending);
  const pixels = await pending;
  if (pixels) decoded.set(key, pixels);
  return pixels;
}

async function decode(photo: Photo, board: Size): Promise<Raster | undefined> {
  const bytes = await photo.load();
  if (!bytes?.length) return undefined;
  const [width, height] = [board.width * cellSide(board), board.height * cellSide(board)];
  const pixels = sharp(bytes).resize(width, height).flatten().toColourspace("srgb").ensureAlpha().raw();
  // A damaged copy must not cost the player the game: plain tiles still play.
  return pixels.toBuffer().then(
    (data): Raster => ({ width, height, depth: 4, data }),
    () => undefined,
  );
}
