import { type Board, blankCell, columnOf, rowOf } from "../../../puzzle/board.js";
import type { Move } from "../../../puzzle/moves.js";
import { looksOf } from "../board/looks.js";
import { paintTick } from "../board/marks.js";
import { cellPixels } from "../board/tile.js";
import { type Pen, paint } from "../raster/canvas.js";
import { isRightToLeft } from "../raster/direction.js";
import { encodeFullPng } from "../raster/full-colour.js";
import { PAGE_MARGIN, PAGE_WIDTH, paintDivider } from "../raster/page.js";
import { blit, type Raster, type Rect } from "../raster/raster.js";
import { around, centreOf, cross, disc, inset, turned } from "../raster/shapes.js";
import { textWidth, write } from "../raster/text.js";
import { type Colour, THEMES, type Theme } from "../themes.js";
import type { Mistake, Picture, ReviewLabels, ReviewView } from "../types.js";
import { CHART_HEIGHT, paintDistances } from "./distances.js";

const BOARD_SPAN = 270;
const BOARD_TOP = CHART_HEIGHT + 76;
/** Of a larger board only this many cells each way are shown, around the blank, so that a phone can read them. */
const MOST_CELLS = 5;

/** One of the two boards under the chart. */
interface Choice {
  readonly move: Move;
  readonly caption: string;
  readonly colour: Colour;
  readonly isBetter: boolean;
  /** On the page, in pixels. */
  readonly rect: Rect;
  /** On the board, in cells. */
  readonly part: Rect;
}

export function drawReview({ distances, theme: name, labels, mistake }: ReviewView): Promise<Picture> {
  const theme = THEMES[name];
  const choices = mistake ? choicesOf(mistake, labels, theme) : [];
  const height = mistake ? BOARD_TOP + choices[0].rect.height + PAGE_MARGIN : CHART_HEIGHT;
  const page = paint({ width: PAGE_WIDTH, height }, theme.tray, (pen) => {
    paintDistances(pen, distances, labels, theme);
    if (mistake) paintSurroundings(pen, mistake.board, choices, theme);
  });
  if (mistake) for (const choice of choices) placeBoard(page, mistake, choice, theme);
  return encodeFullPng(page);
}

/** The played move comes first in the order of reading. */
function choicesOf({ board, played, better }: Mistake, labels: ReviewLabels, theme: Theme): Choice[] {
  const part = partAroundBlank(board);
  const side = Math.floor(BOARD_SPAN / Math.max(3, part.width, part.height));
  const size = { width: part.width * side, height: part.height * side };
  const rects = [-152, 152].map((offset) => ({
    x: Math.round((PAGE_WIDTH - size.width) / 2 + offset),
    y: BOARD_TOP,
    ...size,
  }));
  if (isRightToLeft(labels.mistake)) rects.reverse();
  return [
    { move: played, caption: labels.mistake, colour: theme.bad, isBetter: false, rect: rects[0], part },
    { move: better, caption: labels.better, colour: theme.good, isBetter: true, rect: rects[1], part },
  ];
}

function partAroundBlank(board: Board): Rect {
  const [width, height] = [Math.min(MOST_CELLS, board.width), Math.min(MOST_CELLS, board.height)];
  const start = (middle: number, spare: number): number => Math.min(spare, Math.max(0, middle - (MOST_CELLS - 1) / 2));
  const blank = blankCell(board);
  return {
    x: start(columnOf(board, blank), board.width - width),
    y: start(rowOf(board, blank), board.height - height),
    width,
    height,
  };
}

function paintSurroundings(pen: Pen, board: Board, choices: readonly Choice[], theme: Theme): void {
  paintDivider(pen, CHART_HEIGHT, theme);
  for (const choice of choices) {
    paintCaption(pen, choice, theme);
    paintEllipses(pen, board, choice, theme);
  }
}

function paintCaption(pen: Pen, { caption, colour, isBetter, rect }: Choice, theme: Theme): void {
  const lettering = { size: 23, colour: theme.text, weight: "Bold", maxWidth: BOARD_SPAN - 40 } as const;
  const width = Math.min(lettering.maxWidth, textWidth(pen, caption, lettering.size, lettering.weight));
  const forward = isRightToLeft(caption) ? -1 : 1;
  const middle = { x: centreOf(rect).x + forward * 19, y: CHART_HEIGHT + 40 };
  const badge = { x: middle.x - forward * (width / 2 + 24), y: middle.y };
  write(pen, caption, middle, lettering);
  disc(pen, badge, 14, colour);
  if (isBetter) paintTick(pen, badge, 7, theme.tray);
  else cross(pen, badge, 5, { colour: theme.tray, width: 3.5 });
}

/** Three dots on each side where the board goes on. */
function paintEllipses(pen: Pen, board: Board, { rect, part }: Choice, theme: Theme): void {
  const clockwiseFromRight = [
    part.x + part.width < board.width,
    part.y + part.height < board.height,
    part.x > 0,
    part.y > 0,
  ];
  const outer = inset(rect, -6);
  for (const [quarters, goesOn] of clockwiseFromRight.entries()) {
    if (!goesOn) continue;
    const edge = { x: (quarters % 2 === 0 ? outer.width : outer.height) / 2, y: 0 };
    turned(pen, centreOf(rect), quarters, () => {
      for (const dot of around(edge, 11, [0, -1], [0, 0], [0, 1])) disc(pen, dot, 3, theme.quietText);
    });
  }
}

/** The cells of a board in play, with the move marked as a hint is, in the choice's own colour. */
function placeBoard(page: Raster, { board, goal }: Mistake, { move, colour, rect, part }: Choice, theme: Theme): void {
  const side = rect.width / part.width;
  for (const [cell, look] of looksOf({ board, goal, theme: theme.name, hint: move }, false).entries()) {
    const [column, row] = [columnOf(board, cell) - part.x, rowOf(board, cell) - part.y];
    if (column < 0 || row < 0 || column >= part.width || row >= part.height) continue;
    const sprite = cellPixels({ look, theme: { ...theme, accent: colour }, side, homeRow: rowOf(board, look.home) });
    blit(sprite, page, { x: rect.x + column * side, y: rect.y + row * side });
  }
}
