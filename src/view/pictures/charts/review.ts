import { type Board, blankCell, columnOf, rowOf } from "../../../puzzle/board.js";
import { type Move, neighbour } from "../../../puzzle/moves.js";
import { yieldThread } from "../../../runtime/yield.js";
import { looksOf } from "../board/looks.js";
import { paintTick, QUARTER_TURNS } from "../board/marks.js";
import { paintCell } from "../board/tile.js";
import type { Pen } from "../raster/canvas.js";
import { isRightToLeft } from "../raster/direction.js";
import { drawPage, PAGE_HEIGHT, PAGE_WIDTH } from "../raster/page.js";
import type { Point, Rect } from "../raster/raster.js";
import { around, centreOf, cross, disc, inset, path, turned } from "../raster/shapes.js";
import { write } from "../raster/text.js";
import { type Colour, THEMES, type Theme } from "../themes.js";
import type { Mistake, Picture, ReviewLabels, ReviewView } from "../types.js";
import { paintDistances } from "./distances.js";

const PANEL_WIDTH = 272;
const BOARD_SPAN = 240;
const BOARD_MIDDLE = 250;
/** Of a larger board only this many cells each way are shown, around the blank, so that a phone can read them. */
const MOST_CELLS = 5;

/** The move that was played, or the better one. */
interface Choice {
  readonly move: Move;
  readonly caption: string;
  readonly colour: Colour;
  readonly isBetter: boolean;
}

/** The chart and, after it in the order of reading, a panel with the position of the mistake. */
export function drawReview(view: ReviewView): Promise<Picture> {
  const { mistake, labels, owner } = view;
  const theme = THEMES[view.theme];
  return drawPage({ theme, owner }, async (pen) => {
    if (!mistake) return paintDistances(pen, view, PAGE_WIDTH);
    const chartWidth = PAGE_WIDTH - PANEL_WIDTH;
    const mirrored = isRightToLeft(labels.mistake);
    const divider = [20, PAGE_HEIGHT - 20].map((y) => ({ x: mirrored ? PANEL_WIDTH : chartWidth, y }));
    path(pen, divider, { colour: theme.rule, width: 2 });
    await shifted(pen, { x: mirrored ? PANEL_WIDTH : 0, y: 0 }, () => paintDistances(pen, view, chartWidth));
    await shifted(pen, { x: mirrored ? 0 : chartWidth, y: 0 }, () => paintPanel(pen, mistake, labels, theme));
  });
}

async function shifted(pen: Pen, { x, y }: Point, draw: () => void | Promise<void>): Promise<void> {
  pen.translate(x, y);
  await draw();
  pen.translate(-x, -y);
}

async function paintPanel(pen: Pen, mistake: Mistake, labels: ReviewLabels, theme: Theme): Promise<void> {
  const { board, goal, played, better } = mistake;
  const choices: Choice[] = [{ move: played, caption: labels.mistake, colour: theme.bad, isBetter: false }];
  if (better) choices.push({ move: better, caption: labels.better, colour: theme.good, isBetter: true });
  const part = partAroundBlank(board);
  const side = Math.floor(BOARD_SPAN / Math.max(3, part.width, part.height));
  const [width, height] = [part.width * side, part.height * side];
  const rect = { x: (PANEL_WIDTH - width) >> 1, y: BOARD_MIDDLE - (height >> 1), width, height };
  const placeOf = (cell: number): Point => ({
    x: rect.x + (columnOf(board, cell) - part.x) * side,
    y: rect.y + (rowOf(board, cell) - part.y) * side,
  });
  const blank = blankCell(board);
  for (const [cell, look] of looksOf({ board, goal, theme: theme.name }, false).entries()) {
    const at = placeOf(cell);
    if (at.x < rect.x || at.y < rect.y || at.x >= rect.x + width || at.y >= rect.y + height) continue;
    const choice = choices.find(({ move }) => neighbour(board, blank, move) === cell);
    const order = {
      look: { ...look, chosen: choice !== undefined },
      theme: { ...theme, accent: choice?.colour ?? theme.accent },
      side,
      homeRow: rowOf(board, look.home),
    };
    await yieldThread();
    await shifted(pen, at, () => paintCell(pen, order));
  }
  const hub = centreOf({ ...placeOf(blank), width: side, height: side });
  for (const [line, choice] of choices.entries()) {
    paintCaption(pen, choice, 40 + 40 * line, theme);
    const angle = (QUARTER_TURNS[choice.move] * Math.PI) / 2;
    const [edge] = around(hub, side * 0.47, [Math.cos(angle), Math.sin(angle)]);
    paintBadge(pen, edge, Math.max(11, side * 0.18), choice, theme);
  }
  paintEllipses(pen, board, rect, part, theme);
}

/** In cells. */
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

function paintCaption(pen: Pen, choice: Choice, y: number, theme: Theme): void {
  const mirrored = isRightToLeft(choice.caption);
  const across = (offset: number): Point => ({ x: mirrored ? PANEL_WIDTH - offset : offset, y });
  const lettering = { size: 24, colour: theme.text, weight: "Bold", maxWidth: PANEL_WIDTH - 62 } as const;
  paintBadge(pen, across(32), 14, choice, theme);
  write(pen, choice.caption, across(54), { ...lettering, align: mirrored ? "right" : "left" });
}

/** A tick or a cross, the same beside a caption as on the board. */
function paintBadge(pen: Pen, centre: Point, radius: number, { colour, isBetter }: Choice, theme: Theme): void {
  disc(pen, centre, radius + 2, theme.tray);
  disc(pen, centre, radius, colour);
  if (isBetter) paintTick(pen, centre, radius / 2, theme.tray);
  else cross(pen, centre, radius * 0.36, { colour: theme.tray, width: radius / 4 });
}

/** Three dots on each side where the board goes on. */
function paintEllipses(pen: Pen, board: Board, rect: Rect, part: Rect, theme: Theme): void {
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
