import type { Convention } from "../../../puzzle/moves.js";
import { yieldThread } from "../../../runtime/yield.js";
import type { Trace } from "../../../solver/search/trace.js";
import { type SearchTree, treeOf } from "../../../solver/search/tree.js";
import { drawPage, PAGE_WIDTH, writeHeading } from "../raster/page.js";
import { path } from "../raster/shapes.js";
import { type PictureTheme, THEMES } from "../themes.js";
import type { Owned, Picture } from "../types.js";
import { edgeStroke, paintBoard, paintLabel, paintScore, TEXT_SIZE } from "./node.js";
import { layOutTree, type TreeLayout } from "./tree-layout.js";

export interface TreeView extends Owned {
  readonly tree: SearchTree;
  readonly theme: PictureTheme;
  /** For the letters on the edges. */
  readonly convention: Convention;
  /** Says whether the tree is whole, since a picture travels without its message. */
  readonly heading: string;
}

/** Thirteen 3x3 boards across and ten down. Past that, a phone must zoom in too far to keep the tree's shape in view. */
const MOST = { width: 1420, height: 1680 };
const HEADING_HEIGHT = 56;

function layOut(tree: SearchTree): TreeLayout {
  return layOutTree(tree, HEADING_HEIGHT, PAGE_WIDTH);
}

/** As many of the first steps as one picture can show. */
export function treeThatFits(trace: Trace): SearchTree {
  let tree = treeOf(trace, 1);
  while (tree.steps < trace.steps) {
    const larger = treeOf(trace, tree.steps + 1);
    const { width, height } = layOut(larger);
    if (width > MOST.width || height > MOST.height) break;
    tree = larger;
  }
  return tree;
}

export function drawTree({ tree, convention, heading, owner, ...view }: TreeView): Promise<Picture> {
  const theme = THEMES[view.theme];
  const { width, height, nodes } = layOut(tree);
  return drawPage({ theme, owner, width, height }, async (pen) => {
    writeHeading(pen, heading, HEADING_HEIGHT / 2, TEXT_SIZE + 2, theme, 0, width);
    for (const { node, edge } of nodes) path(pen, edge, edgeStroke(node, theme));
    for (const placed of nodes) {
      await yieldThread();
      paintBoard(pen, placed, tree.trace.recording.goal, theme);
      paintScore(pen, placed, tree.trace.key, theme);
      paintLabel(pen, placed, placed.node.takenAt, convention, theme);
    }
  });
}
