// A* on one page. Run it with `npx tsx examples/astar.ts "8 6 7/2 5 4/3 0 1"`, and then replace the heuristic.
import { audit, type Board, formatBoard, type Move, readBoard } from "slidewise";

/** Manhattan distance: how many rows and columns each tile is from its home. Write your own here. */
function heuristic({ width, cells }: Board): number {
  let sum = 0;
  for (const [cell, tile] of cells.entries()) {
    if (tile === 0) continue; // The blank is not a tile.
    const home = tile - 1;
    sum += Math.abs(Math.floor(cell / width) - Math.floor(home / width)) + Math.abs((cell % width) - (home % width));
  }
  return sum;
}

function isGoal({ cells }: Board): boolean {
  return cells.every((tile, cell) => tile === (cell + 1) % cells.length);
}

/** The boards one move away. A move names where the blank goes. */
function successors({ width, height, cells }: Board): [Move, Board][] {
  const blank = cells.indexOf(0);
  const [row, column] = [Math.floor(blank / width), blank % width];
  const swappedWith = (cell: number): Board => ({ width, height, cells: cells.with(blank, cells[cell]).with(cell, 0) });
  const found: [Move, Board][] = [];
  if (row > 0) found.push(["U", swappedWith(blank - width)]);
  if (row < height - 1) found.push(["D", swappedWith(blank + width)]);
  if (column > 0) found.push(["L", swappedWith(blank - 1)]);
  if (column < width - 1) found.push(["R", swappedWith(blank + 1)]);
  return found;
}

interface Node {
  board: Board;
  path: string;
  /** The moves made so far. */
  g: number;
  /** g + h: the estimate of a whole solution through this node. */
  f: number;
}

/** Keeps the best node at the end: the lowest f, then the deepest, then the first in. A heap would be faster. */
function enqueue(queue: Node[], node: Node): void {
  const behind = queue.findLastIndex(({ f, g }) => f > node.f || (f === node.f && g < node.g));
  queue.splice(behind + 1, 0, node);
}

function aStar(start: Board): { moves: string | null; expanded: number; generated: number } {
  const queue: Node[] = [{ board: start, path: "", g: 0, f: heuristic(start) }];
  const shortest = new Map([[formatBoard(start), 0]]); // For each board that was met, its lowest g.
  let [expanded, generated] = [0, 0];

  for (let node = queue.pop(); node; node = queue.pop()) {
    if (node.g !== shortest.get(formatBoard(node.board))) continue; // A shorter way turned up while it waited.
    if (isGoal(node.board)) return { moves: node.path, expanded, generated };
    expanded++;
    for (const [move, board] of successors(node.board)) {
      generated++;
      const g = node.g + 1;
      if (g >= (shortest.get(formatBoard(board)) ?? Infinity)) continue; // A repeat.
      shortest.set(formatBoard(board), g);
      enqueue(queue, { board, path: node.path + move, g, f: g + heuristic(board) });
    }
  }
  return { moves: null, expanded, generated }; // Half of all boards cannot reach the goal.
}

const start = readBoard(process.argv.slice(2).join(" ") || "8 6 7/2 5 4/3 0 1");
if (!start.ok) {
  console.error(start.problem.message);
  process.exit(2);
}

const { moves, expanded, generated } = aStar(start.value);
console.log(moves === null ? "No solution." : `${moves.length} moves: ${moves}`);
console.log(`${expanded} expanded, ${generated} generated\n`);

// A* is sure to find a shortest path if h never overestimates. This tries the heuristic on every 3x3 board.
console.log((await audit(heuristic)).message);
