import type { Answer } from "../../app/help/answers.js";
import type { Trace } from "../../solver/search/trace.js";
import { type SearchTree, treeOf } from "../../solver/search/tree.js";
import { buttonId } from "../buttons.js";
import { bold, small } from "../markup.js";
import { drawTree, treeThatFits } from "../pictures/index.js";
import { isRightToLeft } from "../pictures/raster/direction.js";
import { extentOf, FILE_TREE_STEPS, type TreeFile, treeOutline, treeSvg } from "../pictures/search/tree-files.js";
import { type File, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, pictureFile, puzzleLines } from "./parts.js";
import { searchName, searchRules } from "./search.js";

/** 🌳 under /explain. A picture shows what it can, and a file has more. Once shared, both are spoilers. */
export async function treeScreen(
  viewer: Viewer,
  answer: Answer<"search">,
  trace: Trace,
  shared = false,
): Promise<Screen> {
  const { words, theme } = viewer;
  const larger = treeOf(trace, FILE_TREE_STEPS);
  const tree = theme === "text" ? larger : treeThatFits(trace);
  const hasMore = larger.steps > tree.steps;
  const text = lines(
    bold(searchName(viewer, trace)),
    puzzleLines(viewer, answer),
    ...extentOf(words.search, tree),
    hasMore && words.search.tree.more(larger.steps),
    theme === "text" ? words.search.tree.outline : small(words.search.tree.key),
    small(searchRules(viewer, trace)),
  );
  const files = [
    ...(await picture(viewer, tree)),
    ...(theme === "text" ? [{ name: "tree.txt", bytes: Buffer.from(treeOutline(fileOf(viewer, tree))) }] : []),
    ...(hasMore ? [{ name: "tree.svg", bytes: Buffer.from(treeSvg(fileOf(viewer, larger))) }] : []),
  ];
  if (shared) return asShared(viewer, { text, files: files.map((file) => ({ ...file, spoiler: true })) });
  const share = { id: buttonId("share-tree", { answerId: answer.id }), emoji: "📣", label: words.buttons.share };
  return { text, files, rows: row(answer.sealedUntil <= viewer.now && share) };
}

async function picture(viewer: Viewer, tree: SearchTree): Promise<File[]> {
  const { words, theme, convention, playerId: owner } = viewer;
  if (theme === "text") return [];
  const [heading] = extentOf(words.search, tree);
  const drawn = await drawTree({ tree, theme, convention, heading, owner });
  return [pictureFile("tree", drawn, tree.trace.recording.board, `${words.search.tree.alt} ${heading}`)];
}

function fileOf(viewer: Viewer, tree: SearchTree): TreeFile {
  const { words, theme, convention } = viewer;
  const caption = [
    // A file is not Markdown.
    searchName(viewer, tree.trace).replaceAll("\\", ""),
    searchRules(viewer, tree.trace),
    ...extentOf(words.search, tree),
    theme === "text" ? words.search.tree.outlineKey : words.search.tree.drawingKey,
    words.search.tree.marks,
  ];
  return { tree, convention, caption, isRightToLeft: isRightToLeft(caption[0]) };
}
