import { range, sum } from "./numbers.js";

/** For each row, its cost in each column. Square. */
export type Costs = readonly ArrayLike<number>[];

/** For each row a column of its own, at the least cost in all. The Hungarian method, by shortest augmenting paths. */
export function assign(costs: Costs): number[] {
  const count = costs.length;
  const rowPrice = new Float64Array(count);
  // The extra column holds the row that is being placed.
  const columnPrice = new Float64Array(count + 1);
  const rowIn = new Int32Array(count + 1).fill(-1);
  const cameFrom = new Int32Array(count);
  for (let placing = 0; placing < count; placing++) {
    const slack = new Float64Array(count).fill(Infinity);
    const reached = new Uint8Array(count + 1);
    let column = count;
    rowIn[column] = placing;
    while (rowIn[column] >= 0) {
      reached[column] = 1;
      const row = rowIn[column];
      let nearest = -1;
      for (let other = 0; other < count; other++) {
        if (reached[other]) continue;
        const cost = costs[row][other] - rowPrice[row] - columnPrice[other];
        if (cost < slack[other]) {
          slack[other] = cost;
          cameFrom[other] = column;
        }
        if (nearest < 0 || slack[other] < slack[nearest]) nearest = other;
      }
      const step = slack[nearest];
      for (let other = 0; other <= count; other++) {
        if (reached[other]) {
          rowPrice[rowIn[other]] += step;
          columnPrice[other] -= step;
        } else slack[other] -= step;
      }
      column = nearest;
    }
    for (; column !== count; column = cameFrom[column]) rowIn[column] = rowIn[cameFrom[column]];
  }
  return range(count).map((row) => rowIn.indexOf(row));
}

export function totalCost(costs: Costs, columns: readonly number[]): number {
  return sum(columns.map((column, row) => costs[row][column]));
}

/**
 * For each row, how much more the best assignment costs that gives it another column. Any other assignment passes
 * columns round in cycles, so this is the cheapest cycle through the row, by Floyd and Warshall.
 */
export function margins(costs: Costs, columns: readonly number[]): number[] {
  const extra = costs.map((row, from) =>
    Float64Array.from(columns, (column, to) => (from === to ? Infinity : row[column] - row[columns[from]])),
  );
  for (let via = 0; via < extra.length; via++) {
    for (const from of extra) {
      for (let to = 0; to < extra.length; to++) from[to] = Math.min(from[to], from[via] + extra[via][to]);
    }
  }
  return extra.map((from, row) => from[row]);
}
