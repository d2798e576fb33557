import { formatBoard } from "../notation/write.js";
import type { Convention } from "../puzzle/moves.js";
import type { SearchTree } from "../solver/search/tree.js";
import { extentOf, treeDot, treeSvg } from "../view/pictures/search/tree-files.js";
import { search as words } from "../view/words/en/search.js";

export { FILE_TREE_STEPS } from "../view/pictures/search/tree-files.js";

export type TreeFormat = "dot" | "svg";

/** The command line's way to a tree's file. `heading` says which search it is. */
export function treeText(tree: SearchTree, format: TreeFormat, convention: Convention, heading: string[]): string {
  const { board, goal } = tree.trace.recording;
  const caption = [
    ...heading,
    `From ${formatBoard(board)} to ${formatBoard(goal)}.`,
    ...extentOf(words, tree),
    words.tree.drawingKey,
    words.tree.marks,
  ];
  return (format === "dot" ? treeDot : treeSvg)({ tree, convention, caption });
}
