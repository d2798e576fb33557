// The seven searches as a student might first write them: boards as arrays, a list for a queue, a pointer to the parent.
// They share no code with src/solver.

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const UNDO = { U: "D", D: "U", L: "R", R: "L" };

function world({ board, goal }, heuristic) {
  const { width, height } = board;
  const at = (cell) => [Math.floor(cell / width), cell % width];
  const away = (tile, cell) => {
    const [[row, column], [homeRow, homeColumn]] = [at(cell), at(goal.cells.indexOf(tile))];
    return Math.abs(row - homeRow) + Math.abs(column - homeColumn);
  };
  const cost = { none: () => 0, misplaced: (tile, cell) => Math.min(1, away(tile, cell)), manhattan: away }[heuristic];
  const node = (cells, parent, move) => ({
    cells,
    key: cells.join(),
    parent,
    move,
    g: parent ? parent.g + 1 : 0,
    h: cells.reduce((sum, tile, cell) => sum + (tile === 0 ? 0 : cost(tile, cell)), 0),
  });
  const children = (parent, order) =>
    [...order].flatMap((move) => {
      const blank = parent.cells.indexOf(0);
      const [row, column] = at(blank).map((value, axis) => value + STEPS[move][axis]);
      if (row < 0 || row >= height || column < 0 || column >= width) return [];
      const cell = row * width + column;
      return [node(parent.cells.with(blank, parent.cells[cell]).with(cell, 0), parent, move)];
    });
  return { start: node(board.cells), children, isGoal: ({ key }) => key === goal.cells.join() };
}

function movesTo(goal) {
  const moves = [];
  for (let node = goal; node.parent; node = node.parent) moves.push(node.move);
  return moves.reverse().join("");
}

/** `onStep` gets the node taken, its successors with their fates, and the queue, best first. */
export function naiveSearch(puzzle, search, heuristic, variant, onStep) {
  const problem = world(puzzle, ["greedy", "astar", "idastar"].includes(search) ? heuristic : "none");
  return search.startsWith("id") ? deepening(problem, search, variant) : queued(problem, search, variant, onStep);
}

function queued({ start, children, isGoal }, search, { order, ties, goalTest }, onStep) {
  const priority = { astar: (n) => n.g + n.h, ucs: (n) => n.g, greedy: (n) => n.h }[search];
  const tie = { deep: (a, b) => b.g - a.g || a.at - b.at, first: (a, b) => a.at - b.at, last: (a, b) => b.at - a.at };
  const compare = { bfs: tie.first, dfs: tie.last }[search] ?? ((a, b) => priority(a) - priority(b) || tie[ties](a, b));
  const counters = { expanded: 0, generated: 0, maxFrontier: 1, maxDepth: 0 };
  const best = new Map([[start.key, start]]);
  let queue = [Object.assign(start, { at: 0 })];
  for (;;) {
    const node = queue.shift();
    const made = [];
    const found = (goal) => {
      onStep?.(node, made, queue.sort(compare));
      return { moves: movesTo(goal), ...counters, maxDepth: Math.max(counters.maxDepth, goal.g) };
    };
    if (isGoal(node)) return found(node);
    counters.expanded++;
    for (const child of children(node, search === "dfs" ? order.toReversed() : order)) {
      child.at = ++counters.generated;
      const known = best.get(child.key);
      const isShorter = known && child.g < known.g && (search === "astar" || search === "ucs");
      const isEnd = goalTest === "generate" && isGoal(child);
      made.push({ ...child, known, fate: isEnd ? "goal" : isShorter ? "shorter" : known ? "repeat" : "new" });
      if (isEnd) return found(child);
      if (known && !isShorter) continue;
      if (known) queue = queue.filter((other) => other !== known);
      queue.push(child);
      best.set(child.key, child);
      counters.maxFrontier = Math.max(counters.maxFrontier, queue.length);
      counters.maxDepth = Math.max(counters.maxDepth, child.g);
    }
    queue.sort(compare);
    onStep?.(node, made, queue);
  }
}

function deepening({ start, children, isGoal }, search, { order, goalTest }) {
  const counters = { expanded: 0, generated: 0, maxDepth: 0 };
  for (let bound = start.h; ; ) {
    const refused = [];
    const visit = (node) => {
      counters.maxDepth = Math.max(counters.maxDepth, node.g);
      if (isGoal(node)) return node;
      if (search === "iddfs" && node.g === bound) return undefined;
      counters.expanded++;
      for (const child of children(node, order).filter(({ move }) => move !== UNDO[node.move])) {
        counters.generated++;
        const isAdmitted = child.g + child.h <= bound || (goalTest === "generate" && isGoal(child));
        if (!isAdmitted) refused.push(child.g + child.h);
        const goal = isAdmitted && visit(child);
        if (goal) return goal;
      }
      return undefined;
    };
    const goal = visit(start);
    if (goal) return { moves: movesTo(goal), ...counters, maxFrontier: counters.maxDepth + 1 };
    bound = search === "iddfs" ? bound + 1 : refused.reduce((a, b) => Math.min(a, b));
  }
}
