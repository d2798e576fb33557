import { keyOf } from "./breadth-first.js";

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/**
 * A breadth-first search from `goal` in either metric, which also counts the shortest ways to each board. Like
 * `distancesTo`, it shares no code with the solver or the rules.
 */
export function survey(goal, metric, deepest = Infinity) {
  const reach = metric === "multi" ? Infinity : 1;
  const distances = new Map([[keyOf(goal), 0]]);
  const counts = new Map([[keyOf(goal), 1]]);
  for (const [key, distance] of distances) {
    if (distance === deepest) break;
    for (const [, next] of slidesFrom(key, goal, reach)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
      if (distances.get(next) === distance + 1) counts.set(next, (counts.get(next) ?? 0) + counts.get(key));
    }
  }
  const solutionsFrom = (key) =>
    distances.get(key) === 0
      ? [""]
      : [...slidesFrom(key, goal, reach)]
          .filter(([, next]) => distances.get(next) === distances.get(key) - 1)
          .flatMap(([letters, next]) => solutionsFrom(next).map((rest) => letters + rest));
  return { distances, counts, solutionsOf: (board) => solutionsFrom(keyOf(board)) };
}

/** The letters of each slide of up to `reach` tiles, and the board that it makes. */
function* slidesFrom(key, { width, height }, reach) {
  for (const [letter, [down, across]] of Object.entries(STEPS)) {
    const cells = [...key];
    let blank = key.indexOf("\0");
    for (let tiles = 1; tiles <= reach; tiles++) {
      const [row, column] = [Math.floor(blank / width) + down, (blank % width) + across];
      if (row < 0 || row >= height || column < 0 || column >= width) break;
      cells[blank] = cells[row * width + column];
      blank = row * width + column;
      cells[blank] = "\0";
      yield [letter.repeat(tiles), cells.join("")];
    }
  }
}
