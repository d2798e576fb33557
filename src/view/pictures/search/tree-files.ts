// The command line writes these too, so this file must not load canvas.
import { formatBoard } from "../../../notation/write.js";
import { BLANK, type Board, columnOf, rowOf, rowsOf } from "../../../puzzle/board.js";
import { type Convention, translate } from "../../../puzzle/moves.js";
import type { SearchTree, TreeNode } from "../../../solver/search/tree.js";
import type { Words } from "../../words/index.js";
import { LABEL_RISE, layOutTree, type PlacedNode, SCORE_DROP, TREE_CELL, TREE_MARGIN } from "./tree-layout.js";

/* A search tree as a file to keep, print or edit. Nothing in one is told by colour alone. */

export interface TreeFile {
  readonly tree: SearchTree;
  /** For the letters on the edges. */
  readonly convention: Convention;
  /** Plain lines that say what it shows. */
  readonly caption: readonly string[];
  readonly isRightToLeft?: boolean;
}

/** About 170 nodes of a 3x3, which a screen can still show with a little scrolling. */
export const FILE_TREE_STEPS = 60;

/** Whether the tree is whole, and if the search itself was cut short, that too. */
export function extentOf(words: Words["search"], { trace, steps, isCut, nodes }: SearchTree): string[] {
  const { expanded, lowerBound, limit } = trace.run;
  return [
    isCut ? words.tree.cut(steps, trace.allSteps) : words.tree.whole(steps, nodes.length),
    ...(limit ? [words.stopped(expanded, lowerBound, limit)] : []),
  ];
}

const LOOKS = {
  path: { ink: "#000000", line: "#1a56c4", fill: "#dbe7ff", width: 3 },
  repeat: { ink: "#666666", line: "#888888", fill: "#ffffff", width: 1 },
  plain: { ink: "#000000", line: "#444444", fill: "#f4f4f4", width: 1 },
};

function kindOf({ onPath, fate }: TreeNode): keyof typeof LOOKS {
  return onPath ? "path" : fate === "repeat" ? "repeat" : "plain";
}

/** The step that took the node, and what else became of it. */
function marksOf({ takenAt, fate, isReplaced }: TreeNode): string[] {
  const mark = { new: [], repeat: ["✕"], shorter: ["▼"], goal: ["✓"] }[fate];
  return [...(takenAt ? [`(${takenAt})`] : []), ...mark, ...(isReplaced ? ["△"] : [])];
}

function letterOf({ move }: TreeNode, convention: Convention): string[] {
  return move ? [translate(move, convention)] : [];
}

/** An outline, for whoever cannot see a picture. A star marks the solution. */
export function treeOutline({ tree, convention, caption }: TreeFile): string {
  const linesOf = (node: TreeNode): string[] => [
    "  ".repeat(node.g) +
      [
        ...letterOf(node, convention),
        formatBoard(node.board),
        tree.trace.numbersOf(node),
        ...marksOf(node),
        ...(node.onPath ? ["*"] : []),
      ].join("  "),
    ...node.children.flatMap(linesOf),
  ];
  return [...caption, "", ...linesOf(tree.nodes[0]), ""].join("\n");
}

/** For Graphviz. Node `n7` is the trace's `#7`. */
export function treeDot({ tree, convention, caption }: TreeFile): string {
  const quoted = (lines: readonly string[]): string =>
    `"${lines.map((line) => line.replace(/["\\]/g, "\\$&")).join("\\n")}"`;
  const strokeOf = (node: TreeNode): string => {
    const { line, width } = LOOKS[kindOf(node)];
    return `color="${line}", penwidth=${width}`;
  };
  const nodes = tree.nodes.map((node) => {
    const { ink, fill } = LOOKS[kindOf(node)];
    const label = quoted([...gridOf(node.board), tree.trace.numbersOf(node), marksOf(node).join(" ") || " "]);
    const style = node.fate === "repeat" ? "dashed" : "filled";
    const look = `class="${kindOf(node)}", style=${style}, fillcolor="${fill}", fontcolor="${ink}", ${strokeOf(node)}`;
    return `  n${node.number} [label=${label}, tooltip="${formatBoard(node.board)}", ${look}];`;
  });
  const edges = tree.nodes.flatMap(({ number, children }) =>
    children.map((child) => {
      const style = child.fate === "repeat" ? "dashed" : "solid";
      return `  n${number} -> n${child.number} [label=" ${letterOf(child, convention)}", style=${style}, ${strokeOf(child)}];`;
    }),
  );
  return [
    "digraph search {",
    `  graph [label=${quoted([...caption, " "])}, labelloc=t, fontname=Helvetica, ordering=out];`,
    "  node [shape=box, fontname=Courier];",
    "  edge [fontname=Helvetica, arrowsize=0.7];",
    ...nodes,
    ...edges,
    "}\n",
  ].join("\n");
}

