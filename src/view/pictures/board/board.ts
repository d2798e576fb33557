import { encodeJpeg } from "../raster/full-colour.js";
import { encodeIndexedPng } from "../raster/png.js";
import type { Picture, Scene } from "../types.js";
import { type Look, looksOf, wholeLooks } from "./looks.js";
import { TileSet } from "./tile-set.js";

export async function drawBoard(scene: Scene): Promise<Picture> {
  const tiles = await TileSet.of(scene);
  return encode(tiles, looksOf(scene, tiles.hasPhoto));
}

/** The photo in one piece, with each tile's number where it belongs. Without a photo, the goal. */
export async function drawWholePhoto(scene: Scene): Promise<Picture> {
  const { goal, theme } = scene;
  const tiles = await TileSet.of(scene);
  return encode(tiles, tiles.hasPhoto ? wholeLooks(goal, "joined") : looksOf({ board: goal, goal, theme }, false));
}

async function encode(tiles: TileSet, looks: readonly Look[]): Promise<Picture> {
  const raster = tiles.compose(looks);
  return tiles.palette ? { bytes: encodeIndexedPng(raster, tiles.palette.rgb), extension: "png" } : encodeJpeg(raster);
}
