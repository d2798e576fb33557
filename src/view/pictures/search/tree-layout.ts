// The command line draws trees too, so this file must not load canvas.
import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Size } from "../../../puzzle/board.js";
import type { SearchTree, TreeNode } from "../../../solver/search/tree.js";
import type { Point, Rect } from "../raster/raster.js";

/* A whole tree, from the start down. Above each board is the move that led to it, and under it are its numbers. */

export const TREE_CELL = 27;
export const TREE_MARGIN = 24;
/** From a board up to the middle of its label, and down to the middle of its numbers. */
export const LABEL_RISE = 17;
export const SCORE_DROP = 15;
const SCORE_HEIGHT = 28;
const EDGE_HEIGHT = 50;
/** Room for the longest score or label. */
const LEAST_PITCH = 104;
const LEAST_GAP = 16;

export interface PlacedNode {
  readonly node: TreeNode;
  /** Of its board. */
  readonly rect: Rect;
  /** The line from its parent's numbers to its own label. The start has none. */
  readonly edge: readonly Point[];
}

export interface TreeLayout extends Size {
  /** Those on the solution come last, so that their edges lie on top. */
  readonly nodes: readonly PlacedNode[];
}

/** `top` is kept free for a caption, which is `leastWidth` wide. */
export function layOutTree({ nodes: [start] }: SearchTree, top: number, leastWidth: number): TreeLayout {
  const board = { width: start.board.width * TREE_CELL, height: start.board.height * TREE_CELL };
  const pitch = Math.max(LEAST_PITCH, board.width + LEAST_GAP);
  const level = board.height + SCORE_HEIGHT + EDGE_HEIGHT;
  const place = tidyTree<TreeNode>()
    .nodeSize([pitch, level])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15));
  const root = place(hierarchy(start));
  const points = root.descendants();
  const [left, right] = [Math.min, Math.max].map((extreme) => extreme(...points.map(({ x }) => x)));
  const width = Math.ceil(Math.max(leastWidth, right - left + pitch + 2 * TREE_MARGIN));
  const across = (x: number): number => Math.round(x + (width - left - right) / 2);

  const nodes = points.map(({ data: node, x, y: depth, parent }) => {
    const y = top + 2 * LABEL_RISE + depth;
    const [foot, bar] = [y - EDGE_HEIGHT, y - EDGE_HEIGHT + 10];
    const [from, to] = [across(parent?.x ?? x), across(x)];
    const edge = [
      { x: from, y: foot },
      { x: from, y: bar },
      { x: to, y: bar },
      { x: to, y: y - LABEL_RISE },
    ];
    return { node, rect: { x: to - Math.round(board.width / 2), y, ...board }, edge: parent ? edge : [] };
  });
  const height = top + 2 * LABEL_RISE + root.height * level + board.height + SCORE_HEIGHT + TREE_MARGIN;
  return { width, height, nodes: nodes.sort((a, b) => Number(a.node.onPath) - Number(b.node.onPath)) };
}
