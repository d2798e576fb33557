import { formatBoard } from "../notation/write.js";
import type { Convention } from "../puzzle/moves.js";
import type { SearchTree } from "../solver/search/tree.js";
import { treeDot, treeSvg } from "../view/pictures/search/tree-files.js";
import { search as words } from "../view/words/en/search.js";

export type TreeFormat = "dot" | "svg";

/** The command line's way to a tree's file. `heading` says which search it is. */
export function treeText(tree: SearchTree, format: TreeFormat, convention: Convention, heading: string[]): string {
  const { trace, steps, isCut, nodes } = tree;
  const { expanded, lowerBound, limit } = trace.run;
  const caption = [
    ...heading,
    `From ${formatBoard(trace.recording.board)} to ${formatBoard(trace.recording.goal)}.`,
    isCut ? words.tree.cut(steps, trace.allSteps) : words.tree.whole(steps, nodes.length),
    ...(limit ? [words.stopped(expanded, lowerBound, limit)] : []),
    ...words.tree.fileKey,
  ];
  return (format === "dot" ? treeDot : treeSvg)({ tree, convention, caption });
}