function gridOf(board: Board): string[] {
  const width = String(board.cells.length - 1).length;
  return rowsOf(board).map((row) => row.map((tile) => String(tile === BLANK ? "·" : tile).padStart(width)).join(" "));
}

const CAPTION_LINE = 22;
/** A generous guess, since the font is the viewer's. */
const CAPTION_LETTER = 8;

export function treeSvg(file: TreeFile): string {
  const { tree, caption, isRightToLeft } = file;
  const captionWidth = CAPTION_LETTER * Math.max(...caption.map((line) => line.length)) + 2 * TREE_MARGIN;
  const { width, height, nodes } = layOutTree(tree, TREE_MARGIN + caption.length * CAPTION_LINE, captionWidth);
  // A wide tree opens at its left edge, so that is where the caption goes.
  const start = isRightToLeft ? `x="${captionWidth - TREE_MARGIN}" direction="rtl"` : `x="${TREE_MARGIN}"`;
  const escaped = (text: string): string => text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="15">`,
    `<title>${escaped(caption[0])}</title>`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...caption.map((line, row) => `<text ${start} y="${TREE_MARGIN + row * CAPTION_LINE + 8}">${escaped(line)}</text>`),
    ...nodes.filter(({ edge }) => edge.length > 0).map(edgeSvg),
    ...nodes.map((placed) => nodeSvg(placed, file)),
    "</svg>\n",
  ].join("\n");
}

function strokeSvg(node: TreeNode): string {
  const { line, width } = LOOKS[kindOf(node)];
  return `stroke="${line}" stroke-width="${width}"${node.fate === "repeat" ? ' stroke-dasharray="4 3"' : ""}`;
}

function edgeSvg({ node, edge }: PlacedNode): string {
  return `<polyline points="${edge.map(({ x, y }) => `${x},${y}`).join(" ")}" fill="none" ${strokeSvg(node)}/>`;
}

function nodeSvg({ node, rect: { x, y, width, height } }: PlacedNode, { tree, convention }: TreeFile): string {
  const { board } = node;
  const { ink, fill } = LOOKS[kindOf(node)];
  const text = (words: string | number, across: number, middle: number, size: number): string =>
    `<text x="${across}" y="${middle + Math.round(size * 0.35)}" font-size="${size}">${words}</text>`;
  const tiles = board.cells.map((tile, cell) => {
    const [across, down] = [columnOf, rowOf].map((lineOf) => (lineOf(board, cell) + 0.5) * TREE_CELL);
    return tile === BLANK ? "" : text(tile, across, down, 17);
  });
  const label = [...letterOf(node, convention), ...marksOf(node)].join(" ");
  return [
    `<g id="n${node.number}" class="${kindOf(node)}" transform="translate(${x} ${y})" text-anchor="middle" fill="${ink}">`,
    `<title>${formatBoard(board)}</title>`,
    `<rect y="${-LABEL_RISE - 10}" width="${width}" height="20" fill="#ffffff"/>`,
    text(label, width / 2, -LABEL_RISE, 15),
    `<rect width="${width}" height="${height}" rx="6" fill="${fill}" ${strokeSvg(node)}/>`,
    ...tiles,
    text(tree.trace.numbersOf(node), width / 2, height + SCORE_DROP, 12),
    "</g>",
  ].join("");
}
