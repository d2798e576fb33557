import { LRUCache } from "lru-cache";
import { formatSize } from "../../../notation/write.js";
import { rowOf, type Size } from "../../../puzzle/board.js";
import { yieldThread } from "../../../runtime/yield.js";
import { Palette } from "../raster/palette.js";
import { blit, crop, flatRaster, type Piece, type Raster, withoutAlpha } from "../raster/raster.js";
import { type PictureTheme, THEMES, type Theme } from "../themes.js";
import type { Scene } from "../types.js";
import { cellIn, cellRect, cellSide } from "./layout.js";
import type { Look } from "./looks.js";
import { photoPixels } from "./photos.js";
import { cellPixels } from "./tile.js";

function spriteCache(megabytes: number): LRUCache<string, Raster> {
  return new LRUCache({ maxSize: megabytes * 2 ** 20, sizeCalculation: ({ data }) => data.length });
}

/** Apart, so that a run of photos cannot push out the plain tiles that every game shares. */
const plainSprites = spriteCache(8);
const photoSprites = spriteCache(4);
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

  /** A sprite that is not cached waits for a turn to be painted. */
  async sprite(look: Look): Promise<Raster> {
    const [board, photo, theme] = [this.#board, this.#photo, this.theme];
    const side = cellSide(board);
    const homeRow = rowOf(board, look.home);
    // A plain tile cares about its home only where rows have colours, so most goals share their sprites.
    const origin = photo ? `${formatSize(board)} ${look.home} ${photo.id}` : homeRow % theme.away.length;
    const { tile, state, trail, swap, chosen, awaits, legs } = look;
    const key = `${theme.name} ${side} ${tile} ${state} ${trail} ${swap} ${chosen} ${awaits} ${look.turn} ${origin}`;
    // Hardly any two routes are alike, so their cells would only crowd the others out.
    const cache = legs ? undefined : photo ? photoSprites : plainSprites;
    if (!cache?.has(key)) await yieldThread();
    let sprite = cache?.get(key);
    if (!sprite) {
      const piece = photo && crop(photo.pixels, cellRect(board, look.home, 0));
      sprite = this.convert(cellPixels({ look, theme, side, homeRow, piece }));
      cache?.set(key, sprite);
    }
    return sprite;
  }

  emptyTray(size: Size): Raster {
    const pixel = { width: 1, height: 1, depth: 4, data: Buffer.from(`${this.theme.tray.slice(1)}ff`, "hex") } as const;
    return flatRaster(size, this.convert(pixel));
  }

  /** The board's sprites, in the middle of the top of a tray of this size. */
  async arrange(looks: readonly Look[], size: Size): Promise<Piece[]> {
    const pieces: Piece[] = [];
    for (const [cell, look] of looks.entries()) {
      const { x, y } = cellIn(size, this.#board, cell);
      pieces.push({ pixels: await this.sprite(look), x, y });
    }
    return pieces;
  }

  async compose(looks: readonly Look[], size: Size): Promise<Raster> {
    const pieces = await this.arrange(looks, size);
    const picture = this.emptyTray(size);
    for (const piece of pieces) blit(piece.pixels, picture, piece);
    return picture;
  }
}
