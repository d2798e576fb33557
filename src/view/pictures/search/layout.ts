import type { Size } from "../../../puzzle/board.js";
import type { Trace, TraceNode } from "../../../solver/search/trace.js";
import { PAGE_HEIGHT, PAGE_WIDTH } from "../raster/page.js";
import type { Rect } from "../raster/raster.js";

/*
 * One step of a search on one page. A phone shows the page at a little over half size, so no board can be small, and
 * only a few fit: the node that was taken with its successors, as many families above it as there is room for, and the
 * front of the queue. The queue stands beside the tree, or under it if the boards are wide.
 */

const MARGIN = 10;
/** Under a board, for its g, h and f. */
export const SCORE_HEIGHT = 26;
/** Between a score and the boards below, for the edges and their labels. */
export const EDGE_HEIGHT = 38;
export const QUEUE_HEADING_HEIGHT = 34;
/** Room for the longest score or label. */
const LEAST_PITCH = 102;
const LEAST_GAP = 10;
/** Two digits of the smallest readable size fit in this. */
const LEAST_CELL_WIDTH = 25;
/** So few levels are worth more than square cells. */
const LEAST_LEVELS = 2;

/** A node, and where its board is drawn. */
export interface Placed {
  readonly node: TraceNode;
  readonly rect: Rect;
}

export interface Layout {
  /** From the top. Each level after the first holds the successors of one node of the level above. */
  readonly levels: readonly (readonly Placed[])[];
  readonly queueArea: Rect;
  readonly isQueueBeside: boolean;
  /** The next to be taken is first. */
  readonly queue: readonly Placed[];
}

/** `mirrored` is for a language that is read from the right. Successors keep their order all the same. */
export function layOut(trace: Trace, step: number, mirrored: boolean): Layout {
  const size = trace.recording.board;
  const isQueueBeside = size.width <= 4;
  const mostLevels = size.height <= 3 && isQueueBeside ? 3 : LEAST_LEVELS;
  const board = boardSize(size, isQueueBeside, mostLevels);
  const pitch = Math.max(LEAST_PITCH, board.width + LEAST_GAP);
  const cardHeight = board.height + SCORE_HEIGHT;

  const page = { x: 0, y: 0, width: PAGE_WIDTH, height: PAGE_HEIGHT };
  const queueWidth =
    Math.floor((PAGE_WIDTH - 2 * MARGIN) / pitch - mostSuccessors(size)) > 1 ? 2 * pitch + MARGIN : 160;
  const queueHeight = QUEUE_HEADING_HEIGHT + cardHeight + MARGIN;
  const [treeArea, queueArea] = isQueueBeside
    ? [
        { ...page, x: mirrored ? queueWidth : 0, width: PAGE_WIDTH - queueWidth },
        { ...page, x: mirrored ? 0 : PAGE_WIDTH - queueWidth, width: queueWidth },
      ]
    : [
        { ...page, height: PAGE_HEIGHT - queueHeight },
        { ...page, y: PAGE_HEIGHT - queueHeight, height: queueHeight },
      ];

  const families = familiesAround(trace, step, mostLevels);
  const top = (treeArea.height - families.length * (cardHeight + EDGE_HEIGHT) + EDGE_HEIGHT) / 2;
  const levels = families.map((family, level) =>
    family.map((node, place) => ({
      node,
      rect: boardAt(treeArea, place, family.length, pitch, top + level * (cardHeight + EDGE_HEIGHT), board),
    })),
  );

  const columns = Math.floor(queueArea.width / pitch);
  const rowHeight = cardHeight + MARGIN;
  const rows = Math.floor((queueArea.height - QUEUE_HEADING_HEIGHT) / rowHeight);
  const waiting = trace.step(step).queue.slice(0, columns * rows);
  const queue = waiting.map((node, place) => {
    const column = mirrored ? columns - 1 - (place % columns) : place % columns;
    const y = queueArea.y + QUEUE_HEADING_HEIGHT + 4 + Math.floor(place / columns) * rowHeight;
    return { node, rect: boardAt(queueArea, column, columns, pitch, y, board) };
  });
  return { levels, queueArea, isQueueBeside, queue };
}

function mostSuccessors({ width, height }: Size): number {
  return Math.min(2, width - 1) + Math.min(2, height - 1);
}

/** Cells are square, but for those of a tall board, which are flattened until its levels fit. */
function boardSize({ width, height }: Size, isQueueBeside: boolean, levels: number): Size {
  const cellWidth = width > 6 ? LEAST_CELL_WIDTH : 27;
  const cards = isQueueBeside ? levels : levels + 1;
  const between = (levels - 1) * EDGE_HEIGHT + (isQueueBeside ? 0 : QUEUE_HEADING_HEIGHT + MARGIN);
  const room = (PAGE_HEIGHT - MARGIN - between) / cards - SCORE_HEIGHT;
  return { width: width * cellWidth, height: height * Math.min(cellWidth, Math.floor(room / height)) };
}

/** One of `count` boards that stand in a row in the middle of an area. */
function boardAt(area: Rect, place: number, count: number, pitch: number, y: number, board: Size): Rect {
  const centre = area.x + area.width / 2 + (place - (count - 1) / 2) * pitch;
  return { x: Math.round(centre - board.width / 2), y: Math.round(y), ...board };
}

/** The successors of this step, under the family of the node that it took, and so on up to one node alone. */
function familiesAround(trace: Trace, step: number, mostLevels: number): (readonly TraceNode[])[] {
  const { taken = trace.node(0), children } = trace.step(step);
  const families = children.length > 0 ? [children] : [];
  let top = taken;
  while (top.parent !== undefined && families.length + 1 < mostLevels) {
    families.unshift(trace.siblingsOf(top));
    top = trace.node(top.parent);
  }
  return [[top], ...families];
}
