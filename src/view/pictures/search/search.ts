import { type Convention, translate } from "../../../puzzle/moves.js";
import { yieldThread } from "../../../runtime/yield.js";
import type { Trace, TraceNode } from "../../../solver/search/trace.js";
import { paintTick } from "../board/marks.js";
import type { Pen } from "../raster/canvas.js";
import { isRightToLeft } from "../raster/direction.js";
import { drawPage, PAGE_HEIGHT, PAGE_WIDTH } from "../raster/page.js";
import type { Point, Rect } from "../raster/raster.js";
import { around, box, centreOf, cross, inset, path, type Stroke } from "../raster/shapes.js";
import { textWidth, write } from "../raster/text.js";
import { type Colour, type PictureTheme, THEMES, type Theme } from "../themes.js";
import type { Owned, Picture } from "../types.js";
import { EDGE_HEIGHT, type Layout, layOut, type Placed, QUEUE_HEADING_HEIGHT, SCORE_HEIGHT } from "./layout.js";
import { paintBoard, paintScore, TEXT_SIZE } from "./node.js";

export interface SearchView extends Owned {
  readonly trace: Trace;
  /** From 0, which is before the search begins. */
  readonly step: number;
  readonly theme: PictureTheme;
  /** For the letters on the edges. */
  readonly convention: Convention;
  /** Above the front of the queue, such as "Queue: 12". */
  readonly queueHeading: string;
}

const LABEL_HEIGHT = 22;
/** From a board up to the middle of its label. */
const LABEL_RISE = 17;
const MARK_WIDTH = 14;

/** The tree around the node that a step took, and the front of the queue that it left. */
export function drawSearch(view: SearchView): Promise<Picture> {
  const { trace, step, owner } = view;
  const { goal } = trace.recording;
  const theme = THEMES[view.theme];
  const layout = layOut(trace, step, isRightToLeft(view.queueHeading));
  const tree = layout.levels.flat();
  return drawPage({ theme, owner }, async (pen) => {
    paintEdges(pen, tree, theme);
    paintQueueHeading(pen, view.queueHeading, layout, theme);
    for (const placed of [...tree, ...layout.queue]) {
      await yieldThread();
      paintBoard(pen, placed, goal, theme);
      paintScore(pen, placed, trace.key, theme);
    }
    for (const placed of layout.levels.slice(1).flat()) paintLabel(pen, placed, view, theme);
    const taken = step > 0 ? tree.find(({ node }) => node.id === trace.takenAt(step)) : undefined;
    if (taken) box(pen, inset(taken.rect, -3), 7, { colour: theme.accent, width: 4 });
  });
}

/** The solution's edges come last, so that they lie on top. */
function paintEdges(pen: Pen, tree: readonly Placed[], theme: Theme): void {
  for (const { node, rect } of tree.toSorted((a, b) => Number(a.node.onPath) - Number(b.node.onPath))) {
    const above = tree.find((other) => other.node.id === node.parent)?.rect;
    if (!above) continue;
    const foot = { x: centreOf(above).x, y: above.y + above.height + SCORE_HEIGHT + 1 };
    const head = labelCentre(rect);
    const y = rect.y - EDGE_HEIGHT + 4;
    const stroke: Stroke = node.onPath ? { colour: theme.good, width: 5 } : { colour: theme.quietText, width: 2 };
    path(pen, [foot, { x: foot.x, y }, { x: head.x, y }, head], stroke);
  }
}

function labelCentre(board: Rect): Point {
  return { x: centreOf(board).x, y: board.y - LABEL_RISE };
}

/** The move that led to a node, with the step that took it if one has, or else a mark for what became of it. */
function paintLabel(pen: Pen, { node, rect }: Placed, { trace, step, convention }: SearchView, theme: Theme): void {
  const takenAt = trace.turnOf(node.id, step);
  const text = translate(node.move ?? "U", convention) + (takenAt ? ` ${takenAt}` : "");
  const mark = takenAt ? undefined : MARKS[node.fate];
  const [fill, ink] = labelColours(node, theme);
  const width = textWidth(pen, text, TEXT_SIZE, "Bold") + (mark ? MARK_WIDTH + 4 : 0) + 14;
  const { x, y } = labelCentre(rect);
  box(pen, { x: x - width / 2, y: y - LABEL_HEIGHT / 2, width, height: LABEL_HEIGHT }, LABEL_HEIGHT / 2, fill);
  write(pen, text, { x: x - width / 2 + 7, y }, { size: TEXT_SIZE, colour: ink, weight: "Bold", align: "left" });
  mark?.(pen, { x: x + width / 2 - 7 - MARK_WIDTH / 2, y }, ink);
}

function labelColours({ fate, onPath }: TraceNode, theme: Theme): [fill: Colour, ink: Colour] {
  if (onPath) return [theme.good, theme.tray];
  if (fate === "repeat") return [theme.bad, theme.tray];
  return fate === "shorter" ? [theme.accent, theme.tray] : [theme.rule, theme.text];
}

const MARKS: { [Each in TraceNode["fate"]]?: (pen: Pen, centre: Point, colour: Colour) => void } = {
  repeat: (pen, centre, colour) => cross(pen, centre, 4.5, { colour, width: 3 }),
  shorter: (pen, centre, colour) => path(pen, around(centre, 7, [-1, -0.7], [1, -0.7], [0, 0.9]), colour),
  goal: (pen, centre, colour) => paintTick(pen, centre, 6, colour),
};

function paintQueueHeading(pen: Pen, heading: string, { queueArea: area, isQueueBeside }: Layout, theme: Theme): void {
  const x = area.x === 0 ? area.width : area.x;
  const divider = isQueueBeside
    ? [12, PAGE_HEIGHT - 12].map((y) => ({ x, y }))
    : [12, PAGE_WIDTH - 12].map((x) => ({ x, y: area.y }));
  path(pen, divider, { colour: theme.rule, width: 2 });
  const centre = { x: centreOf(area).x, y: area.y + QUEUE_HEADING_HEIGHT / 2 + 2 };
  write(pen, heading, centre, { size: TEXT_SIZE + 1, colour: theme.text, weight: "Bold", maxWidth: area.width - 10 });
}
