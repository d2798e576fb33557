import { type Bounds, gradeMoves, isExact } from "../../../puzzle/review.js";
import { yieldThread } from "../../../runtime/yield.js";
import type { Pen } from "../raster/canvas.js";
import { type Key, PAGE_HEIGHT, paintLegend, writeHeading } from "../raster/page.js";
import { mix } from "../raster/palette.js";
import type { Point } from "../raster/raster.js";
import { around, box, centreOf, disc, path, type Stroke, sampleLine } from "../raster/shapes.js";
import { textWidth, write } from "../raster/text.js";
import { type Colour, THEMES, type Theme } from "../themes.js";
import type { ReviewLabels, ReviewView } from "../types.js";
import { AXIS_TEXT_SIZE, HEADING_SIZE, HEADING_Y, LEGEND_Y, multiplesUpTo, Plot, roundStep, thinned } from "./plot.js";

const PLOT_BOTTOM = PAGE_HEIGHT - 78;
/** A pixel or two each. */
const MOST_POSITIONS = 270;

interface Inks {
  readonly played: Stroke;
  readonly optimal: Stroke;
  readonly range: Colour;
  readonly rangeEdge: Stroke;
}

function inksOf(theme: Theme, moves: number): Inks {
  return {
    played: { colour: theme.text, width: moves > 80 ? 3 : 4 },
    optimal: { colour: theme.good, width: 4, dash: [9, 10] },
    range: mix(theme.tray, theme.quietText, 0.35),
    rangeEdge: { colour: theme.quietText, width: 2 },
  };
}

/** The distance to the goal after each move, against the straight line of an optimal game. */
export async function paintDistances(pen: Pen, view: ReviewView, pageWidth: number): Promise<void> {
  const { distances, labels, mistake } = view;
  const theme = THEMES[view.theme];
  const moves = distances.length - 1;
  const inks = inksOf(theme, moves);
  const lost = gradeMoves(distances).flatMap((grade, move) => (grade === "lost" ? [move + 1] : []));
  writeHeading(pen, labels.title, HEADING_Y, HEADING_SIZE, theme, 0, pageWidth);
  const has = { played: distances.some(isExact), lost: lost.length > 0, unproven: !distances.every(isExact) };
  const keys = keysOf(pen, labels, theme, inks, has);
  const legendEnd = paintLegend(pen, keys, LEGEND_Y, theme, pageWidth);
  await yieldThread();
  const plot = paintAxes(pen, view, legendEnd, pageWidth);
  await yieldThread();
  const shown = thinned(distances.length, MOST_POSITIONS);
  paintRanges(pen, plot, distances, shown, inks);
  paintProven(pen, plot, distances, shown, inks);
  paintOptimal(pen, plot, distances[0], inks, theme);
  await yieldThread();
  paintLosses(pen, plot, distances, lost, theme);
  if (mistake?.at && distances[mistake.at]) paintPin(pen, plot, mistake.at, distances[mistake.at], theme);
}

function keysOf(
  pen: Pen,
  labels: ReviewLabels,
  theme: Theme,
  inks: Inks,
  has: Record<"played" | "lost" | "unproven", boolean>,
): Key[] {
  const range = ({ x, y }: Point): void => {
    for (const how of [inks.range, inks.rangeEdge]) box(pen, { x: x - 13, y: y - 9, width: 26, height: 18 }, 3, how);
  };
  return [
    ...(has.played ? [{ label: labels.played, symbol: (at: Point) => sampleLine(pen, at, inks.played) }] : []),
    { label: labels.optimal, symbol: (at) => sampleLine(pen, at, { ...inks.optimal, dash: [7, 10] }) },
    ...(has.lost ? [{ label: labels.lost, symbol: (at: Point) => paintLoss(pen, at, 10, theme) }] : []),
    ...(has.unproven ? [{ label: labels.unproven, symbol: range }] : []),
  ];
}

