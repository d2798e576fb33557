import type { Convention } from "../../../puzzle/moves.js";
import { yieldThread } from "../../../runtime/yield.js";
import type { Trace } from "../../../solver/search/trace.js";
import type { Pen } from "../raster/canvas.js";
import { isRightToLeft } from "../raster/direction.js";
import { drawPage, PAGE_HEIGHT, PAGE_WIDTH } from "../raster/page.js";
import { box, centreOf, inset, path } from "../raster/shapes.js";
import { write } from "../raster/text.js";
import { type PictureTheme, THEMES, type Theme } from "../themes.js";
import type { Owned, Picture } from "../types.js";
import { EDGE_HEIGHT, type Layout, layOut, type Placed, QUEUE_HEADING_HEIGHT, SCORE_HEIGHT } from "./layout.js";
import { edgeStroke, labelCentre, paintBoard, paintLabel, paintScore, TEXT_SIZE } from "./node.js";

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
    for (const placed of layout.levels.slice(1).flat())
      paintLabel(pen, placed, trace.turnOf(placed.node.id, step), view.convention, theme);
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
    path(pen, [foot, { x: foot.x, y }, { x: head.x, y }, head], edgeStroke(node, theme));
  }
}

function paintQueueHeading(pen: Pen, heading: string, { queueArea: area, isQueueBeside }: Layout, theme: Theme): void {
  const x = area.x === 0 ? area.width : area.x;
  const divider = isQueueBeside
    ? [12, PAGE_HEIGHT - 12].map((y) => ({ x, y }))
    : [12, PAGE_WIDTH - 12].map((x) => ({ x, y: area.y }));
  path(pen, divider, { colour: theme.rule, width: 2 });
  const centre = { x: centreOf(area).x, y: area.y + QUEUE_HEADING_HEIGHT / 2 + 2 };
  write(pen, heading, centre, { size: TEXT_SIZE + 1, colour: theme.text, weight: "Bold", maxWidth: area.width - 10 });
}
