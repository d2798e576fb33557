import { LRUCache } from "lru-cache";
import { formatSize } from "../../../notation/write.js";
import { rowOf, type Size } from "../../../puzzle/board.js";
import { paint } from "../raster/canvas.js";
import { Palette } from "../raster/palette.js";
import { blit, crop, flatRaster, type Raster, withoutAlpha } from "../raster/raster.js";
import { type PictureTheme, THEMES, type Theme } from "../themes.js";
import type { Scene } from "../types.js";
import { cellRect, cellSide, pictureSize } from "./layout.js";
import type { Look } from "./looks.js";
import { photoPixels } from "./photos.js";
import { paintCell } from "./tile.js";

const CACHE_BYTES = 24 * 2 ** 20;

function spriteCache(): LRUCache<string, Raster> {
  return new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation: ({ data }) => data.length });
}

/** Apart, so that a run of photos cannot push out the plain tiles that every game shares. */
const plainSprites = spriteCache();
const photoSprites = spriteCache();
const palettes = new Map<PictureTheme, Palette>();

function paletteOf(theme: Theme): Palette {
  const palette = palettes.get(theme.name) ?? new Palette(theme);
  palettes.set(theme.name, palette);
  return palette;
}

/** The sprites of one size, theme and photo. Every board and every frame of a replay is put together from these. */
export class TileSet {
  readonly theme: Theme;
  /** Plain tiles are indexed in this. A photo has none, and its sprites are RGB. */
  readonly palette?: Palette;
  readonly #board: Size;
  readonly #photo?: { readonly id: string; readonly pixels: Raster };

  static async of({ board, theme, photo }: Scene): Promise<TileSet> {
    const pixels = photo && (await photoPixels(photo, board));
    return new TileSet(board, THEMES[theme], photo && pixels && { id: photo.id, pixels });
  }

  private constructor(board: Size, theme: Theme, photo?: { id: string; pixels: Raster }) {
    this.#board = board;
    this.#photo = photo;
    this.theme = theme;
    this.palette = photo ? undefined : paletteOf(theme);
  }

  get hasPhoto(): boolean {
    return this.#photo !== undefined;
  }

  /** RGBA in the form that this set's sprites take. */
  convert(painted: Raster): Raster {
    return this.palette ? this.palette.index(painted) : withoutAlpha(painted);
  }

  sprite(look: Look): Raster {
    const board = this.#board;
    const photo = this.#photo;
    const side = cellSide(board);
    const homeRow = rowOf(board, look.home);
    // A plain tile cares about its home only where rows have colours, so most goals share their sprites.
    const origin = photo ? `${formatSize(board)} ${look.home} ${photo.id}` : homeRow % this.theme.away.length;
    return this.#cached(`${side} ${look.tile} ${look.state} ${look.trail} ${look.swap} ${origin}`, () => {
      const piece = photo && crop(photo.pixels, cellRect(board, look.home, 0));
      return paintCell({ look, theme: this.theme, side, homeRow, piece });
    });
  }

  emptyTray(size: Size): Raster {
    const pixel = this.#cached("tray", () => paint({ width: 1, height: 1 }, this.theme.tray, () => {}));
    return flatRaster(size, pixel);
  }

  compose(looks: readonly Look[], size = pictureSize(this.#board)): Raster {
    const picture = this.emptyTray(size);
    for (const [cell, look] of looks.entries()) blit(this.sprite(look), picture, cellRect(this.#board, cell));
    return picture;
  }

  #cached(name: string, make: () => Raster): Raster {
    const cache = this.#photo ? photoSprites : plainSprites;
    const key = `${this.theme.name} ${name}`;
    let sprite = cache.get(key);
    if (!sprite) {
      sprite = this.convert(make());
      cache.set(key, sprite);
    }
    return sprite;
  }
}
