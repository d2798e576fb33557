import { yieldThread } from "../../../runtime/yield.js";
import type { Pen } from "../raster/canvas.js";
import { drawPage, type Key, PAGE_HEIGHT, paintLegend, writeHeading } from "../raster/page.js";
import type { Point } from "../raster/raster.js";
import { around, disc, path, type Stroke, sampleLine } from "../raster/shapes.js";
import { write } from "../raster/text.js";
import { THEMES, type Theme } from "../themes.js";
import type { EfficiencyLabels, EfficiencyPoint, EfficiencyView, Picture } from "../types.js";
import { AXIS_TEXT_SIZE, HEADING_SIZE, HEADING_Y, LEGEND_Y, multiplesUpTo, Plot, thinned } from "./plot.js";

const AVERAGED_GAMES = 5;

/** Games stand evenly in the order played: on a clock, one evening's games would hide each other. */
export function drawEfficiency({ points, theme: name, labels, owner }: EfficiencyView): Promise<Picture> {
  const theme = THEMES[name];
  return drawPage({ theme, owner }, async (pen) => {
    const games = points.toSorted((a, b) => a.at - b.at);
    const averages = runningAverages(games);
    writeHeading(pen, labels.title, HEADING_Y, HEADING_SIZE, theme);
    const legendEnd = paintLegend(pen, keysOf(pen, games, labels, theme), LEGEND_Y, theme);
    await yieldThread();
    const plot = new Plot({ x: games.length || 1, y: 1 }, legendEnd, PAGE_HEIGHT - 50, 62);
    plot.paintGrid(pen, multiplesUpTo(1, 0.25), (share) => `${share * 100}%`, theme);
    paintDates(pen, plot, games, labels, theme);
    const radius = games.length > 35 ? 5.5 : 8;
    for (const [game, { efficiency, helped }] of games.entries()) {
      await yieldThread();
      paintGame(pen, placeOf(plot, game, efficiency), radius, helped, theme);
    }
    const line = averages.map(({ game, value }) => placeOf(plot, game, value));
    if (line.length > 1) path(pen, line, trendStroke(theme));
  });
}

function placeOf(plot: Plot, game: number, efficiency: number): Point {
  return plot.at(game + 0.5, Math.min(1, Math.max(0, efficiency)));
}

function trendStroke(theme: Theme): Stroke {
  return { colour: theme.text, width: 3.5 };
}

/** Only for what the chart holds. */
function keysOf(pen: Pen, games: readonly EfficiencyPoint[], labels: EfficiencyLabels, theme: Theme): Key[] {
  const own = games.filter(({ helped }) => !helped).length;
  const keys: Key[] = [];
  if (own > 0) keys.push({ label: labels.unhelped, symbol: (at) => paintGame(pen, at, 8, false, theme) });
  if (own < games.length) keys.push({ label: labels.helped, symbol: (at) => paintGame(pen, at, 8, true, theme) });
  if (own > 1) keys.push({ label: labels.average, symbol: (at) => sampleLine(pen, at, trendStroke(theme)) });
  return keys;
}

/** Over the latest games played without help, since the others say little about the player. */
function runningAverages(games: readonly EfficiencyPoint[]): { game: number; value: number }[] {
  const own = games.flatMap(({ helped, efficiency }, game) => (helped ? [] : [{ game, efficiency }]));
  let sum = 0;
  return own.map(({ game, efficiency }, index) => {
    sum += efficiency - (index >= AVERAGED_GAMES ? own[index - AVERAGED_GAMES].efficiency : 0);
    return { game, value: sum / Math.min(AVERAGED_GAMES, index + 1) };
  });
}

/** A disc, or a hollow diamond for a game with help. */
function paintGame(pen: Pen, centre: Point, radius: number, helped: boolean, theme: Theme): void {
  if (helped) {
    const diamond = around(centre, radius * 1.1, [0, -1], [1, 0], [0, 1], [-1, 0], [0, -1]);
    path(pen, diamond, theme.tray);
    path(pen, diamond, { colour: theme.accent, width: Math.max(2, radius * 0.35) });
  } else {
    disc(pen, centre, radius, theme.good);
  }
}

/** Under the first, middle and last game, each date once. */
function paintDates(
  pen: Pen,
  plot: Plot,
  games: readonly EfficiencyPoint[],
  labels: EfficiencyLabels,
  theme: Theme,
): void {
  const { x: left, width } = plot.area;
  const maxWidth = width / 4;
  const dated = new Map(
    thinned(games.length, 3)
      .toReversed()
      .map((game) => [labels.date(games[game].at), game]),
  );
  for (const [date, game] of dated) {
    const foot = plot.at(game + 0.5, 0);
    const x = Math.min(left + width - maxWidth / 2 + 24, Math.max(left + maxWidth / 2 - 50, foot.x));
    path(pen, [foot, { x: foot.x, y: foot.y + 7 }], { colour: theme.quietText, width: 2 });
    write(pen, date, { x, y: plot.labelY }, { size: AXIS_TEXT_SIZE, colour: theme.quietText, maxWidth });
  }
}
