import { FairQueue } from "../../../runtime/fair-queue.js";
import { yieldThread } from "../../../runtime/yield.js";
import type { Theme } from "../themes.js";
import type { Picture } from "../types.js";
import { type Pen, Surface } from "./canvas.js";
import { isRightToLeft } from "./direction.js";
import { encodeFullPng } from "./full-colour.js";
import type { Point } from "./raster.js";
import { textWidth, write } from "./text.js";

/** Charts and trees are this wide, which a phone shows at a little over half size. Their text is sized for that. */
export const PAGE_WIDTH = 640;
/** The tallest page that Discord's desktop client, which shrinks a picture into 550 by 350, shows at full width. */
export const PAGE_HEIGHT = 406;
export const PAGE_MARGIN = 24;
export const LEGEND_LINE = 34;

const LINE_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN;
const SYMBOL_WIDTH = 36;
const GAP = 18;
const TEXT_SIZE = 21;

export interface Page {
  readonly theme: Theme;
  readonly width?: number;
  readonly height?: number;
  /** Who asked for it. */
  readonly owner?: string;
}

/** Pages share one surface, so they are painted one at a time. */
const surface = new Surface();
const pages = new FairQueue({ atOnce: 1, inAll: 256, perOwner: 64 });

/** The one way to paint a chart or a tree. `draw` should await `yieldThread()` after every few milliseconds of work. */
export async function drawPage(page: Page, draw: (pen: Pen) => void | Promise<void>): Promise<Picture> {
  const size = { width: page.width ?? PAGE_WIDTH, height: page.height ?? PAGE_HEIGHT };
  const picture = pages.join(page.owner, async () => {
    await yieldThread();
    await draw(surface.begin(size, page.theme.tray));
    await yieldThread();
    return encodeFullPng(surface.read(size));
  });
  if (!picture) throw new Error("Too many pictures are waiting to be drawn");
  return picture;
}

export interface Key {
  readonly label: string;
  symbol(centre: Point): void;
}

/** At the side of the page where its language starts a line. */
export function writeHeading(
  pen: Pen,
  text: string,
  y: number,
  size: number,
  theme: Theme,
  keepFree = 0,
  pageWidth = PAGE_WIDTH,
): void {
  const [x, align] = isRightToLeft(text) ? [pageWidth - PAGE_MARGIN, "right" as const] : [PAGE_MARGIN, "left" as const];
  const maxWidth = pageWidth - 2 * PAGE_MARGIN - keepFree;
  write(pen, text, { x, y }, { size, colour: theme.text, weight: "Bold", align, maxWidth });
}

/** Keys flow in the direction of their language and wrap. Gives the height of the middle of the last line. */
export function paintLegend(pen: Pen, keys: readonly Key[], top: number, theme: Theme, pageWidth = PAGE_WIDTH): number {
  const mirrored = keys.some(({ label }) => isRightToLeft(label));
  const across = (offset: number): number => (mirrored ? pageWidth - PAGE_MARGIN - offset : PAGE_MARGIN + offset);
  // Any two keys fit on one line of a whole page, so four never need more than two lines.
  const maxWidth = (LINE_WIDTH - GAP) / 2 - SYMBOL_WIDTH;
  const lettering = { size: TEXT_SIZE, colour: theme.quietText, align: mirrored ? "right" : "left", maxWidth } as const;
  let [offset, y] = [0, top];
  for (const { label, symbol } of keys) {
    const width = SYMBOL_WIDTH + Math.min(maxWidth, textWidth(pen, label, TEXT_SIZE));
    if (offset + width > pageWidth - 2 * PAGE_MARGIN) [offset, y] = [0, y + LEGEND_LINE];
    symbol({ x: across(offset + 14), y });
    write(pen, label, { x: across(offset + SYMBOL_WIDTH), y }, lettering);
    offset += width + GAP;
  }
  return y;
}
