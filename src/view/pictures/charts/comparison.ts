import { yieldThread } from "../../../runtime/yield.js";
import type { Verdict } from "../../../solver/search/compare.js";
import { paintTick } from "../board/marks.js";
import type { Pen } from "../raster/canvas.js";
import { drawPage, PAGE_MARGIN, PAGE_WIDTH, paintLegend } from "../raster/page.js";
import type { Point } from "../raster/raster.js";
import { box, cross, disc, path } from "../raster/shapes.js";
import { write } from "../raster/text.js";
import { type Colour, type PictureTheme, THEMES, type Theme } from "../themes.js";
import type { Owned, Picture } from "../types.js";
import { AXIS_TEXT_SIZE } from "./plot.js";

export interface ComparedSearch {
  readonly search: string;
  readonly expanded: number;
  readonly length?: number;
  readonly verdict: Verdict;
}

export interface ComparisonLabels {
  /** Above the bars, such as "Nodes expanded (log scale)", and above the lengths. */
  readonly expanded: string;
  readonly length: string;
  readonly verdicts: Readonly<Record<Verdict, string>>;
  number(value: number): string;
}

export interface ComparisonView extends Owned {
  /** Up to seven. */
  readonly searches: readonly ComparedSearch[];
  readonly theme: PictureTheme;
  readonly labels: ComparisonLabels;
}

const HEADING_Y = 30;
const FIRST_ROW_Y = 74;
const ROW_HEIGHT = 42;
const BAR_HEIGHT = 26;
const LEGEND_Y = 378;
const BARS_X = 106;
/** Past the longest bar there is room for its figure, and then for the lengths. */
const BARS_WIDTH = 270;
const RIGHT = PAGE_WIDTH - PAGE_MARGIN;

/** A bar for each search, from the left in every language. Counts differ a millionfold, so the scale is in powers of 10. */
export function drawComparison({ searches, labels, owner, theme: name }: ComparisonView): Promise<Picture> {
  const theme = THEMES[name];
  const powers = Math.ceil(Math.log10(Math.max(10, ...searches.map(({ expanded }) => expanded))));
  const widthOf = (count: number): number => (BARS_WIDTH * Math.log10(Math.max(1, count))) / powers;
  return drawPage({ theme, owner }, async (pen) => {
    const heading = { size: 22, colour: theme.text, weight: "Bold" } as const;
    write(pen, labels.expanded, { x: PAGE_MARGIN, y: HEADING_Y }, { ...heading, align: "left", maxWidth: 470 });
    write(pen, labels.length, { x: RIGHT, y: HEADING_Y }, { ...heading, align: "right" });
    for (let power = 0; power <= powers; power++) {
      const x = Math.round(BARS_X + widthOf(10 ** power));
      const ends = [-0.5, searches.length - 0.5].map((row) => ({ x, y: FIRST_ROW_Y + row * ROW_HEIGHT }));
      path(pen, ends, { colour: power === 0 ? theme.quietText : theme.rule, width: 2 });
    }
    for (const [row, search] of searches.entries()) {
      await yieldThread();
      paintRow(pen, search, FIRST_ROW_Y + row * ROW_HEIGHT, Math.max(4, widthOf(search.expanded)), labels, theme);
    }
    const keys = [...new Set(searches.map(({ verdict }) => verdict))].map((verdict) => ({
      label: labels.verdicts[verdict],
      symbol: (centre: Point) => paintVerdict(pen, verdict, centre, theme),
    }));
    paintLegend(pen, keys, LEGEND_Y, theme);
  });
}

function paintRow(
  pen: Pen,
  row: ComparedSearch,
  y: number,
  width: number,
  labels: ComparisonLabels,
  theme: Theme,
): void {
  const { search, expanded, length, verdict } = row;
  const lettering = { size: AXIS_TEXT_SIZE + 1, colour: theme.text, align: "left" } as const;
  const halo = { colour: theme.tray, width: 8 };
  write(pen, search, { x: PAGE_MARGIN, y }, { ...lettering, weight: "Bold" });
  box(pen, { x: BARS_X, y: y - BAR_HEIGHT / 2, width, height: BAR_HEIGHT }, 3, colourOf(verdict, theme));
  write(pen, labels.number(expanded), { x: BARS_X + width + 8, y }, { ...lettering, halo });
  if (length !== undefined) write(pen, labels.number(length), { x: RIGHT - 30, y }, { ...lettering, align: "right" });
  paintVerdict(pen, verdict, { x: RIGHT - 12, y }, theme);
}

function colourOf(verdict: Verdict, theme: Theme): Colour {
  return { optimal: theme.good, longer: theme.bad, unproven: theme.accent, stopped: theme.quietText }[verdict];
}

/** Each has a shape of its own, so that no reader depends on the colour. */
function paintVerdict(pen: Pen, verdict: Verdict, centre: Point, theme: Theme): void {
  disc(pen, centre, 12, colourOf(verdict, theme));
  if (verdict === "optimal") paintTick(pen, centre, 6, theme.tray);
  else if (verdict === "longer") cross(pen, centre, 4.5, { colour: theme.tray, width: 3 });
  else if (verdict === "stopped") box(pen, { x: centre.x - 5, y: centre.y - 5, width: 10, height: 10 }, 1, theme.tray);
  else write(pen, "?", centre, { size: AXIS_TEXT_SIZE, colour: theme.tray, weight: "Bold" });
}