function paintAxes(
  pen: Pen,
  { distances, labels, theme: name }: ReviewView,
  legendEnd: number,
  pageWidth: number,
): Plot {
  const theme = THEMES[name];
  const farthest = distances.reduce((most, { upper }) => Math.max(most, upper), 1);
  const step = roundStep(farthest, 5);
  const largest = { x: Math.max(1, distances.length - 1, distances[0].upper), y: Math.ceil(farthest / step) * step };
  const widthOf = (number: number): number => textWidth(pen, String(number), AXIS_TEXT_SIZE);
  const plot = new Plot(largest, legendEnd, PLOT_BOTTOM, widthOf(largest.y) + 14, pageWidth);
  const mostLabels = Math.min(7, Math.floor(plot.area.width / (widthOf(largest.x) + 20)));
  const lettering = { size: AXIS_TEXT_SIZE, colour: theme.quietText, maxWidth: plot.area.width };
  plot.paintGrid(pen, multiplesUpTo(largest.y, step), String, theme);
  for (const move of multiplesUpTo(largest.x, roundStep(largest.x, mostLabels))) {
    write(pen, String(move), { x: plot.at(move, 0).x, y: plot.labelY }, lettering);
  }
  write(pen, labels.moves, { x: centreOf(plot.area).x, y: plot.labelY + 30 }, lettering);
  return plot;
}

/** Runs of neighbouring `shown` positions, for as long as each step between two of them passes the test. */
function stretchesOf(shown: readonly number[], joins: (from: number, to: number) => boolean): number[][] {
  const runs = [[shown[0]]];
  for (let at = 1; at < shown.length; at++) {
    if (joins(shown[at - 1], shown[at])) runs[runs.length - 1].push(shown[at]);
    else runs.push([shown[at]]);
  }
  return runs.filter((run) => run.length > 1);
}

/** Where only bounds are known there is a band, and no line that would claim more. */
function paintRanges(pen: Pen, plot: Plot, distances: readonly Bounds[], shown: readonly number[], inks: Inks): void {
  for (const run of stretchesOf(shown, (from, to) => !distances.slice(from, to + 1).every(isExact))) {
    const upper = run.map((move) => plot.at(move, distances[move].upper));
    const lower = run.map((move) => plot.at(move, distances[move].lower));
    const outline = [...upper, ...lower.reverse(), upper[0]];
    for (const how of [inks.range, inks.rangeEdge]) path(pen, outline, how);
  }
}

/** An optimal game gains a step with each move. If its length is not proven, it lies between two such lines. */
function paintOptimal(pen: Pen, plot: Plot, start: Bounds, inks: Inks, theme: Theme): void {
  for (const length of new Set([start.lower, start.upper])) {
    const stroke = isExact(start) ? inks.optimal : { ...inks.optimal, width: 2.5 };
    path(pen, [plot.at(0, length), plot.at(length, 0)], stroke);
    disc(pen, plot.at(length, 0), 7, theme.good);
  }
}

function paintProven(pen: Pen, plot: Plot, distances: readonly Bounds[], shown: readonly number[], inks: Inks): void {
  const pointAt = (move: number): Point => plot.at(move, distances[move].upper);
  for (const run of stretchesOf(shown, (from, to) => distances.slice(from, to + 1).every(isExact))) {
    path(pen, run.map(pointAt), inks.played);
  }
  for (const end of [0, distances.length - 1]) {
    if (isExact(distances[end])) disc(pen, pointAt(end), 5, inks.played.colour);
  }
}

function paintLosses(pen: Pen, plot: Plot, distances: readonly Bounds[], lost: readonly number[], theme: Theme): void {
  const reach = Math.min(9, Math.max(5, (plot.area.width / distances.length) * 0.8));
  let lastX = Number.NEGATIVE_INFINITY;
  for (const move of lost) {
    const peak = plot.at(move, distances[move].upper);
    if (peak.x - lastX < 2) continue;
    lastX = peak.x;
    if (distances.length <= MOST_POSITIONS && distances.slice(move - 1, move + 1).every(isExact)) {
      path(pen, [plot.at(move - 1, distances[move - 1].upper), peak], { colour: theme.bad, width: reach * 0.6 + 1 });
    }
    paintLoss(pen, { x: peak.x, y: peak.y - reach * 1.9 }, reach, theme);
  }
}

/** The mistake that is shown: a line across the plot, and a ring where it meets the game. */
function paintPin(pen: Pen, plot: Plot, move: number, { upper }: Bounds, theme: Theme): void {
  const peak = plot.at(move, upper);
  const ends = [plot.area.y - 14, plot.at(move, 0).y].map((y) => ({ x: peak.x, y }));
  path(pen, ends, { colour: theme.accent, width: 3 });
  disc(pen, peak, 12, theme.tray);
  disc(pen, peak, 9, { colour: theme.accent, width: 4 });
  disc(pen, peak, 3, theme.accent);
}

function paintLoss(pen: Pen, centre: Point, reach: number, theme: Theme): void {
  path(pen, around(centre, reach, [-1, -0.8], [1, -0.8], [0, 0.9]), theme.bad);
}
